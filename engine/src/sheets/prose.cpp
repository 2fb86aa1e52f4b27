#include "sheets/prose.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "document/english.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/letters.hpp"
#include "sheets/phrasebook.hpp"
#include "sheets/sentences.hpp"

namespace attrition::engine::sheet {
namespace {

using Words = std::span<const std::string>;

/// No card has more; what comes after them is left unread.
constexpr std::size_t max_sentences = 24;
constexpr std::size_t max_words = 60;

bool fits(std::string_view word, std::string_view choices) {
  if (is_among(word, choices, '|')) return true;
  if (choices[0] < 'A' || choices[0] > 'Z') return false;
  return std::any_of(synonyms.begin(), synonyms.end(), [&](const Synonyms& group) {
    return choices.find(group.name) != std::string_view::npos && is_among(word, group.words, '|');
  });
}

/// Reads one clause from the front of some words. A copy is a point to go back to.
struct Clause {
  Words rest;
  bool costs_x = false;
  std::string number{};
  const Recipient* recipient = nullptr;
  const Phrase* phrase = nullptr;

  bool take(std::string_view choices) {
    if (rest.empty() || !fits(rest[0], choices)) return false;
    rest = rest.subspan(1);
    return true;
  }

  bool take_number() {
    constexpr std::array spelt{"a|an|one", "two",   "three", "four", "five",
                               "six",      "seven", "eight", "nine", "ten"};
    take("+");
    if (rest.empty()) return false;
    const std::string& word = rest[0];
    number = word == "x" && costs_x ? "amount" : "";
    const bool is_figure = word.find_first_not_of("0123456789d") == std::string::npos;
    if (is_figure && is_digit(word.back())) number = word;
    for (std::size_t index = 0; index < spelt.size() && !is_figure; ++index) {
      if (is_among(word, spelt[index], '|')) number = std::to_string(index + 1);
    }
    rest = rest.subspan(1);
    return !number.empty();
  }

  bool take_recipient() {
    if (recipient != nullptr) return false;
    take("to|on");
    const Clause start = *this;
    for (const Recipient& candidate : recipients) {
      Clause tried = start;
      if (!tried.take_pattern(candidate.pattern)) continue;
      if (recipient != nullptr && tried.rest.size() >= rest.size()) continue;
      rest = tried.rest;
      recipient = &candidate;
    }
    return recipient != nullptr;
  }

  bool take_pattern(std::string_view pattern) {
    while (!pattern.empty()) {
      std::string_view part = pattern.substr(0, pattern.find(' '));
      pattern.remove_prefix(std::min(part.size() + 1, pattern.size()));
      const bool is_optional = part.ends_with('?');
      if (is_optional) part.remove_suffix(1);
      const Words before = rest;
      if (part == "#" ? take_number() : part == "@" ? take_recipient() : take(part)) continue;
      if (!is_optional) return false;
      rest = before;
    }
    return true;
  }

  [[nodiscard]] std::string_view aim() const {
    if (recipient == nullptr) return phrase->kind == Phrase::hits ? "enemy" : "";
    if (recipient->who != "target" || !recipient->aim.empty()) return recipient->aim;
    return phrase->kind == Phrase::helps ? "any" : "enemy";
  }

