#pragma once

#include <cstdint>
#include <memory>

#include "document/node.hpp"
#include "loader/load.hpp"
#include "stall/stall.hpp"

namespace attrition::engine {

/// What `stall --json` prints. `nodes` is from 1 to `most_stall_nodes`.
Node stall_report(const std::shared_ptr<const LoadedRuleset>& ruleset,
                  std::int64_t nodes = default_stall_nodes, std::uint64_t seed = 1);

}  // namespace attrition::engine
