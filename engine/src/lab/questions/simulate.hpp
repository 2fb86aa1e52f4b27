#pragma once

#include <cstdint>

#include "lab/study.hpp"

namespace attrition::engine {

/// Part `index` of a run that is cut in `count`, from 1.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  [[nodiscard]] Batch of(std::uint64_t games) const;
};

/// Does my game end? When, and of what?
class ReportStudy final : public Study {
 public:
  ReportStudy(Setup given, bool summary_only, Shard shard = {});

  [[nodiscard]] Node answer() const override { return report_of(counted()); }

  [[nodiscard]] const Tally& counted() const { return tally(0); }
  /// As if that were what it had counted.
  [[nodiscard]] Node report_of(const Tally& games) const;

 private:
  void set_up(std::uint64_t trial, Simulators& simulators) const override;
  [[nodiscard]] Tallies play(const Batch& batch, Simulators& simulators) const override;

  bool summary_only_;
};

}  // namespace attrition::engine
