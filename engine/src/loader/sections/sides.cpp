
#include "document/algorithms.hpp"
#include "document/utf8.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"
#include "ruleset/library.hpp"

namespace attrition::engine {
namespace {

constexpr std::array side_fields{
    keys::id.named("id", "Id", "How the rest of the ruleset names the side.").with(Key::required),
    keys::name,
    keys::ids.named("actors", "Actors", "Actor ids, in seat order. One listed again is `orc#2`.")
        .by_default("[]"),
    keys::choice(built_in_bots)
        .named("bot", "Bot",
               "Who plays it by default: a built-in bot, or one of `[bots]`. Without one, a person "
               "does."),
    keys::flag.named(
        "player", "Player",
        "People play this side, though a `bot` may stand in. By default, a side with a "
        "`bot` is part of the rules, unless that would leave no player."),
    keys::amount(-limits::stored)
        .named("goal", "Goal", "What its bot tries to raise, read for its first living actor."),
};
constexpr Key side_key = keys::table(side_fields);
constexpr std::array sides_keys{
    keys::list_of(side_key, 1, limits::sides)
        .named("sides", "Sides",
               "Write one to four `[[sides]]`, in seat order, each with an `id` and its `actors`.")
        .with(Key::required),
};

/// Where bots sit at every side and none is marked as a player's, they stand in for people.
void choose_players(const std::vector<Node>& nodes, std::vector<SideKind>& sides) {
  const auto is_player = [](const Node& side) {
    return side.find("player") != nullptr ? side["player"].boolean() : side.find("bot") == nullptr;
  };
  const bool has_player = any_of(nodes, is_player);
  auto side = sides.begin();
  for (const Node& node : nodes) {
    side->player = is_player(node) || (!has_player && node.find("player") == nullptr);
    if (!side->player && side->bot.empty()) side->bot = "greedy";
    ++side;
  }
}

void declare_sides(Loader& loader) {
  for (const Node& node : loader.tree["sides"].items()) {
    const Node& id = node["id"];
    const bool fresh =
        loader.names.sides.emplace(id.string(), static_cast<int>(loader.rules.sides.size())).second;
    if (!fresh && !id.string().empty()) {
      loader.findings.error(id.place, "two sides have the id " + in_quotes(id.string()));
    }
    loader.names.groups.emplace(id.string(), 0);
    SideKind& side = loader.rules.sides.emplace_back();
    side.id = id.string();
    side.name = name_of(node, side.id);
    side.bot = node["bot"].string();
  }
  choose_players(loader.tree["sides"].items(), loader.rules.sides);
}

void read_sides(Loader& loader) {
  std::size_t seats = 0;
  auto side = loader.rules.sides.begin();
  for (const Node& node : loader.tree["sides"].items()) {
    for (const Node& id : node["actors"].items()) {
      if (!loader.findings.within_limit(id.place, ++seats, limits::actors_in_play,
                                        "actors in play"))
        return;
      const int actor = loader.names.look_up(loader.names.actors, id.string(), id.place, "actor");
      if (actor >= 0) side->actors.push_back(static_cast<ActorId>(actor));
    }
    if (const Node* goal = node.find("goal")) {
      side->goal = loader.compile.expression(*goal, {"a side's goal", Surroundings::actor});
    }
    ++side;
  }
}

}  // namespace

extern const Section sides_section{sides_keys, declare_sides, read_sides};

}  // namespace attrition::engine
