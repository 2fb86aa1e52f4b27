#include "stall/proof/simplex.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

// The simplex method in exact arithmetic. A row of the tableau is sparse, and is kept in integers
// with no common factor, since an equation may be scaled at will.

namespace attrition::engine::proof {
namespace {

class Tableau {
 public:
  Tableau(const std::vector<Constraint>& constraints, std::vector<bool> wanted, Effort& effort)
      : wanted_(std::move(wanted)), effort_(effort) {
    for (const Constraint& constraint : constraints) {
      basis_.push_back(first_slack() + static_cast<std::uint32_t>(rows_.size()));
      Equation& row = rows_.emplace_back(constraint.coefficients);
      row.push_back({basis_.back(), 1});
      if (constraint.bound != 0) row.push_back({bound_column, constraint.bound});
    }
    restate_objective();
  }

  std::optional<std::vector<std::int64_t>> solve() {
    while (!has_overflowed_ && effort_.spend(rows_.size() + objective_.size())) {
      const std::optional<std::uint32_t> column = entering();
      if (!column) return weights();
      const std::optional<std::size_t> row = leaving(*column);
      row ? pivot(*row, *column) : leave_out_ray(*column);
    }
    return std::nullopt;
  }

 private:
  using Equation = std::vector<Coefficient>;
  using Wide = __int128;
  static constexpr std::uint32_t bound_column = UINT32_MAX;

  [[nodiscard]] std::uint32_t first_slack() const {
    return static_cast<std::uint32_t>(wanted_.size());
  }

  static std::int64_t number_at(const Equation& row, std::uint32_t column) {
    const auto found = std::partition_point(row.begin(), row.end(),
                                            [&](Coefficient it) { return it.column < column; });
    return found != row.end() && found->column == column ? found->number : 0;
  }

  static Wide common_factor(Wide a, Wide b) {
    while ((a | b) >> 63 != 0 && b != 0) a = std::exchange(b, a % b);
    return b == 0 ? a : std::gcd(static_cast<std::int64_t>(a), static_cast<std::int64_t>(b));
  }

  /// The steepest column; but after a pivot that gained nothing the first, which cannot go round
  /// in circles (Bland's rule).
  [[nodiscard]] std::optional<std::uint32_t> entering() const {
    Coefficient best;
    for (const Coefficient it : objective_) {
      if (it.number >= best.number) continue;
      best = it;
      if (is_stuck_) break;
    }
    return best.number < 0 ? std::optional(best.column) : std::nullopt;
  }

  [[nodiscard]] std::optional<std::size_t> leaving(std::uint32_t column) const {
    std::optional<std::size_t> best;
    Wide best_bound = 0;
    Wide best_number = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const std::int64_t number = number_at(rows_[row], column);
      if (number <= 0) continue;
      const std::int64_t bound = number_at(rows_[row], bound_column);
      const Wide excess = bound * best_number - best_bound * number;
      if (best && (excess > 0 || (excess == 0 && basis_[row] > basis_[*best]))) continue;
      best = row;
      best_bound = bound;
      best_number = number;
    }
    return best;
  }

  void pivot(std::size_t pivot_row, std::uint32_t column) {
    is_stuck_ = number_at(rows_[pivot_row], bound_column) == 0;
    basis_[pivot_row] = column;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (row != pivot_row) eliminate(rows_[row], rows_[pivot_row], column);
    }
    eliminate_from_objective(pivot_row);
  }

  /// The column can grow without end, and so can the basic variables that grow with it.
  void leave_out_ray(std::uint32_t column) {
    if (column < first_slack()) wanted_[column] = false;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (basis_[row] < first_slack() && number_at(rows_[row], column) < 0)
        wanted_[basis_[row]] = false;
    }
    restate_objective();
  }

  void restate_objective() {
    objective_.clear();
    for (std::uint32_t column = 0; column < first_slack(); ++column) {
      if (wanted_[column]) objective_.push_back({column, -1});
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) eliminate_from_objective(row);
  }

  /// Its value is not wanted, and would be the largest number by far.
  void eliminate_from_objective(std::size_t row) {
    Equation& pivot = rows_[row];
    const Coefficient last = pivot.back();
    if (last.column == bound_column) pivot.pop_back();
    eliminate(objective_, pivot, basis_[row]);
    if (last.column == bound_column) pivot.push_back(last);
  }

  /// Takes a multiple of `pivot` from a positive multiple of `row`, to leave 0 in the column.
  void eliminate(Equation& row, const Equation& pivot, std::uint32_t column) {
    std::int64_t own = number_at(row, column);
    if (own == 0) return;
    std::int64_t scale = number_at(pivot, column);
    const std::int64_t common = std::gcd(own, scale);
    own /= common;
    scale /= common;
    effort_.spend(row.size() + pivot.size());

    scratch_.clear();
    Wide divisor = 0;
    for (auto a = row.cbegin(), b = pivot.cbegin(); a != row.end() || b != pivot.end();) {
      const bool in_a = a != row.end() && (b == pivot.end() || a->column <= b->column);
      const bool in_b = b != pivot.end() && (a == row.end() || b->column <= a->column);
      const std::uint32_t at = in_a ? a->column : b->column;
      const Wide number =
          (in_a ? Wide{scale} * (a++)->number : 0) - (in_b ? Wide{own} * (b++)->number : 0);
      if (number == 0) continue;
      scratch_.emplace_back(at, number);
      if (divisor != 1) divisor = common_factor(divisor, number < 0 ? -number : number);
    }
    row.clear();
    for (auto [at, number] : scratch_) {
      if (divisor > 1) number /= divisor;
      has_overflowed_ |= number >> 62 != 0 && number >> 62 != -1;
      row.push_back({at, has_overflowed_ ? 1 : static_cast<std::int64_t>(number)});
    }
  }

  [[nodiscard]] std::vector<std::int64_t> weights() const {
    std::vector<std::int64_t> found(rows_.size());
    for (const auto [column, number] : objective_) {
      if (column >= first_slack()) found[column - first_slack()] = number;
    }
    return found;
  }

  std::vector<Equation> rows_;
  std::vector<std::uint32_t> basis_;  ///< By row.
  Equation objective_;
  std::vector<std::pair<std::uint32_t, Wide>> scratch_;
  std::vector<bool> wanted_;
  Effort& effort_;
  bool is_stuck_ = false;
  bool has_overflowed_ = false;
};

}  // namespace

std::optional<std::vector<std::int64_t>> solve_dual(const std::vector<Constraint>& constraints,
                                                    std::vector<bool> wanted, Effort& effort) {
  return Tableau(constraints, std::move(wanted), effort).solve();
}

}  // namespace attrition::engine::proof
