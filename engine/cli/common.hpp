#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "command_line.hpp"
#include "io/session.hpp"
#include "ruleset/load.hpp"
#include "text/viewer.hpp"

// The options that several commands share.

namespace attrition::engine::cli {

inline constexpr Option json_option{"--json", "", "Print the result as JSON"};
inline constexpr Option view_option{"--view", "SIDE", "Show only what this side may know"};

/// RULESET, `--seed`, `--variant`, `--set` and `--json`, with a command's own options.
std::vector<Option> with_ruleset_options(const std::vector<Option>& own);

/// RULESET, which is a file or a shipped ruleset, with its variants and overrides.
std::shared_ptr<const LoadedRuleset> chosen_ruleset(const Arguments& arguments);
std::uint64_t chosen_seed(const Arguments& arguments);
Viewer chosen_viewer(const Arguments& arguments, const Ruleset& rules);

/// The game as `--view` and `--json` ask for it.
void print_state(const Arguments& arguments, const Session& session);

}  // namespace attrition::engine::cli
