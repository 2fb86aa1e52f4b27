#include "text/by_hand_text.hpp"

#include "document/english.hpp"
#include "rules/by_hand.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

/// `ada.hand`, or `market` for what is the game's.
template <class ValueOrPile>
std::string with_holder(const Game& game, Slot holder, ValueOrPile thing) {
  if (game.rules.scope(thing) == Scope::game) return std::string(game.rules.id(thing));
  return fill_in("{}.{}", {actor_id(game.rules, game.name(holder)), game.rules.id(thing)});
}

}  // namespace

std::string by_hand_text(const Game& game, Action action) {
  if (action.kind == Action::Kind::set) {
    return fill_in("set {} {}",
                   {with_holder(game, action.actor, value_in(action)), int{number_in(action)}});
  }
  const HandMove move = move_in(action);
  return fill_in("move {} from {} to {}",
                 {game.rules.cards[move.card].id, with_holder(game, action.actor, move.from),
                  with_holder(game, action.target, move.to)});
}

std::string by_hand_objection_text(const Game& game, Action action, Objection objection) {
  const Ruleset& rules = game.rules;
  if (objection.reason == Objection::Reason::not_asked) {
    return "things can be changed by hand only in a turn, with no question open";
  }
  if (objection.reason == Objection::Reason::target_out) {
    return actor_id(rules, game.name(objection.actor)) + " is out";
  }
  if (action.kind == Action::Kind::set) {
    return fill_in("{} has no {}",
                   {actor_id(rules, game.name(action.actor)), rules.id(value_in(action))});
  }
  const HandMove move = move_in(action);
  if (objection.reason == Objection::Reason::no_slot) {
    return fill_in("there is no room in {}; raise cards under [capacity]",
                   {with_holder(game, action.target, move.to)});
  }
  return fill_in("there is no {} in {}",
                 {rules.cards[move.card].id, with_holder(game, action.actor, move.from)});
}

}  // namespace attrition::engine
