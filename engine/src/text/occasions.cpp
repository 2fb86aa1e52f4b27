#include "text/occasions.hpp"

#include <array>

#include "document/english.hpp"
#include "document/strings.hpp"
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
    {"at the start of each phase of your turn", "when {} begins a phase"},
    {"when you are about to play a card", "when {} is about to play a card", "the mana paid",
     "its player", "the mode"},
    {"when you deal a hit", "when {} deals a hit", "the damage", "the victim", "the hit"},
    {"when you take a hit", "when {} takes a hit", "the damage", "the attacker", "the hit"},
    {"when you would be healed", "when {} would be healed", "the healing", "the healer",
     "the healing"},
    {"when you pay mana", "when {} pays mana", "the cost", "the target", "the mode"},
}};
static_assert(trigger_words.back().own != nullptr, "each trigger needs its words");

const TriggerWords& trigger_words_of(Trigger on) { return trigger_words[static_cast<int>(on)]; }

/// For an event of the game, or of `self`.
std::string own_occasion(const Wording& wording, Trigger on) {
  const Voice& voice = wording.voice;
  std::string words = trigger_words_of(on).own;
  if (voice.self == "you" || is_game_event(on)) return words;
  if (!words.starts_with("at ")) return fill_in(trigger_words_of(on).others, {voice.self});
  const bool shares_your_turn =
      voice.owner == "you" && wording.rules.order.kind == OrderSettings::Kind::side;
  if (!shares_your_turn) words = replace_all(words, "your", possessive(voice.self));
  return words;
}

/// "buy", for a test of the phase; nothing if there is no such test.
std::string take_phase(const Ruleset& rules, Tests& tests) {
  for (auto test = tests.begin(); test != tests.end(); ++test) {
    const Term& root = rules.code.terms[test->term];
    if (root.op != Op::phase_is) continue;
    tests.erase(test);
    return id_as_words(rules.phases[root.id]);
  }
  return "";
}

}  // namespace

std::string occasion_of(Wording& wording, Trigger on, const std::optional<Who>& of, Tests& tests) {
  const TriggerWords& words = trigger_words_of(on);
  Voice& voice = wording.voice;
  voice.amount = words.amount;
  voice.target = words.target;
  voice.kind = words.kind;
  voice.card = "that card";
  voice.answers_hit = on == Trigger::taking;

  std::string occasion = own_occasion(wording, on);
  voice.subject = voice.self;
  if (of && !is_game_event(on)) {
    const std::string actor = any_one_of(wording.narrowed(*of, tests, Who::Kind::subject));
    voice.subject = that_one_of(actor);
    occasion = actor == "you" ? words.own : fill_in(words.others, {actor});
  }
  if (on == Trigger::playing) voice.target = voice.subject;
  if (occasion.ends_with(" a card"))
    occasion =
        replace_all(occasion, "a card", with_article(wording.card_adjective(tests) + "card"));
  const std::string paid_for = on == Trigger::paying ? wording.card_adjective(tests) : "";
  if (!paid_for.empty())
    occasion = replace_all(occasion, " mana", " for " + with_article(paid_for + "card"));
  const std::string phase = on == Trigger::phase ? take_phase(wording.rules, tests) : "";
  if (!phase.empty()) {
    occasion = replace_all(occasion, "each phase of ", "");
    occasion = replace_all(occasion, " turn", fill_in(" {} phase", {phase}));
    occasion = replace_all(occasion, "a phase", fill_in("the {} phase", {phase}));
  }
  return occasion;
}

std::string occasion_of(Wording& wording, const Rule& rule, Tests& tests) {
  if (rule.on != Trigger::threshold) return occasion_of(wording, rule.on, rule.of, tests);
  const auto& [value, comparison, bound] = rule.threshold;
  const Who owner{rule.of ? Who::Kind::subject : Who::Kind::self};
  const std::string test = fill_in(
      "as soon as {} {}", {wording.value_of(owner, value), wording.comparison(comparison, bound)});
  return rule.of ? fill_in("for {}, {}", {wording.one(*rule.of), test}) : test;
}

std::string next_occasion(Wording& wording, const Delay& delay) {
  const TriggerWords& words = trigger_words_of(delay.on);
  Voice& voice = wording.voice;
  if (delay.event_has_target) {
    voice.target = words.target;
    voice.is_aimed = true;
  }
  if (delay.event_has_card) voice.card = "that card";
  if (delay.event_has_amount) voice.amount = words.amount;
  if (delay.event_has_kind) voice.kind = words.kind;
  voice.answers_hit = delay.on == Trigger::taking;

  // On `paying`, it waits for a card and passes over abilities.
  std::string occasion =
      own_occasion(wording, delay.on == Trigger::paying ? Trigger::play : delay.on);
  if (!occasion.starts_with("at ")) return occasion.replace(0, occasion.find(' '), "the next time");
  if (delay.on == Trigger::turn_start) occasion = replace_all(occasion, " turn", " next turn");
  occasion = replace_all(occasion, "end of each", "end of the");
  occasion = replace_all(occasion, "each", "the next");
  return occasion;
}

}  // namespace attrition::engine
