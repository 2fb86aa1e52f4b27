#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "document/node.hpp"
#include "loader/load.hpp"
#include "stall/end_proof.hpp"

namespace attrition::engine {

/// A change with which a game provably ends.
struct Remedy {
  std::string name;
  Node changes;  ///< A table from each path to its value.
  std::optional<std::int32_t> last_round;

  /// As `--set` takes them.
  [[nodiscard]] std::vector<std::string> overrides() const;
};

/// Tries fatigue, losing by an empty deck, each shipped mechanic and a limit on rounds. Harm gets
/// the smallest numbers that work, and a clock is set just long enough for `usual_rounds`.
std::vector<Remedy> find_remedies(const LoadedRuleset& ruleset, std::int32_t usual_rounds,
                                  proof::Effort effort);

}  // namespace attrition::engine
