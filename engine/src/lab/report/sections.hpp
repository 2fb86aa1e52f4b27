#pragma once

#include <array>

#include "lab/report/section.hpp"

namespace attrition::engine {

// Each is a file in this folder.
ReportSection outcomes_section();
ReportSection expeditions_section();
ReportSection first_player_section();
ReportSection pace_section();
ReportSection cards_section();
ReportSection by_round_section();

/// In the order of the report.
inline auto all_sections() {
  return std::array{
      outcomes_section(), expeditions_section(), first_player_section(),
      pace_section(),     cards_section(),       by_round_section(),
  };
}

}  // namespace attrition::engine
