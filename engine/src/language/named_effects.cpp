#include <algorithm>
#include <utility>

#include "document/english.hpp"
#include "document/utf8.hpp"
#include "language/parser.hpp"

// The checks of named effects that do not depend on where they are called.

namespace attrition::engine {
namespace {

/// Whether the token at `at` starts a statement of the form `name(…)`.
bool starts_call(const std::vector<Token>& tokens, std::size_t at) {
  if (tokens[at].kind != Token::Kind::word || tokens[at + 1].closer == 0) return false;
  const Token& next = tokens[tokens[at + 1].closer + 1];
  if (next.kind != Token::Kind::end && !next.is(";") && !next.is("}")) return false;
  if (at == 0) return true;
  const Token& last = tokens[at - 1];
  return last.is(";") || last.is("{") || last.is("}") || last.is(":");
}

/// Reports effects that call themselves, and marks one on each such route as wrong.
class RecursionFinder {
 public:
  explicit RecursionFinder(Compiler& compiler)
      : compiler_(compiler), is_visited_(compiler.bodies.size()) {}

  void visit(int effect) {
    if (is_visited_[effect]) return;
    is_visited_[effect] = true;
    const std::vector<Token> tokens = tokenize(compiler_.bodies[effect].text->string(), true);
    route_.push_back({effect});
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
      const int callee = number_of(compiler_.names.effects, tokens[at].text);
      if (callee < 0 || !starts_call(tokens, at)) continue;
      route_.back().offset = tokens[at].offset;
      const auto earlier = std::find_if(route_.begin(), route_.end(),
                                        [&](const Step& step) { return step.effect == callee; });
      earlier != route_.end() ? report(earlier - route_.begin()) : visit(callee);
    }
    route_.pop_back();
  }

 private:
  struct Step {
    int effect = 0;
    std::uint32_t offset = 0;  ///< Of its call of the next.
  };

  [[nodiscard]] std::string name_at(std::size_t step) const {
    return in_quotes(compiler_.rules.code.named_effects[route_[step].effect].id);
  }

  void report(std::size_t first) {
    EffectBody& body = compiler_.bodies[route_[first].effect];
    if (std::exchange(body.is_wrong, true)) return;
    constexpr std::size_t most_named = 4;
    std::vector<std::string> others;
    for (std::size_t step = first + 1; step < route_.size(); ++step) {
      others.push_back(others.size() < most_named ? name_at(step) : "more");
      if (others.size() > most_named) break;
    }
    Findings& findings = compiler_.findings;
    findings.error(findings.place_in(*body.text, route_[first].offset),
                   fill_in("the effect {} calls itself{}{}",
                           {name_at(first), others.empty() ? "" : ", through ", series(others)}));
  }

  Compiler& compiler_;
  std::vector<bool> is_visited_;
  std::vector<Step> route_;
};

}  // namespace

void Compiler::check_named_effects() {
  if (bodies.empty()) return;
  RecursionFinder finder(*this);
  for (std::size_t id = 0; id < bodies.size(); ++id) finder.visit(static_cast<int>(id));

  Code before = rules.code;
  const std::size_t tests = kind_tests.size();
  for (std::size_t id = 0; id < bodies.size(); ++id) {
    const Node& text = *bodies[id].text;
    Parser parser(*this, text, {"a named effect", ~0U}, text.string(), 0, true);
    if (!parser.check_body(before.named_effects[id])) bodies[id].is_wrong = true;
  }
  rules.code = std::move(before);
  kind_tests.resize(tests);
}

}  // namespace attrition::engine
