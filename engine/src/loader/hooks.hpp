#pragma once

#include <cstdint>
#include <string_view>

#include "document/document.hpp"
#include "ruleset/reading/changes.hpp"

namespace attrition::engine {

struct Loader;

/// What authoring adds to the runtime's loader. Left as they are, these read a ruleset that is all
/// JSON and defines its own mechanics, as a replay's does, and look for nothing to warn of.
struct LoadHooks {
  /// For the ruleset and its mechanics.
  Node (*read_document)(std::string_view text, std::uint32_t source) = read_json_document;
  ValueReader read_value = read_json_value;
  /// The text of a shipped mechanic; empty if it is not to be had.
  std::string_view (*mechanic_text)(std::string_view name) = nullptr;
  /// Looks over a ruleset that has no errors.
  void (*warn)(Loader& loader, const Node& written) = nullptr;
};

}  // namespace attrition::engine
