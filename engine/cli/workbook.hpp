#pragma once

#include <string_view>
#include <vector>

#include "sheets/import.hpp"

namespace attrition::engine::cli {

/// A workbook may hold pictures, which are never unpacked.
inline constexpr std::size_t most_workbook_bytes = std::size_t{50} << 20;

bool is_zip(std::string_view bytes);

/// The visible tabs of an xlsx file that have anything in them, each as CSV.
std::vector<sheet::Tab> tabs_in_workbook(std::string_view bytes, std::string_view file);

}  // namespace attrition::engine::cli
