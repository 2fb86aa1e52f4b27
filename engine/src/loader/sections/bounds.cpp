#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array stats_fields{
    keys::number().named(
        "max", "Highest stat",
        "The most that strength, spirit and speed read as: 8 for a printed 1–8 track."),
};
constexpr std::array capacity_fields{
    keys::number(1, limits::actors_in_play)
        .named("actors", "Actors in play", "Room for this many actors at once, summons included."),
    keys::number(1, limits::cards_per_actor)
        .named("cards", "Cards an actor",
               "Room for this many cards for each actor, created ones included."),
};
constexpr std::array bounds_keys{
    keys::table(stats_fields)
        .named("stats", "Stats",
               "Strength, spirit and speed read with Karta added, and never below 0."),
    keys::table(capacity_fields)
        .named("capacity", "Capacity",
               "A `summon` or `create` that finds no room does nothing. The room is derived from "
               "the ruleset, unless these keys set it."),
};

void read_bounds(Loader& loader) {
  if (const Node* max = loader.tree["stats"].find("max")) loader.rules.stat_max = int_of(*max);
  const Node& capacity = loader.tree["capacity"];
  loader.rules.capacity = {int_of(capacity["actors"]), int_of(capacity["cards"])};
}

}  // namespace

extern const Section bounds_section{bounds_keys, nullptr, read_bounds};

}  // namespace attrition::engine
