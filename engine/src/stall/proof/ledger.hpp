#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "ruleset/ruleset.hpp"

// A ruleset reduced to counting. A *quantity* is a number that is never negative, such as the
// Strikes in a hand. A *step* is something that can happen, with the most that it adds to each
// quantity. Every game is a series of steps, so a step that always lowers some sum of quantities
// which nothing raises can be taken only so often.

namespace attrition::engine::proof {

using Amount = std::int64_t;
inline constexpr Amount unbounded = Amount{1} << 40;

constexpr Amount plus(Amount a, Amount b) {
  return std::max(a, b) >= unbounded ? unbounded : std::clamp(a + b, -unbounded, unbounded);
}
/// Neither may be negative.
constexpr Amount times(Amount a, Amount b) {
  if (a == 0 || b == 0) return 0;
  return a >= unbounded / b ? unbounded : a * b;
}

/// A kind of actor on a side, as an index into Ledger::roles.
using RoleId = std::uint16_t;
inline constexpr RoleId no_role = 0;

struct RoleName {
  ActorId kind = no_id;
  std::uint8_t sides = 0;  ///< A bit for each: several only for a unit that can be converted.
};

/// A number that rules can read, of one holder: a role, a side or the game.
struct Counter {
  enum class Kind : std::uint8_t {
    value,
    pile,
    round,
    unmarked,  ///< 0 once the actor has been marked to go out.
  };

  Kind kind = Kind::round;
  std::uint8_t id = 0;
  Scope scope = Scope::game;
  std::uint16_t holder = 0;

  static constexpr Counter of(RoleId role, Value value) {
    return {Kind::value, static_cast<std::uint8_t>(value), Scope::actor, role};
  }
  static constexpr Counter of(RoleId role, Pile pile) {
    return {Kind::pile, static_cast<std::uint8_t>(pile), Scope::actor, role};
  }

  [[nodiscard]] constexpr Value value() const { return static_cast<Value>(id); }
  [[nodiscard]] constexpr Pile pile() const { return static_cast<Pile>(id); }
  [[nodiscard]] constexpr bool is(Value which) const {
    return kind == Kind::value && value() == which;
  }
  [[nodiscard]] constexpr std::int32_t code() const {
    return static_cast<int>(kind) << 26 | static_cast<int>(scope) << 24 | id << 16 | holder;
  }
  friend constexpr bool operator==(Counter, Counter) = default;
  friend constexpr bool operator<(Counter a, Counter b) { return a.code() < b.code(); }
};

using QuantityId = std::uint32_t;

struct Quantity {
  enum class Kind : std::uint8_t {
    // What can be seen on the table, summed over the holder's actors.
    cards,    ///< Of kind `number` in the pile `counter`. A hand includes its committed cards.
    above,    ///< How far `counter` is above `number`, or 0.
    below,    ///< Likewise.
    actors,   ///< The living ones of the role that holds `counter`.
    charges,  ///< Left on all copies of the card `number`.
    // The course of play.
    permit,     ///< How often something may still happen. None is carried into the next round.
    duty,       ///< How much more often something has happened in this round than it had to.
    allowance,  ///< A permit that is kept from round to round.
  };

  Kind kind = Kind::permit;
  Counter counter;
  std::int32_t number = 0;
  Amount start = 0;
  /// What a card that raises it does, as in "draws cards"; a gap is for the name of `counter`.
  std::string_view gain;

  [[nodiscard]] bool is_on_table() const { return kind < Kind::permit; }
};

struct Change {
  QuantityId quantity = 0;
  Amount most = 0;
};

struct Step {
  std::vector<Change> changes;  ///< By rising quantity, and none of 0.
  Origin origin;
  bool must_stop = false;  ///< The proof must show that it is taken only so often.
};

struct Ledger {
  std::vector<RoleName> roles;
  std::vector<Quantity> quantities;
  std::vector<Step> steps;
};

struct Weight {
  QuantityId quantity = 0;
  Amount weight = 0;
};

/// Of quantities, each with a positive weight.
using Sum = std::vector<Weight>;

/// No step raises the first sum, so the steps that lower it come to a stop. No other step raises
/// the second, and so on, until every step that must stop has done so.
using Certificate = std::vector<Sum>;

}  // namespace attrition::engine::proof
