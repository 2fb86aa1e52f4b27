#include <algorithm>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "expedition/expedition.hpp"
#include "machine/evaluator.hpp"
#include "observe/forecasts.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/fatigue.hpp"
#include "rules/mechanics/speed.hpp"
#include "rules/plays.hpp"
#include "rules/settle.hpp"
#include "rules/values.hpp"
#include "text/actions.hpp"
#include "text/card_text.hpp"
#include "text/names.hpp"
#include "views/holdings.hpp"
#include "views/traits.hpp"
#include "views/view.hpp"

namespace attrition::engine {
namespace {

Node mechanics_node(const Game& game, Slot slot) {
  const Actor& actor = game.actor(slot);
  Node list = Node::list();
  if (can_fatigue(game.kind(slot).draw)) list.push("fatigue");
  if (actor.has_mana) list.push("mana");
  if (actor.has_rest) list.push("rest");
  if (actor.has_karta) list.push("karta");
  if (actor.has_speed) list.push("speed");
  return list;
}

void add_values(Node& node, const Game& game, Slot slot) {
  for (int index = 0; index < value_count; ++index) {
    const auto value = static_cast<Value>(index);
    const std::int32_t stored = game.actor(slot)[value];
    node.add(value_names[index], is_stat(value) ? stat_of(game, slot, value) : stored);
    if (is_stat(value)) node.add(fill_in("base_{}", {value_names[index]}), stored);
  }
  node.add("income", game.actor(slot).income);
}

std::int32_t price_now(const Game& game, Action action) {
  return price_of(game, play_of(game.rules, action), context_of(game, action));
}

Node prices_node(const Sight& sight, Slot slot) {
  const Game& game = sight.game;
  Node prices = Node::table();
  if (!game.actor(slot).has_mana) return prices;
  const Pile pile = play_pile(game, slot);
  each_variant(game, game.cards(slot, pile), {.actor = slot}, [&](Action action, int index) {
    if (!sight.sees({pile, slot}, index)) return;
    const CardKind& card = game.rules.cards[action.id];
    action.kind = card.karta ? Action::Kind::equip : Action::Kind::play;
    for (; action.mode < card.plays.size(); ++action.mode)
      prices.set(object_id(game.rules, action), price_now(game, action));
  });
  return prices;
}

Node abilities_node(const Game& game, Slot slot) {
  Node list = Node::list();
  for (const AbilityId id : game.kind(slot).abilities) {
    const int index = ability_index(game, slot, id);
    if (index < 0) continue;
    const Ability& ability = game.rules.abilities[id];
    Node& node = list.push(Node::table());
    node.add("id", ability.id);
    node.add("price", price_now(game, {.kind = Action::Kind::use, .actor = slot, .id = id}));
    node.add("uses_left", std::max(ability.per_turn - game.ability_uses(slot)[index], 0));
  }
  return list;
}

Node marker_node(const Game& game, Slot slot) {
  using System = SpeedSettings::System;
  const System system = game.rules.speed.system;
  Node node = Node::table();
  node.add("start", system == System::marker ? speed_position(game, slot) : 0);
  node.add("end", marker_end(game, slot));
  if (system == System::lanes) node.add("lane", lane_of(game, slot));
  return node;
}

Node forecasts_node(const Game& game, Slot slot) {
  Node list = Node::list();
  if (!game.alive(slot) || game.over()) return list;
  const auto add = [&](const char* kind, const char* label, Node value) {
    Node& node = list.push(Node::table());
    node.add("kind", kind);
    node.add("label", label);
    node.add("value", std::move(value));
  };
  const std::span<const Card> deck = game.cards(slot, Pile::deck);
  const bool may_draw = !game.row(slot).all().empty() || !game.kind(slot).draw.per_turn.is(0);
  const WhenEmpty fate = may_draw ? when_empty(game, slot) : WhenEmpty::nothing;
  if (fate == WhenEmpty::lose) add("draws_left", "Draws before being decked", deck.size());
  if (fate == WhenEmpty::fatigue) {
    add("draws_left", "Draws before fatigue", deck.size());
    add("fatigue_hit", "Next fatigue hit", next_fatigue(game, slot));
  }
  if (const auto turns = turns_to_bonus(game, slot))
    add("bonus_turn", "Turns to a bonus turn", *turns);
  if (const auto turns = turns_of_stamina(game, slot)) add("stamina", "Turns of stamina", *turns);
  if (game.kind(slot).reveals_top && !deck.empty()) {
    add("next_card", "Next card", game.kind(deck.front()).id);
  }
  return list;
}

Node actor_node(const Sight& sight, Slot slot) {
  const Game& game = sight.game;
  const Actor& actor = game.actor(slot);
  const ActorKind& kind = game.kind(slot);
  Node node = Node::table();
  node.add("name", actor_name(game.rules, game.name(slot)));
  node.add("kind", kind.id);
  node.add("side", game.rules.sides[actor.side].id);
  node.add("tags", string_list(kind.tags));
  const bool at_home = holds(benched_heroes(game), slot);
  const bool out = !game.alive(slot) && !at_home;
  node.add("out", out);
  const bool is_dismissed = kind.is_unit() && cause_of(actor) == Word::none;
  node.add("cause", !out ? Node() : is_dismissed ? "dismissed" : game.rules.word(cause_of(actor)));
  if (at_home) node.add("at_home", true);
  node.add("mechanics", mechanics_node(game, slot));
  add_values(node, game, slot);
  add_traits(node, sight, slot);
  sight.add_holdings(node, Scope::actor, slot);
  node.add("prices", prices_node(sight, slot));
  node.add("abilities", abilities_node(game, slot));
  if (actor.has_karta) node.add("slots", kind.karta.slots);
  if (actor.has_speed) node.add("marker", marker_node(game, slot));
  node.add("forecasts", forecasts_node(game, slot));
  return node;
}

/// The first thing that `[end] winner` compares.
std::int64_t score_of(const Game& game, SideId side) {
  std::int64_t sum = 0;
  for (const Slot slot : game.each_of(game.living_of(side)))
    sum += read(game, game.rules.end.scores.front().measure, slot);
  return sum;
}

Node side_node(const Sight& sight, SideId side) {
  const Ruleset& rules = sight.game.rules;
  Node node = Node::table();
  node.add("name", rules.sides[side].name);
  sight.add_holdings(node, Scope::side, side);
  if (!rules.end.scores.empty() && sight.viewer.shares_secrets_of(side))
    node.add("score", score_of(sight.game, side));
  if (rules.missions.empty()) return node;
  Node& shown = node.add("mission", {});
  const std::size_t dealt = sight.game.side(side).mission;
  const bool is_secret = rules.end.hidden_missions && !sight.viewer.shares_secrets_of(side);
  if (is_secret || dealt >= rules.missions.size()) return node;
  const Mission& mission = rules.missions[dealt];
  shown = Node::table();
  shown.add("id", mission.id);
  shown.add("name", mission.name);
  shown.add("text", mission_text(rules, mission));
  return node;
}

}  // namespace

void add_table(Node& view, const Sight& sight) {
  const Game& game = sight.game;
  Node& actors = view.add("actors", Node::table());
  for (const Slot slot : game.seats()) {
    actors.add(actor_id(game.rules, game.name(slot)), actor_node(sight, slot));
  }
  Node& sides = view.add("sides", Node::table());
  for (SideId side = 0; side < game.side_count(); ++side) {
    sides.add(game.rules.sides[side].id, side_node(sight, side));
  }
  sight.add_holdings(view, Scope::game, 0);
}

}  // namespace attrition::engine
