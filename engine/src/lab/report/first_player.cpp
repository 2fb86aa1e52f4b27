#include "document/english.hpp"
#include "lab/report/sections.hpp"
#include "lab/statistics.hpp"
#include "lab/study.hpp"

// What it is worth to take the game's first turn, over the games that someone wins.

namespace attrition::engine {
namespace {

class FirstPlayerCounter final : public Counter {
 public:
  explicit FirstPlayerCounter(Tally& tally)
      : Counter({Event::Type::turn}),
        openers_(tally.bars("first_player.side")),
        won_(tally.bars("first_player.won")) {}

  void hear(const Game& /*game*/, const Event& event) override {
    if (opener_ == no_side) opener_ = event.actor.side;
  }

  void finish(const Game& game, std::uint64_t number) override {
    if (opener_ != no_side && outcome_of(game) < tied) {
      openers_.add(opener_, number);
      won_.add(game.result.winner == opener_ ? 1 : 0, number);
    }
    opener_ = no_side;
  }

 private:
  Bars& openers_;
  Bars& won_;
  SideId opener_ = no_side;
};

std::unique_ptr<Counter> count_first_player(const Ruleset& rules, Tally& tally) {
  return rules.sides.size() > 1 ? std::make_unique<FirstPlayerCounter>(tally) : nullptr;
}

void write_first_player(const Ruleset& rules, const Tally& tally, Answer& answer) {
  const Bars& won = tally.bars("first_player.won");
  const Estimate share = rate_of(won[1].count, won.total());
  answer.field("first_player_wins", share.to_node());
  if (!share.is_known() || rules.sides.size() < 2) return;

  const double even = 1.0 / static_cast<double>(rules.sides.size());
  const bool is_fixed = tally.bars("first_player.side").all().size() == 1;
  // Where unlike sides always start in the same order, going first says nothing about the wins.
  if (is_fixed && (players_of(rules).size() < 2 ||
                   rules.sides[0].actors.size() != rules.sides[1].actors.size()))
    return;
  const char* verdict = !share.excludes(even) ? ", which may be no more than chance"
                        : is_fixed ? ", but it is always the same side; set turn.first to "
                                     "\"random\" to tell the seat from the side"
                        : share.value > even ? ", so going first is an advantage"
                                             : ", so going first is a handicap";
  answer.finding(
      fill_in("The side that goes first takes {} of the wins{}.", {share.text(), verdict}));
}

}  // namespace

ReportSection first_player_section() { return {count_first_player, write_first_player}; }

}  // namespace attrition::engine
