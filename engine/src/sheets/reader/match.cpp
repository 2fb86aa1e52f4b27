#include "sheets/reader/match.hpp"

#include <algorithm>
#include <array>

#include "sheets/cells.hpp"
#include "sheets/letters.hpp"
#include "sheets/reader/phrasebook.hpp"

namespace attrition::engine::sheet {

bool fits(std::string_view word, std::string_view choices) {
  if (is_among(word, choices, '|')) return true;
  // Synonyms come before any other choice.
  while (!choices.empty() && choices[0] >= 'A' && choices[0] <= 'Z') {
    const std::string_view name = choices.substr(0, choices.find('|'));
    for (const Synonyms& group : synonyms) {
      if (group.name == name && is_among(word, group.words, '|')) return true;
    }
    choices.remove_prefix(std::min(name.size() + 1, choices.size()));
  }
  return false;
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
  const Words start = rest;
  Words shortest_rest = rest;
  for (const Name& name : names) {
    if (take_words(name.words) && rest.size() < shortest_rest.size()) {
      shortest_rest = rest;
      thing = name.id;
    }
    rest = start;
  }
  rest = shortest_rest;
  return rest.size() < start.size();
}

bool Match::take_card() {
  if (rest.empty()) return false;
  // There may be thousands, and a plural keeps the first letters of its singular.
  const std::string start = rest[0].substr(0, 2);
  const std::vector<Name>& cards = vocabulary->cards;
  const auto first = std::partition_point(cards.begin(), cards.end(),
                                          [&](const Name& name) { return name.words[0] < start; });
  const auto last = std::partition_point(
      first, cards.end(), [&](const Name& name) { return name.words[0].starts_with(start); });
  if (!take_name({first, last})) return false;
  take("CARD|token|tokens");
  return true;
}

bool Match::take_tag() {
  if (!take_name(vocabulary->card_tags)) return false;
  take("CARD");
  return true;
}

bool Match::take_health(std::string_view choices) {
  if (take_pattern("hit point|points")) return true;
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
  return true;
}

bool Match::take_comparison() {
  static constexpr auto forms = std::to_array<Meaning>({
      {"# or less|fewer|lower", "<= "},
      {"# or more|greater|higher", ">= "},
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
    if (is_signed && take("/") && take_signed(second)) {
      bonus.strength += first;
      bonus.hp += second;
    } else if (is_signed && take("ATTACK")) {
      bonus.strength += first;
    } else if (is_signed && take("HP|toughness")) {
      bonus.hp += first;
    } else if (!is_signed && take_name(vocabulary->keywords)) {
      bonus.keywords.push_back(thing);
    } else {
      rest = read;
      return rest.size() < start.size();
    }
  }
}

bool Match::take_noun(Somebody& found) {
  const Words start = rest;
  const bool has_units = !vocabulary->units.empty();
  found.is_other |= take("other");
  if (take("random")) found.kind = found.kind == Somebody::one ? Somebody::random : found.kind;
  bool is_noun = false;
  if (take("enemy|enemies|foe|foes|opposing")) {
    found.among = "enemies";
    is_noun = true;
  } else if (take("opponent|opponents")) {
    found.among = "enemies";
    is_noun = found.is_player = true;
    if (Match owned = fresh(); owned.take_pattern("' s? UNIT")) take_pattern("' s?");
  } else if (take("ally|allies")) {
    found.among = found.kind == Somebody::one && !found.is_other ? "party" : "allies";
    is_noun = true;
  } else if (take("friendly|allied")) {
    found.among = "party";
  }
  if (!rest.empty() && !fits(rest[0], "UNIT") && !found.is_player) {
    Match tagged = fresh();
    if (tagged.take_name(vocabulary->unit_tags)) {
      found.tests.push_back("is(" + tagged.thing + ')');
      rest = tagged.rest;
      is_noun = found.is_unit = true;
    }
  }
  if (has_units && take("UNIT")) {
    is_noun = found.is_unit = true;
    found.is_player = false;
    if (found.among == "allies") found.among = "party";
    if (take_pattern("or player|hero")) found.is_unit = false;
  } else if (!found.is_unit && take("player|players|hero|heroes")) {
    is_noun = found.is_player = true;
  } else if (vocabulary->is_coop && !bearer->is_monsters && take("monster|monsters|boss")) {
    found.among = "enemies";
    is_noun = true;
  } else if (take("character|characters")) {
    is_noun = true;
  }
  if (!take_pattern("in play")) take_pattern("on the FIELD");
  if (take_pattern("you control")) found.among = "party";
  if (take_pattern("your|an opponent|opponents controls|control")) found.among = "enemies";
  for (const auto& [pattern, value] : {Meaning{"with ~ HP", "hp "},
                                       {"with ~ ATTACK", "strength "},
                                       {"with HP ~", "hp "},
                                       {"with ATTACK ~", "strength "}}) {
    Match tested = fresh();
    if (!tested.take_pattern(pattern)) continue;
    found.tests.push_back(std::string(value) + tested.comparison);
    rest = tested.rest;
  }
  if (found.is_other && found.is_player && found.among.empty())
    found.among = vocabulary->is_one_on_one ? "enemies" : "allies";
  if (found.among.empty() && !found.is_player) found.among = usual_side;
  if (found.among.empty() && vocabulary->is_coop) found.among = "heroes";
  if (found.is_other && found.among == "party") found.among = "allies";
  if (found.among.empty()) found.among = "everyone";
  if (found.is_player) found.is_other = false;
  // "Other" has to mean other than this unit. No WHO means every enemy but the last target.
  const bool is_plain = found.among == "allies" || (found.among == "everyone" && bearer->is_unit);
  if (!is_noun || (found.is_other && !is_plain)) rest = start;
  return rest.size() < start.size();
}

bool Match::take_somebody() {
  if (somebody) return false;
  const Words start = rest;
  const auto found = [&](Somebody meant) {
    somebody = std::move(meant);
    return true;
  };
  take("to|on");
  if (take_pattern("your hero") || take("you|yourself|self")) return found({Somebody::you});
  if (bearer->is_unit &&
      (take_pattern("this UNIT|card?") || take("itself") || take_words(bearer->name)))
    return found({.kind = Somebody::this_unit, .is_unit = true});
  if (take("it|them|they") || take_pattern("that UNIT|player|enemy|opponent"))
    return found({Somebody::it});
  if (take("everyone")) return found({Somebody::each, "everyone"});
  if (take_pattern("the|your? party")) return found({Somebody::each, "party"});
  if (take_pattern("any target")) return found({Somebody::one, "everyone"});

  const Words before_noun = rest;
  Somebody group{Somebody::one};
  const bool is_every = take("all|each|every");
  if (is_every) take("of");
  const bool is_yours = take("your");
  const bool is_definite = is_yours || take("the");
  group.is_other = take("another");
  const bool is_indefinite = take("a|an|one|any") || group.is_other;
  const bool has_article = take("target|chosen") || is_indefinite;
  const Words noun = rest;
  if (is_every) group.kind = Somebody::each;
  if (is_yours) group.among = "party";
  if (take_noun(group)) {
    const auto is_plural = [](const std::string& word) {
      return word.ends_with('s') && !is_among(word, "less controls");
    };
    const bool is_many = std::any_of(noun.begin(), noun.end() - std::ssize(rest), is_plural);
    if (is_many && !has_article) group.kind = Somebody::each;
    // "The creature" is one that was spoken of before.
    if (!is_definite || !group.is_unit || group.kind == Somebody::each) return found(group);
  }
  rest = before_noun;
  if (take_pattern("a|the? chosen? target")) return found({Somebody::the_target});
  rest = start;
  return false;
}

bool Match::take_part(std::string_view part) {
  if (part.starts_with("HP")) return take_health(part);
  if (part.size() > 1) return take(part);
  switch (part[0]) {
    case '#': return take_number();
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
