#include "game/hash.hpp"
#include "lab/simulation.hpp"
#include "support/checks.hpp"

namespace attrition::test {

void check_playouts(const engine::Ruleset& rules, std::uint64_t seed) {
  constexpr std::uint64_t most_games = 20;
  constexpr std::uint64_t most_work = 5000;
  const std::vector<std::string> bots(rules.sides.size(), "random");
  engine::Simulation unwatched(rules, bots, seed);
  engine::Simulation watched(rules, bots, seed);
  std::uint64_t work = 0;
  for (std::uint64_t index = 0; index < most_games && work < most_work; ++index) {
    engine::Log log;
    const engine::Game& general = watched.play(index, &log);
    const engine::Game& fast = unwatched.play(index);
    require(
        hash(fast) == hash(general) && fast.actions == general.actions && fast.work == general.work,
        "game " + std::to_string(index) + " of a simulation is the same without a log");
    work += general.actions + general.work;
  }
}

}  // namespace attrition::test
