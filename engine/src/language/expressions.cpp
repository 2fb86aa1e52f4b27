#include <algorithm>
#include <array>

#include "document/utf8.hpp"
#include "language/parser.hpp"
#include "ruleset/arithmetic.hpp"

// Operators, functions, and the folding of whatever is known at load.

namespace attrition::engine {
namespace {

constexpr Precedence tighter_than(Precedence level) {
  return static_cast<Precedence>(static_cast<int>(level) + 1);
}

constexpr bool is_function(Op op) { return row_of(op).is(Trait::function); }

std::string too_long_message() {
  return "this expression is too long: the limit is " + std::to_string(limits::expression_height) +
         " operators in a row";
}

}  // namespace

Expr Parser::expression() { return chain(Precedence::either); }

std::optional<Op> Parser::operator_at(Precedence level) const {
  if (peek(1).is("in")) return std::nullopt;  // A card named `or`, in a `create`.
  for (const Op op : all_ops) {
    if (row_of(op).precedence == level && peek().is(row_of(op).spelling)) return op;
  }
  return std::nullopt;
}

Expr Parser::chain(Precedence level) {
  Expr left = operand(level);
  for (int length = 1; const std::optional<Op> op = operator_at(level); ++length) {
    const Token& at = next();
    if (length > limits::expression_height) fail(at, too_long_message());
    if (length > 1 && level == Precedence::comparison)
      fail(at, R"(join two comparisons with "and")");
    left = combine(*op, left, operand(level));
  }
  return left;
}

Expr Parser::operand(Precedence level) {
  if (level == Precedence::both && accept("not")) {
    const Nested nested(*this);
    return combine(Op::equal, operand(level), {});
  }
  if (level != Precedence::product) return chain(tighter_than(level));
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
  struct Form {
    std::string_view word;
    Expr (Parser::*read)(const Token&);
  };
  // Of two words that are as near to a misspelt one, the earlier is suggested.
  static constexpr std::array forms{
      Form{row_of(Op::min).spelling, &Parser::extreme},
      Form{row_of(Op::max).spelling, &Parser::extreme},
      Form{row_of(Op::chance).spelling, &Parser::chance},
      Form{row_of(Op::hits).spelling, &Parser::hits},
      Form{row_of(Op::count).spelling, &Parser::count},
      Form{row_of(Op::length).spelling, &Parser::length},
      Form{row_of(Op::is).spelling, &Parser::own_membership},
      Form{row_of(Op::card_is).spelling, &Parser::card_test},
      Form{row_of(Op::kind_is).spelling, &Parser::kind_test},
      Form{mode_test_word, &Parser::mode_test},
      Form{row_of(Op::room_is).spelling, &Parser::room_test},
      Form{row_of(Op::has).spelling, &Parser::own_keyword_test},
      Form{row_of(Op::phase_is).spelling, &Parser::phase_test},
  };
  static_assert(
      std::size_t(std::count_if(all_ops.begin(), all_ops.end(), is_function)) + 1 == forms.size(),
      "each function needs a form, and kind_is has two");

  const Nested nested(*this);
  const Token& name = next();
  expect("(");
  for (const Form& form : forms) {
    if (!name.is(form.word)) continue;
    const Expr value = (this->*form.read)(name);
    expect(")");
    return value;
  }
  if (names_.effects.contains(name.text)) {
    fail(name, "the effect " + in_quotes(name.text) + " gives no number; call it as a statement");
  }
  Nearest nearest = nearest_to(name);
  for (const Form& form : forms) nearest.among(form.word);
  fail(name, nearest.unknown("function"));
  return {};
}

Expr Parser::extreme(const Token& name) {
  const Op op = name.is(row_of(Op::min).spelling) ? Op::min : Op::max;
  Expr value = expression();
  expect(",");
  do {
    value = combine(op, value, expression());
  } while (accept(","));
  return value;
}

Expr Parser::chance(const Token& name) { return roll(Op::chance, expression(), {}, name); }

Expr Parser::hits(const Token& name) {
  const Expr dice = expression();
  expect(",");
  return roll(Op::hits, dice, expression(), name);
}

Expr Parser::roll(Op op, Expr left, Expr right, const Token& at) {
  need(Surroundings::luck, at);
  if (op == Op::chance && left.is_constant() && (left.constant <= 0 || left.constant >= 100)) {
    return {left.constant > 0 ? 1 : 0};
  }
  return emit(Term{.op = op, .left = left, .right = right});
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
  return emit(Term{.op = op, .left = left, .right = right});
}

Expr Parser::truth(Expr value) {
  const bool is_boolean = row_of(code_.terms[value.term].op).is(Trait::boolean);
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

std::vector<Score> Parser::scores() {
  std::vector<Score> parts;
  do {
    if (!parts.empty()) expect("then");
    if (parts.size() == limits::scores)
      fail(peek(), "too many scores: the limit is " + std::to_string(limits::scores));
    const bool least = accept("least");
    if (!least && !accept("most")) fail_expecting(R"("most" or "least")");
    parts.push_back({expression(), least ? -1 : 1});
    if (peek().is("then")) fail(peek(), R"(put a comma before "then")");
  } while (accept(","));
  return parts;
}

std::optional<Threshold> Parser::threshold() {
  const Token& name = expect_word("an event, or a track or hp to compare");
  const std::optional<Op> comparison = operator_at(Precedence::comparison);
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
  const Expr bound = chain(Precedence::sum);
  if (!watchable || inert) return std::nullopt;
  return Threshold{*value, *comparison, bound};
}

}  // namespace attrition::engine
