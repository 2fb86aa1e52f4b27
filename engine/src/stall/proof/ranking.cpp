#include "stall/proof/ranking.hpp"

#include <map>
#include <numeric>

#include "document/algorithms.hpp"

namespace attrition::engine::proof {
namespace {

/// Sets steps aside, a sum at a time. A step is *open* until it has been shown to stop.
class Ranker {
 public:
  Ranker(const Ledger& ledger, Effort& effort)
      : ledger_(ledger),
        effort_(effort),
        is_open_(ledger.steps.size(), true),
        raisers_(ledger.quantities.size()),
        lowerers_(ledger.quantities.size()),
        open_raisers_(ledger.quantities.size()) {
    for (StepId step = 0; step < ledger.steps.size(); ++step) {
      goals_left_ += ledger.steps[step].must_stop ? 1 : 0;
      effort.spend(ledger.steps[step].changes.size());
      for (const auto [quantity, most] : ledger.steps[step].changes) {
        (most > 0 ? raisers_ : lowerers_)[quantity].push_back(step);
        open_raisers_[quantity] += most > 0 ? 1 : 0;
      }
    }
    has_one_goal_ = goals_left_ == 1;
  }

  /// Tries for the one sum that gives the least bound, where only one step must stop.
  void try_single_sum() {
    if (!has_one_goal_) return;
    spend_what_nothing_raises(Start::empty);
    // This only improves the bound, so it leaves two thirds of the effort to `find`.
    const std::int64_t held_back = effort_.left - effort_.left / 3;
    effort_.left -= held_back;
    if (goals_left_ > 0) solve(Wanted::least_bound);
    effort_.left += held_back;
  }

  std::optional<Certificate> find() {
    do {
      spend_what_nothing_raises(Start::any);
    } while (goals_left_ > 0 && solve(Wanted::progress));
    if (goals_left_ > 0) return std::nullopt;
    return needed_sums();
  }

 private:
  using StepId = std::uint32_t;
  enum class Start : std::uint8_t { empty, any };
  enum class Wanted : std::uint8_t { least_bound, progress };

  struct Level {
    Sum sum;
    std::vector<StepId> stopped;
  };

  [[nodiscard]] const std::vector<Change>& changes(StepId step) const {
    return ledger_.steps[step].changes;
  }

  /// False if there are none.
  bool set_aside(Level level) {
    for (const StepId step : level.stopped) {
      is_open_[step] = false;
      goals_left_ -= ledger_.steps[step].must_stop ? 1 : 0;
      for (const auto [quantity, most] : changes(step)) {
        if (most > 0 && --open_raisers_[quantity] == 0) spent_.push_back(quantity);
      }
    }
    if (level.stopped.empty()) return false;
    levels_.push_back(std::move(level));
    return true;
  }

  /// A quantity that no open step raises is a sum by itself. Most steps go this way.
  void spend_what_nothing_raises(Start start) {
    spent_.clear();
    for (QuantityId id = 0; id < open_raisers_.size(); ++id) {
      if (open_raisers_[id] == 0) spent_.push_back(id);
    }
    effort_.spend(open_raisers_.size());
    for (std::size_t next = 0; next < spent_.size();) {
      const QuantityId id = spent_[next++];
      if (start == Start::empty && ledger_.quantities[id].start > 0) continue;
      Level level{{{id, 1}}};
      std::copy_if(lowerers_[id].begin(), lowerers_[id].end(), std::back_inserter(level.stopped),
                   [&](StepId step) { return is_open_[step]; });
      set_aside(std::move(level));
    }
  }

  /// By quantity: whether a sum could include it. A step that lowers none that could must not
  /// raise any, and no step may raise one by `too_large`.
  [[nodiscard]] std::vector<bool> find_usable(Amount too_large) const {
    std::vector<bool> usable(raisers_.size(), true);
    std::vector<int> lowered(is_open_.size());
    std::vector<QuantityId> ruled_out;
    const auto rule_out_raised = [&](StepId step, Amount least) {
      for (const auto [quantity, most] : changes(step)) {
        if (most < least || !usable[quantity]) continue;
        usable[quantity] = false;
        ruled_out.push_back(quantity);
      }
    };
    for (StepId step = 0; step < is_open_.size(); ++step) {
      if (!is_open_[step]) continue;
      for (const Change change : changes(step)) lowered[step] += change.most < 0 ? 1 : 0;
      rule_out_raised(step, lowered[step] == 0 ? 1 : too_large);
    }
    for (std::size_t next = 0; next < ruled_out.size();) {
      for (const StepId step : lowerers_[ruled_out[next++]]) {
        if (is_open_[step] && --lowered[step] == 0) rule_out_raised(step, 1);
      }
    }
    return usable;
  }

