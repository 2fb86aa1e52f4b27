#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "stall/summary/abstract_context.hpp"

// What a summary is built from.

namespace attrition::engine::proof {

struct Mark;

/// Names a quantity or a routine, so that each is made once.
class Key {
 public:
  template <class... Parts>
  explicit Key(std::string_view name, const Parts&... parts) : name_(name) {
    (add(parts), ...);
  }
  friend bool operator<(const Key& a, const Key& b) {
    return a.numbers_ != b.numbers_ ? a.numbers_ < b.numbers_ : a.name_ < b.name_;
  }

 private:
  template <class Number>
  void add(Number number) {
    numbers_.push_back(static_cast<std::int32_t>(number));
  }
  void add(Counter counter) { add(counter.code()); }
  void add(const Mark& mark);
  void add(Range range) { add(std::pair(range.least, range.most)); }
  template <class First, class Second>
  void add(const std::pair<First, Second>& pair) {
    add(pair.first);
    add(pair.second);
  }
  template <class Part>
  void add(const std::optional<Part>& part) {
    add(part.has_value());
    if (part) add(*part);
  }
  void add(const std::vector<std::uint16_t>& ids) { add_all(ids); }
  template <class Part>
  void add(const std::map<std::uint32_t, Part>& parts) {
    add_all(parts);
  }
  template <class Parts>
  void add_all(const Parts& parts) {
    add(parts.size());
    for (const auto& part : parts) add(part);
  }
  void add(const AbstractContext& context);

  std::string_view name_;
  std::vector<std::int32_t> numbers_;
};

struct Times {
  Amount least = 0;
  Amount most = 0;

  static constexpr Times up_to(Amount most) { return {0, most}; }
  static constexpr Times once_if(bool is_sure) { return {is_sure ? 1 : 0, 1}; }
  static Times of(Range range);
};
inline constexpr Times once{1, 1};
inline constexpr Times maybe{0, 1};

/// Something that steps can call for, such as a draw. A call adds the most times that it can happen
/// to `permit`, and takes the fewest from `duty`. Each path through it is a step that takes 1 from
/// `permit` and adds 1 to `duty`, so it runs neither more nor less often than it is called.
struct Routine {
  QuantityId permit = 0;
  QuantityId duty = 0;
};

/// One way through a routine, so far.
struct Path {
  AbstractContext context;
  std::map<QuantityId, Amount> changes;
  std::optional<QuantityId> permit;  ///< Of its routine.
  std::optional<Pile> destination;   ///< Where the card being played has been counted.
  bool is_round_rule = false;        ///< It is a rule of the whole game, on a round's event.

  void add(QuantityId quantity, Amount most) { changes[quantity] = plus(changes[quantity], most); }
};
using Paths = std::vector<Path>;

/// A number that rules compare a counter with. How far the counter has to go to it is a quantity.
struct Mark {
  /// Why the counter cannot stay at the mark or past it.
  enum class Limit : std::uint8_t {
    none,
    fatal,      ///< The game ends.
    settling,   ///< It is brought back, or its holder goes out, before the game has settled.
    each_round  ///< Likewise within a round, by a test that `checkers` have to make.
  };

  std::int32_t number = 0;
  bool is_floor = false;
  Limit limit = Limit::none;
  Roles checkers;
  /// If set, the mark repeats a plain one, and the counter can stay past it. Its recovery is that
  /// this rule has run with the counter that high, so whatever the rule then does has to happen.
  RuleId reader = no_id;

  [[nodiscard]] Range past() const { return is_floor ? Range::up_to(number) : Range::from(number); }
  [[nodiscard]] Range short_of() const {
    return is_floor ? Range::from(number + 1) : Range::up_to(number - 1);
  }
};

}  // namespace attrition::engine::proof
