#pragma once

#include <string_view>

#include "loader/sections/loader.hpp"
#include "ruleset/dungeon.hpp"

namespace attrition::engine {

/// What the parts of `[dungeon]` share while they are read.
struct DungeonReader {
  Loader& loader;
  const Node& section;
  Dungeon& dungeon;

  // tables.cpp
  void read_tables();
  void check_tables() const;
  void read_named(const Member& entry, Named& named) const;
  /// The place of an id in one of the section's tables, or `no_entry` after an error.
  [[nodiscard]] Entry look_up(std::string_view table, std::string_view id, Place place,
                              std::string_view what, std::string_view where = {}) const;
  [[nodiscard]] SettingMask read_setting_mask(const Node& ids, std::string_view table,
                                              std::string_view what) const;
  [[nodiscard]] std::vector<ActorId> read_actors(const Node& ids) const;
  [[nodiscard]] std::uint16_t read_clue(const Node& holder) const;
  /// Makes a rule of the holder's `effect`. `no_id` if it has none.
  [[nodiscard]] RuleId read_effect(const Node& holder, const std::string& name) const;

  // drawn_map.cpp
  void read_drawn_map() const;

  // campaign.cpp
  void read_campaign() const;

  /// An expression that is read for the hero who leads the party.
  [[nodiscard]] Expr expression(const Node& node, const char* what, unsigned has = 0) const {
    return loader.compile.expression(node, {what, Surroundings::actor | has});
  }
};

/// Gives a ruleset with `[dungeon]` the tracks that an expedition keeps, unless it has them.
void add_expedition_tracks(Node& tree);

}  // namespace attrition::engine
