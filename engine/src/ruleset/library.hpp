#pragma once

#include <span>
#include <string_view>

namespace attrition::engine {

/// A TOML file from engine/library/, built into the engine. Its name is the file's stem.
struct LibraryFile {
  std::string_view name;
  std::string_view text;
};

/// The runtime has the names alone, so that it can suggest them. In alphabetical order.
std::span<const std::string_view> shipped_mechanic_names();

/// Only the authoring library has the files. Both in alphabetical order.
std::span<const LibraryFile> shipped_rulesets();
std::span<const LibraryFile> shipped_mechanics();

/// The names of the bots that every ruleset has, separated by spaces.
inline constexpr const char* built_in_bots = "random pass greedy learner search staller";

}  // namespace attrition::engine
