#include "bots/likelihood.hpp"

#include <algorithm>
#include <cstdlib>

#include "ruleset/words.hpp"

namespace attrition::engine {
namespace {

/// What is false now may hold later, so whatever it guards still counts for a little.
constexpr std::int64_t remote = certain / 32;

/// It grows with `have` as a share of `need`. That share says nothing of a number that counts down
/// to 0, so such a number is taken to be half way there when it has `halfway` left to go.
std::int64_t likelihood_of_reaching(std::int64_t have, std::int64_t need,
                                    std::int64_t halfway = 0) {
  if (have >= need) return certain - certain / 4 / (1 + have - need);
  const std::int64_t span = std::max({std::abs(have), std::abs(need), need - have});
  const std::int64_t near = std::max(certain - certain * (need - have) / span,
                                     certain * halfway / (halfway + need - have));
  return remote + (near + near * near / certain) * 5 / 16;
}

}  // namespace

std::int64_t likelihood(Op comparison, std::int64_t left, std::int64_t right) {
  constexpr std::int64_t falling = 4;
  switch (comparison) {
    case Op::at_least: return likelihood_of_reaching(left, right);
    case Op::greater: return likelihood_of_reaching(left, right + 1);
    case Op::at_most: return likelihood_of_reaching(right, left, falling);
    case Op::less: return likelihood_of_reaching(right - 1, left, falling);
    default: return (left == right) == (comparison == Op::equal) ? certain : remote;
  }
}

std::int64_t likelihood(const Code& code, const Evaluator& read, Expr condition) {
  if (condition.is_constant()) return condition.constant != 0 ? certain : 0;
  const Term& term = code.terms[condition.term];
  if (is_comparison(term.op)) return likelihood(term.op, read(term.left), read(term.right));
  if (term.op == Op::chance) return certain * std::clamp(read(term.left), 0, 100) / 100;
  if (term.op != Op::both && term.op != Op::either) return read(condition) != 0 ? certain : remote;

  const std::int64_t left = likelihood(code, read, term.left);
  const std::int64_t right = likelihood(code, read, term.right);
  const std::int64_t both = left * right / certain;
  return term.op == Op::both ? both : left + right - both;
}

}  // namespace attrition::engine
