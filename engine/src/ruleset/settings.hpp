#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ruleset/code.hpp"
#include "ruleset/limits.hpp"

// The sections of the built-in mechanics, compiled. Members are named after their keys, whose
// meanings and defaults are described once, with the keys. An Expr is evaluated for the actor.

namespace attrition::engine {

inline constexpr Expr unlimited{limits::result};

struct TurnSettings {
  Expr min_plays;
  Expr max_plays = unlimited;
  Expr commit;
  Expr play_if = always;    ///< Reads `card` and `mode_is`. For cards, not abilities.
  Expr end_if = always;     ///< Ignored when nothing else is legal.
  Expr target_if = always;  ///< Reads `target`, and `card` if there is one. For abilities too.
  bool hold_plays = false;  ///< `played_to = "active"`.
  std::vector<PhaseId> phases;
};

struct ManaSettings {
  Expr start;
  Expr growth;
  Expr max;
  bool carry = false;
};

enum class WhenEmpty : std::uint8_t { nothing, lose, fatigue, reshuffle, flip };

/// Whether the discard becomes a new deck.
constexpr bool recycles(WhenEmpty policy) {
  return policy == WhenEmpty::reshuffle || policy == WhenEmpty::flip;
}

struct DrawSettings {
  bool shuffle = true;
  bool skip_first = false;
  bool discard_hand = false;
  bool limit_created = false;
  WhenEmpty when_empty = WhenEmpty::nothing;
  WhenEmpty after_reshuffles = WhenEmpty::lose;
  std::int32_t opening = 0;  ///< "all" is limits::result.
  std::int32_t max_reshuffles = limits::result;
  Expr per_turn;
  Expr hand_limit = unlimited;
};

/// What a draw from an empty deck does once any reshuffles are used up.
constexpr WhenEmpty last_policy(const DrawSettings& draw) {
  const bool runs_out = recycles(draw.when_empty) && draw.max_reshuffles != limits::result;
  return runs_out ? draw.after_reshuffles : draw.when_empty;
}

constexpr bool can_fatigue(const DrawSettings& draw) {
  return last_policy(draw) == WhenEmpty::fatigue;
}

struct FatigueSettings {
  Expr first;
  Expr step;
  bool pierce = false;
};

struct RestSettings {
  bool short_rest = false;
  bool long_rest = false;
  bool redraw = false;
  bool negate = false;
  Expr min_discard;
  Expr lose;
  Expr long_heal;
  Expr redraw_damage;
};

struct KartaSettings {
  std::int32_t slots = 0;
  bool spill = false;
  Expr bleed;
};

// The rest are the whole game's.

struct SpeedSettings {
  enum class System : std::uint8_t { none, marker, lanes, ticks };

  System system = System::none;
  bool follow = false;
  bool actions_only = false;  ///< `bonus = "actions"`.
  std::int32_t track = 0;     ///< At least 2.
  std::int32_t threshold = 0;
  std::vector<std::int32_t> lanes;  ///< Never empty where the system is `lanes`.
};

/// `[turn] order` and `first`.
struct OrderSettings {
  enum class Kind : std::uint8_t { seat, side, lowest, highest };

  Kind kind = Kind::seat;
  Expr initiative;  ///< For `lowest` and `highest`.
  bool random_first = false;
};

/// `most EXPR` or `least EXPR`, summed over a side's living actors.
struct Score {
  Expr measure;
  std::int32_t sign = 1;  ///< -1 for `least`.
};

struct EndSettings {
  std::int32_t rounds = limits::result;
  std::int32_t max_rounds = 0;
  SideId winner = no_side;
  std::vector<Score> scores;      ///< In place of `winner`. Later ones settle ties.
  std::optional<Expr> condition;  ///< `if`.
  /// The cause `score`, where there is a `condition`. It is not a built-in Word, since a new one
  /// would renumber the words that stored shards count by.
  Word score_cause = Word::none;
  bool last_side = true;
  bool needs_players = false;
  bool hidden_missions = false;  ///< `missions = "hidden"`.
  std::int32_t seconds = 0;      ///< 0 for no clock, here and below.
  std::int32_t seconds_per_side = 0;
};

/// `[timing]`: where games rule differently.
struct TimingSettings {
  bool in_order_of_play = false;  ///< `order = "play"`.
  bool fall_together = false;
  bool spare_wards = false;
  bool summons_miss_play = false;
};

/// `[capacity]`; 0 leaves a figure to be derived.
struct CapacitySettings {
  std::int32_t actors = 0;
  std::int32_t cards = 0;
};

}  // namespace attrition::engine
