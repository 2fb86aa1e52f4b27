#pragma once

#include <algorithm>
#include "state/game.hpp"

namespace attrition::engine {

// Changes that last `until` some moment. Then the change that it really made is taken back.

/// While it lives, the log marks changes as lasting only so long.
class BoostScope {
 public:
  BoostScope(const Game& game, Until until) : log_(game.log) {
    if (log_ != nullptr) log_->until = until;
  }
  ~BoostScope() {
    if (log_ != nullptr) log_->until = Until::never;
  }
  BoostScope(const BoostScope&) = delete;
  BoostScope& operator=(const BoostScope&) = delete;

 private:
  Log* log_;
};

/// `strength += 2 until turn_end`.
void boost_value(Game& game, Slot recipient, const Statement& statement, std::int32_t amount);

/// Remembers a change that has been made, unless it is for good.
void keep_boost(Game& game, Boost boost);

/// Takes back those that last until this moment: for `turn_start`, of the turn of `game.turn`.
void end_boosts(Game& game, Until moment);

/// Takes back those that an actor holds, before its slot passes to another.
void end_boosts_of(Game& game, Slot slot);

void end_all_boosts(Game& game);

/// Forgets those for which `is_moot(const Boost&)` holds, and takes nothing back.
template <class Test>
void drop_boosts(Game& game, Test is_moot) {
  const std::span<Boost> boosts = game.boosts();
  if (boosts.empty()) return;
  const auto end = std::remove_if(boosts.begin(), boosts.end(), is_moot);
  game.extras().boosts = static_cast<std::uint16_t>(end - boosts.begin());
}

}  // namespace attrition::engine
