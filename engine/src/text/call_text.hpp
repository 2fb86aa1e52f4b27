#pragma once

#include <string>
#include <vector>

#include "text/wording.hpp"

namespace attrition::engine {

/// A named effect's `text` with a call's arguments filled in: "burn 2". A long argument gets a
/// clause of its own first: "let X be your strength", "burn X".
std::vector<std::string> call_clauses(Wording& wording, const Call& call);

}  // namespace attrition::engine
