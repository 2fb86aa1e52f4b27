#pragma once

#include <span>

#include "state/game.hpp"

namespace attrition::engine {

// `at EVENT { … }`. Each function's `id` is in Code::delays.

/// Leaves the block waiting for its event, with what its effect knows just now.
void delay(Game& game, std::uint32_t id, const Context& context, Origin origin,
           std::span<const std::int32_t> locals);

/// Removes the oldest such block that waits for `event.self`, and restores what it remembered.
/// False if an earlier event has used it.
bool recall(Game& game, std::uint32_t id, Context& event, Origin& origin, std::int32_t* locals);

/// The same while a card's price is worked out, so the block goes on waiting. False for an ability.
bool recall_for_cost(const Game& game, std::uint32_t id, Context& event, std::int32_t* locals);

/// The actor has paid for a card, which uses up its `at paying` blocks and starts its `at play`
/// blocks listening.
void tell_delays_of_payment(Game& game, Slot slot);

/// The actor's slot is about to pass to another.
void drop_delays_of(Game& game, Slot slot);

/// An expedition has ended. Only the blocks that wait for the town or the week are kept.
void drop_delays_of_the_dungeon(Game& game);

}  // namespace attrition::engine
