#include "text/card_text.hpp"

#include <array>
#include <utility>

#include "document/english.hpp"
#include "text/effect_text.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

/// How a trigger opens a sentence, for its owner and for others, and what it calls things.
struct TriggerWords {
  const char* own;
  const char* others = "";
  const char* amount = "the amount";
  const char* target = "the other actor";
  const char* kind = "it";
};

constexpr std::array<TriggerWords, trigger_count - 1> trigger_words{{
    {"at the start of the game"},
    {"at the start of each round"},
    {"at the end of each round"},
    {"at each beat"},
    {"as the party sets out"},
    {"as the party enters a room"},
    {"as a fight begins", "", "the amount", "the other actor", "the fight"},
    {"when a fight is won", "", "the amount", "the other actor", "the fight"},
    {"when the party retreats"},
    {"when the party is back in town", "", "the amount", "the other actor", "the outcome"},
    {"at the end of each week"},
    {"at the start of your turn", "when {} starts a turn"},
    {"at the end of your turn", "when {} ends a turn"},
    {"when you rest", "when {} rests", "the amount", "the other actor", "the rest"},
    {"when you reshuffle", "when {} reshuffles"},
    {"when you have no card to draw", "when {} has no card to draw"},
    {"when you go out", "when {} goes out"},
    {"when you are summoned", "when {} is summoned"},
    {"when you play a card", "when {} plays a card", "the mana paid", "its target", "the mode"},
    {"when you draw a card", "when {} draws a card"},
    {"when you lose hp to a hit", "when {} loses hp to a hit", "the hp lost", "the attacker",
     "the hit"},
    {"when you are healed", "when {} is healed", "the hp gained", "the healer", "the healing"},
    {"when you discard a card", "when {} discards a card"},
    {"when you lose a card", "when {} loses a card"},
    {"when you shuffle", "when {} shuffles"},
    {"as each phase of your turn begins", "when {} begins a phase"},
    {"when you are playing a card", "when {} is playing a card", "the mana paid", "its player",
     "the mode"},
    {"when you deal a hit", "when {} deals a hit", "the damage", "the victim", "the hit"},
    {"when you take a hit", "when {} takes a hit", "the damage", "the attacker", "the hit"},
    {"when you would be healed", "when {} would be healed", "the healing", "the healer",
     "the healing"},
    {"when you pay mana", "when {} pays mana", "the cost", "the target", "the mode"},
}};
static_assert(trigger_words.back().own != nullptr, "each trigger needs its words");

/// "an ally" for "each ally".
std::string any_one_of(std::string group) {
  if (!group.starts_with("each ")) return group;
  const bool vowel = std::string_view("aeiouAEIOU").find(group[5]) != std::string_view::npos;
  return group.replace(0, 4, vowel ? "an" : "a");
}

std::string occasion_of(Wording& wording, const Rule& rule) {
  if (rule.on == Trigger::threshold) {
    const auto& [value, comparison, bound] = rule.threshold;
    const Who owner{rule.of ? Who::Kind::subject : Who::Kind::self};
    const std::string test = fill_in("as soon as {} {}", {wording.value_of(owner, value),
                                                          wording.comparison(comparison, bound)});
    return rule.of ? fill_in("for {}, {}", {wording.one(*rule.of), test}) : test;
  }
  const TriggerWords& words = trigger_words[static_cast<int>(rule.on)];
  wording.voice.amount = words.amount;
  wording.voice.target = words.target;
  wording.voice.kind = words.kind;
  if (!rule.of || is_game_event(rule.on)) return words.own;
  return fill_in(words.others, {any_one_of(wording.one(*rule.of))});
}

std::string condition_sentence(Wording& wording, const Play& play) {
  if (play.condition.is_constant()) return play.condition.is(0) ? "Unplayable." : "";
  return as_sentence("only if " + wording.condition(play.condition));
}

std::string as_sentences(std::vector<std::string> clauses) {
  for (std::string& clause : clauses) clause = as_sentence(clause);
  return run_together(clauses, " ");
}

