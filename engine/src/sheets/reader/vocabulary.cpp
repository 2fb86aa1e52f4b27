#include "sheets/reader/vocabulary.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "language/lexer.hpp"
#include "sheets/reader/match.hpp"
#include "sheets/reader/phrasebook.hpp"
#include "sheets/reader/sentences.hpp"

namespace attrition::engine::sheet {
namespace {

void add_name(std::vector<Name>& names, std::string_view called, std::string_view id) {
  std::vector<std::string> words = words_of(called);
  if (!words.empty()) names.push_back({std::move(words), std::string(id)});
}

/// "wolf" for "Wolf (token)" and "Wolf Token"; else empty.
std::string token_name_in(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  std::erase_if(words, [](const std::string& word) { return fits(word, "(|)"); });
  if (words.empty() || words.back() != "token") return "";
  words.pop_back();
  return text_of(words);
}

/// Each tag, with the name by which an effect tests for it.
using Tags = std::set<std::pair<std::string, std::string>>;

/// A Human Soldier is a soldier too, so a word stands for a test of every tag that has it.
std::vector<Name> tag_names(const Tags& tags, const std::string& test) {
  constexpr std::size_t most_tags_tested = 12;
  std::map<std::string, std::vector<std::string>> tests;
  for (const auto& [tag, tested] : tags) {
    const std::string called = id_as_words(tag);
    const std::vector<std::string> words = words_of(called);
    tests[called].push_back(test + tested + ')');
    if (words.size() == 1 || has_any(words, "non|not|anti|of|the|and")) continue;
    for (const std::string& word : words) {
      if (word.size() > 2) tests[word].push_back(test + tested + ')');
    }
  }
  std::vector<Name> names;
  for (const auto& [called, all] : tests) {
    if (all.size() > most_tags_tested) continue;
    add_name(names, called, all.size() == 1 ? all[0] : '(' + run_together(all, " or ") + ')');
  }
  return names;
}

std::vector<std::string> words_and_gaps(std::string_view pattern) {
  std::vector<std::string> words;
  while (!pattern.empty()) {
    const std::size_t open = pattern.find('{');
    const std::size_t close = pattern.find('}', open);
    for (std::string& word : words_of(pattern.substr(0, close == pattern.npos ? close : open)))
      words.push_back(std::move(word));
    if (close == pattern.npos) break;
    words.push_back(lower_case(pattern.substr(open, close + 1 - open)));
    pattern.remove_prefix(close + 1);
  }
  if (!words.empty() && words.back() == ".") words.pop_back();
  return words;
}

bool is_read(const Ruleset& rules, Value value) {
  return std::any_of(rules.code.terms.begin(), rules.code.terms.end(), [&](const Term& term) {
    return (term.op == Op::stat || term.op == Op::value) && static_cast<Value>(term.id) == value;
  });
}

int delays_in(const Node& effect) {
  const std::vector<Token> tokens = tokenize(effect.string(), true);
  return static_cast<int>(std::count_if(tokens.begin(), tokens.end(),
                                        [](const Token& token) { return token.is("at"); }));
}

}  // namespace

int rules_used_by(const Node& card) {
  int count = delays_in(card["effect"]);
  for (const Node* holder : {&card, &card["unit"]}) {
    for (const Node& rule : (*holder)["rules"].items()) count += 1 + delays_in(rule["do"]);
  }
  return count;
}

Vocabulary::Vocabulary(const LoadedRuleset& loaded, const Node* taught)
    : ruleset(&loaded), checker_(loaded) {
  const Ruleset& rules = ruleset->rules;
  for (const Member& phrase : (taught != nullptr ? *taught : loaded.written["phrases"]).members()) {
    std::vector<std::string> words = words_and_gaps(phrase.key);
    if (!words.empty()) own_phrases.push_back({std::move(words), &phrase.value});
  }
  for (const Term& term : rules.code.terms) {
    if (term.op == Op::card_value) values_read.insert(rules.card_values[term.id]);
  }
  reads_strength = is_read(rules, Value::strength);
  is_one_on_one = rules.sides.size() == 2 && rules.sides[0].actors.size() == 1 &&
                  rules.sides[1].actors.size() == 1;
  is_sandbox = ruleset->written["sheet"]["game"].string() == "sandbox";
  is_coop = ruleset->written["sheet"]["game"].string() == "coop" && rules.sides[0].id == "heroes";
  has_supply = ruleset->written["piles"].find("supply") != nullptr && has_track("coins");
  rules_left = limits::rules - static_cast<int>(rules.rules.size());
  add_resources();
  add_keywords();
  add_cards();
  for (std::vector<Name>* names : {&resources, &keywords, &unit_tags, &card_tags, &cards}) {
    std::stable_sort(names->begin(), names->end(),
                     [](const Name& one, const Name& other) { return one.words < other.words; });
  }
}

void Vocabulary::add_resources() {
  const Ruleset& rules = ruleset->rules;
  for (const Track& track : rules.tracks) {
    add_name(resources, track.name, track.id);
    add_name(resources, id_as_words(track.id), track.id);
  }
  if (rules.mana_for != nobody_at_all) {
    for (const std::string_view name : {"mana", "energy", "⚡"}) add_name(resources, name, "mana");
    add_name(resources, ruleset->written["sheet"]["mana"].string(), "mana");
  }
  if (has_track("coins")) {
    for (const std::string_view name : {"gold", "money", "💰", "🪙"})
      add_name(resources, name, "coins");
  }
  if (reads_strength) add_name(resources, "strength", "strength");
  if (is_read(rules, Value::spirit)) add_name(resources, "spirit", "spirit");
  if (rules.speed.system != SpeedSettings::System::none || is_read(rules, Value::speed))
    add_name(resources, "speed", "speed");
}

void Vocabulary::add_keywords() {
  const Ruleset& rules = ruleset->rules;
  for (std::uint32_t id = 0; id < rules.keywords.size(); ++id) {
    const Keyword& keyword = rules.keywords[id];
    const Node* own = ruleset->written["keywords"].find(keyword.id);
    const auto acts = [](const Member& key) { return key.key != "name" && key.key != "text"; };
    const auto tests_it = [id](const Term& term) {
      return (term.op == Op::has || term.op == Op::card_has) && term.id == id;
    };
    if (own != nullptr && std::none_of(own->members().begin(), own->members().end(), acts) &&
        std::none_of(rules.code.terms.begin(), rules.code.terms.end(), tests_it)) {
      continue;
    }
    add_name(keywords, keyword.name, keyword.id);
    add_name(keywords, id_as_words(keyword.id), keyword.id);
  }
  const auto add_if_known = [&](std::string_view called, std::string_view id) {
    const auto is_it = [&](const Name& name) { return name.id == id; };
    if (std::any_of(keywords.begin(), keywords.end(), is_it)) add_name(keywords, called, id);
  };
  for (const OwnPhrase& phrase : own_phrases)
    add_if_known(text_of(phrase.words), (*phrase.meaning)["keyword"].string());
  for (const auto& [called, id] : other_keyword_names) add_if_known(called, id);
}

void Vocabulary::add_cards() {
  const Ruleset& rules = ruleset->rules;
  Tags tags;
  Tags tags_of_cards;
  for (const CardKind& card : rules.cards) {
    add_name(cards, card.name, card.id);
    for (const std::string& tag : card.tags) tags_of_cards.emplace(tag, tag);
    if (!card.is_unit()) continue;
    units.insert(card.id);
    const std::vector<std::string>& own = rules.actors[card.unit].tags;
    for (const std::string& tag : own) tags.emplace(tag, tag);
    // No unit has the tag `goblin` if that is the id of one, so the goblins go by their ids.
    for (const std::string& tag : card.tags) {
      if (std::find(own.begin(), own.end(), tag) == own.end()) tags.emplace(tag, card.id);
    }
  }
  // These come last, so that a card with just that name is found first.
  for (const CardKind& card : rules.cards) add_name(cards, token_name_in(card.name), card.id);
  unit_tags = tag_names(tags, "{of}is(");
  card_tags = tag_names(tags_of_cards, "card_is(");
}

std::string Vocabulary::objection(std::string_view key, std::string_view code, const Node& card) {
  return checker_.objection(key, code, card);
}

bool Vocabulary::takes(const Node& keys, const Node& card) {
  return rules_used_by(keys) <= rules_left && checker_.objection_to_keys(keys, card).empty();
}

bool Vocabulary::has_track(std::string_view id) const {
  const auto& tracks = ruleset->rules.tracks;
  return std::any_of(tracks.begin(), tracks.end(),
                     [&](const Track& track) { return track.id == id; });
}

bool Vocabulary::takes_a_number(std::string_view keyword) const {
  const auto& known = ruleset->rules.keywords;
  return ruleset->written["keywords"].find(keyword) != nullptr ||
         std::any_of(known.begin(), known.end(), [&](const Keyword& each) {
           return each.id == keyword && each.text.find("{n}") != std::string::npos;
         });
}

}  // namespace attrition::engine::sheet
