#pragma once

#include <cstdint>
#include <string_view>

// The integer hashes behind luck and fingerprints. The replay format fixes every one of them.

namespace attrition::engine {

inline constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15;

/// SplitMix64's finaliser: a bijection in which every bit affects every other, and 0 stays 0.
constexpr std::uint64_t mix(std::uint64_t word) {
  word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
  word = (word ^ word >> 27) * 0x94d049bb133111eb;
  return word ^ word >> 31;
}

constexpr std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
  return mix(mix(a + golden_step) + b);
}

/// An odd hash of a name. Unlike an id, it does not change when the ruleset gains other names.
constexpr std::uint64_t salt(std::string_view name) {
  std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
  for (const char letter : name) hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x100000001b3;
  return mix(hash) | 1;
}

}  // namespace attrition::engine
