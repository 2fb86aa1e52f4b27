#pragma once

#include <array>

#include "loader/sections/shared_keys.hpp"
#include "ruleset/map.hpp"

// The keys of `[dungeon]`.

namespace attrition::engine::keys {

inline constexpr int most_entries = no_entry - 5;
inline constexpr int most_settings = 32;

inline constexpr Key percent = number(0, 100);
inline constexpr Key some_ids = who_list;
inline constexpr Key description = text.named("text", "Text", "What the party is told of it.");
inline constexpr Key clue =
    text.named("clue", "Clue", "What can be heard, seen or smelt of it from the next room.");
inline constexpr Key weight =
    number()
        .named("weight", "Weight", "How often it is rolled, against the others; 0 for never.")
        .by_default("1");
inline constexpr Key for_themes =
    some_ids.named("themes", "Themes", "It is rolled only under one of these. By default, any.");
inline constexpr Key for_ages =
    some_ids.named("ages", "Ages", "It is rolled only at one of these. By default, any.");

inline constexpr std::array chance_fields{
    percent.named("environment", "Environments", "That a room has an environment.")
        .by_default("35"),
    percent.named("hazard", "Hazards", "That a room has a hazard.").by_default("15"),
    percent.named("tool", "Tools", "That a room has a tool.").by_default("15"),
    percent.named("survivor", "Survivors", "That a room with no threat has a survivor.")
        .by_default("15"),
    percent.named("clue", "Clues", "That a room gives its clue.").by_default("70"),
    percent.named("obstacle", "Obstacles", "That a door off the free path has an obstacle.")
        .by_default("30"),
};
inline constexpr std::array own_chance_fields = [] {
  std::array fields = chance_fields;
  for (Key& field : fields) field = field.by_default(nullptr);
  return fields;
}();

inline constexpr std::array theme_fields{name, description, tags};
inline constexpr Key theme = table(theme_fields);

inline constexpr std::array age_fields{
    name, description, tags,
    table(own_chance_fields)
        .named("chances", "Chances", "In place of the dungeon's, at this age.")};
inline constexpr Key age = table(age_fields);

inline constexpr Key monsters = list_of(text, 1, limits::actors_in_play);
inline constexpr std::array encounter_fields{
    list_of(monsters, 1, 100)
        .named("tiers", "Tiers",
               "Lists of actor ids: the first list the first time it is met, the second the next, "
               "and the last from then on.")
        .with(Key::required),
    flag.named("boss", "Boss", "It is met only at the goal, as the threat to be ended.")
        .by_default("false"),
    clue,
    weight,
    for_themes,
    for_ages,
};
inline constexpr Key encounter = table(encounter_fields);

inline constexpr Key feature_kind = choice("environment hazard trap treasure tool survivor camp");
inline constexpr std::array feature_fields{
    feature_kind
        .named("kind", "Kind",
               "When its effect runs: an environment's or a hazard's at each entry, a trap's at "
               "the first, a treasure's or a tool's once the room is safe, and a survivor's or a "
               "camp's on `trade`.")
        .with(Key::required),
    name,
    description,
    tags,
    effect.named("effect", "Effect",
                 "What it does. `self` is the hero who leads the way or trades."),
    pay.named("pay", "Price", "What a survivor or a camp asks of the hero who trades."),
    condition.named("if", "Condition", "It has its effect, or trades, only while this holds."),
    number(0, limits::rooms)
        .named("reveals", "Reveals",
               "With its effect, the party learns the map this many doors around, secret ones "
               "included.")
        .by_default("0"),
    number(1, 1000)
        .named("share", "Share", "A treasure's share of the total value, against the others.")
        .by_default("1"),
    clue,
    weight,
    for_themes,
    for_ages,
};
inline constexpr Key feature = table(feature_fields);

inline constexpr std::array obstacle_fields{
    name,
    description,
    flag.named("secret", "Secret", "The door is unknown until a `search` finds it.")
        .by_default("false"),
    pay.named("pay", "Price", "What it costs the hero who leads the way, such as `{ keys = 1 }`."),
    condition.named("if", "Condition", "It can be passed only while this holds."),
    effect.named("effect", "Effect", "What passing it does. `self` is the hero who leads the way."),
    flag.named("lasting", "Lasting", "It must be overcome every time, not just the first.")
        .by_default("false"),
    weight,
    for_themes,
    for_ages,
};
inline constexpr Key obstacle = table(obstacle_fields);

inline constexpr Key room_kind = choice("empty monster treasure guarded trap");
inline constexpr Key coordinate = number(-1000, 1000);
inline constexpr std::array door_forms{ids, by_name(text)};
inline constexpr std::array room_fields{
    name,
    description,
    tags,
    any_of(door_forms)
        .named("doors", "Doors",
               "A list of rooms, or a table of `room = \"open\"` or an obstacle's id. A door goes "
               "both ways."),
    list_of(coordinate, 0, 2)
        .named("at", "Position", "`[x, y]` on the map's grid. Give it for every room or for none."),
    room_kind.named(
        "kind", "Kind",
        "By default, what its contents make it. What the kind needs and the room lacks is rolled."),
    monsters.named("monsters", "Monsters", "The actors that wait here."),
    text.named("encounter", "Encounter",
               "In place of `monsters`: an entry of the encounter table."),
    list_of(text, 0, Room::most_features - 2).named("features", "Features", "Feature ids."),
    number().named("treasure", "Treasure", "The value of its treasure."),
    effect.named("effect", "Effect",
                 "Runs when it is first entered. `self` is the hero who leads the way."),
    clue,
};
inline constexpr Key room = table(room_fields);
inline constexpr std::array rooms_forms{number(3, limits::rooms), by_id(room, limits::rooms)};

inline constexpr Key retreat_price =
    amount(-limits::stored).named("", "Price of retreat", "How much is added to this value.");
inline constexpr std::array retreat_fields{
    condition.named("if", "Condition",
                    "`retreat` is legal only while this holds for the hero to act."),
    by_id(retreat_price)
        .named("cost", "Cost",
               "Added to each hero's values or tracks, whatever their `gain`. The default applies "
               "only where that track exists.")
        .by_default(R"({"stress": 20})"),
    ids.named("items", "Items", "The tracks that count items, which may be dropped."),
    percent.named("drop_chance", "Chance of dropping", "For each item.").by_default("25"),
    condition.named("can_walk", "Can walk",
                    "A hero for whom this fails must be carried, or is lost."),
    amount()
        .named("carry", "Carries", "How many others a hero who can walk carries out.")
        .by_default("1"),
    condition.named(
        "bots_if", "Bots retreat if",
        "When bots give up, read for the hero to act. By default, when the party is badly hurt."),
};

inline constexpr Key objective = choice("through threat rescue");
inline constexpr std::array objective_forms{objective, list_of(objective, 1, 100)};

inline constexpr std::array dungeon_fields{
    enabled,
    any_of(rooms_forms)
        .named("rooms", "Rooms", "How many rooms to generate, or a table of rooms drawn by hand.")
        .with(Key::required)
        .with(Key::main),
    text.named("entrance", "Entrance", "The drawn room in which the party starts."),
    text.named("goal", "Goal", "The drawn room that it must reach."),
    flag.named("stock", "Stock the map",
               "Stock drawn rooms by proportion, as generated ones always are.")
        .by_default("false"),
    any_of(objective_forms)
        .named("objective", "Objective",
               "Reach the goal and clear it; the same with a boss there; or reach it and return to "
               "the entrance. From a list, one is rolled.")
        .by_default(R"("through")"),
    some_ids.named("theme", "Theme", "The themes to use. By default, one or two are rolled."),
    text.named("age", "Age", "The age to use. By default, one is rolled."),
    amount()
        .named("treasure", "Treasure", "The total value that stocking shares out.")
        .by_default("1000")
        .with(Key::main),
    amount(0, 100)
        .named("patrol", "Patrols",
               "Percent chance of an encounter after each round without a fight.")
        .by_default("0")
        .with(Key::main),
    amount(0, 100)
        .named("respawn", "Respawns",
               "Percent chance of an encounter on returning to a room that had monsters.")
        .by_default("0"),
    amount().named("drop", "Drop", "Loot from each fight won.").by_default("0"),
    percent
        .named("depletion", "Depletion",
               "The percent of `drop` that each patrol or respawn beaten takes off later ones.")
        .by_default("25"),
    number(1)
        .named("alert_at", "Noise that alerts",
               "When the track `noise` ends a round this high, the monsters next door come in.")
        .by_default("10"),
    table(chance_fields)
        .named("chances", "Chances", "Percent chances for what stocking adds beside a room's kind.")
        .by_default("{}"),
    table(retreat_fields)
        .named("retreat", "Retreat",
               "Giving up: the party keeps its loot and its lives, at a price.")
        .by_default("{}"),
    by_id(theme, most_settings)
        .named("themes", "Themes",
               "What has befallen the place. Features, encounters and obstacles may be limited to "
               "some."),
    by_id(age, most_settings).named("ages", "Ages", "How long ago it happened."),
    by_id(encounter, most_entries)
        .named("encounters", "Encounters",
               "The table of monsters, for rooms, patrols and respawns."),
    by_id(feature, most_entries)
        .named("features", "Features", "What rooms hold, other than monsters."),
    by_id(obstacle, most_entries)
        .named("obstacles", "Obstacles",
               "Kinds of door other than `open`. None is ever on the free path.")
        .by_default(R"({"secret": {"name": "Secret door", "secret": true}})"),
};

}  // namespace attrition::engine::keys
