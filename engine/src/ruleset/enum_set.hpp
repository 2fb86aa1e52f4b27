#pragma once

#include <cstdint>
#include <initializer_list>

namespace attrition::engine {

/// Some members of an enum that has at most 64.
template <class Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> members) {
    for (const Enum member : members) bits_ |= std::uint64_t{1} << static_cast<int>(member);
  }

  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool has(Enum member) const { return has_any({member}); }
  [[nodiscard]] constexpr bool has_any(EnumSet these) const { return (bits_ & these.bits_) != 0; }
  /// Whether it has nothing but these. A member that the enum gains later fails this test.
  [[nodiscard]] constexpr bool within(EnumSet these) const { return (bits_ & ~these.bits_) == 0; }

  constexpr EnumSet& operator|=(EnumSet more) {
    bits_ |= more.bits_;
    return *this;
  }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace attrition::engine
