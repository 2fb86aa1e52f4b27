#include "stall/pile_order.hpp"

#include <utility>

#include "document/algorithms.hpp"

namespace attrition::engine {
namespace {

bool reads_a_card(const Term& term) {
  return row_of(term.op).reads.has(Fact::card) && !term.of_this;
}

/// Outside `active` and `equipped`: in their numbers, or because something refers to one.
bool copies_can_differ(const Ruleset& rules) {
  const Plan& plan = rules.plan;
  const bool moves_that_card =
      any_of(rules.code.moves, [](const Move& it) { return it.pick == Move::Pick::that_card; });
  const auto walks_all = [](const Statement& it) { return it.pile.is_all_owned; };
  return any_of(rules.cards, [](const CardKind& card) { return card.charges > 0; }) ||
         plan.copies.changes > 0 || plan.has_mode_rules ||
         (plan.capacity.copies > 0 && (plan.capacity.delays > 0 || moves_that_card)) ||
         (plan.remembers_looks && (plan.answers_plays || plan.answers_hits)) ||
         any_of(rules.code.statements, walks_all);
}

}  // namespace

std::vector<bool> find_ordered_piles(const Ruleset& rules, const PiecesInUse& in_use) {
  // Naming a card takes its frontmost copy. A campaign gathers every pile into the deck.
  std::vector<bool> ordered(rules.total_piles(), copies_can_differ(rules) || has_campaign(rules));
  const auto order = [&](Pile pile) { ordered[static_cast<int>(pile)] = true; };
  std::vector<std::pair<Pile, Pile>> flows;  // Whole piles that move, keeping their order.

  order(Pile::deck);
  order(Pile::equipped);
  for (const Rule& rule : rules.rules) {
    if (rule.owner.kind == Origin::Kind::card || rule.owner.kind == Origin::Kind::keyword)
      order(Pile::active);
  }
  if (rules.units != nobody_at_all) order(Pile::active);
  for (const Term& term : rules.code.terms) {
    if (term.op == Op::pile_top) order(term.pile);
  }
  for (const DeclaredPile& pile : rules.piles) {
    if (pile.refill_from) order(*pile.refill_from);
  }

  // After a move, `card` is the last one moved.
  const auto takes_a_card = [&](const Statement& it) {
    return row_of(it.verb).reads.has(Fact::card) ||
           (it.verb == Verb::move && rules.code.moves[it.id].pick == Move::Pick::that_card);
  };
  const bool reads_cards =
      any_of(rules.code.terms, reads_a_card) || any_of(rules.code.statements, takes_a_card);
  for (const Statement& statement : rules.code.statements) {
    if (statement.verb == Verb::each_card) order(statement.pile.pile);
    if (statement.verb != Verb::move) continue;
    const Move& move = rules.code.moves[statement.id];
    if (move.top) order(move.from.pile);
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
  for (const ActorId id : in_use.actors) {
    const ActorKind& actor = rules.actors[id];
    if (actor.draw.when_empty == WhenEmpty::flip) order(Pile::discard);
    if (actor.draw.discard_hand) flows.emplace_back(Pile::hand, Pile::discard);
    if (actor.turn.hold_plays) flows.emplace_back(Pile::active, Pile::discard);
    if (rules.actor_sets[rules.rest_for].may_have(id))
      flows.emplace_back(Pile::discard, Pile::hand);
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
