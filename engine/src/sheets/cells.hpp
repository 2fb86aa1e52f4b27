#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Numbers and booleans as spreadsheets write them. Each gives nothing where it would have to guess.

namespace attrition::engine::sheet {

/// `5`, `5.0`, `5,0`, `5E+00`, `x5`, `$5`, `{5}`, `5 mana`; not `-5`, `2.5`, `1.000` or `2R`.
std::optional<std::int32_t> whole_number_in(std::string_view cell);

/// The same, or its negative.
std::optional<std::int32_t> signed_number_in(std::string_view cell);

/// `2/3`.
std::optional<std::pair<std::int32_t, std::int32_t>> number_pair_in(std::string_view cell);

/// `2 wood, 1 stone`, as each name with its number; empty for anything else.
std::vector<std::pair<std::string, std::int32_t>> amounts_in(std::string_view cell);

/// How much mana `2RR` or `{1}{G}` is, whatever its colours.
std::optional<std::int32_t> coloured_mana_in(std::string_view cell);

/// `yes`, `TRUE`, `x`, `1`, a tick, and their opposites. A blank is false.
std::optional<bool> boolean_in(std::string_view cell);

/// A dash or a word that stands for nothing.
bool means_none(std::string_view cell);

/// It has a figure or a word that rules use, and so may not be mere flavour.
bool reads_like_rules(std::string_view cell);

}  // namespace attrition::engine::sheet