std::string effect_sentences(Wording& wording, const Play& play) {
  constexpr std::array first_mentions{"", "an enemy", "a party member", "any actor"};
  const std::string first_mention = first_mentions[static_cast<int>(play.aim)];
  wording.voice.new_target = first_mention;
  std::vector<std::string> clauses = effect_clauses(wording, play.effect);
  // "The target" must not come before the words that introduce it, nor in another branch.
  const std::string text = run_together(clauses, " ");
  const std::size_t reference = text.find(wording.voice.target);
  const bool is_introduced =
      text.find(first_mention) < reference && text.find("; o") == std::string::npos;
  if (play.aim != Aim::none && !is_introduced &&
      (reference != std::string::npos || !wording.voice.new_target.empty())) {
    wording.voice.new_target.clear();
    clauses = effect_clauses(wording, play.effect);
    clauses.insert(clauses.begin(), "target " + first_mention);
  }
  return as_sentences(std::move(clauses));
}

Wording play_wording(const Ruleset& rules) {
  Wording wording(rules, {});
  wording.voice.kind = "the mode";
  return wording;
}

std::string karta_text(const Ruleset& rules, const Karta& karta, const Play& play) {
  std::vector<std::string> bonuses;
  if (karta.shield != 0) bonuses.push_back(fill_in("shield {}", {karta.shield}));
  for (int stat = 0; stat < 3; ++stat) {
    const std::int32_t bonus = karta.stats[stat];
    if (bonus == 0) continue;
    bonuses.push_back(fill_in("{}{} {}", {bonus > 0 ? "+" : "", bonus,
                                          value_names[static_cast<int>(Value::strength) + stat]}));
  }
  Wording wording = play_wording(rules);
  const std::string sacrifice = effect_sentences(wording, play);
  return run_together(
      {bonuses.empty() ? "Karta." : fill_in("Karta: {}.", {run_together(bonuses, ", ")}),
       sacrifice.empty() ? "" : "Sacrifice: " + sacrifice, condition_sentence(wording, play)},
      " ");
}

}  // namespace

std::string play_text(const Ruleset& rules, const Play& play) {
  if (!play.text.empty()) return play.text;
  Wording wording = play_wording(rules);
  return run_together({effect_sentences(wording, play), condition_sentence(wording, play),
                       play.stays ? "Stays in play." : "", play.lost ? "Lost after play." : ""},
                      " ");
}

std::string card_text(const Ruleset& rules, const CardKind& card) {
  if (!card.text.empty()) return card.text;
  std::vector<std::string> parts;
  const Play& first = card.plays.front();
  if (first.mode == Word::none) {
    parts.push_back(card.karta ? karta_text(rules, *card.karta, first) : play_text(rules, first));
  }
  if (!card.rules.empty() && !card.karta && (first.mode != Word::none || !first.stays)) {
    parts.emplace_back("While in play:");
  }
  for (const RuleId rule : card.rules) parts.push_back(rule_text(rules, rules.rules[rule]));
  for (const Formula& formula : card.formulas) {
    parts.push_back(fill_in("This card's {} is {}.", {id_as_words(rules.card_values[formula.value]),
                                                      Wording(rules, {}).number(formula.expr)}));
  }
  if (card.charges > 0) parts.push_back(count_of(card.charges, "charge") + '.');
  return run_together(parts, " ");
}

std::string rule_text(const Ruleset& rules, const Rule& rule) {
  if (!rule.text.empty()) return rule.text;
  Wording wording(rules, {});
  const std::string occasion = occasion_of(wording, rule);
  const std::string test = rule.condition.is(1) ? "" : "if " + wording.condition(rule.condition);
  const std::vector<std::string> clauses = effect_clauses(wording, rule.effect);
  if (clauses.empty()) return "";
  const std::string steps = clauses.size() == 1 ? clauses[0] : clause_series(clauses);
  std::string text = as_sentence(run_together({occasion, test, steps}, ", "));
  if (rule.once) text += " Only once.";
  if (!rule.who || *rule.who == everybody) return text;
  return fill_in("{}: {}", {with_capital(rules.casts[*rule.who].name), text});
}

std::string mission_text(const Ruleset& rules, const Mission& mission) {
  if (!mission.text.empty()) return mission.text;
  return as_sentence("win when " + Wording(rules, {}).condition(mission.condition));
}

}  // namespace attrition::engine
