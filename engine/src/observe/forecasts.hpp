#pragma once

#include <cstdint>
#include <optional>

#include "state/game.hpp"

// What is coming for an actor if nothing changes, from public numbers alone.

namespace attrition::engine {

/// Where the Act marker earns a turn. The actor must have speed.
std::int32_t marker_end(const Game& game, Slot slot);

/// The regular turns that it must finish before its next bonus turn.
std::optional<std::int32_t> turns_to_bonus(const Game& game, Slot slot);

/// The turns, this one included, in which it can still play its minimum, if it rests only when it
/// must and loses cards to nothing else. Nothing where rests cannot wear it out.
std::optional<std::int32_t> turns_of_stamina(const Game& game, Slot slot);

/// The same from the start of a turn, with other piles. Only for an actor that has turns of
/// stamina.
std::int32_t turns_from_hand(const Game& game, Slot slot, std::int32_t hand, std::int32_t discard);

}  // namespace attrition::engine
