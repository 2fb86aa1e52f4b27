#pragma once

#include <memory>
#include <string>
#include <vector>

#include "lab/report/section.hpp"
#include "lab/statistics.hpp"

namespace attrition::engine {

// The designer's own figures: expressions that are read at the end of each game.

/// Null for a ruleset that was loaded without any.
std::unique_ptr<Counter> count_measures(const Ruleset& rules, Tally& tally);

Estimate mean_of_measure(const Tally& tally, std::size_t index);

/// Their findings, field and table, for one ruleset.
void write_measures(const std::vector<std::string>& expressions, const Tally& tally,
                    Answer& answer);

/// Gathers the field `measures` and its table, over one ruleset or several.
class MeasureList {
 public:
  explicit MeasureList(const std::vector<std::string>& expressions) : expressions_(expressions) {}

  /// `lead`, if given, says which ruleset it is.
  void add(const Tally& tally, const Member* lead = nullptr);
  void write(Answer& answer) const;
  [[nodiscard]] const Node& list() const { return list_; }

 private:
  const std::vector<std::string>& expressions_;
  Node list_ = Node::list();
  Node rows_ = Node::list();
};

}  // namespace attrition::engine
