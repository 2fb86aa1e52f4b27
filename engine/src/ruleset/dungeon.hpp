#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ruleset/enum_set.hpp"
#include "ruleset/map.hpp"
#include "ruleset/ruleset.hpp"

// `[dungeon]` and `[campaign]`, compiled. Members are named after their keys. Whatever happens in a
// room is a Rule that no event sets off: the expedition queues it, for the hero who leads the way.

namespace attrition::engine {

/// Some themes or some ages, which together are a dungeon's setting: a bit for each.
using SettingMask = std::uint32_t;

/// What everything in a dungeon's tables has.
struct Named {
  std::string id;
  std::string name;
  std::string text;
  std::vector<Word> words;  ///< Its id and tags, for `room_is`.
};

/// A row of a table that is rolled on.
struct TableRow : Named {
  std::int32_t weight = 0;
  SettingMask themes = ~SettingMask{0};
  SettingMask ages = ~SettingMask{0};
  std::uint16_t clue = 0;  ///< In Dungeon::clues.
};

/// What a roll needs to know of a row. It is small, so that a whole table is quick to scan.
struct WeightedRow {
  SettingMask themes = 0;
  SettingMask ages = 0;
  std::int32_t weight = 0;  ///< Above 0.
  Entry entry = no_entry;

  [[nodiscard]] bool suits(SettingMask of_themes, Entry age) const {
    return ((themes & of_themes) != 0) & (ages >> age & 1);
  }
};

/// The rows that one sort of roll can give, in the order of their table.
using RollTable = std::vector<WeightedRow>;

struct Encounter : TableRow {
  std::vector<std::vector<ActorId>> tiers;  ///< Neither it nor any tier is empty.
  bool boss = false;
};

/// A feature or an obstacle: it may have a price and a condition, and has an effect.
struct Fixture : TableRow {
  Play terms;           ///< Only `pay` and `condition`.
  RuleId rule = no_id;  ///< Its effect, if it has one.
};

struct Feature : Fixture {
  enum class Kind : std::uint8_t { environment, hazard, trap, treasure, tool, survivor, camp };

  Kind kind = Kind::environment;
  std::int32_t share = 0;
  std::int32_t reveals = 0;

  [[nodiscard]] bool trades() const { return EnumSet{Kind::survivor, Kind::camp}.has(kind); }
  [[nodiscard]] bool is_spoil() const { return EnumSet{Kind::treasure, Kind::tool}.has(kind); }
};
inline constexpr std::array<std::string_view, 7> feature_kind_names{
    "environment", "hazard", "trap", "treasure", "tool", "survivor", "camp"};

struct Obstacle : Fixture {
  bool secret = false;
  bool lasting = false;
};

/// Percentages.
struct Chances {
  std::int32_t environment = 0;
  std::int32_t hazard = 0;
  std::int32_t tool = 0;
  std::int32_t survivor = 0;
  std::int32_t clue = 0;
  std::int32_t obstacle = 0;
};

struct Age : Named {
  Chances chances;
};

struct DrawnRoom : Named {
  Room room;
  RuleId rule = no_id;
};

enum class Objective : std::uint8_t { through, threat, rescue };
inline constexpr std::array<std::string_view, 3> objective_names{"through", "threat", "rescue"};

enum class Fate : std::uint8_t { completed, retreat, wiped };
inline constexpr std::array<std::string_view, 3> fate_names{"completed", "retreat", "wiped"};

struct Retreat {
  Expr condition = always;
  std::vector<Payment> cost;  ///< Added to each hero's values.
  std::vector<Value> items;
  std::int32_t drop_chance = 0;
  Expr can_walk = always;
  Expr carry;
  std::optional<Expr> bots_if;
};

/// An ability that is used in town.
struct Service {
  AbilityId ability = 0;
  std::int32_t slots = 0;
  bool stay = false;
  bool shared = false;
};

struct Campaign {
  std::int32_t gold = 0;
  std::int32_t weeks = 0;
  std::int32_t expeditions = 0;
  std::int32_t party = 0;
  std::int32_t roster = 0;
  std::int32_t recruits_per_week = 0;
  Expr reward;
  Expr recruit_cost;
  std::vector<ActorId> recruits;
  std::vector<Service> services;
};

/// The game's tracks that an expedition keeps. The last three are only a campaign's.
enum class Gauge : std::uint8_t { stay, fighting, fights, loot, noise, gold, week, completed };
inline constexpr std::array<std::string_view, 8> gauge_names{
    "stay", "fighting", "fights", "loot", "noise", "gold", "week", "completed"};

/// The words that the engine itself gives to rooms, events and endings.
struct DungeonWords {
  std::array<Word, room_kind_names.size()> kinds{};
  std::array<Word, objective_names.size()> objectives{};
  std::array<Word, fate_names.size()> fates{};
  Word entrance = Word::none;
  Word goal = Word::none;
  Word wandering = Word::none;
  Word abandoned = Word::none;
};

struct Dungeon {
  const Hooks* hooks = nullptr;  ///< What plays it.

  int room_count = 0;
  int most_doors = 0;
  int most_exits = 0;  ///< Doors of one room.
  // A map that is drawn by hand; both are empty if it is generated.
  std::vector<DrawnRoom> drawn;
  std::vector<Door> doors;
  RoomId entrance = 0;
  RoomId goal = 0;
  bool stock = false;  ///< Rooms are stocked by proportion.

  std::vector<Named> themes;  ///< Never empty, like `ages`: one without an id stands for none.
  std::vector<Age> ages;
  SettingMask fixed_themes = 0;
  Entry fixed_age = no_entry;
  std::vector<Objective> objectives;

  std::vector<Encounter> encounters;
  std::vector<Feature> features;
  std::vector<Obstacle> obstacles;
  std::vector<std::string> clues{""};
  bool has_secrets = false;
  RollTable rolled_encounters;  ///< Without the bosses.
  RollTable rolled_bosses;
  RollTable rolled_obstacles;
  std::array<RollTable, feature_kind_names.size()> rolled_features;  ///< By Feature::Kind.

  Expr treasure;
  Expr patrol;
  Expr respawn;
  Expr drop;
  std::int32_t depletion = 0;
  std::int32_t alert_at = 0;
  Retreat retreat;
  std::optional<Campaign> campaign;

  std::array<Value, gauge_names.size()> gauges{};
  DungeonWords words;

  [[nodiscard]] Value track(Gauge gauge) const { return gauges[static_cast<int>(gauge)]; }
  /// The room's first feature of a kind, or null.
  [[nodiscard]] const Feature* feature_in(const Room& room, Feature::Kind kind) const {
    for (const Entry feature : room.features()) {
      if (features[feature].kind == kind) return &features[feature];
    }
    return nullptr;
  }
  [[nodiscard]] bool has_threat(const Room& room) const {
    return room.encounter != no_entry || feature_in(room, Feature::Kind::trap) != nullptr;
  }
  [[nodiscard]] std::string room_id(RoomId room) const {
    return drawn.empty() ? 'r' + std::to_string(room + 1) : drawn[room].id;
  }
};

}  // namespace attrition::engine
