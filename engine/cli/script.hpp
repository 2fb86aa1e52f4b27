#pragma once

#include <string>
#include <string_view>

#include "session/session.hpp"
#include "text/viewer.hpp"

namespace attrition::engine::cli {

/// Without the spaces around it.
std::string_view without_margins(std::string_view line);
/// Without its comment, or the spaces around it.
std::string_view without_comment(std::string_view line);

/// Applies a file of actions. An Error names the line, and tells the viewer no other side's secret.
void run_script(Session& session, const std::string& path, Viewer viewer);

}  // namespace attrition::engine::cli
