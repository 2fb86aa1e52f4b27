#pragma once

#include <optional>

#include "stall/proof/ledger.hpp"
#include "stall/proof/simplex.hpp"

namespace attrition::engine::proof {

/// Looks for a lexicographic linear ranking function (Alias, Darte, Feautrier and Gonnord, 2010).
/// Where only one step must stop, it prefers the single sum that gives the least bound on it.
std::optional<Certificate> find_certificate(const Ledger& ledger, Effort& effort);

/// The same search, without the work of making the bound small.
bool has_certificate(const Ledger& ledger, Effort& effort);

}  // namespace attrition::engine::proof
