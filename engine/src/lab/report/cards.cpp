#include <algorithm>
#include <span>
#include <vector>

#include "document/english.hpp"
#include "lab/report/sections.hpp"
#include "lab/statistics.hpp"
#include "ruleset/card_traits.hpp"

// What becomes of each kind of card in each side's hands, and how that goes with winning.

namespace attrition::engine {
namespace {

/// Bits for what happened to one kind of card in one game.
enum CardFate : std::uint8_t { was_drawn = 1, was_played = 2, was_lost = 4, side_won = 8 };

class CardCounter final : public Counter {
 public:
  CardCounter(const Ruleset& rules, Tally& tally)
      : Counter({Event::Type::deal, Event::Type::draw, Event::Type::burn, Event::Type::play,
                 Event::Type::react, Event::Type::equip, Event::Type::sacrifice,
                 Event::Type::put_away, Event::Type::move}),
        records_(rules.cards.size() * limits::sides),
        touched_(records_.size() + 1) {
    for (const SideKind& side : rules.sides) {
      sides_.push_back({&tally.sheet("cards.fates." + side.id),
                        &tally.sheet("cards.plays." + side.id),
                        &tally.bars("cards.examples." + side.id)});
    }
  }

  void hear(const Game& /*game*/, const Event& event) override {
    switch (event.type) {
      case Event::Type::deal:
      case Event::Type::draw: return mark(event, was_drawn);
      case Event::Type::burn: return mark(event, was_lost);
      case Event::Type::put_away:
      case Event::Type::move:
        if (event.actor.side == no_side) return;
        if (event.to.pile == Pile::lost) mark(event, was_lost);
        // As when hands are dealt from a shared pack.
        if (event.to.pile == Pile::hand && is_declared(event.from.pile)) mark(event, was_drawn);
        return;
      default: return mark(event, was_played);
    }
  }

  void finish(const Game& game, std::uint64_t number) override {
    const Outcome outcome = outcome_of(game);
    for (const std::size_t index : std::span(touched_).first(touched_count_)) {
      const std::size_t card = index / limits::sides;
      const std::size_t side = index % limits::sides;
      CardRecord& record = records_[index];
      (*sides_[side].fates)[card].add(record.fates | (outcome == side ? side_won : 0));
      (*sides_[side].plays)[card].add(record.plays);
      if (record.plays > 0 && record.cited < Bar{}.examples.size()) {
        sides_[side].examples->add(static_cast<std::int64_t>(card), number, 0);
        ++record.cited;
      }
      record = {.cited = record.cited};
    }
    touched_count_ = 0;
  }

 private:
  struct CardRecord {
    std::int32_t plays = 0;
    std::uint8_t fates = 0;
    std::uint8_t cited = 0;  ///< Examples kept so far. Only the first few games are wanted.
  };
  struct SideTally {
    Sheet* fates;
    Sheet* plays;
    Bars* examples;
  };

  void mark(const Event& event, CardFate fate) {
    const std::size_t index = event.card * limits::sides + event.actor.side;
    CardRecord& record = records_[index];
    // Whether a card is new to the game is hard to predict, so it is not branched on.
    touched_[touched_count_] = index;
    touched_count_ += record.fates == 0 ? 1 : 0;
    record.fates |= fate;
    record.plays += fate == was_played ? 1 : 0;
  }

  std::vector<CardRecord> records_;   ///< By card, then side.
  std::vector<std::size_t> touched_;  ///< The records that this game has marked.
  std::size_t touched_count_ = 0;
  std::vector<SideTally> sides_;
};

std::uint64_t games_with(const Bars& fates, int wanted) {
  std::uint64_t games = 0;
  for (const Bar& bar : fates.all()) games += (bar.key & wanted) == wanted ? bar.count : 0;
  return games;
}

void write_cards(const Ruleset& rules, const Tally& tally, Answer& answer) {
  const std::uint64_t games = tally.summary.games;
  std::vector<std::string> idle;

  answer.table("cards", "Cards: the share of games in which each is drawn, played and lost");
  for (std::size_t seat = 0; seat < rules.sides.size(); ++seat) {
    const SideKind& side = rules.sides[seat];
    for (CardId id = 0; id < rules.cards.size(); ++id) {
      const CardKind& card = rules.cards[id];
      const Bars fates = tally.sheet("cards.fates." + side.id).bars(id);
      if (fates.all().empty()) continue;
      Bars plays = tally.sheet("cards.plays." + side.id).bars(id);
      plays.add({0, games - plays.total()});
      const std::uint64_t drawn = games_with(fates, was_drawn);
      const std::uint64_t played = games_with(fates, was_played);
      const std::uint64_t won = games_with(fates, was_drawn | side_won);
      const Estimate with = rate_of(won, drawn);
      const Estimate without = rate_of(tally.summary.wins[seat] - won, games - drawn);
      answer.row({{"side", side.id},
                  {"id", card.id},
                  {"name", card.name},
                  {"drawn", rate_of(drawn, games).to_node()},
                  {"played", rate_of(played, games).to_node()},
                  {"lost", rate_of(games_with(fates, was_lost), games).to_node()},
                  {"plays", mean_of(plays).to_node()},
                  {"wins_if_drawn", with.to_node()},
                  {"wins_if_not", without.to_node()},
                  {"examples", examples_of(tally.bars("cards.examples." + side.id)[id])}});

      if (drawn > 0 && played == 0 && is_for_playing(card))
        idle.push_back(fill_in("{} ({})", {card.name, side.name}));
    }
  }
  if (!idle.empty()) answer.finding(fill_in("Drawn but never played: {}.", {some_of(idle)}));
}

}  // namespace

ReportSection cards_section() { return {make_counter<CardCounter>, write_cards}; }

}  // namespace attrition::engine
