#include "stall/proof/obstacles.hpp"

#include <map>
#include <tuple>

#include "stall/proof/ranking.hpp"

namespace attrition::engine::proof {
namespace {

/// Takes every named gain out of the ledger, and then puts back as many as a certificate allows.
class ObstacleFinder {
 public:
  ObstacleFinder(const Ledger& ledger, Effort& effort)
      : ledger_(ledger), trial_(ledger), effort_(effort) {
    for (const Step& step : ledger.steps) {
      for (const Change change : step.changes) {
        if (!is_named_gain(step, change)) continue;
        if (index_.emplace(key_of(step, change), gains_.size()).second)
          gains_.push_back({step.origin, change.quantity});
      }
    }
    is_out_.assign(gains_.size(), true);
  }

  std::vector<Gain> find() {
    if (gains_.empty() || !trial_has_certificate()) return {};
    put_back(0, gains_.size());
    return std::move(obstacles_);
  }

 private:
  using GainKey = std::tuple<Origin::Kind, std::uint16_t, std::string_view, int>;

  [[nodiscard]] bool is_named_gain(const Step& step, Change change) const {
    const Quantity& quantity = ledger_.quantities[change.quantity];
    return change.most > 0 && step.origin.kind != Origin::Kind::none && !quantity.gain.empty() &&
           quantity.kind != Quantity::Kind::duty;
  }
  /// Gains that read alike are one, whoever holds the quantity.
  [[nodiscard]] GainKey key_of(const Step& step, Change change) const {
    const Quantity& quantity = ledger_.quantities[change.quantity];
    return {step.origin.kind, step.origin.id, quantity.gain, quantity.counter.id};
  }

  bool trial_has_certificate() {
    if (!effort_.spend(8 * ledger_.steps.size())) return false;
    for (std::size_t at = 0; at < ledger_.steps.size(); ++at) {
      const Step& step = ledger_.steps[at];
      trial_.steps[at].changes = step.changes;
      std::erase_if(trial_.steps[at].changes, [&](Change change) {
        // What may no longer happen no longer has to.
        const bool is_duty = ledger_.quantities[change.quantity].kind == Quantity::Kind::duty;
        const auto gain = index_.find(key_of(step, change));
        return (change.most > 0) != is_duty && gain != index_.end() && is_out_[gain->second];
      });
    }
    return has_certificate(trial_, effort_);
  }

  void put_back(std::size_t first, std::size_t end) {
    const auto mark = [&](bool is_out) {
      for (std::size_t at = first; at < end; ++at) is_out_[at] = is_out;
    };
    mark(false);
    if (trial_has_certificate()) return;
    mark(true);
    if (effort_.left <= 0) return;
    if (end - first == 1) return obstacles_.push_back(gains_[first]);
    put_back(first, (first + end) / 2);
    put_back((first + end) / 2, end);
  }

  const Ledger& ledger_;
  Ledger trial_;
  Effort& effort_;
  std::vector<Gain> gains_;
  std::vector<Gain> obstacles_;
  std::map<GainKey, std::size_t> index_;
  std::vector<bool> is_out_;  ///< By gain.
};

}  // namespace

std::vector<Gain> find_obstacles(const Ledger& ledger, Effort& effort) {
  return ObstacleFinder(ledger, effort).find();
}

}  // namespace attrition::engine::proof
