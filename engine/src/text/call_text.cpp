#include "text/call_text.hpp"

#include <algorithm>
#include <utility>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"

namespace attrition::engine {
namespace {

/// Without its full stop, and without its capital unless that belongs to a name.
std::string as_clause(const Ruleset& rules, std::string text) {
  if (text.ends_with('.') && !text.ends_with("..")) text.pop_back();
  const std::string_view word = std::string_view(text).substr(0, text.find_first_of(" ,'"));
  const auto is_named = [&](const auto& thing) {
    return std::string_view(thing.name).substr(0, thing.name.find(' ')) == word;
  };
  const bool keeps_capital = word.empty() || (word.size() == 1 && word != "A") ||
                             lower_case(word.substr(1)) != word.substr(1) ||
                             any_of(rules.actors, is_named) || any_of(rules.sides, is_named);
  if (!keeps_capital) text[0] = lower_letter(text[0]);
  return text;
}

}  // namespace

std::vector<std::string> call_clauses(Wording& wording, const Call& call) {
  const NamedEffect& named = wording.rules.code.named_effects[call.effect];
  std::vector<std::string> clauses;
  std::vector<std::string> figures(named.takes.size());
  const auto figure_of = [&](std::size_t index) -> const std::string& {
    std::string& figure = figures[index];
    if (!figure.empty()) return figure;
    const auto& [value, local] = call.arguments[index];
    if (wording.is_figure(value)) return figure = wording.number(value);
    figure = wording.local(local);
    clauses.push_back(fill_in("let {} be {}", {figure, wording.number(value)}));
    return figure;
  };

  const std::string text = as_clause(wording.rules, named.text);
  std::string filled;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t close = text[at] == '{' ? text.find_first_of("{}", at + 1) : text.npos;
    const auto name = close == text.npos || text[close] == '{'
                          ? named.takes.end()
                          : std::find(named.takes.begin(), named.takes.end(),
                                      lower_case(text.substr(at + 1, close - at - 1)));
    if (name == named.takes.end()) {
      filled += text[at];
    } else {
      filled += figure_of(name - named.takes.begin());
      at = close;
    }
  }
  clauses.push_back(std::move(filled));
  return clauses;
}

}  // namespace attrition::engine
