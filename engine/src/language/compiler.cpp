#include "language/compiler.hpp"

#include "language/parser.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {

unsigned given_by(Trigger on) {
  switch (on) {
    case Trigger::fight:
    case Trigger::victory:
    case Trigger::town:
    case Trigger::rest: return Surroundings::kind;
    case Trigger::discarded:
    case Trigger::lost:
    case Trigger::draw: return Surroundings::card;
    case Trigger::play:
    case Trigger::paying: return Surroundings::card | Surroundings::mode | Surroundings::amount;
    case Trigger::playing:
      return Surroundings::card | Surroundings::mode | Surroundings::amount | Surroundings::target |
             Surroundings::answer;
    case Trigger::damaged:
    case Trigger::healed:
    case Trigger::dealing:
    case Trigger::taking:
    case Trigger::healing: return Surroundings::target | Surroundings::amount | Surroundings::kind;
    default: return 0;
  }
}

std::string event_with_article(Trigger on) {
  const std::string event(trigger_names[static_cast<int>(on)]);
  return (event.find_first_of("aeiou") == 0 ? "an " : "a ") + event;
}

Expr Compiler::expression(const Node& node, const Surroundings& context, std::size_t skip) {
  if (!node.is(Node::Type::string)) return {node.boolean() ? 1 : saturate(node.integer())};
  Parser parser(*this, node, context, std::string_view(node.string()).substr(skip), skip);
  const Expr value = parser.expression();
  parser.finish();
  return value;
}

std::int32_t Compiler::constant_or_zero(const Node& node, const Surroundings& context) {
  if (!node.is(Node::Type::string)) return expression(node, context).constant;
  const std::size_t terms = rules.code.terms.size();
  const std::size_t selections = rules.code.selections.size();
  Parser parser(*this, node, context, node.string(), 0);
  parser.mute();
  const Expr value = parser.expression();
  rules.code.terms.resize(terms);
  rules.code.selections.resize(selections);
  return value.is_constant() ? value.constant : 0;
}

Effect Compiler::effect(const Node& node, const Surroundings& context, ActorId unit) {
  if (node.string().empty() && unit == no_id) return {};
  return Parser(*this, node, context, node.string(), 0, true).effect(unit);
}

Formula Compiler::formula(const Node& node, std::uint32_t value) {
  Parser parser(*this, node, {"a card's value", Surroundings::actor | Surroundings::this_copy},
                node.string(), 0);
  const Expr expr = parser.expression();
  parser.finish();
  return {value, expr, parser.has_needed(Surroundings::actor)};
}

std::vector<Score> Compiler::scores(const Node& node, const Surroundings& context) {
  Parser parser(*this, node, context, node.string(), 0);
  std::vector<Score> parts = parser.scores();
  parser.finish();
  return parts;
}

Who Compiler::who(const Node& node, const Surroundings& context) {
  Parser parser(*this, node, context, node.string(), 0);
  const Who group = parser.who();
  parser.finish();
  return group;
}

std::uint32_t Compiler::phrase(const Node& node, const Surroundings& context) {
  return Parser(*this, node, context, "", 0).phrase(node.string(), 0);
}

std::optional<Threshold> Compiler::threshold(const Node& node, const Surroundings& context) {
  Parser parser(*this, node, context, node.string(), 0);
  const std::optional<Threshold> watched = parser.threshold();
  parser.finish();
  return watched;
}

}  // namespace attrition::engine
