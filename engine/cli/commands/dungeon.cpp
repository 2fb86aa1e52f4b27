#include "attrition/error.hpp"
#include "commands.hpp"
#include "common.hpp"
#include "map_svg.hpp"
#include "rules/driver.hpp"
#include "streams.hpp"
#include "views/view_expedition.hpp"

namespace attrition::engine::cli {
namespace {

void run_dungeon(const Arguments& arguments) {
  const std::uint64_t seed = chosen_seed(arguments);
  const auto ruleset = chosen_ruleset(arguments);
  const Ruleset& rules = ruleset->rules;
  if (!rules.dungeon) throw Error("option", "this ruleset has no [dungeon], so there is no map");
  Game game(rules);
  start(game, seed);
  const Node map = whole_map(game);
  if (arguments.has("--json")) return print_json(map);
  print(map_svg(rules, map, seed));
}

}  // namespace

Command dungeon_command() {
  return {"dungeon", "Write the map that a seed gives, as a printable SVG or as JSON",
          with_ruleset_options({}), run_dungeon};
}

}  // namespace attrition::engine::cli