  /// The open steps that a goal depends on, and that raise something which one of them lowers.
  /// No sum of what these lower is raised by any other step.
  [[nodiscard]] std::vector<StepId> find_core(Wanted wanted,
                                              const std::vector<bool>& usable) const {
    std::vector<StepId> core;
    std::vector<bool> is_in(is_open_.size());
    std::vector<int> lowerers(raisers_.size());
    const auto admit = [&](StepId step) {
      if (!is_open_[step] || is_in[step]) return;
      is_in[step] = true;
      core.push_back(step);
    };
    for (StepId step = 0; step < is_open_.size(); ++step) {
      if (ledger_.steps[step].must_stop) admit(step);
    }
    for (std::size_t next = 0; next < core.size();) {
      for (const auto [quantity, most] : changes(core[next++])) {
        if (most > 0 || (wanted == Wanted::least_bound && !usable[quantity])) continue;
        if (lowerers[quantity]++ == 0)
          std::for_each(raisers_[quantity].begin(), raisers_[quantity].end(), admit);
      }
    }
    // Where every step must stop, one that raises nothing in use will stop once the others have.
    std::vector<StepId> doubtful = has_one_goal_ ? std::vector<StepId>{} : core;
    while (!doubtful.empty()) {
      const StepId step = doubtful.back();
      doubtful.pop_back();
      const auto feeds = [&](Change it) { return it.most > 0 && lowerers[it.quantity] > 0; };
      if (!is_in[step] || any_of(changes(step), feeds)) continue;
      is_in[step] = false;
      for (const auto [quantity, most] : changes(step)) {
        if (most < 0 && --lowerers[quantity] == 0)
          doubtful.insert(doubtful.end(), raisers_[quantity].begin(), raisers_[quantity].end());
      }
    }
    // No sum can stop a step that lowers no usable quantity.
    const auto is_weighed = [&](Change it) { return it.most < 0 && usable[it.quantity]; };
    std::erase_if(core,
                  [&](StepId step) { return !is_in[step] || none_of(changes(step), is_weighed); });
    return core;
  }

  /// By linear programming. False if it stops no step.
  bool solve(Wanted wanted) {
    // Small numbers make a plainer sum, and are less apt to overflow.
    const Amount too_large = wanted == Wanted::least_bound ? 2'000 : unbounded;
    if (!effort_.spend(4 * (is_open_.size() + raisers_.size()))) return false;
    const std::vector<bool> usable = find_usable(too_large);
    const std::vector<StepId> core = find_core(wanted, usable);
    std::map<QuantityId, std::size_t> row_of_quantity;
    std::vector<Constraint> rows;
    for (const StepId step : core) {
      for (const auto [quantity, most] : changes(step)) {
        if (most > 0 || !usable[quantity]) continue;
        // A little slack in every row keeps the simplex from stalling, and the sum short.
        const Amount start = wanted == Wanted::least_bound ? ledger_.quantities[quantity].start : 0;
        if (row_of_quantity.emplace(quantity, rows.size()).second)
          rows.push_back({.bound = (start << 10) + 1});
      }
    }
    std::vector<bool> is_wanted;
    for (const StepId step : core) {
      for (const auto [quantity, most] : changes(step)) {
        if (const auto row = row_of_quantity.find(quantity); row != row_of_quantity.end())
          rows[row->second].coefficients.push_back(
              {static_cast<std::uint32_t>(is_wanted.size()), -most});
      }
      // A step that raises something without bound has to stop before that can be of use.
      const auto is_boundless = [](Change it) { return it.most >= unbounded; };
      is_wanted.push_back(ledger_.steps[step].must_stop ||
                          (wanted == Wanted::progress && any_of(changes(step), is_boundless)));
    }
    const auto weights = solve_dual(rows, std::move(is_wanted), effort_);
    if (!weights) return false;

    const Amount divisor = std::accumulate(weights->begin(), weights->end(), Amount{0},
                                           [](Amount a, Amount b) { return std::gcd(a, b); });
    Level level;
    for (const auto& [quantity, row] : row_of_quantity) {
      if ((*weights)[row] > 0) level.sum.push_back({quantity, (*weights)[row] / divisor});
    }
    for (const auto& [step, rise] : rises_of(level.sum)) {
      if (rise < 0 && is_open_[step]) level.stopped.push_back(step);
    }
    return set_aside(std::move(level));
  }

  /// By the steps that change the sum: the most that each adds to it.
  [[nodiscard]] std::map<StepId, __int128> rises_of(const Sum& sum) const {
    std::map<StepId, __int128> rises;
    for (const auto [quantity, weight] : sum) {
      for (const auto* steps : {&raisers_[quantity], &lowerers_[quantity]}) {
        for (const StepId step : *steps) {
          const auto change =
              std::partition_point(changes(step).begin(), changes(step).end(),
                                   [id = quantity](Change it) { return it.quantity < id; });
          const __int128 rise = __int128{weight} * change->most;
          rises[step] += change->most >= unbounded ? __int128{1} << 100 : rise;
        }
      }
    }
    return rises;
  }

  /// Without the sums that nothing after them relies on.
  [[nodiscard]] Certificate needed_sums() const {
    std::vector<bool> is_needed;
    for (const Step& step : ledger_.steps) is_needed.push_back(step.must_stop);
    Certificate sums;
    for (std::size_t at = levels_.size(); at-- > 0;) {
      const Level& level = levels_[at];
      if (none_of(level.stopped, [&](StepId step) { return is_needed[step]; })) {
        continue;
      }
      sums.push_back(level.sum);
      for (const auto& [step, rise] : rises_of(level.sum))
        is_needed[step] = is_needed[step] || rise > 0;
    }
    std::reverse(sums.begin(), sums.end());
    return sums;
  }

  const Ledger& ledger_;
  Effort& effort_;
  std::vector<bool> is_open_;
  // By quantity.
  std::vector<std::vector<StepId>> raisers_;
  std::vector<std::vector<StepId>> lowerers_;
  std::vector<int> open_raisers_;

  std::vector<QuantityId> spent_;  ///< Those whose last raiser has been set aside.
  std::vector<Level> levels_;
  int goals_left_ = 0;
  bool has_one_goal_ = false;
};

}  // namespace

std::optional<Certificate> find_certificate(const Ledger& ledger, Effort& effort) {
  Ranker ranker(ledger, effort);
  ranker.try_single_sum();
  return ranker.find();
}

bool has_certificate(const Ledger& ledger, Effort& effort) {
  return Ranker(ledger, effort).find().has_value();
}

}  // namespace attrition::engine::proof
