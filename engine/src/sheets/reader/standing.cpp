#include "sheets/reader/standing.hpp"

#include "document/strings.hpp"
#include "sheets/reader/phrasebook.hpp"
#include "sheets/reader/script.hpp"

namespace attrition::engine::sheet {

std::vector<Node> auras_in(Match at) {
  const bool lasts = at.bearer->is_unit || at.bearer->stays;
  if (!at.take_somebody()) return {};
  const bool has_verb = at.take(lasts ? "HAVE|get|gets" : "HAVE");
  if (!at.take_bonus() || !at.rest.empty() || !(has_verb || (lasts && at.bonus.has_sign)))
    return {};
  Somebody& group = *at.somebody;
  if (group.kind != Somebody::each || group.is_player || at.vocabulary->units.empty()) return {};
  if (at.bonus.strength != 0 && !at.vocabulary->reads_strength) return {};
  group.is_unit = true;
  std::vector<Node> auras;
  for (const Somebody& side : group.is_everyone_else()
                                  ? std::vector{group.on_side("enemies"), group.on_side("allies")}
                                  : std::vector{group}) {
    Node& aura = auras.emplace_back(Node::table({{"to", group_code(side, *at.vocabulary)}}));
    if (at.bonus.strength != 0) aura.add("strength", at.bonus.strength);
    if (at.bonus.hp != 0) aura.add("max_hp", at.bonus.hp);
    if (!at.bonus.keywords.empty()) aura.add("keywords", string_list(at.bonus.keywords));
  }
  return auras;
}

std::optional<Node> modifier_in(const Match& at) {
  const bool is_unit = at.bearer->is_unit;
  if (!is_unit && !at.bearer->stays) return {};
  for (const auto& [pattern, on, effect, is_a_units] : modifiers) {
    Match match = at.fresh();
    if (!match.take_pattern(pattern) || !match.rest.empty() || (is_a_units && !is_unit)) continue;
    // In a deck-builder, a card's cost is its price.
    if (on == "paying" && at.vocabulary->has_supply) continue;
    Node rule = Node::table({{"on", on}});
    if (is_unit && !is_a_units) rule.add("of", "owner");
    if (!match.thing.empty()) rule.add("if", match.thing);
    rule.add("do", filled(effect, match, "self"));
    return rule;
  }
  return {};
}

}  // namespace attrition::engine::sheet
