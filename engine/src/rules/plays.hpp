#pragma once

#include "machine/evaluator.hpp"
#include "rules/mechanics/keywords.hpp"
#include "state/action.hpp"
#include "state/objection.hpp"

// Playing cards and using abilities: what it takes, and what it does.

namespace attrition::engine {

/// The pile that an actor plays from: its hand, or `committed`.
inline Pile play_pile(const Game& game, Slot slot) {
  return game.actor(slot).committed ? Pile::committed : Pile::hand;
}

/// What was written for a `play`, `equip`, `sacrifice` or `use`.
const Play& play_of(const Ruleset& rules, Action action);

/// What was compiled for it.
inline const PlayPlan& plan_of(const Plan& plan, Action action) {
  if (action.kind == Action::Kind::use) return plan.plays[action.id];
  const auto& cards = action.kind == Action::Kind::sacrifice ? plan.from_equipped : plan.from_hand;
  return plan.plays[cards[action.id].first + action.mode];
}

/// The pile that its card comes from.
Pile pile_of(const Game& game, Action action);

/// Makes the copy that an action names the frontmost, which is the one that a play takes.
void bring_forward(Game& game, Action action);

Card frontmost_copy(const Game& game, Slot slot, bool is_equipped, CardId kind);

/// The context in which its costs and conditions are read: the frontmost copy, and no target yet.
inline Context context_of(const Game& game, Slot slot, const PlayPlan& play) {
  Context context = Context::of(slot);
  if (!play.is_card()) return context;
  context.card = Card{play.id};
  if (play.has_record) [[unlikely]]
    context.card = frontmost_copy(game, slot, play.way == PlayPlan::Way::sacrifice, play.id);
  context.this_copy = context.card;
  context.kind = play.mode_word;
  return context;
}

/// The same, even for a play that the card does not allow.
Context context_of(const Game& game, Action action);

/// The mana it costs just now, after `paying` modifiers; 0 where `[mana]` is off.
std::int32_t price_of(const Game& game, Number cost, const Context& context);
inline std::int32_t price_of(const Game& game, const Play& play, const Context& context) {
  return price_of(game, game.rules.plan.program[play.cost], context);
}

/// What the actor `read.at.self` cannot pay, if anything.
Objection cost_objection(const Game& game, const PlayPlan& play, const Evaluator& read);

inline bool is_granted(const Game& game, Slot slot, const Role::Ability& ability) {
  return ability.keywords == 0 || has_any_keyword(game, slot, ability.keywords);
}

/// The place of an ability among an actor's, or -1 if the actor does not have it.
int ability_index(const Game& game, Slot slot, AbilityId ability);

/// Takes a legal `play`, `equip`, `sacrifice` or `use`. False if it has paused, or the game is
/// over.
bool make_play(Game& game, const PlayPlan& play, Slot slot, Slot target);

/// Pays for a card, and leaves frames on top for the answers to it and for its effect.
void stage_play(Game& game, const PlayPlan& play, Slot slot, Slot target);

Flow resume(Game& game, PlayFrame& frame);

/// Takes the card from `playing` to its pile, unless its own effect has moved it.
void put_away(Game& game, PlayFrame frame);

/// With `played_to = "active"`, sends the turn's plays on to the discard.
void release_held_plays(Game& game, Slot slot);

}  // namespace attrition::engine
