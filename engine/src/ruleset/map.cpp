#include "ruleset/map.hpp"

namespace attrition::engine {

Distances distances_from(RoomId start, std::span<const Door> doors, bool (*usable)(const Door&)) {
  Distances steps;
  steps.fill(unreached);
  steps[start] = 0;
  for (bool shortened = true; shortened;) {
    shortened = false;
    for (const Door& door : doors) {
      const bool forwards = steps[door.from] < steps[door.to];
      const int through = steps[forwards ? door.from : door.to] + 1;
      std::uint8_t& farther = steps[forwards ? door.to : door.from];
      if (through >= farther || !usable(door)) continue;
      farther = static_cast<std::uint8_t>(through);
      shortened = true;
    }
  }
  return steps;
}

}  // namespace attrition::engine
