#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace attrition::test {

/// Gives any bytes to one of the engine's readers. It may refuse them; what it accepts must play
/// soundly. Throws at a fault. tests/fuzz/ runs these under libFuzzer, and keeps their findings.
struct FuzzTarget {
  std::string_view name;
  void (*read)(std::string_view input);
  /// The form, in the Grammar, of inputs that get far into the reader. Empty if there is none.
  std::string_view form{};

  [[nodiscard]] std::string random_input(std::uint64_t seed) const;
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace attrition::test
