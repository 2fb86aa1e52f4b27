#pragma once

#include <optional>
#include <vector>

#include "stall/proof/ledger.hpp"
#include "stall/proof/simplex.hpp"

namespace attrition::engine::proof {

/// Looks for a lexicographic linear ranking function (Alias, Darte, Feautrier and Gonnord, 2010).
/// Where only one step must stop, it prefers the single sum that gives the least bound on it.
std::optional<Certificate> find_certificate(const Ledger& ledger, Effort& effort);

/// A card, an ability or a rule that raises a quantity.
struct Gain {
  Origin origin;
  QuantityId quantity = 0;
};

/// For a ledger that has no certificate: some gains without which it would have one. Empty if it
/// would have none even without any.
std::vector<Gain> find_obstacles(const Ledger& ledger, Effort& effort);

}  // namespace attrition::engine::proof
