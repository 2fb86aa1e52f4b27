#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "lab/questions/simulate.hpp"

// One run on many machines. A shard is the report of its own games with a `shard` beside it, which
// holds the whole run's description and the tally: joining shards needs nothing else.

namespace attrition::engine {

/// The `shard` of a report.
Node shard_node(const Setup& setup, bool summary_only, Shard shard, const Tally& tally);

/// Joins shards, given in any order. Each refusal is an Error that names the file.
class ShardMerger {
 public:
  void add(std::string_view text, const std::string& file);
  /// What `simulate` gives for the whole run.
  [[nodiscard]] Node report() const;

 private:
  Node run_;
  std::map<std::int64_t, std::string> files_;  ///< By shard.
  Tally total_;
};

}  // namespace attrition::engine
