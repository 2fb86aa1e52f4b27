#include "stall/pieces_in_use.hpp"

namespace attrition::engine {

PiecesInUse::PiecesInUse(const Ruleset& rules)
    : has_town(has_campaign(rules)),
      has_actor(rules.actors.size(), rules.plan.summons),
      has_card(rules.cards.size()),
      has_ability(rules.abilities.size(), rules.dungeon != nullptr) {
  const auto add_cards = [&](const std::vector<CardId>& cards) {
    for (const CardId card : cards) has_card[card] = true;
  };
  for (const SideKind& side : rules.sides) {
    for (const ActorId actor : side.actors) has_actor[actor] = true;
  }
  for (std::size_t id = 0; id < rules.actors.size(); ++id) {
    if (!has_actor[id]) continue;
    const ActorKind& actor = rules.actors[id];
    actors.push_back(static_cast<ActorId>(id));
    add_cards(actor.equipped);
    for (const std::vector<CardId>& tier : actor.tiers) add_cards(tier);
    for (const AbilityId ability : actor.abilities) has_ability[ability] = true;
  }
  for (const DeclaredPile& pile : rules.piles) add_cards(pile.cards);
  for (const Statement& statement : rules.code.statements) {
    if (row_of(statement.verb).takes(Operand::card)) has_card[statement.id] = true;
  }
}

bool PiecesInUse::has(const Rule& rule) const {
  if (!has_town && (rule.on == Trigger::town || rule.on == Trigger::week)) return false;
  if (rule.owner.kind == Origin::Kind::actor) return has_actor[rule.owner.id];
  return rule.owner.kind != Origin::Kind::card || has_card[rule.owner.id];
}

}  // namespace attrition::engine
