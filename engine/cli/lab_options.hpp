#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "command_line.hpp"
#include "document/node.hpp"

// What the lab's commands share. They turn flags into the options of api/questions.hpp.

namespace attrition::engine::cli {

inline constexpr Option csv_option{"--csv", "", "Print one table as CSV: the first, or --table"};
inline constexpr Option table_option{"--table", "ID", "Print only this table"};
inline constexpr Option vary_option{"--vary", "PATH=VALUES",
                                    "A key and its values: 1..5, 10..50:5 or a,b,c; repeatable",
                                    Option::Count::many};

inline constexpr Option measure_option{"--measure", "EXPRESSION",
                                       "Report this number at the game's end too; repeatable",
                                       Option::Count::many};

/// A command's own options, with those of a ruleset, a run and an answer.
std::vector<Option> with_run_options(std::vector<Option> own,
                                     const char* games_help = "How many (default 1000)");
/// The same, for a question that the learner plays by default.
std::vector<Option> with_good_play_options(std::vector<Option> own, const char* games_help);
/// The same, with those that describe a kind of game.
std::vector<Option> with_condition_options(std::vector<Option> own, const char* games_help);

/// `games`, `seed` and `bots`; and `measures`, `vary` and `where`, for a command that has their
/// flags.
Node chosen_options(const Arguments& arguments);

/// `A..B`, where either may be left out, as `{min, max}`. One number is both.
std::optional<Node> read_range(std::string_view text);

/// Runs a study on every thread asked for, and prints its answer, which it returns.
Node ask(const Arguments& arguments, std::string_view question, const Node& options);

/// As `--json`, `--csv` and `--table` have it.
void print_answer(const Arguments& arguments, const Node& answer);

}  // namespace attrition::engine::cli
