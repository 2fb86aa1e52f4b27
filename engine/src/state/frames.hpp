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
  enum class Step : std::uint8_t { open, start, draw, act, discard, move_on };

  Slots members = 0;  ///< One actor, unless a side shares its turn.
  Step step = Step::open;
  bool bonus = false;
};

/// A card whose effect is resolving.
struct PlayFrame {
  std::int32_t paid = 0;
  Card card = Card::none;
  Word mode = Word::none;
  Slot actor = nobody;
  Slot target = nobody;
  Pile destination = Pile::discard;
};

/// The effect in State::paused_run().
struct EffectFrame {};

/// The hp that a hit is about to take, once armor and Karta have had their share.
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
  std::uint16_t left = 0;
  Slot chooser = nobody;
  Slot recipient = nobody;         ///< Whom an effect's `where` is evaluated for.
  Reason reason = Reason::effect;  ///< For `effect`, see paused_move().
  bool is_filtered = false;        ///< That `move` has a `where`.
};

/// A campaign's weeks between expeditions. Asks for services, recruits and a party.
struct TownFrame {
  enum class Step : std::uint8_t { plan, end_week, next_week };
  Step step = Step::plan;
};

using Frame = std::variant<RoundFrame, CommitFrame, TurnFrame, PlayFrame, EffectFrame,
                           NegationFrame, RestFrame, ChoiceFrame, TownFrame>;

}  // namespace attrition::engine
