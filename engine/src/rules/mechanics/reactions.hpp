#pragma once

#include "state/action.hpp"
#include "state/game.hpp"
#include "state/objection.hpp"

namespace attrition::engine {

// Answering a play before it resolves, or a hit before it lands. A reaction is a play too, and so
// its frames go on top of those of what it answers.

class Menu;

/// What a ReactionFrame is about, as a rule would hear it.
struct AnsweredEvent {
  Trigger on = Trigger::playing;
  Context event;
};

/// Of the ReactionFrame at this place among the frames.
AnsweredEvent answered_event_at(const Game& game, int depth);

/// Puts the `playing` rules and the chance to react on top of a play's frame.
void await_reactions(Game& game, const PlayFrame& play);

/// Whether anyone is to be asked about a hit.
bool may_be_answered(const Game& game, const Wound& hit);
void await_reactions(Game& game, const Wound& hit);

// These reach whatever is being answered just now, if anything is.
void cancel_answered(Game& game);
void change_hit(Game& game, std::int32_t amount);

Flow resume(Game& game, HitFrame& frame);
Flow resume(Game& game, RuleFrame& frame);
Flow resume(Game& game, ReactionFrame& frame);

/// For a `react`, while the question is the top frame.
Objection reaction_objection(const Game& game, Action action);
void offer_reactions(const Game& game, Slot slot, Menu& menu);
void answer(Game& game, ReactionFrame& frame, Action action);

}  // namespace attrition::engine
