#include "text/card_text.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "text/effect_text.hpp"
#include "text/names.hpp"
#include "text/occasions.hpp"

namespace attrition::engine {
namespace {

/// A card's text is addressed to its player.
Voice player_voice() {
  Voice voice;
  voice.owner = "you";
  return voice;
}

Voice unit_voice() {
  Voice voice = player_voice();
  voice.self = voice.source = "this unit";
  return voice;
}

bool bears(const std::vector<KeywordCount>& keywords, int id) {
  return any_of(keywords, [id](KeywordCount each) { return each.id == id; });
}

/// Its bearer is "it", unless only cards bear it, whose rules are their player's.
Voice keyword_voice(const Ruleset& rules, int id, std::int32_t number) {
  const auto has_it = [id](const auto& bearer) { return bears(bearer.keywords, id); };
  const bool is_for_cards = any_of(rules.cards, has_it) && none_of(rules.actors, has_it);
  Voice voice = is_for_cards ? player_voice() : Voice::about("it", "");
  voice.keyword = id;
  voice.keyword_number = number > 0 ? std::to_string(number) : "N";
  return voice;
}

Voice voice_of(const Ruleset& rules, Origin owner) {
  if (owner.kind == Origin::Kind::keyword) return keyword_voice(rules, owner.id, 0);
  if (owner.kind == Origin::Kind::actor && rules.actors[owner.id].is_unit()) return unit_voice();
  return owner.kind == Origin::Kind::actor || owner.kind == Origin::Kind::card ? player_voice()
                                                                               : Voice{};
}

std::string only_if(Wording& wording, const Tests& tests) {
  if (tests.size() == 1 && tests[0].is_constant()) return tests[0].is(0) ? "Unplayable." : "";
  return tests.empty() ? "" : as_sentence("only if " + wording.all_of(tests));
}

std::string as_sentences(std::vector<std::string> clauses) {
  for (std::string& clause : clauses) clause = as_sentence(clause);
  return run_together(clauses, " ");
}

/// `tests` are the play's condition. One that the target is a unit goes into its first mention.
std::vector<std::string> play_clauses(Wording& wording, const Play& play, Tests& tests) {
  if (play.aim == Aim::none) return effect_clauses(wording, play.effect);
  std::string first_mention =
      any_one_of(wording.narrowed(group_for(play.aim), tests, Who::Kind::target));
  if (first_mention == "an actor") first_mention = "any actor";
  if (first_mention.ends_with(" unit")) first_mention += wording.target_filter(tests);
  const Voice before = wording.voice;
  wording.voice.new_target = first_mention;
  std::vector<std::string> clauses = effect_clauses(wording, play.effect);
  // "The target" must not come before the words that introduce it, nor in another branch.
  const std::string text = run_together(clauses, " ");
  const std::size_t reference = text.find(before.target);
  const bool is_told = wording.voice.new_target.empty();
  const bool is_introduced =
      is_told && text.find(first_mention) < reference && text.find("; o") == std::string::npos;
  if (!is_introduced && (reference != std::string::npos || !is_told)) {
    wording.voice = before;
    clauses = effect_clauses(wording, play.effect);
    clauses.insert(clauses.begin(), "target " + first_mention);
  }
  wording.voice = before;
  return clauses;
}

Voice play_voice(Voice voice, bool is_card) {
  voice.kind = "the mode";
  if (is_card) voice.card = "this card";
  return voice;
}

/// "when you are about to play a card, if its cost is 1".
std::string reaction_occasion(Wording& wording, const Reaction& react) {
  Tests tests = wording.tests_in(react.condition);
  std::string occasion = occasion_of(wording, react.on, react.of, tests);
  for (const char* verb : {" take a", " takes a"})
    occasion = replace_all(occasion, verb, " would take a");
  return tests.empty() ? occasion : fill_in("{}, if {}", {occasion, wording.all_of(tests)});
}

/// Its effect, and when it is legal. `opening` comes before the effect, if there is one.
std::string play_sentences(const Ruleset& rules, const Play& play, const Voice& voice,
                           std::string_view opening = "") {
  Wording wording(rules, voice);
  Tests tests = wording.tests_in(play.condition);
  std::string effect;
  std::string reaction;
  if (play.is_only_a_reaction()) {
    const std::string occasion = reaction_occasion(wording, *play.react);
    if (play.react->on == Trigger::taking) wording.voice.card = voice.card;
    const std::string steps = clause_run(effect_clauses(wording, play.effect));
    effect = "Reaction: " + as_sentence(run_together({occasion, steps}, ", "));
    wording.voice.card = voice.card;
  } else {
    if (play.react) {
      Wording answering(rules, voice);
      reaction = fill_in("You may also play this as a reaction {}.",
                         {reaction_occasion(answering, *play.react)});
      wording.voice.answers_hit = answering.voice.answers_hit;
      wording.voice.amount = answering.voice.amount;
      wording.voice.subject = answering.voice.subject;
    }
    std::vector<std::string> clauses = play_clauses(wording, play, tests);
    const std::string joined = opening.ends_with(", ") ? clause_run(clauses) : "";
    if (!joined.empty() && joined.find_first_of("(:") == std::string::npos) clauses = {joined};
    if (!clauses.empty())
      clauses[0] = fill_in(
          "{}{}", {opening, opening.ends_with(": ") ? with_capital(clauses[0]) : clauses[0]});
    effect = as_sentences(std::move(clauses));
  }
  return run_together(
      {effect, reaction, only_if(wording, tests),
       play.phases != 0 ? fill_in("Only in the {} phase.", {phase_names(rules, play.phases)}) : ""},
      " ");
}

std::string rule_sentence(const Ruleset& rules, const Rule& rule, Voice voice) {
  if (!rule.text.empty()) return rule.text;
  Wording wording(rules, std::move(voice));
  Tests tests = wording.tests_in(rule.condition);
  const std::string occasion = occasion_of(wording, rule, tests);
  if (occasion.starts_with("when this unit ")) wording.voice.self = wording.voice.source = "it";
  const std::string test = tests.empty() ? "" : "if " + wording.all_of(tests);
  const std::string steps = clause_run(effect_clauses(wording, rule.effect));
  if (steps.empty()) return "";
  std::string text = as_sentence(run_together({occasion, test, steps}, ", "));
  if (rule.once) text += " Only once.";
  if (!rule.who || *rule.who == everybody) return text;
  return fill_in("{}: {}", {with_capital(rules.actor_sets[*rule.who].name), text});
}

std::string aura_sentence(const Ruleset& rules, const Aura& aura, Voice voice) {
  Wording wording(rules, std::move(voice));
  Tests tests = wording.tests_in(aura.condition);
  const std::string reached = wording.narrowed(aura.to, tests, Who::Kind::target);
  wording.voice.target = reached == "you" ? "you" : "it";
  if (reached == "this unit") wording.voice.self = "it";
  std::vector<std::string> gifts;
  for (std::size_t index = 0; index < aura_values.size(); ++index) {
    const Expr amount = aura.raises[index];
    if (amount.is(0)) continue;
    const char* sign = !wording.is_figure(amount) ? "extra " : amount.constant < 0 ? "" : "+";
    gifts.push_back(sign + wording.quantity(amount, value_name(rules, aura_values[index])));
  }
  for (const KeywordCount keyword : aura.keywords) gifts.push_back(keyword_name(rules, keyword));
  if (gifts.empty()) return "";
  return as_sentence(
      fill_in("{} {} {}{}", {reached, verb_for(reached, "have"), series(gifts),
                             tests.empty() ? "" : " while " + wording.all_of(tests)}));
}

std::string ability_sentences(const Ruleset& rules, const Ability& ability, const Voice& voice) {
  const Play& play = ability.play;
  Wording wording(rules, voice);
  std::vector<std::string> terms;
  if (!play.cost.is(0)) terms.push_back(wording.quantity(play.cost, "mana"));
  for (const auto& [value, amount] : play.pay) {
    terms.push_back(amount.is_constant() ? amount_of(rules, amount.constant, value)
                                         : wording.quantity(amount, value_name(rules, value)));
  }
  terms.push_back(ability.per_turn == 1 ? "once a turn"
                                        : fill_in("{} times a turn", {ability.per_turn}));
  const std::string text =
      play.text.empty() ? play_sentences(rules, play, play_voice(voice, false)) : play.text;
  return text.empty() ? ""
                      : fill_in("{} ({}): {}", {ability.name, run_together(terms, ", "), text});
}

/// Those that are not also given to others by a `who`, a mechanic or a keyword.
std::vector<std::string> own_abilities(const Ruleset& rules, const ActorKind& unit) {
  std::vector<std::string> texts;
  for (const AbilityId id :
       std::span(unit.abilities).first(unit.abilities.size() - unit.keyword_abilities)) {
    const auto has_it = [id](const ActorKind& actor) {
      const auto end = actor.abilities.end() - static_cast<std::ptrdiff_t>(actor.keyword_abilities);
      return std::find(actor.abilities.begin(), end, id) != end;
    };
    const Ability& ability = rules.abilities[id];
    if (ability.who == everybody && !all_of(rules.actors, has_it))
      texts.push_back(ability_sentences(rules, ability, unit_voice()));
  }
  return texts;
}

/// Where the card goes, unless one of its keywords has said so.
std::string fate_of(const Ruleset& rules, const CardKind& card, const Play& play) {
  bool stays = play.stays;
  bool is_lost = play.lost;
  for (const KeywordCount keyword : card.keywords) {
    stays &= !rules.keywords[keyword.id].stays;
    is_lost &= !rules.keywords[keyword.id].lost;
  }
  return run_together({play.stays && card.face_down ? "Stays in play, face down."
                       : stays                      ? "Stays in play."
                                                    : "",
                       !is_lost         ? ""
                       : card.is_unit() ? "Lost when it leaves play."
                                        : "Lost after play."},
                      " ");
}

/// `mode` is as in a Rule: 0 for those of the whole card.
std::string rules_of(const Ruleset& rules, const CardKind& card, std::size_t mode) {
  std::vector<std::string> texts;
  for (const RuleId id : card.rules) {
    const Rule& rule = rules.rules[id];
    if (rule.owner.kind == Origin::Kind::card && rule.mode == mode)
      texts.push_back(rule_text(rules, rule));
  }
  return run_together(texts, " ");
}

std::string charges_text(std::int32_t charges) {
  return charges > 0 ? count_of(charges, "charge") + '.' : "";
}

std::string aura_sentences(const Ruleset& rules, std::span<const Aura> auras, const Voice& voice) {
  std::vector<std::string> texts;
  for (const Aura& aura : auras) texts.push_back(aura_sentence(rules, aura, voice));
  return run_together(texts, " ");
}

std::string plain_play_text(const Ruleset& rules, const CardKind& card, const Play& play) {
  return run_together({play_sentences(rules, play, play_voice(player_voice(), true),
                                      card.is_unit() ? "when played, " : ""),
                       fate_of(rules, card, play)},
                      " ");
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
  return run_together(
      {bonuses.empty() ? "Karta." : fill_in("Karta: {}.", {run_together(bonuses, ", ")}),
       play_sentences(rules, play, play_voice(player_voice(), true), "Sacrifice: ")},
      " ");
}

}  // namespace

std::string play_text(const Ruleset& rules, const Play& play) {
  if (!play.text.empty()) return play.text;
  return run_together({play_sentences(rules, play, play_voice({}, true)), fate_of(rules, {}, play)},
                      " ");
}

std::string mode_text(const Ruleset& rules, const CardKind& card, const Play& mode) {
  if (!mode.text.empty()) return mode.text;
  return run_together(
      {plain_play_text(rules, card, mode), rules_of(rules, card, &mode - card.plays.data() + 1),
       charges_text(mode.charges)},
      " ");
}

std::string small_print(const Ruleset& rules, const CardKind& card, bool with_condition) {
  const Play& play = card.plays.front();
  if (card.text.empty() || play.mode != Word::none) return "";
  Wording wording(rules, play_voice({}, true));
  const std::string condition =
      with_condition ? only_if(wording, wording.tests_in(play.condition)) : "";
  return run_together({condition, fate_of(rules, card, play), charges_text(card.charges)}, " ");
}

std::string card_text(const Ruleset& rules, const CardKind& card) {
  if (!card.text.empty()) return card.text;
  std::vector<std::string> parts;
  const ActorKind* unit = card.is_unit() ? &rules.actors[card.unit] : nullptr;
  if (unit != nullptr)
    parts.push_back(fill_in("Unit: {}.", {run_together(actor_numbers(*unit), ", ")}));
  parts.push_back(keyword_list(rules, card.keywords));
  if (unit != nullptr) {
    if (unit->ready) parts.emplace_back("Can act in the round in which it arrives.");
    parts.push_back(aura_sentences(rules, unit->auras, unit_voice()));
  }
  const Play& first = card.plays.front();
  if (first.mode == Word::none) {
    parts.push_back(card.karta ? karta_text(rules, *card.karta, first)
                               : plain_play_text(rules, card, first));
  }

  // The auras of its keywords come after its own.
  std::size_t own_auras = card.auras.size();
  for (const KeywordCount keyword : card.keywords)
    own_auras -= unit != nullptr ? 0 : rules.keywords[keyword.id].auras.size();
  const std::string lasting =
      run_together({aura_sentences(rules, std::span(card.auras).first(own_auras), player_voice()),
                    rules_of(rules, card, 0)},
                   " ");
  if (!lasting.empty() && !card.karta && unit == nullptr &&
      (first.mode != Word::none || !first.stays))
    parts.emplace_back("While in play:");
  parts.push_back(lasting);
  if (unit != nullptr) {
    for (const RuleId rule : unit->rules) parts.push_back(rule_text(rules, rules.rules[rule]));
    parts.push_back(run_together(own_abilities(rules, *unit), " "));
    if (unit->vital) parts.emplace_back("When this unit goes out, so does your side.");
  }
  for (const Formula& formula : card.formulas) {
    parts.push_back(fill_in("This card's {} is {}.", {id_as_words(rules.card_values[formula.value]),
                                                      Wording(rules, {}).number(formula.expr)}));
  }
  parts.push_back(charges_text(card.charges));
  return run_together(parts, " ");
}

std::string rule_text(const Ruleset& rules, const Rule& rule) {
  return rule_sentence(rules, rule, voice_of(rules, rule.owner));
}

std::string ability_text(const Ruleset& rules, const Ability& ability) {
  return ability_sentences(rules, ability, {});
}

bool has_number(const Ruleset& rules, KeywordId id) {
  return keyword_text(rules, id, 0) != keyword_text(rules, id, 1);
}

std::string keyword_list(const Ruleset& rules, const std::vector<KeywordCount>& keywords) {
  std::vector<std::string> names;
  names.reserve(keywords.size());
  for (const auto [id, number] : keywords) {
    names.push_back(has_number(rules, id) ? fill_in("{} {}", {rules.keywords[id].name, number})
                                          : keyword_name(rules, {id, number}));
  }
  return as_sentence(run_together(names, ", "));
}

std::string keyword_text(const Ruleset& rules, KeywordId id, std::int32_t number) {
  const Keyword& keyword = rules.keywords[id];
  const Voice voice = keyword_voice(rules, id, number);
  std::vector<std::string> parts{keyword.text};
  if (keyword.text.empty()) {
    if (keyword.ready) parts.emplace_back("It can act in the round in which it arrives.");
    if (keyword.stays) parts.emplace_back("The card stays in play.");
    if (keyword.lost) parts.emplace_back("The card is lost after play.");
    parts.push_back(aura_sentences(rules, keyword.auras, voice));
    for (const RuleId rule : keyword.rules)
      parts.push_back(rule_sentence(rules, rules.rules[rule], voice));
    for (const AbilityId ability : keyword.abilities)
      parts.push_back(ability_sentences(rules, rules.abilities[ability], voice));
  }
  return replace_all(run_together(parts, " "), "{n}", voice.keyword_number);
}

std::string aura_text(const Ruleset& rules, const Aura& aura) {
  const auto is_among = [&](const std::vector<Aura>& auras) {
    return any_of(auras, [&](const Aura& own) { return &own == &aura; });
  };
  Voice voice = player_voice();
  for (const ActorKind& actor : rules.actors) {
    if (actor.is_unit() && is_among(actor.auras)) voice = unit_voice();
  }
  for (std::size_t id = 0; id < rules.keywords.size(); ++id) {
    if (is_among(rules.keywords[id].auras)) voice = keyword_voice(rules, static_cast<int>(id), 0);
  }
  return aura_sentence(rules, aura, std::move(voice));
}

std::string mission_text(const Ruleset& rules, const Mission& mission) {
  if (!mission.text.empty()) return mission.text;
  return as_sentence("win when " + Wording(rules, {}).condition(mission.condition));
}

}  // namespace attrition::engine
