#include <algorithm>

#include "document/english.hpp"
#include "expedition/retreat.hpp"
#include "expedition/rooms.hpp"
#include "machine/evaluator.hpp"
#include "rules/values.hpp"
#include "text/actions.hpp"
#include "text/effect_text.hpp"
#include "text/expedition_text.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

using Lines = std::vector<std::string>;

void add_terms(const Game& game, const Fixture& fixture, Slot hero, Lines& lines) {
  Lines costs;
  for (const auto& [value, amount] : fixture.terms.pay) {
    const std::int32_t price = read(game, amount, hero);
    if (price > 0) costs.push_back(fill_in("{} {}", {price, value_name(game.rules, value)}));
  }
  if (!costs.empty()) lines.push_back(fill_in("Costs {}.", {series(costs)}));
  if (fixture.rule == no_id) return;
  Wording wording(game.rules, {});
  lines.push_back(
      as_sentence(clause_series(effect_clauses(wording, game.rules.rules[fixture.rule].effect))));
}

Lines preview_step(const Game& game, Action action) {
  const Dungeon& dungeon = dungeon_of(game);
  const Door& door = *known_door(game, static_cast<RoomId>(action.id));
  const Room& room = rooms_of(game)[action.id];
  Lines lines;
  if (!is_clear(door)) {
    lines.push_back(as_sentence(dungeon.obstacles[door.obstacle].name));
    add_terms(game, dungeon.obstacles[door.obstacle], action.actor, lines);
  }
  if (!room.visited) lines.push_back(room.clue != 0 ? dungeon.clues[room.clue] : "Unexplored.");
  lines.emplace_back("The round ends.");
  return lines;
}

Lines preview_retreat(const Game& game) {
  const Ruleset& rules = game.rules;
  const Retreat& terms = dungeon_of(game).retreat;
  const Slot leader = leader_of(game);
  Lines lines;
  for (const auto& [value, amount] : terms.cost) {
    const std::int32_t change = read(game, amount, leader);
    const bool each = rules.scope(value) == Scope::actor;
    const std::string figure = amount.is_constant() || !each
                                   ? std::to_string(std::max(change, -change))
                                   : Wording(rules, Voice::about("it", "")).number(amount);
    lines.push_back(
        fill_in("{} {} {} {}.", {each ? "Each hero" : "The party", change < 0 ? "loses" : "gains",
                                 figure, value_name(rules, value)}));
  }
  Lines lost;
  for (const Slot hero : game.each_of(left_behind(game))) {
    lost.push_back(actor_name(rules, game.name(hero)));
  }
  if (!lost.empty()) lines.push_back(fill_in("{} cannot walk, and would be lost.", {series(lost)}));
  Lines items;
  for (const Value item : terms.items) items.push_back(value_name(rules, item));
  if (!items.empty() && terms.drop_chance > 0) {
    lines.push_back(
        fill_in("{}% chance of dropping each of the {}.", {terms.drop_chance, series(items)}));
  }
  lines.push_back(fill_in("The task fails; {} loot is kept.", {gauge(game, Gauge::loot)}));
  return lines;
}

Lines preview_trade(const Game& game, Slot hero) {
  const Feature& trader = *trader_here(game);
  Lines lines;
  add_terms(game, trader, hero, lines);
  if (trader.reveals > 0) {
    lines.push_back(fill_in("Shows the map for {} around.", {count_of(trader.reveals, "door")}));
  }
  return lines;
}

/// The `if` that stands in the way of an action.
Expr condition_of(const Game& game, Action action) {
  switch (action.kind) {
    case Action::Kind::go:
      return dungeon_of(game)
          .obstacles[known_door(game, static_cast<RoomId>(action.id))->obstacle]
          .terms.condition;
    case Action::Kind::trade: return trader_here(game)->terms.condition;
    case Action::Kind::use: return game.rules.abilities[action.id].play.condition;
    default: return dungeon_of(game).retreat.condition;
  }
}

/// "go to the Hall", "use Inn".
std::string deed_by_name(const Game& game, Action action) {
  const std::string verb(verb_of(action));
  if (is_expedition(action)) return verb + expedition_label(game, action).substr(verb.size());
  return run_together({verb, object_name(game.rules, action)}, " ");
}

