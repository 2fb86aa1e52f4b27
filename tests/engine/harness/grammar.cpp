#include "harness/grammar.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "support/claims.hpp"

namespace attrition::test {
namespace {

std::string_view forms_of(std::string_view name) {
  for (const auto all : {ruleset_productions(), input_productions()}) {
    for (const Production& production : all) {
      if (production.name == name) return production.forms;
    }
  }
  throw std::logic_error("the grammar has no " + std::string(name));
}

}  // namespace

std::string Grammar::write(std::string_view form, const std::string& granted, int depth) {
  std::string text;
  for (std::size_t at = 0; at < form.size(); ++at) {
    const char next = at + 1 < form.size() ? form[at + 1] : ' ';
    if (form[at] != '<' || next < 'a' || next > 'z') {
      text += form[at];
      continue;
    }
    const std::size_t close = form.find('>', at);
    const std::string_view gap = form.substr(at + 1, close - at - 1);
    const std::size_t sign = std::min(gap.find_first_of("+-"), gap.size());
    std::string inner = granted;
    for (const char word : gap.substr(std::min(sign + 1, gap.size()))) {
      std::erase(inner, word);
      if (gap[sign] == '+') inner += word;
    }
    text += expand(gap.substr(0, sign), inner, depth + 1);
    at = close;
  }
  return text;
}

std::string Grammar::expand(std::string_view name, const std::string& granted, int depth) {
  if (name == "nothing") return "";
  const std::string_view written = forms_of(name);
  const std::vector<std::string> forms = split(written, '|');

  constexpr int deepest = 14;
  const bool recurses = written.find('<') != std::string_view::npos;
  while (true) {
    const bool cut_short = recurses && static_cast<int>(below(deepest)) + 4 < depth;
    const std::string_view form = forms[cut_short ? 0 : below(forms.size())];
    if (!form.starts_with('?')) return write(form, granted, depth);

    // Now and then a form is used out of place, to see that the loader catches it. Hidden cards are
    // an exception: the loader lets a designer show them, and the harness would object. So are the
    // real cards, which a plain ruleset is to be without.
    const std::string_view needs = form.substr(1, form.find(' ') - 1);
    const std::size_t lacking = needs.find_first_not_of(granted);
    const bool is_careless = needs.find_first_of("lr") == std::string_view::npos && below(100) == 0;
    if (lacking == std::string_view::npos || is_careless) {
      return write(form.substr(needs.size() + 2), granted, depth);
    }
  }
}

}  // namespace attrition::test
