#include <algorithm>

#include "document/algorithms.hpp"
#include "document/utf8.hpp"
#include "loader/warnings/warnings.hpp"

namespace attrition::engine {
namespace {

/// Whether a rule may fill an empty side before the game first looks for a winner.
bool may_summon_at_the_start(const Usage& usage) {
  return usage.has(Verb::summon) && usage.has(Trigger::game_start);
}

void warn_of_empty_sides(const Usage& usage) {
  const std::vector<SideKind>& sides = usage.rules.sides;
  const auto seated = std::count_if(sides.begin(), sides.end(),
                                    [](const SideKind& side) { return !side.actors.empty(); });
  // Without any summon, the side is reported as having no actors.
  if (seated > 1 || !usage.has(Verb::summon) || may_summon_at_the_start(usage)) return;
  for (const Node& side : usage.loader.tree["sides"].items()) {
    if (!side["actors"].items().empty()) continue;
    usage.warn("last_side", side["id"].place,
               "the side " + in_quotes(side["id"].string()) +
                   " starts with no actors, so it loses before round 1; to let it wait for a "
                   "summon, write last_side = false under [end]");
  }
}

bool has_side_of_the_rules(const Ruleset& rules) {
  return any_of(rules.sides, [](const SideKind& side) { return !side.player; });
}

void warn_of_playing_on(const Usage& usage) {
  const Ruleset& rules = usage.rules;
  const Node& end = usage.loader.tree["end"];
  if (!usage.has(Verb::win) && rules.missions.empty() && end.find("winner") == nullptr) {
    usage.warn("win", end["last_side"].place,
               std::string(rules.end.needs_players ? "no player" : "no side") +
                   " can win: with last_side = false the game goes on after a side has fallen, "
                   R"(and no effect says "win")");
  } else if (!rules.end.needs_players && has_side_of_the_rules(rules) && !usage.has(Trigger::out)) {
    usage.warn("needs_players", end["last_side"].place,
               "with last_side = false the game goes on after the players have fallen; to end it "
               "then, write needs_players = true");
  }
}

}  // namespace

void warn_of_endings(const Usage& usage) {
  if (usage.rules.dungeon || usage.rules.sides.size() < 2) return;
  if (usage.rules.end.last_side) {
    warn_of_empty_sides(usage);
  } else {
    warn_of_playing_on(usage);
  }
  if (usage.rules.end.needs_players && !has_side_of_the_rules(usage.rules)) {
    usage.warn("player", usage.loader.tree["end"]["needs_players"].place,
               "needs_players does nothing, since every side is a player's; write player = false "
               "on the side that they play against");
  }
}

}  // namespace attrition::engine
