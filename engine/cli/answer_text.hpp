#pragma once

#include <string>

#include "document/node.hpp"

// The lab's answers (lab/answer.hpp) for a person, or for a spreadsheet.

namespace attrition::engine::cli {

/// The findings and the tables; a long table is only named.
std::string answer_text(const Node& answer);

/// " --set PATH=VALUE" for each of `changes`, ready to paste into a shell.
std::string set_flags(const Node& changes);

/// What `--summary` keeps.
std::string summary_text(const Node& report);

/// Each takes a table's `rows`.
std::string rows_text(const Node& rows);
std::string rows_csv(const Node& rows);

}  // namespace attrition::engine::cli
