#pragma once

#include <cstdint>
#include <vector>

#include "stall/census.hpp"

// How often things can happen in the long run. Something has rate `n` if, in any one game, it
// happens at most `n` times a round plus some fixed number of times. So what has rate 0 comes to a
// stop, and if every action and rule has a rate, no round can last for ever.

namespace attrition::engine {

class Rate {
 public:
  constexpr Rate() = default;
  /// A negative count is none.
  constexpr explicit Rate(std::int64_t count)
      : count_(count < 0      ? 0
               : count < vast ? count
                              : vast) {}
  /// No bound is known.
  static constexpr Rate boundless() {
    Rate rate;
    rate.count_ = vast + 1;
    return rate;
  }

  [[nodiscard]] constexpr bool stops() const { return count_ == 0; }
  [[nodiscard]] constexpr bool is_bounded() const { return count_ <= vast; }

  friend constexpr Rate operator+(Rate a, Rate b) {
    return a.is_bounded() && b.is_bounded() ? Rate(a.count_ + b.count_) : boundless();
  }
  friend constexpr Rate operator*(Rate a, Rate b) {
    if (a.stops() || b.stops()) return {};
    return a.is_bounded() && b.is_bounded() ? Rate(a.count_ * b.count_) : boundless();
  }
  friend constexpr Rate operator*(Rate a, std::int64_t times) { return a * Rate(times); }
  constexpr Rate& operator+=(Rate other) { return *this = *this + other; }
  friend constexpr bool operator<(Rate a, Rate b) { return a.count_ < b.count_; }
  friend constexpr bool operator==(Rate, Rate) = default;

 private:
  static constexpr std::int64_t vast = std::int64_t{1} << 31;  // This or more, but still bounded.

  std::int64_t count_ = 0;
};

struct Rates {
  /// The sum over all statements, of how often each runs times `measure(statement)`.
  template <class Measure>
  [[nodiscard]] Rate total(const Ruleset& rules, Measure measure) const {
    Rate sum;
    for (std::size_t at = 0; at < statements.size(); ++at) {
      sum += statements[at] * static_cast<std::int64_t>(measure(rules.code.statements[at]));
    }
    return sum;
  }

  friend bool operator==(const Rates&, const Rates&) = default;

  std::vector<Rate> statements;  ///< Runs, each of which may touch every actor.
  std::vector<Rate> plays;       ///< By ActorId, like the next two.
  std::vector<Rate> rests;
  std::vector<Rate> arrivals;
  Rate everything;  ///< Turns, actions and rules.
};

Rates find_rates(const Ruleset& rules, const Census& census);

}  // namespace attrition::engine
