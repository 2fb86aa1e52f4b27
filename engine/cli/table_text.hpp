#pragma once

#include <string>

#include "document/node.hpp"

// A game for a terminal. Like the page, it draws only from a description and a view.

namespace attrition::engine::cli {

std::string log_text(const Node& view);
std::string table_text(const Node& description, const Node& view);

/// The result, or the question and its numbered answers.
std::string choices_text(const Node& description, const Node& view);

/// A card's or an ability's costs and text.
std::string play_summary(const Node& info);

}  // namespace attrition::engine::cli
