#pragma once

#include <string>
#include <string_view>

#include "loader/sections/loader.hpp"

namespace attrition::engine {

/// Reads the keys that one section has, at the top level or under an actor, and leaves the
/// settings for the others as they were.
struct SettingsReader {
  Loader& loader;
  std::string_view name;
  const Node& section;

  void flag(std::string_view key, bool& setting) const;
  void number(std::string_view key, std::int32_t& setting) const;
  /// It is evaluated for an actor, and `has` what else it may use.
  void expression(std::string_view key, Expr& setting, unsigned has = Surroundings::luck) const;
};

/// Gives each actor the ruleset's section `name`, with the actor's own over it.
template <class Settings>
void read_for_each_actor(Loader& loader, std::string_view name, Settings ActorKind::*member,
                         void (*read)(const SettingsReader&, Settings&)) {
  Settings shared;
  read({loader, name, loader.tree[name]}, shared);
  auto actor = loader.rules.actors.begin();
  for (const Member& entry : loader.actors) {
    read({loader, name, entry.value[name]}, (*actor++).*member = shared);
  }
}

}  // namespace attrition::engine
