#pragma once

#include <cstdint>

#include "state/game.hpp"

// The three speed systems: the stat track with its Act marker, the racetrack, and the tick clock.

namespace attrition::engine {

/// Where Speed stands on the stat track.
std::int32_t speed_position(const Game& game, Slot slot);

/// Which of the racetrack's lanes the actor is in, from 0.
int lane_of(const Game& game, Slot slot);

/// What each tick adds to the actor's `act`.
std::int32_t tick_speed(const Game& game, Slot slot);

void place_marker(Game& game, Slot slot);

/// After a regular turn: moves the Act marker, which may earn a bonus turn.
void move_marker(Game& game, Slot slot);

/// Ticks until someone has reached the threshold, and returns those who have.
Slots run_ticks(Game& game);

}  // namespace attrition::engine
