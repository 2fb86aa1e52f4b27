#include "document/english.hpp"
#include "document/json.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "lab/questions/questions.hpp"
#include "language/lexer.hpp"
#include "machine/evaluator.hpp"
#include "session/options.hpp"
#include "session/session.hpp"
#include "toml/toml.hpp"

// A ruleset's own `[[tests]]`: a short script, and what should hold after it.

namespace attrition::engine {
namespace {

/// How many of a test's failures are explained. Each needs another load and run of the script.
constexpr std::size_t most_explained = 3;

/// Tables are followed down to their values, since TOML reads `actors.bo.hp = 3` as nested tables.
void add_overrides(const std::string& path, const Node& value,
                   std::vector<std::string>& overrides) {
  if (value.members().empty()) overrides.push_back(path + '=' + toml_value(value));
  for (const Member& member : value.members())
    add_overrides(path + '.' + member.key, member.value, overrides);
}

/// What a condition compares or joins, other than plain numbers: `bo.hp` for `bo.hp == 27`.
std::vector<std::string> terms_of(const std::string& condition) {
  constexpr std::array<std::string_view, 9> operators{"==", "!=",  "<",  "<=", ">",
                                                      ">=", "and", "or", "not"};
  std::vector<std::string> terms;
  std::size_t start = 0;
  int depth = 0;
  for (const Token& token : tokenize(condition, false)) {
    depth += int{token.is("(")} - int{token.is(")")};
    const bool is_operator =
        depth == 0 && std::any_of(operators.begin(), operators.end(),
                                  [&](std::string_view word) { return token.is(word); });
    if (!is_operator && token.kind != Token::Kind::end) continue;
    const std::string term(
        trimmed(std::string_view(condition).substr(start, token.offset - start)));
    const bool is_number = term.find_first_not_of("-0123456789 ") == std::string::npos;
    if (!is_number && std::find(terms.begin(), terms.end(), term) == terms.end())
      terms.push_back(term);
    start = std::min(condition.size(), token.offset + token.text.size());
  }
  return terms;
}

class DesignerTest {
 public:
  DesignerTest(const LoadedRuleset& ruleset, const Node& test)
      : written_(ruleset.written), test_(test), options_(ruleset.options) {
    for (const Node& line : test["set"].items()) options_.overrides.push_back(line.string());
    for (const Member& change : test["set"].members())
      add_overrides(change.key, change.value, options_.overrides);
  }

  /// A sentence for each thing that is wrong.
  std::vector<std::string> faults() {
    const std::vector<std::string> expected = strings_in(test_["expect"]);
    std::vector<std::string> found;
    try {
      const std::vector<std::int32_t> values = values_after_script(expected);
      for (std::size_t index = 0; index < expected.size(); ++index) {
        if (values[index] != 0) continue;
        const std::string why = found.size() < most_explained ? what_it_was(expected[index]) : "";
        found.push_back(fill_in("expected {}{}", {expected[index], why}));
      }
    } catch (const Error& error) {
      found.emplace_back(error.diagnostics().empty() ? error.what()
                                                     : error.diagnostics().front().message);
    }
    return found;
  }

 private:
  std::vector<std::int32_t> values_after_script(const std::vector<std::string>& expressions) {
    options_.probes = expressions;
    LoadHooks hooks = authoring_hooks();
    hooks.warn = nullptr;
    const Node& seed = test_["seed"];
    Session session(build_ruleset_tree(written_, options_, hooks),
                    seed.is(Node::Type::string) ? read_seed(seed.string())
                    : seed.is(Node::Type::null) ? 1
                                                : seed.integer());
    for (const Node& action : test_["script"].items()) {
      try {
        session.apply(action.string());
      } catch (const Error& error) {
        throw Error("action",
                    fill_in("action {} of its script, {}, is not legal: {}",
                            {session.step() + 1, in_quotes(action.string()), error.what()}));
      }
    }
    std::vector<std::int32_t> values;
    for (const Expr probe : session.game().rules.probes)
      values.push_back(read_with_the_fallen(session.game(), probe));
    return values;
  }

  std::string what_it_was(const std::string& condition) {
    std::vector<std::string> terms = terms_of(condition);
    try {
      const std::vector<std::int32_t> values = values_after_script(terms);
      for (std::size_t index = 0; index < terms.size(); ++index)
        terms[index] += fill_in(" is {}", {values[index]});
    } catch (const Error&) {
      return "";  // Some term means nothing by itself.
    }
    return terms.empty() ? "" : ", but " + series(terms);
  }

  const Node& written_;
  const Node& test_;
  LoadOptions options_;
};

}  // namespace

Node run_designer_tests(const LoadedRuleset& ruleset) {
  Answer answer;
  std::int64_t count = 0;
  std::int64_t failed = 0;
  answer.table("tests", "Your tests");
  for (const Node& test : ruleset.resolved["tests"].items()) {
    ++count;
    const std::string name =
        test.find("name") != nullptr ? test["name"].string() : fill_in("Test {}", {count});
    const std::string faults = run_together(DesignerTest(ruleset, test).faults(), "; ");
    answer.row({{"name", name}, {"passed", faults.empty()}, {"fault", faults}});
    if (faults.empty()) continue;
    ++failed;
    answer.finding(fill_in("{} fails: {}.", {in_quotes(name), faults}));
  }
  if (failed == 0)
    answer.finding(count == 0   ? "This ruleset has no [[tests]]."
                   : count == 1 ? "Its one test passes."
                                : fill_in("All {} tests pass.", {count}));
  answer.field("passed", count - failed);
  answer.field("failed", failed);
  return answer.take();
}

}  // namespace attrition::engine
