#pragma once

#include <span>
#include <string_view>

namespace attrition::engine {

/// A TOML file from engine/library/, built into the engine. Its name is the file's stem.
struct LibraryFile {
  std::string_view name;
  std::string_view text;
};

/// Both in alphabetical order.
std::span<const LibraryFile> shipped_rulesets();
std::span<const LibraryFile> shipped_mechanics();

}  // namespace attrition::engine
