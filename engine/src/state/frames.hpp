#pragma once

#include <cstdint>
#include <variant>

#include "state/pieces.hpp"

// A choice can interrupt anything, so whatever is under way is a frame on one stack in the state,
// not on C++'s. Each kind of frame has a `resume`, which only the driver calls. Between actions,
// the top frame is the question being asked.

namespace attrition::engine {

/// What a frame's `resume` tells the driver.
enum class Flow : std::uint8_t {
  on,   ///< Resume whichever frame is now on top.
  ask,  ///< This frame needs an action.
};

struct RoundFrame {
  enum class Step : std::uint8_t { begin, commit, line_up, turns, end };

  Step step = Step::begin;
};

/// Actors choose their cards for the round. Asks for `commit` or a rest.
struct CommitFrame {
  Slots undecided = 0;
  Slot actor = nobody;
};

/// A regular turn and the bonus turns after it. Asks for plays, abilities, rests and `end`.
struct TurnFrame {
  enum class Step : std::uint8_t { open, start, draw, first_phase, act, discard, move_on };

  Slots members = 0;  ///< One actor, unless a side shares its turn.
  Step step = Step::open;
  bool bonus = false;
  std::uint8_t phase = 0;  ///< Its place in TurnSettings::phases.
};

/// A card that has been paid for, and has not yet reached its pile.
struct PlayFrame {
  enum class Step : std::uint8_t { resolve, finish, cancelled };
  std::int32_t paid = 0;
  Card card = Card::none;
  Word mode = Word::none;
  Slot actor = nobody;
  Slot target = nobody;
  Pile destination = Pile::discard;
  Step step = Step::finish;
};

/// A paused effect. The topmost is State::paused_run().
struct EffectFrame {};

/// The hp that a hit is about to take, after armor and shields.
struct Wound {
  std::int32_t amount = 0;
  Word kind = Word::damage;
  Word as_kind = Word::none;
  Slot victim = nobody;
  Slot dealer = nobody;
};

/// Asks for `take`, `negate hand` or `negate discard`.
struct NegationFrame {
  Wound wound;
};

/// A hit that the modifiers have seen, and that has yet to meet armor.
struct HitFrame {
  Wound hit;
};

/// The chance to answer the PlayFrame or HitFrame under it. Asks for `react` or `pass`.
struct ReactionFrame {
  Slots unasked = 0;
  Slot after = nobody;  ///< The seat after this one is asked first.
  Slot asked = nobody;
};

/// A `playing` rule that is still to run.
struct RuleFrame {
  RuleId rule = 0;
  Card copy = Card::none;
  Slot self = nobody;
};

/// Asks for a branch of the paused effect's `choose`, or for the `yes` or `no` of its `may`.
struct BranchFrame {
  std::uint32_t offered = 0;  ///< A bit for each branch of a `choose`; 0 for a `may`.
  Slot chooser = nobody;
};

/// Asks for an actor, on behalf of the paused effect.
struct ActorChoiceFrame {
  Slots candidates = 0;
  Slot chooser = nobody;
  bool is_target = false;  ///< For a card that is resolved; otherwise for a `chosen of`.
};

/// Asks for `accept` or `redraw` while `at_stake` is a card.
struct RestFrame {
  Slot actor = nobody;
  bool is_long = false;
  bool redrew = false;
  Card at_stake = Card::none;
};

/// Asks for `choose`, or `done`.
struct ChoiceFrame {
  enum class Reason : std::uint8_t { effect, rest, negation };

  Spot from;
  Spot to;
  std::uint16_t left : 12 = 0;
  Reason reason : 2 = Reason::effect;  ///< For `effect`, see paused_move().
  bool is_filtered : 1 = false;        ///< That `move` has a `where`.
  Slot chooser = nobody;
  Slot recipient = nobody;  ///< Whom an effect's `where` is evaluated for.
  // With `from top N`, the part of the pile that is still on offer.
  std::uint16_t first = 0;
  std::uint16_t size = whole_pile;

  static constexpr std::uint16_t whole_pile = UINT16_MAX;
};

/// A campaign's weeks between expeditions. Asks for services, recruits and a party.
struct TownFrame {
  enum class Step : std::uint8_t { plan, end_week, next_week };
  Step step = Step::plan;
};

using Frame = std::variant<RoundFrame, CommitFrame, TurnFrame, PlayFrame, EffectFrame,
                           NegationFrame, RestFrame, ChoiceFrame, TownFrame, HitFrame,
                           ReactionFrame, RuleFrame, BranchFrame, ActorChoiceFrame>;

}  // namespace attrition::engine
