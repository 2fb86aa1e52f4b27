#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "document/node.hpp"
#include "loader/checker.hpp"
#include "ruleset/reading/findings.hpp"
#include "sheets/layout.hpp"

namespace attrition::engine::sheet {

/// An X cost is all the mana that the actor has, which the effect reads as `amount`.
inline constexpr std::string_view x_cost = "mana";

struct RowCard {
  Node card;
  std::int32_t copies = 1;
  std::vector<std::string> unread;
  bool kept_effect = false;  ///< The effect was written by hand, and the sheet did not replace it.
};

/// Finds the errors that `read_card` would, without the time that reading prose takes.
void check_figures(const Layout& layout, const Row& row, Checker& checker, Findings& findings);

/// The card that a row makes of `old`, which is null for a new card. Keys that the sheet has no
/// column for stay as they were.
RowCard read_card(const Layout& layout, const Row& row, const std::string& id, const Node& old,
                  Checker& checker, Findings& findings);

Node tags_in(const Cell& cell, Findings& findings);

/// The name of an entry of `[cards]`: as written, or else from its id.
std::string shown_name(const Member& card);

}  // namespace attrition::engine::sheet
