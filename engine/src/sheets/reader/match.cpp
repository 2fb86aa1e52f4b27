#include "sheets/reader/match.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "document/english.hpp"
#include "sheets/cells.hpp"
#include "sheets/letters.hpp"
#include "sheets/reader/phrasebook.hpp"

namespace attrition::engine::sheet {
namespace {

/// Where the group ends whose opening bracket came just before `pattern`.
std::size_t closing_bracket(std::string_view pattern) {
  std::size_t at = 0;
  for (int depth = 1; depth > 0; ++at)
    depth += pattern[at] == '[' ? 1 : pattern[at] == ']' ? -1 : 0;
  return at - 1;
}

}  // namespace

bool fits(std::string_view word, std::string_view choices) {
  if (is_among(word, choices, '|')) return true;
  // Synonyms come before any other choice.
  while (!choices.empty() && choices[0] >= 'A' && choices[0] <= 'Z') {
    const std::string_view name = choices.substr(0, choices.find('|'));
    for (const Synonyms& group : synonyms) {
      if (group.name[0] == name[0] && group.name == name && is_among(word, group.words, '|'))
        return true;
    }
    choices.remove_prefix(std::min(name.size() + 1, choices.size()));
  }
  return false;
}

bool has_any(Words words, std::string_view choices) {
  return std::any_of(words.begin(), words.end(),
                     [&](const std::string& word) { return fits(word, choices); });
}

bool Match::take(std::string_view choices) {
  if (rest.empty() || !fits(rest[0], choices)) return false;
  rest = rest.subspan(1);
  return true;
}

bool Match::take_words(Words words) {
  if (words.empty() || words.size() > rest.size()) return false;
  if (!std::equal(words.begin(), words.end(), rest.begin(), is_form_of)) return false;
  rest = rest.subspan(words.size());
  return true;
}

bool Match::take_name(const std::vector<Name>& names) {
  if (rest.empty()) return false;
  // There may be thousands, and a plural keeps the first letters of its singular.
  const std::string_view letters = std::string_view(rest[0]).substr(0, 2);
  auto name = std::partition_point(names.begin(), names.end(),
                                   [&](const Name& each) { return each.words[0] < letters; });
  const Words start = rest;
  Words shortest_rest = rest;
  for (; name != names.end() && name->words[0].starts_with(letters); ++name) {
    if (take_words(name->words) && rest.size() < shortest_rest.size()) {
      shortest_rest = rest;
      thing = name->id;
    }
    rest = start;
  }
  rest = shortest_rest;
  return rest.size() < start.size();
}

bool Match::take_card() {
  if (!take_name(vocabulary->cards)) return false;
  if (!take_pattern("UNIT token|tokens")) take("CARD|token|tokens");
  return true;
}

bool Match::take_tag() {
  if (!take_name(vocabulary->card_tags)) return false;
  take("CARD");
  return true;
}

bool Match::take_damage_kind() {
  if (!rest.empty()) thing = rest[0];
  return take(damage_kinds);
}

bool Match::take_health(std::string_view choices) {
  if (take_pattern("hit point|points") || take_pattern("point|points of hp|health|life"))
    return true;
  if (!take(choices)) return false;
  take("point|points");
  return true;
}

bool Match::take_number() {
  constexpr std::array spelt{"a|an|one", "two",   "three", "four", "five",
                             "six",      "seven", "eight", "nine", "ten"};
  const Words words = rest.subspan(!rest.empty() && rest[0] == "+" ? 1 : 0);
  if (words.empty()) return false;
  const std::string& word = words[0];
  std::string found = word == "x" && bearer->costs_x ? "amount" : "";
  const bool is_figure = word.find_first_not_of("0123456789d") == std::string::npos;
  if (is_figure && is_digit(word.back())) found = word;
  for (std::size_t index = 0; index < spelt.size() && !is_figure; ++index) {
    if (is_among(word, spelt[index], '|')) found = std::to_string(index + 1);
  }
  if (found.empty()) return false;
  number = std::move(found);
  has_plus = words.size() < rest.size();
  rest = words.subspan(1);
  const bool is_dice = is_figure && word.find('d') != std::string::npos;
  if (int more = 0; is_dice && take_signed(more))
    number = fill_in("({} {} {})", {number, more < 0 ? "-" : "+", std::abs(more)});
  return true;
}

bool Match::take_some() {
  if (take_number()) return true;
  // "Any cards" may be more than one.
  return rest.size() > 1 && !rest[1].ends_with('s') && take("any|another|target");
}

bool Match::take_stats() {
  if (rest.size() < 3 || rest[1] != "/") return false;
  stats = number_pair_in(text_of(rest.first(3)));
  if (stats) rest = rest.subspan(3);
  return stats.has_value();
}

bool Match::take_or_less() {
  const bool is_less = take_pattern("or less|fewer|lower");
  if (!is_less && !take_pattern("or more|greater|higher")) return false;
  comparison = (is_less ? "<= " : ">= ") + number;
  return true;
}

bool Match::take_comparison() {
  static constexpr auto forms = std::to_array<Meaning>({
      {"# or less|fewer|lower", "<= "},
      {"# or more|greater|higher", ">= "},
      {"# +", ">= "},
      {"at most #", "<= "},
      {"at least #", ">= "},
      {"less|fewer than #", "< "},
      {"more|greater than #", "> "},
      {"below|under #", "< "},
      {"above|over #", "> "},
      {"exactly #", "== "},
  });
  if (take("no")) {
    comparison = "== 0";
    return true;
  }
  for (const auto& [pattern, sign] : forms) {
    Match tried = fresh();
    if (!tried.take_pattern(pattern)) continue;
    comparison = std::string(sign) + tried.number;
    rest = tried.rest;
    return true;
  }
  return false;
}

bool Match::take_signed(int& amount) {
  if (rest.size() < 2 || !is_among(rest[0], "+ -") || !is_digit(rest[1].back())) return false;
  const std::optional<std::int32_t> size = whole_number_in(rest[1]);
  if (!size) return false;
  amount = rest[0] == "-" ? -*size : *size;
  rest = rest.subspan(2);
  return true;
}

bool Match::take_bonus() {
  const Words start = rest;
  for (Words read = rest;; read = rest) {
    if (read.size() < start.size() && !take(",|and")) return true;
    take("and");
    int first = 0;
    int second = 0;
    const bool is_signed = take_signed(first);
    if (is_signed && take("/")) {
      if (!take_signed(second)) return (rest = read).size() < start.size();
      bonus.strength += first;
      bonus.hp += second;
    } else if (is_signed && take("ATTACK")) {
      bonus.strength += first;
    } else if (is_signed && take("HP|TOUGHNESS")) {
      bonus.hp += first;
    } else if (!is_signed && rest.size() > 1 && fits(rest[1], "ATTACK") &&
               whole_number_in(rest[0])) {
      bonus.strength += whole_number_in(rest[0]).value_or(0);
      rest = rest.subspan(2);
    } else if (!is_signed && take_name(vocabulary->keywords)) {
      bonus.keywords.push_back(thing);
    } else {
      rest = read;
      return rest.size() < start.size();
    }
    bonus.has_sign |= is_signed;
  }
}

bool Match::take_part(std::string_view part) {
  if (part.starts_with("HP")) return take_health(part);
  if (part == "DECK" && take_pattern("draw pile")) return true;
  if (part == "GRAVE" && take_pattern("discard pile")) return true;
  if (part.size() > 1) return take(part);
  switch (part[0]) {
    case '#': return take_number();
    case '!': return take_some();
    case '/': return take_stats();
    case '<': return take_or_less();
    case '*': return take_damage_kind();
    case '@': return take_somebody();
    case '$': return take_name(vocabulary->resources);
    case '%': return take_name(vocabulary->keywords);
    case '=': return take_card();
    case '^': return take_tag();
    case '&': return take_bonus();
    case '~': return take_comparison();
    default: return take(part);
  }
}

bool Match::take_pattern(std::string_view pattern) {
  const Words start = rest;
  while (!pattern.empty()) {
    std::string_view part = pattern.substr(0, pattern.find(' '));
    pattern.remove_prefix(std::min(part.size() + 1, pattern.size()));
    if (part[0] == '[') {
      const std::size_t end = closing_bracket(pattern);
      take_pattern(pattern.substr(0, end - 1));
      pattern.remove_prefix(std::min(end + 2, pattern.size()));
      continue;
    }
    const bool is_optional = part.ends_with('?');
    if (is_optional) part.remove_suffix(1);
    if (take_part(part) || is_optional) continue;
    rest = start;
    return false;
  }
  return true;
}

bool Match::take_own(const OwnPhrase& phrase) {
  const Words start = rest;
  for (const std::string& word : phrase.words) {
    const bool is_gap = word[0] == '{';
    const bool is_negative = is_gap && word != "{who}" && take("-");
    if (word == "{who}" ? take_somebody() : is_gap ? take_number() : take_words({&word, 1})) {
      if (is_gap && word != "{who}")
        gaps.emplace_back(word.substr(1, word.size() - 2), is_negative ? '-' + number : number);
      continue;
    }
    rest = start;
    return false;
  }
  return true;
}

}  // namespace attrition::engine::sheet
