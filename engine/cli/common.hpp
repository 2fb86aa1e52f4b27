#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "command_line.hpp"
#include "loader/load.hpp"
#include "session/session.hpp"
#include "text/viewer.hpp"

// The options that several commands share.

namespace attrition::engine::cli {

inline constexpr Option ruleset_option{"RULESET", "",
                                       "A TOML or JSON file, or the name of a shipped ruleset"};
inline constexpr Option json_option{"--json", "", "Print the result as JSON"};
inline constexpr Option view_option{"--view", "SIDE", "Show only what this side may know"};

/// RULESET, `--seed`, `--variant`, `--set` and `--json`, with a command's own options.
std::vector<Option> with_ruleset_options(const std::vector<Option>& own);

/// The text of a file, or of a shipped ruleset.
std::string ruleset_source(const std::string& path);
/// RULESET, with its variants and overrides.
LoadOptions chosen_load_options(const Arguments& arguments, std::string_view which = "RULESET");
std::shared_ptr<const LoadedRuleset> chosen_ruleset(const Arguments& arguments,
                                                    std::string_view which = "RULESET");
std::uint64_t chosen_seed(const Arguments& arguments);
Viewer chosen_viewer(const Arguments& arguments, const Ruleset& rules);

/// Refuses a `--record` that names no file, or one of the command's own inputs.
void check_record_file(const Arguments& arguments);
void write_record_file(const Arguments& arguments, const Node& replay);

/// The game as `--view` and `--json` ask for it.
void print_state(const Arguments& arguments, const Session& session);

}  // namespace attrition::engine::cli
