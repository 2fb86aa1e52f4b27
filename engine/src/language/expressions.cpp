#include <algorithm>
#include <array>

#include "language/parser.hpp"
#include "ruleset/arithmetic.hpp"

// Operators, functions, and the folding of whatever is known at load.

namespace attrition::engine {
namespace {

/// From the loosest binding to the tightest.
enum Level : std::uint8_t { or_level, and_level, comparison_level, sum_level, product_level };

struct Operator {
  std::string_view spelling;
  Level level;
  Op op;
};

constexpr std::array<Operator, 13> operators{{
    {"or", or_level, Op::either},
    {"and", and_level, Op::both},
    {"==", comparison_level, Op::equal},
    {"!=", comparison_level, Op::unequal},
    {"<", comparison_level, Op::less},
    {"<=", comparison_level, Op::at_most},
    {">", comparison_level, Op::greater},
    {">=", comparison_level, Op::at_least},
    {"+", sum_level, Op::add},
    {"-", sum_level, Op::subtract},
    {"*", product_level, Op::multiply},
    {"/", product_level, Op::divide},
    {"%", product_level, Op::modulo},
}};

constexpr std::array<std::string_view, 11> function_names{"min",     "max",     "chance", "hits",
                                                          "count",   "len",     "is",     "card_is",
                                                          "kind_is", "mode_is", "room_is"};

std::string too_long_message() {
  return "this expression is too long: the limit is " + std::to_string(limits::expression_height) +
         " operators in a row";
}

}  // namespace

Expr Parser::expression() { return chain(or_level); }

std::optional<Op> Parser::operator_at(int level) const {
  if (peek(1).is("in")) return std::nullopt;  // A card named `or`, in a `create`.
  for (const Operator& candidate : operators) {
    if (candidate.level == level && peek().is(candidate.spelling)) return candidate.op;
  }
  return std::nullopt;
}

Expr Parser::chain(int level) {
  Expr left = operand(level);
  for (int length = 1; const std::optional<Op> op = operator_at(level); ++length) {
    const Token& at = next();
    if (length > limits::expression_height) fail(at, too_long_message());
    if (length > 1 && level == comparison_level) fail(at, R"(join two comparisons with "and")");
    left = combine(*op, left, operand(level));
  }
  return left;
}

Expr Parser::operand(int level) {
  if (level == and_level && accept("not")) {
    const Nested nested(*this);
    return combine(Op::equal, operand(level), {});
  }
  if (level < product_level) return chain(level + 1);
  if (!peek().is("-") && !peek().is("+")) return primary();
  const bool negative = next().is("-");
  const Nested nested(*this);
  const Expr value = operand(level);
  return negative ? combine(Op::subtract, {}, value) : value;
}

Expr Parser::primary() {
  const Token& token = peek();
  if (token.kind == Token::Kind::number) return {next().number};
  if (token.kind == Token::Kind::dice) return roll(Op::dice, {token.number}, {token.faces}, next());
  if (accept("true")) return always;
  if (accept("false")) return {};
  if (token.kind == Token::Kind::word && peek(1).is("(")) return call();
  if (token.is("(") && owner_length() == 0) {
    const Nested nested(*this);
    next();
    const Expr inner = expression();
    expect(")");
    return inner;
  }
  return named_value();
}

Expr Parser::call() {
  const Nested nested(*this);
  const Token& name = next();
  if (name.is("is")) return membership(std::nullopt, name);
  expect("(");
  Expr value;
  if (name.is("min") || name.is("max")) {
    value = extreme(name.is("min") ? Op::min : Op::max);
  } else if (name.is("chance")) {
    value = roll(Op::chance, expression(), {}, name);
  } else if (name.is("hits")) {
    const Expr dice = expression();
    expect(",");
    value = roll(Op::hits, dice, expression(), name);
  } else if (name.is("count")) {
    value = count();
  } else if (name.is("len")) {
    value = length();
  } else if (name.is("card_is")) {
    value = card_test(name);
  } else if (name.is("kind_is")) {
    value = kind_test(name);
  } else if (name.is("mode_is")) {
    value = mode_test(name);
  } else if (name.is("room_is")) {
    value = room_test();
  } else {
    fail(name, nearest_to(name).among(function_names).unknown("function"));
  }
  expect(")");
  return value;
}

Expr Parser::extreme(Op op) {
  Expr value = expression();
  expect(",");
  do {
    value = combine(op, value, expression());
  } while (accept(","));
  return value;
}

Expr Parser::roll(Op op, Expr left, Expr right, const Token& at) {
  need(Surroundings::luck, at);
  if (op == Op::chance && left.is_constant() && (left.constant <= 0 || left.constant >= 100)) {
    return {left.constant > 0 ? 1 : 0};
  }
  return emit(Term{.op = op, .who = {}, .left = left, .right = right});
}

Expr Parser::combine(Op op, Expr left, Expr right) {
  if (left.is_constant() && right.is_constant())
    return {calculate(op, left.constant, right.constant)};
  if ((op == Op::both || op == Op::either) && (left.is_constant() || right.is_constant())) {
    const bool known = (left.is_constant() ? left : right).constant != 0;
    if (known == (op == Op::both)) return truth(left.is_constant() ? right : left);
    // Dropping a roll on the left would change the rolls that follow.
    if (left.is_constant() || !rolled_) return {known ? 1 : 0};
  }
  const bool scales = op == Op::multiply || op == Op::divide || op == Op::modulo;
  if (scales && !rolled_ && (left.is(0) || right.is(0))) return {};
  return emit(Term{.op = op, .who = {}, .left = left, .right = right});
}

Expr Parser::truth(Expr value) {
  const Op op = code_.terms[value.term].op;
  const bool is_boolean = is_comparison(op) || op == Op::both || op == Op::either ||
                          op == Op::chance || op == Op::kind_is || op == Op::card_is;
  return is_boolean ? value : combine(Op::unequal, value, {});
}

int Parser::height(Expr value) const {
  return value.is_constant() ? 0 : term_heights_[value.term - first_term_];
}

Expr Parser::emit(const Term& term) {
  const int tall = 1 + std::max({height(term.left), height(term.right), height(term.who)});
  if (tall > limits::expression_height + 1) fail(peek(), too_long_message());
  term_heights_.resize(code_.terms.size() - first_term_);
  term_heights_.push_back(tall);
  code_.terms.push_back(term);
  return {0, static_cast<std::uint32_t>(code_.terms.size() - 1)};
}

std::optional<Threshold> Parser::threshold() {
  const Token& name = expect_word("an event, or a track or hp to compare");
  const std::optional<Op> comparison = operator_at(comparison_level);
  if (!comparison) {
    fail(
        name,
        R"(a rule is on an event, or on a comparison with hp or a track on the left: "doom >= 7")");
    return std::nullopt;
  }
  next();
  const bool inert = inert_track(name.text).has_value();
  const std::optional<Value> value = names_.value(name.text);
  const bool watchable = value && (*value == Value::hp || is_track(*value));
  if (!watchable && !inert) {
    error(name, is_reserved(name.text) || pile_named(name)
                    ? "a rule can watch only hp or a track"
                    : nearest_to(name).among(names_.tracks).among("hp").unknown("track"));
  }
  if (!watchable || compiler_.rules.scope(*value) != Scope::game)
    context_.has |= Surroundings::actor;
  const Expr bound = chain(sum_level);
  if (!watchable || inert) return std::nullopt;
  return Threshold{*value, *comparison, bound};
}

}  // namespace attrition::engine
