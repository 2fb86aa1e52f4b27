#include "sheets/reader/unknown.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "sheets/letters.hpp"

namespace attrition::engine::sheet {

std::string unknown_resource(Match at) {
  at.take_somebody();
  if (!at.take_pattern("GAIN|PAY|lose|loses #") && !at.take_pattern("give|gives you #")) return "";
  const auto is_plain = [](const std::string& word) {
    return is_small_letter(word[0]) && word.size() > 1 && !fits(word, "CARD|for|in|to|more|each");
  };
  const bool is_a_name =
      at.rest.size() == 1 || (at.rest.size() == 2 && at.rest[1].starts_with("point"));
  if (!is_a_name || !std::all_of(at.rest.begin(), at.rest.end(), is_plain)) return "";
  std::string name = with_capital(text_of(at.rest));
  // "1 coin" and "2 coins" are one resource.
  if (name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us")) name.pop_back();
  return name;
}

Unknown unknown_phrase(const Match& at) {
  constexpr std::size_t longest_somebody = 12;
  for (std::size_t start = std::max(at.rest.size(), longest_somebody + 1) - longest_somebody;
       start < at.rest.size(); ++start) {
    Match end = at.fresh();
    end.rest = at.rest.subspan(start);
    if (fits(end.rest[0], "to|on") || !end.take_somebody() || !end.rest.empty()) continue;
    // A bare noun may be the end of some longer name.
    if (end.somebody->kind < Somebody::each ||
        !fits(at.rest[start], "a|an|another|all|each|every|target|your"))
      break;
    return {Unknown::phrase, unknown_in(at.rest.first(start), Unknown::phrase).words + " {who}"};
  }
  return unknown_in(at.rest, Unknown::phrase);
}

Unknown unknown_in(Words words, Unknown::Kind kind) {
  constexpr std::string_view gap_names = "nmkj";
  std::vector<std::string> pattern(words.begin(), words.end());
  std::size_t gaps = 0;
  for (std::string& word : pattern) {
    if (gaps < gap_names.size() && std::all_of(word.begin(), word.end(), is_digit))
      word = {'{', gap_names[gaps++], '}'};
  }
  return {kind, with_capital(text_of(pattern))};
}

}  // namespace attrition::engine::sheet
