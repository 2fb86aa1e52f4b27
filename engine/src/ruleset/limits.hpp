#pragma once

#include <cstdint>

// Input past one of these is refused with a message that names it; play past one is cut short.

namespace attrition::engine::limits {

inline constexpr int source_bytes = 2 * 1024 * 1024;
inline constexpr int sides = 4;
inline constexpr int actors_in_play = 32;
inline constexpr int actor_kinds = 2000;
inline constexpr int card_kinds = 2000;
inline constexpr int cards_per_actor = 500;
inline constexpr int shared_cards = 2000;
inline constexpr int modes_per_card = 32;
inline constexpr int abilities = 2000;
inline constexpr int tracks = 64;
inline constexpr int declared_piles = 32;
inline constexpr int keywords = 64;
inline constexpr int phases = 16;
inline constexpr int auras = 16;    ///< Of one actor, card or keyword.
inline constexpr int options = 32;  ///< Of one `choose`.
inline constexpr int missions = 200;
inline constexpr int named_effects = 500;
inline constexpr int scores = 8;
inline constexpr int rules = 500;
inline constexpr int rooms = 200;
inline constexpr int doors = 1000;
inline constexpr int nesting = 32;
inline constexpr int expression_height = 256;  ///< Operators in one chain, such as a long sum.
inline constexpr int filter_nesting = 2;       ///< Each level multiplies the cost of a read.
inline constexpr int locals = 128;             ///< Names and open loops in one effect.

// Names and phrases are repeated all over the log, so longer ones are cut short, not refused.
inline constexpr int name_bytes = 200;
inline constexpr int phrase_bytes = 10'000;

inline constexpr std::int32_t result = 1'000'000'000;  ///< Expressions saturate here.
inline constexpr std::int32_t stored = 1'000'000;      ///< Stored values saturate here.

inline constexpr std::uint32_t actions_per_round = 10'000;
inline constexpr std::uint32_t actions_per_game = 1'000'000;
inline constexpr std::uint32_t work_per_action = 100'000;
inline constexpr std::uint32_t work_per_game = 100'000'000;
inline constexpr std::uint32_t scanned_per_action = 5'000'000;  ///< Cards and actors, by filters.
inline constexpr int rules_waiting = 1000;
inline constexpr int boosts = 1000;     ///< Waiting to be taken back.
inline constexpr int delays = 200;      ///< `at` blocks waiting for their events.
inline constexpr int frames = 120;      ///< Plays, effects and questions inside one another.
inline constexpr int aura_passes = 16;  ///< To settle auras that depend on each other.

}  // namespace attrition::engine::limits
