#include "stall/pile_order.hpp"

#include <algorithm>
#include <utility>

namespace attrition::engine {
namespace {

bool reads_a_card(const Term& term) {
  return row_of(term.op).reads.has(Fact::card) && !term.of_this;
}

}  // namespace

std::vector<bool> find_ordered_piles(const Ruleset& rules, const Census& census) {
  // Naming a card takes its frontmost copy, and copies with charges differ. In a campaign,
  // every pile is gathered into the deck at home.
  const bool copies_differ = std::any_of(rules.cards.begin(), rules.cards.end(),
                                         [](const CardKind& card) { return card.charges > 0; });
  std::vector<bool> ordered(pile_count + rules.piles.size(), copies_differ || has_campaign(rules));
  const auto order = [&](Pile pile) { ordered[static_cast<int>(pile)] = true; };
  std::vector<std::pair<Pile, Pile>> flows;  // Whole piles that move, keeping their order.

  order(Pile::deck);
  order(Pile::equipped);
  for (const Rule& rule : rules.rules) {
    if (rule.owner.kind == Origin::Kind::card) order(Pile::active);
  }
  for (const Term& term : rules.code.terms) {
    if (term.op == Op::pile_top) order(term.pile);
  }
  for (const DeclaredPile& pile : rules.piles) {
    if (pile.refill_from) order(*pile.refill_from);
  }

  // After a move, `card` is the last one moved.
  const bool reads_cards =
      std::any_of(rules.code.terms.begin(), rules.code.terms.end(), reads_a_card);
  for (const Statement& statement : rules.code.statements) {
    if (statement.verb != Verb::move) continue;
    const Move& move = rules.code.moves[statement.id];
    if (move.pick != Move::Pick::front) continue;
    const bool within_row = !move.from.owned && !move.to.owned &&
                            rules.scope(move.from.pile) == Scope::actor &&
                            rules.scope(move.to.pile) == Scope::actor;
    if (statement.amount.is(limits::result) && move.where.is(1) && within_row && !reads_cards) {
      flows.emplace_back(move.from.pile, move.to.pile);
    } else {
      order(move.from.pile);
    }
  }
  for (const ActorId id : census.actors) {
    const ActorKind& actor = rules.actors[id];
    if (actor.draw.when_empty == WhenEmpty::flip) order(Pile::discard);
    if (actor.draw.discard_hand) flows.emplace_back(Pile::hand, Pile::discard);
    if (actor.turn.hold_plays) flows.emplace_back(Pile::active, Pile::discard);
    if (may_have(rules, rules.rest_for, id)) flows.emplace_back(Pile::discard, Pile::hand);
  }
  flows.emplace_back(Pile::committed, Pile::hand);

  for (std::size_t pass = 0; pass < ordered.size(); ++pass) {
    for (const auto& [from, to] : flows) {
      if (ordered[static_cast<int>(to)]) order(from);
    }
  }
  return ordered;
}

}  // namespace attrition::engine
