#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/session.hpp"
#include "text/viewer.hpp"

namespace attrition::engine::cli {

struct Seating {
  std::vector<std::string> bots;  ///< By side; empty where a person plays.
  std::optional<Viewer> viewer;   ///< Without one, each person sees their own side's view.
  void (*say)(std::string_view text) = nullptr;
  std::function<void()> save;  ///< Called whenever the game waits for a person, and at its end.
};

/// Plays by hand in the terminal, until the game or the input ends.
void converse(Session& session, const Seating& seating);

}  // namespace attrition::engine::cli
