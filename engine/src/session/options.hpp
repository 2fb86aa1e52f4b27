#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bots/bot.hpp"
#include "ruleset/ruleset.hpp"

// What callers choose, given as text. Each refusal is an Error with code `option`.

namespace attrition::engine {

/// An unsigned 64-bit number in decimal digits, or nothing.
std::optional<std::uint64_t> read_unsigned(std::string_view digits);
std::uint64_t read_seed(std::string_view digits);

SideId side_named(const Ruleset& rules, std::string_view id);

/// A name for each side, from choices of the form `NAME` or `SIDE=NAME`; the second form wins.
/// A side that none of them covers gets an empty name.
std::vector<std::string> chosen_bots(const Ruleset& rules, const std::vector<std::string>& choices);

}  // namespace attrition::engine
