#include <algorithm>
#include <array>
#include <vector>

#include "document/english.hpp"
#include "expedition/expedition.hpp"
#include "expedition/happening.hpp"
#include "lab/report/sections.hpp"
#include "lab/statistics.hpp"
#include "lab/study.hpp"

// How the game feels from a player's chair: choices, waits, rests and time spent out of it.

namespace attrition::engine {
namespace {

Sides players_sides(const Ruleset& rules) {
  Sides sides = 0;
  for (const SideId side : players_of(rules)) sides |= only_side(side);
  return sides;
}

class PaceCounter final : public Counter {
 public:
  PaceCounter(const Ruleset& rules, Tally& tally)
      : Counter({Event::Type::turn, Event::Type::bonus_turn, Event::Type::rest, Event::Type::out,
                 Event::Type::summon, Event::Type::expedition}),
        sides_(players_sides(rules)),
        forced_(tally.bars("pace.forced")),
        waits_(tally.bars("pace.wait")),
        rests_(tally.bars("pace.rests")),
        sitting_out_(tally.bars("pace.sitting_out")) {}

  void hear(const Game& game, const Event& event) override {
    if (event.type == Event::Type::turn || event.type == Event::Type::bonus_turn) {
      open_turn(game, event.actor);
    } else {
      follow(game, event);
    }
  }

  void finish(const Game& game, std::uint64_t number) override {
    close_turn();
    PooledRate::add(forced_, now_.forced_turns, now_.players_turns);
    if (now_.longest_wait >= 0) waits_.add(now_.longest_wait, number);
    if (now_.played_on) sitting_out_.add(game.round - now_.first_out, number);
    for (const std::int32_t gap : rest_gaps_) rests_.add(gap, number);
    rest_gaps_.clear();
    now_ = {};
  }

 private:
  struct ThisGame {
    Slots summoned = 0;
    std::int32_t turns = 0;  ///< Everyone's; a shared turn is one.
    std::uint32_t players_turns = 0;
    std::uint32_t forced_turns = 0;
    std::int32_t longest_wait = -1;
    std::int32_t first_out = -1;  ///< The round in which a player first went out.
    bool played_on = false;       ///< Another player has had a turn since.
    Log* open = nullptr;          ///< Set during a player's turn.
    std::array<std::int32_t, limits::actors_in_play> last_turn{};
    std::array<std::int32_t, limits::actors_in_play> last_rest{};
  };

  [[nodiscard]] bool is_on_players_side(ActorName actor) const {
    return (sides_ & only_side(actor.side)) != 0;
  }

  /// A recruit arrives as a summon does, but joins the roster.
  [[nodiscard]] bool is_player(const Game& game, ActorName actor) const {
    if (!is_on_players_side(actor) || holds(game.units(), actor.slot)) return false;
    return !holds(now_.summoned, actor.slot) ||
           (game.rules.dungeon && holds(expedition_of(game).roster, actor.slot));
  }

  [[gnu::noinline]] void follow(const Game& game, const Event& event) {
    const Slot slot = event.actor.slot;
    if (event.type == Event::Type::expedition) {
      // A hero who stayed at home was not waiting for a turn.
      if (static_cast<Happening>(event.id) == Happening::embark)
        now_.last_turn = now_.last_rest = {};
    } else if (event.type == Event::Type::summon) {
      now_.summoned |= only(slot);
    } else if (event.type == Event::Type::rest) {
      if (now_.last_rest[slot] > 0) rest_gaps_.push_back(game.round - now_.last_rest[slot]);
      now_.last_rest[slot] = game.round;
    } else {
      if (is_player(game, event.actor) && now_.first_out < 0) now_.first_out = game.round;
      now_.last_rest[slot] = now_.last_turn[slot] = 0;
    }
  }

  void open_turn(const Game& game, ActorName actor) {
    if (actor.slot == game.first_of(game.turn)) {
      close_turn();
      // A player's units only carry on that player's turn.
      if (!holds(game.units(), actor.slot) || !is_on_players_side(actor)) ++now_.turns;
    }
    if (!is_player(game, actor)) return;
    now_.open = game.log;
    now_.played_on = now_.first_out >= 0;
    std::int32_t& last = now_.last_turn[actor.slot];
    if (last > 0) now_.longest_wait = std::max(now_.longest_wait, now_.turns - last - 1);
    last = now_.turns;
    // Cards that were committed before the round were this turn's choice.
    game.log->had_choice = game.actor(actor.slot).committed;
  }

  void close_turn() {
    if (now_.open == nullptr) return;
    ++now_.players_turns;
    now_.forced_turns += now_.open->had_choice ? 0 : 1;
    now_.open = nullptr;
  }

  Sides sides_;
  Bars& forced_;
  Bars& waits_;
  Bars& rests_;
  Bars& sitting_out_;
  ThisGame now_;
  std::vector<std::int32_t> rest_gaps_;  ///< In this game.
};

/// A table of how often each length came up. False if none did.
bool write_lengths(Answer& answer, const Bars& bars, const char* id, const char* title,
                   const char* unit, const char* counted) {
  answer.table(id, title);
  for (const Bar& bar : bars.all()) {
    answer.row({{unit, bar.key}, {counted, bar.count}, {"examples", examples_of(bar)}});
  }
  return !bars.all().empty();
}

void write_pace(const Ruleset& /*rules*/, const Tally& tally, Answer& answer) {
  const Estimate forced = PooledRate::of(tally.bars("pace.forced"));
  answer.field("forced_turns", forced.to_node());
  if (forced.is_known()) {
    answer.finding(fill_in("{} of the players' turns offer no real choice.", {forced.text()}));
  }

  const Bars& waits = tally.bars("pace.wait");
  if (write_lengths(answer, waits, "waits", "The longest wait between a player's turns", "turns",
                    "games") &&
      percentile(waits, 100) > 1) {
    answer.finding(
        fill_in("The longest that a player waits is {} in a typical game, and {} at worst.",
                {count_of(percentile(waits, 50), "turn"), percentile(waits, 100)}));
  }
  const Bars& rests = tally.bars("pace.rests");
  if (write_lengths(answer, rests, "rests", "Rounds between rests", "rounds", "rests")) {
    answer.finding(fill_in("A rest typically comes {} after the last, and {} at most.",
                           {count_of(percentile(rests, 50), "round"), percentile(rests, 100)}));
  }
  const Bars& out = tally.bars("pace.sitting_out");
  if (write_lengths(answer, out, "sitting_out", "How long the first player out has to watch",
                    "rounds", "games")) {
    answer.finding(fill_in(
        "In {} of games a player is out while others play on: typically for {}, and {} at worst.",
        {rate_of(out.total(), tally.summary.games).text(), count_of(percentile(out, 50), "round"),
         percentile(out, 100)}));
  }
}

}  // namespace

ReportSection pace_section() { return {make_counter<PaceCounter>, write_pace}; }

}  // namespace attrition::engine