  [[nodiscard]] std::string statement() const {
    const std::string_view usual = phrase->kind == Phrase::hits ? "target" : "self";
    const std::string who(recipient == nullptr || recipient->who == usual ? "" : recipient->who);
    std::string text;
    for (const char c : phrase->effect) {
      switch (c) {
        case '#': text += number; break;
        case '@': text += who.empty() ? "" : (usual == "self" ? " for " : " to ") + who; break;
        case '~': text += who.empty() ? "" : who + '.'; break;
        default: text += c;
      }
    }
    return text;
  }
};

std::optional<Clause> longest_clause(Words words, bool costs_x) {
  std::optional<Clause> longest;
  const Clause bare{.rest = words, .costs_x = costs_x};
  // Many phrases start with a recipient, which is slow to find, so it is found once.
  Clause led = bare;
  const bool has_subject = led.take_recipient();
  for (const Phrase& phrase : phrases) {
    std::string_view pattern = phrase.pattern;
    if (pattern.starts_with("@ ") && !has_subject) continue;
    Clause clause = pattern[0] == '@' && has_subject ? led : bare;
    if (pattern[0] == '@') pattern.remove_prefix(pattern.find(' ') + 1);
    clause.phrase = &phrase;
    if (!clause.take_pattern(pattern)) continue;
    if (!longest || clause.rest.size() < longest->rest.size()) longest = clause;
  }
  return longest;
}

/// The statement, repeated if "twice" or "3 times" follows.
std::string take_statement(Clause& clause) {
  std::string once = clause.statement();
  if (once.empty()) return once;
  if (clause.take("twice")) return fill_in("repeat 2 { {} }", {once});
  Clause counted = clause;
  if (!counted.take_pattern("# times")) return once;
  clause.rest = counted.rest;
  return fill_in("repeat {} { {} }", {counted.number, once});
}

/// Adds the clauses that a sentence opens with. Returns whether they are all of it.
bool read_sentence(Words words, bool costs_x, Checker& checker, Reading& reading) {
  if (words[0] == "then") words = words.subspan(1);
  Reading pending = reading;
  while (std::optional<Clause> clause = longest_clause(words, costs_x)) {
    // A card has one target, so it cannot hit an enemy and heal an ally.
    const std::string_view aim = clause->aim();
    if (!aim.empty() && !pending.aim.empty() && aim != pending.aim) return false;
    // After "each enemy takes 2 and", it is not plain who is meant.
    const bool has_subject = clause->phrase->pattern[0] == '@' && clause->recipient != nullptr &&
                             clause->recipient->who != "self";
    const std::string statement = take_statement(*clause);
    if (!checker.objection("effect", statement).empty()) return false;
    if (!aim.empty()) pending.aim = aim;
    pending.effect = run_together({pending.effect, statement}, "; ");
    pending.lost |= clause->phrase->kind == Phrase::is_lost;
    pending.unplayable |= clause->phrase->kind == Phrase::is_unplayable;

    // What follows a mere comma may be a condition, so the clause waits for it to be understood.
    const bool paused = clause->take(",");
    bool stands = clause->rest.empty();
    while (clause->take(";|and|&|then")) stands = true;
    if (stands) reading = pending;
    if (clause->rest.empty()) return true;
    if ((!stands && !paused) || has_subject) return false;
    words = clause->rest;
  }
  return false;
}

/// The sentences after "Choose one:" or "At dawn:" are not things that the card just does.
bool governs_the_rest(Words words) {
  return words[0] == "choose" || std::find(words.begin(), words.end(), ":") != words.end();
}

}  // namespace

const char* Reading::mark() const {
  if (effect.empty() && !unplayable) return lost && unread.empty() ? "full" : "none";
  return unread.empty() ? "full" : "partial";
}

Reading read_prose(std::string_view text, bool costs_x, Checker& checker) {
  Reading reading;
  std::size_t left = max_sentences;
  bool may_hold_code = true;
  for (const std::string& sentence : sentences_of(text)) {
    if (left == 0) {
      if (reading.unread.empty()) reading.unread.emplace_back();
      reading.unread.back() += (reading.unread.back().empty() ? "" : ". ") + sentence;
      continue;
    }
    --left;
    const std::vector<std::string> words = words_of(sentence);
    Reading as_prose = reading;
    const bool is_whole =
        words.size() <= max_words && read_sentence(words, costs_x, checker, as_prose);
    if (!is_whole && may_hold_code && sentence.find_first_of("=;{") != std::string::npos) {
      may_hold_code = checker.objection("effect", sentence).empty();
      if (may_hold_code) {
        reading.effect = run_together({reading.effect, sentence}, "; ");
        continue;
      }
    }
    reading = as_prose;
    if (is_whole) continue;
    reading.unread.push_back(sentence);
    if (governs_the_rest(words)) left = 0;
  }
  return reading;
}

}  // namespace attrition::engine::sheet
