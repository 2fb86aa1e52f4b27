#include "ruleset/formula.hpp"

#include <algorithm>
#include <optional>

#include "ruleset/arithmetic.hpp"
#include "ruleset/ruleset.hpp"

namespace attrition::engine {
namespace {

// A gain is written out again for each kind that it tests, so steps can far outnumber terms.
constexpr int largest_formula = 128;
constexpr std::size_t most_steps = 100'000;

class FormulaWriter {
 public:
  FormulaWriter(const Ruleset& rules, const Plan& plan)
      : rules_(rules), plan_(plan), terms_(rules.code.terms), formulas_(no_formulas(rules)) {}

  Formulas write() {
    measure_terms();
    for (std::uint32_t term = 1; term < terms_.size(); ++term) {
      if (shapes_[term].fits() && !shapes_[term].is_part)
        formulas_.of_term[term] = formula({0, term});
    }
    for (std::size_t track = 0; track < rules_.tracks.size(); ++track) {
      const std::optional<Expr> gain = rules_.tracks[track].gain;
      if (gain && shapes_[gain->term].fits()) formulas_.of_gain[track] = gains(*gain);
    }
    return std::move(formulas_);
  }

 private:
  using Kind = FormulaStep::Kind;

  struct Shape {
    int size = 0;
    int depth = 0;
    bool is_part = false;  ///< Of a larger formula.

    [[nodiscard]] bool fits() const {
      return size <= largest_formula && depth <= Formulas::deepest;
    }
  };

  /// A term's operands come before it, and a constant is term 0.
  void measure_terms() {
    constexpr Shape unfit{.size = largest_formula + 1};
    shapes_.resize(terms_.size());
    for (std::size_t index = 1; index < terms_.size(); ++index) {
      const Term& term = terms_[index];
      Shape& left = shapes_[term.left.term];
      Shape& right = shapes_[term.right.term];
      if (!is_arithmetic(term.op)) {
        shapes_[index] = leaf(term) ? Shape{1, 1} : unfit;
      } else if (left.fits() && right.fits()) {
        shapes_[index] = {left.size + right.size + 1, std::max(left.depth, right.depth + 1)};
        if (shapes_[index].fits()) left.is_part = right.is_part = true;
      } else {
        shapes_[index] = unfit;
      }
    }
  }

  [[nodiscard]] std::optional<FormulaStep> leaf(const Term& term) const {
    const auto step = [](Kind kind, auto number) {
      return FormulaStep{.kind = kind, .number = static_cast<std::int32_t>(number)};
    };
    if (const std::optional<Cell> cell = cell_of(rules_, plan_, term))
      return step(cell->shared ? Kind::shared : Kind::own, cell->place);
    if (term.who.kind != Who::Kind::self) return std::nullopt;
    if (term.op == Op::stat && rules_.karta_for == nobody_at_all) return step(Kind::own, term.id);
    if (term.op == Op::pile_size && !is_declared(term.pile))
      return step(Kind::pile_size, term.pile);
    switch (term.op) {
      case Op::amount: return step(Kind::amount, 0);
      case Op::round: return step(Kind::round, 0);
      case Op::local: return step(Kind::local, term.id);
      case Op::kind_is: return step(Kind::kind_is, term.id);
      case Op::is: return step(Kind::is, term.id);
      default: return std::nullopt;
    }
  }

  Formula formula(Expr expr) {
    const std::size_t start = steps_.size();
    if (start > most_steps) return Formula::none;
    if (const Known known = emit(expr))
      steps_.push_back({.kind = Kind::constant, .number = *known});
    steps_.push_back({});
    return static_cast<Formula>(start);
  }

  std::vector<GainFormula> gains(Expr gain) {
    std::vector<GainFormula> found;
    list_kinds(gain, found);
    found.emplace_back();
    for (GainFormula& one : found) {
      as_kind_ = one.as_kind;
      one.formula = formula(gain);
      if (one.formula == Formula::none) return {};
    }
    return found;
  }

  void list_kinds(Expr expr, std::vector<GainFormula>& kinds) const {
    if (expr.is_constant()) return;
    const Term& term = terms_[expr.term];
    const auto is_it = [&](GainFormula kind) { return kind.as_kind == static_cast<Word>(term.id); };
    if (term.op == Op::kind_is && std::none_of(kinds.begin(), kinds.end(), is_it))
      kinds.push_back({static_cast<Word>(term.id)});
    list_kinds(term.left, kinds);
    list_kinds(term.right, kinds);
  }

  /// The value of something that turned out to need no steps.
  using Known = std::optional<std::int32_t>;

  Known emit(Expr expr) {
    if (expr.is_constant()) return expr.constant;
    const Term& term = terms_[expr.term];
    if (term.op == Op::kind_is && as_kind_) return *as_kind_ == static_cast<Word>(term.id);
    if (is_arithmetic(term.op)) return emit_operator(term);
    steps_.push_back(*leaf(term));
    if (term.op == Op::stat) {
      steps_.push_back({.kind = Kind::at_least, .number = 0});
      if (rules_.stat_max < limits::stored)
        steps_.push_back({.kind = Kind::at_most, .number = rules_.stat_max});
    }
    return std::nullopt;
  }

  /// Nothing in a formula has an effect, so `and` and `or` may work out both sides.
  Known emit_operator(const Term& term) {
    const std::size_t start = steps_.size();
    const Known left = emit(term.left);
    const Known right = emit(term.right);
    if (left && right) return calculate(term.op, *left, *right);
    if (!left && !right) {
      steps_.push_back({term.op == Op::multiply ? Kind::multiply : Kind::combine, term.op});
      return std::nullopt;
    }
    const std::int32_t number = left ? *left : *right;
    if (term.op == Op::multiply && number == 0) {
      steps_.resize(start);
      return 0;
    }
    switch (term.op) {
      case Op::multiply: scale(number); break;
      case Op::add: shift(number); break;
      case Op::subtract:
        scale(left ? -1 : 1);
        shift(left ? number : -number);
        break;
      case Op::min: steps_.push_back({.kind = Kind::at_most, .number = number}); break;
      case Op::max: steps_.push_back({.kind = Kind::at_least, .number = number}); break;
      default: {
        const bool divides = term.op == Op::divide && number != 0;
        steps_.push_back({left      ? Kind::number_with
                          : divides ? Kind::divide
                                    : Kind::with_number,
                          term.op, number});
      }
    }
    return std::nullopt;
  }

  void scale(std::int32_t factor) {
    if (factor != 1) steps_.push_back({.kind = Kind::scale, .number = factor});
  }

  void shift(std::int32_t offset) {
    if (steps_.back().kind != Kind::scale || steps_.back().offset != 0)
      steps_.push_back({.kind = Kind::scale, .number = 1});
    steps_.back().offset = offset;
  }

  const Ruleset& rules_;
  const Plan& plan_;
  const std::vector<Term>& terms_;
  std::vector<Shape> shapes_;
  Formulas formulas_;
  std::vector<FormulaStep>& steps_ = formulas_.steps;
  std::optional<Word> as_kind_;  ///< Set while a gain is being written.
};

}  // namespace

Formulas write_formulas(const Ruleset& rules, const Plan& plan) {
  return FormulaWriter(rules, plan).write();
}

Formulas no_formulas(const Ruleset& rules) {
  Formulas formulas;
  formulas.of_term.resize(rules.code.terms.size());
  formulas.of_gain.resize(rules.tracks.size());
  return formulas;
}

}  // namespace attrition::engine
