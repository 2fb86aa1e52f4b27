#pragma once

#include <memory>
#include <string_view>

#include "document/node.hpp"
#include "lab/study.hpp"

// The lab's questions, from options that the command and JavaScript both give as a table. They are
// checked here, once. Each refusal is an Error.
//
//   all       games, seed (digits), bots (as for --bot), measures
//   simulate  summary
//   compare   rivals, baseline: each {name, variants, set}
//   sweep     vary: each {path, values} or {path, min, max, step}
//   tune      vary, and either where and share: {min, max}, or mean: {min, max}
//   find      where: {winner, cause, rounds: {min, max}, if, ever}, count
//   matchups  of: "decks" or "bots"
//   review, cards, skill and combos have none of their own.

namespace attrition::engine {

inline constexpr std::int64_t most_finds = 1000;

Setup read_setup(std::shared_ptr<const LoadedRuleset> ruleset, const Node& options,
                 std::uint64_t usual_games = 1000);

/// `newer` is for `compare`: another version of the ruleset, in place of rivals.
std::unique_ptr<Study> make_study(std::shared_ptr<const LoadedRuleset> ruleset,
                                  std::string_view question, const Node& options,
                                  std::shared_ptr<const LoadedRuleset> newer = nullptr);

}  // namespace attrition::engine
