#include "loader/formulas.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "document/utf8.hpp"
#include "ruleset/footprint.hpp"

namespace attrition::engine {
namespace {

constexpr int max_chain = 8;  // Values, each read by the one before.
constexpr int max_terms = 1000;
constexpr int max_loops = limits::filter_nesting + 1;  // As in two filters around `hand.power`.

/// The work of evaluating an expression, with the formulas that it reads.
struct Work {
  int terms = 0;
  int loops = 0;                  ///< Over cards or actors, one inside another.
  int chain = 0;                  ///< Formulas, one inside another.
  const Node* formula = nullptr;  ///< One that it reads.

  void add(const Work& part) {
    terms = std::min(terms + part.terms, max_terms + 1);
    if (part.formula != nullptr && (formula == nullptr || part.loops > loops))
      formula = part.formula;
    loops = std::max(loops, part.loops);
    chain = std::max(chain, part.chain);
  }
};

class FormulaChecker {
 public:
  explicit FormulaChecker(Loader& loader)
      : loader_(loader),
        rules_(loader.rules),
        by_term_(rules_.code.terms.size()),
        by_value_(rules_.card_values.size()) {}

  void check() {
    for (std::size_t card = 0; card < rules_.cards.size(); ++card) {
      for (const Formula& formula : rules_.cards[card].formulas) of_formula(card, formula);
    }
    for (std::uint32_t term = 1; term < by_term_.size(); ++term) of(Expr{.term = term}, no_id);
    for (std::uint32_t id = 0; id < rules_.code.selections.size(); ++id)
      of(Who{Who::Kind::selection, id}, no_id);
  }

 private:
  [[noreturn]] void refuse(const ErrorAt<Node>& formula, std::string message) const {
    loader_.findings.error(formula.place, std::move(message));
    loader_.findings.refuse();
  }

  Work of_formula(std::size_t card, const Formula& formula) {
    const std::string& name = rules_.card_values[formula.value];
    const Node& node = loader_.tree["cards"].members()[card].value["values"][name];
    const auto refuse_as = [&](const std::string& fault) {
      refuse(node, fill_in("the value {} of the card {} {}",
                           {in_quotes(name), in_quotes(rules_.cards[card].id), fault}));
    };
    const std::string too_deep =
        fill_in("reads itself, or is in too long a chain of values: the limit is {}", {max_chain});
    if (contains(open_, &formula)) refuse_as("reads itself");
    if (open_.size() == max_chain) refuse_as(too_deep);

    open_.push_back(&formula);
    Work work = of(formula.expr, card);
    open_.pop_back();
    if (++work.chain > max_chain) refuse_as(too_deep);
    if (work.terms > max_terms) {
      refuse_as(fill_in("is too long, with the values that it reads: the limit is {} terms",
                        {with_commas(max_terms)}));
    }
    work.formula = &node;
    return work;
  }

  /// Of a value of any card.
  Work of_value(std::uint32_t value) {
    if (by_value_[value]) return *by_value_[value];
    Work most;
    for (std::size_t card = 0; card < rules_.cards.size(); ++card) {
      const Formula* formula = rules_.cards[card].formula(value);
      if (formula == nullptr) continue;
      const Work work = of_formula(card, *formula);
      const int terms = std::max(most.terms, work.terms);
      most.add(work);
      most.terms = terms;
    }
    return *(by_value_[value] = most);
  }

  /// `card` is the kind of `this`, or `no_id` outside a formula.
  Work of(Expr expr, std::size_t card) {
    if (expr.is_constant()) return {};
    if (by_term_[expr.term]) return *by_term_[expr.term];
    const Term& term = rules_.code.terms[expr.term];
    Work work{.terms = 1};
    if (term.op == Op::card_value && (!term.of_this || card == no_id)) {
      work.add(of_value(term.id));
    } else if (term.op == Op::card_value) {
      if (const Formula* own = rules_.cards[card].formula(term.id))
        work.add(of_formula(card, *own));
    }
    each_operand(term, [&](auto operand) { work.add(of(operand, card)); });
    if (term.op == Op::pile_sum || (term.op == Op::owned && !term.left.is(1))) add_loop(work);
    return *(by_term_[expr.term] = work);
  }

  Work of(Who who, std::size_t card) {
    if (who.kind != Who::Kind::selection) return {};
    if (const auto known = by_selection_.find(who.id); known != by_selection_.end())
      return known->second;
    const Selection& selection = rules_.code.selections[who.id];
    Work work = of(selection.by, card);
    add_loop(work);
    work.add(of(selection.from, card));
    return by_selection_[who.id] = work;
  }

  void add_loop(Work& work) const {
    if (++work.loops <= max_loops || work.formula == nullptr) return;
    refuse(*work.formula,
           fill_in("sums and filters are nested too deeply where this value is read: the limit "
                   "is {}, with its own",
                   {max_loops}));
  }

  Loader& loader_;
  const Ruleset& rules_;
  std::vector<std::optional<Work>> by_term_;
  std::vector<std::optional<Work>> by_value_;
  std::map<std::uint32_t, Work> by_selection_;
  std::vector<const Formula*> open_;
};

}  // namespace

void check_formulas(Loader& loader) {
  const std::vector<CardKind>& cards = loader.rules.cards;
  const auto has_one = [](const CardKind& card) { return !card.formulas.empty(); };
  if (!loader.findings.failed() && any_of(cards, has_one)) FormulaChecker(loader).check();
}

}  // namespace attrition::engine
