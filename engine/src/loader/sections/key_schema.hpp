#pragma once

#include <forward_list>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "ruleset/reading/key.hpp"

namespace attrition::engine {

/// Every key that a ruleset may have: those of the sections, a section for each of its mechanics,
/// and the same again under an actor.
class KeySchema {
 public:
  static constexpr int max_list_items = 100;  ///< In a mechanic's key.

  /// `mechanics` is a conformed table of definitions.
  explicit KeySchema(const Node& mechanics, const Node& strategies = {});
  KeySchema(const KeySchema&) = delete;
  KeySchema& operator=(const KeySchema&) = delete;

  [[nodiscard]] const Key& root() const { return root_; }

 private:
  const char* keep(std::string text);
  std::span<const Key> keep(std::vector<Key> keys);
  Key mechanic_section(const Member& mechanic);
  Key mechanic_setting(const Member& setting);
  Key side_with(const Node& strategies, const Key& side);
  Key card_with_unit(const Key& card, std::span<const Key> of_actor);
  Key under_actor(const Key& section);

  std::forward_list<std::string> texts_;
  std::forward_list<std::vector<Key>> tables_;
  Key root_;
};

/// Whether every ruleset, or every actor, has a key of this name, which no mechanic can take.
bool is_built_in_key(std::string_view name);

}  // namespace attrition::engine