std::string nothing_here_text(const Game& game, Action action) {
  if (action.kind == Action::Kind::search) return "there is nothing more to search for here";
  if (action.kind == Action::Kind::trade) return "there is nobody to trade with here";
  return game.rules.actors[action.id].id + " is not among the recruits";
}

}  // namespace

std::string expedition_object_id(const Game& game, Action action) {
  if (!game.rules.dungeon || (action.kind == Action::Kind::send && action.target == nobody))
    return "";
  switch (action.kind) {
    case Action::Kind::go: return dungeon_of(game).room_id(static_cast<RoomId>(action.id));
    case Action::Kind::recruit: return game.rules.actors[action.id].id;
    case Action::Kind::send: return actor_id(game.rules, game.name(action.target));
    default: return "";
  }
}

std::string expedition_label(const Game& game, Action action) {
  switch (action.kind) {
    case Action::Kind::go:
      return "Go to " + room_name(dungeon_of(game), static_cast<RoomId>(action.id));
    case Action::Kind::recruit: return "Recruit " + game.rules.actors[action.id].name;
    case Action::Kind::send: return "Send " + actor_name(game.rules, game.name(action.target));
    default: return with_capital(std::string(verb_of(action)));
  }
}

Lines expedition_preview(const Game& game, Action action) {
  switch (action.kind) {
    case Action::Kind::go: return preview_step(game, action);
    case Action::Kind::search: return {"Finds any secret door here.", "The turn ends."};
    case Action::Kind::trade: return preview_trade(game, action.actor);
    case Action::Kind::retreat: return preview_retreat(game);
    case Action::Kind::recruit:
      return {fill_in("Costs {} gold.",
                      {read(game, dungeon_of(game).campaign->recruit_cost, leader_of(game))})};
    case Action::Kind::send: return {"Joins this week's party."};
    default:
      return {std::string(objective_text(expedition_of(game).objective)), "It takes the week."};
  }
}

std::string expedition_objection_text(const Game& game, Action action, Objection objection,
                                      Naming naming) {
  using Reason = Objection::Reason;
  const std::string_view verb = verb_of(action);
  if (objection.reason == Reason::no_dungeon)
    return fill_in("cannot {}: this game has no dungeon", {verb});
  const Dungeon& dungeon = dungeon_of(game);
  const std::string actor = actor_called(
      game.rules, game.name(objection.actor != nobody ? objection.actor : action.actor), naming);
  const bool by_id = naming == Naming::ids;
  const std::string object =
      is_expedition(action) ? expedition_object_id(game, action) : object_id(game.rules, action);
  const std::string deed =
      by_id ? run_together({std::string(verb), object}, " ") : deed_by_name(game, action);
  const auto room = [&](RoomId id) { return by_id ? dungeon.room_id(id) : room_name(dungeon, id); };
  switch (objection.reason) {
    case Reason::not_a_hero:
      return fill_in("cannot {}: {} is not one of the living heroes", {deed, actor});
    case Reason::in_a_fight: return fill_in("cannot {} in a fight: win it, or retreat", {deed});
    case Reason::on_the_way:
      return fill_in("cannot {}: the party is on its way to {}",
                     {deed, room(expedition_of(game).heading)});
    case Reason::no_door:
      return fill_in("the party knows no door from {} to {}",
                     {dungeon.room_id(expedition_of(game).here), object});
    case Reason::nothing_here: return nothing_here_text(game, action);
    case Reason::cannot_afford:
      return fill_in("{} costs {} {}; {} has {}",
                     {deed, objection.need, value_name(game.rules, objection.value),
                      game.rules.scope(objection.value) == Scope::actor ? actor : "the party",
                      objection.have});
    case Reason::not_now:
      return fill_in(
          "{} can {} only if {}",
          {actor, deed,
           Wording(game.rules, Voice::about(actor, "")).condition(condition_of(game, action))});
    case Reason::in_town: return fill_in("cannot {} in town", {deed});
    case Reason::not_in_town: return fill_in("cannot {} outside a campaign's town", {deed});
    case Reason::week_taken: return fill_in("{} already has this week's task", {actor});
    case Reason::no_places:
      return fill_in("cannot {}: the limit is {} a week", {deed, objection.need});
    case Reason::party_full: return fill_in("the party is full, at {}", {objection.need});
    case Reason::roster_full: return fill_in("the roster is full, at {}", {objection.need});
    default: return "cannot embark: send at least one hero first";
  }
}

}  // namespace attrition::engine
