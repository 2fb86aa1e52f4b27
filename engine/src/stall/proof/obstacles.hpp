#pragma once

#include <vector>

#include "stall/proof/ledger.hpp"
#include "stall/proof/simplex.hpp"

namespace attrition::engine::proof {

/// A card, an ability or a rule that raises a quantity.
struct Gain {
  Origin origin;
  QuantityId quantity = 0;
};

/// For a ledger that has no certificate: some gains without which it would have one. Empty if it
/// would have none even without any.
std::vector<Gain> find_obstacles(const Ledger& ledger, Effort& effort);

}  // namespace attrition::engine::proof
