#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "loader/build.hpp"

namespace attrition::engine {

/// One key of a ruleset as a slider, a switch or a menu. An override of `path` changes it.
struct Control {
  enum class Kind : std::uint8_t { number, toggle, choice, text, list };

  std::string path;
  std::string label;
  std::string help;
  Kind kind = Kind::number;
  /// Null for a key that is not set and has no default. A number may be set to an expression.
  Node value;
  std::int32_t min = 0;  ///< With `max`, a useful range for a slider; the key may allow more.
  std::int32_t max = 0;
  std::vector<std::string> choices;
  bool illustrative = false;  ///< Its default is not a published game's.
};

/// The key at a path such as `fatigue.step` or `actors.ada.hp`, if there is one.
std::optional<Control> find_control(const LoadedRuleset& ruleset, std::string_view path);

/// Those listed under `controls`, or else the main numbers of the mechanics that are on.
std::vector<Control> main_controls(const LoadedRuleset& ruleset);

/// `{path, label, help, kind, value}`, with `min`, `max`, `choices` and `illustrative` if it has
/// them.
Node to_node(const Control& control);

}  // namespace attrition::engine
