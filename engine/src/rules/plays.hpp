#pragma once

#include "state/action.hpp"
#include "state/game.hpp"

// Playing cards and using abilities: what it takes, and what it does.

namespace attrition::engine {

/// The pile that an actor plays from: its hand, or `committed`.
inline Pile play_pile(const Game& game, Slot slot) {
  return game.actor(slot).committed ? Pile::committed : Pile::hand;
}

/// The Play behind a `play`, `equip`, `sacrifice` or `use`.
const Play& play_of(const Ruleset& rules, Action action);

/// The context in which its costs and conditions are read: the frontmost copy, and no target yet.
Context context_of(const Game& game, Action action);

/// The mana it costs just now, after `paying` modifiers; 0 where `[mana]` is off.
std::int32_t price_of(const Game& game, const Play& play, const Context& context);

/// The place of an ability among an actor's, or -1 if the actor does not have it.
int ability_index(const Game& game, Slot slot, AbilityId ability);

/// Takes a legal `play`, `equip`, `sacrifice` or `use`.
void make_play(Game& game, Action action);

Flow resume(Game& game, PlayFrame& frame);

/// Takes the card from `playing` to its pile, unless its own effect has moved it.
void put_away(Game& game, const PlayFrame& frame);

/// With `played_to = "active"`, sends the turn's plays on to the discard.
void release_held_plays(Game& game, Slot slot);

}  // namespace attrition::engine
