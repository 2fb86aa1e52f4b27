#pragma once

#include <array>
#include <string_view>

#include "state/game.hpp"

namespace attrition::engine {

/// The `id` of an Event::Type::expedition. Each says what the event's `amount` and `now` hold.
enum class Happening : std::uint8_t {
  // In the dungeon.
  embark,   ///< Into themes `amount`; `now` is the age, and `word` the objective.
  go,       ///< The actor leads the way to room `amount`, past obstacle `now` or `no_entry`.
  enter,    ///< Room `amount`; `now` is 1 the first time.
  feature,  ///< The party comes upon feature `amount`.
  clue,     ///< Room `amount` gives clue `now`.
  search,   ///< The actor finds `amount` secret doors.
  trade,    ///< The actor trades with feature `amount`.
  survey,   ///< The party learns of `amount` rooms.
  loot,     ///< Worth `amount`: treasure `now`, or `no_entry`.
  patrol,
  respawn,
  alert,  ///< Noise brings the monsters of room `amount`.
  victory,
  rescue,   ///< The party has reached the goal, and must get back.
  retreat,  ///< The actor calls it.
  // In town.
  homecoming,  ///< By Fate `now`, with `amount` gold.
  week,        ///< Week `amount` begins.
  send,        ///< The actor joins the party.
};
inline constexpr std::array<std::string_view, static_cast<int>(Happening::send) + 1>
    happening_names{"embark",  "go",     "enter",   "feature",    "clue",    "search",
                    "trade",   "survey", "loot",    "patrol",     "respawn", "alert",
                    "victory", "rescue", "retreat", "homecoming", "week",    "send"};

/// Whether it shows the party something that undoing it cannot hide again.
constexpr bool is_discovery(Happening what) {
  return what == Happening::enter || what == Happening::search || what == Happening::survey;
}

inline void tell(const Game& game, Happening what, std::int32_t amount = 0, std::int32_t now = 0,
                 Slot actor = nobody, Word word = Word::none) {
  if (game.log == nullptr) return;
  game.note({.type = Event::Type::expedition,
             .actor = game.name(actor),
             .word = word,
             .id = static_cast<std::uint32_t>(what),
             .amount = amount,
             .now = now});
}

}  // namespace attrition::engine
