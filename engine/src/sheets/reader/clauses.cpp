#include "sheets/reader/clauses.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "document/english.hpp"
#include "language/lexer.hpp"
#include "sheets/cells.hpp"
#include "sheets/letters.hpp"
#include "sheets/reader/conditions.hpp"
#include "sheets/reader/phrase_index.hpp"

namespace attrition::engine::sheet {
namespace {

const Somebody an_enemy{Somebody::one, "enemies"};

/// Whether a designer's effect needs a `target` that it does not aim at itself.
bool needs_target(std::string_view code) {
  bool hits_by_default = false;
  for (const Token& token : tokenize(code, true)) {
    if (token.is("aim")) return false;
    if (token.is("target")) return true;
    if (token.is("damage") || token.is("pierce") || token.is("kill")) hits_by_default = true;
    if (token.is("to") || token.is("for")) hits_by_default = false;
    if (hits_by_default && (token.is(";") || token.is("}"))) return true;
  }
  return hits_by_default;
}

std::string bonus_code(const Match& match, const std::string& who, const std::string& until) {
  const auto change = [&](const char* value, int amount, const std::string& lasting) {
    if (amount == 0) return std::string();
    return filled(
        fill_in("{of}{} {}= {}{}", {value, amount > 0 ? "+" : "-", std::abs(amount), lasting}),
        match, who);
  };
  const Bonus& bonus = match.bonus;
  std::vector<std::string> parts{change("strength", bonus.strength, until)};
  if (bonus.hp > 0) parts.push_back(change("max_hp", bonus.hp, until));
  parts.push_back(change("hp", bonus.hp, bonus.hp > 0 ? "" : until));
  if (bonus.hp < 0 && until.empty()) parts.push_back(change("max_hp", bonus.hp, until));
  for (const std::string& keyword : bonus.keywords)
    parts.push_back(fill_in("give {} to {}{}", {keyword, who, until}));
  return run_together(parts, "; ");
}

/// One way to read a clause, from its match to its statement.
class ClauseWriter {
 public:
  ClauseWriter(Match& match, Script& script, const std::string& implied)
      : match_(match), script_(script), vocabulary_(*match.vocabulary), who_(implied) {}

  bool write(const Phrase& phrase) {
    if (phrase.kind == Phrase::is_lost || phrase.kind == Phrase::is_unplayable) {
      script_.lost |= phrase.kind == Phrase::is_lost;
      script_.unplayable |= phrase.kind == Phrase::is_unplayable;
      // On a unit, a bare "Banish" is more likely a keyword of the designer's.
      return script_.voice == Voice::play && !script_.is_in_choice;
    }
    if (!suits_the_game(phrase.effect)) return false;
    // "+2 damage" adds to something else.
    if (phrase.kind == Phrase::hits && match_.has_plus) return false;
    if (phrase.pattern.ends_with("equal to") && !take_equal(phrase.kind)) return false;
    if (phrase.pattern.starts_with("@? & ") && !is_bare_bonus_plain()) return false;
    if (phrase.kind == Phrase::chooses && match_.somebody->kind != Somebody::one) return false;
    // In a rule of a living unit, "heal 2" may be for the unit or for its player.
    const bool is_units_rule = script_.voice == Voice::unit_rule && !script_.has_died;
    if (is_units_rule && !match_.somebody && who_.empty() &&
        phrase.pattern.find("HEAL") != std::string_view::npos)
      return false;
    if (!find_who(phrase.kind)) return false;
    script_.awaits_it = phrase.kind == Phrase::chooses;
    if (phrase.kind == Phrase::chooses) return true;
    script_.has_hit_target |= phrase.kind == Phrase::hits && who_ == "target";
    // Unless it says for how long, "it has +1 attack" is no change but a lasting fact.
    if (phrase.kind == Phrase::gives_bonus) return write_bonus(phrase.pattern == "@ HAVE &");
    multiply(match_.number, phrase.effect.find("{n}") != std::string_view::npos);
    // A count would be of the unit's own cards and units.
    if (is_from_unit_ && match_.number.find_first_not_of("0123456789d") != std::string::npos)
      return false;
    if (phrase.effect == "damage {n}{to}" && match_.somebody) damage_ = match_.number;
    const bool is_change =
        phrase.effect.find("= {n}") != std::string_view::npos || phrase.effect.ends_with("+= 1");
    const std::string until = is_change ? take_duration() : "";
    return finish(for_all([&](const std::string& who) {
      return filled(phrase.effect, match_, who, phrase.kind == Phrase::hits ? "target" : "self") +
             until;
    }));
  }

  bool write(const OwnPhrase& phrase) {
    const std::string& effect = phrase.meaning->string();
    const auto says = [&](const char* word) {
      return std::find(phrase.words.begin(), phrase.words.end(), word) != phrase.words.end();
    };
    const bool had_subject = !who_.empty();
    script_.awaits_it = false;
    if (match_.somebody && !find_who(Phrase::harms)) return false;
    if (!match_.somebody && needs_target(effect) && !(script_.target && script_.it == "target")) {
      // In "when a creature dies, freeze it", the designer's `target` is that creature.
      if (says("it") && !script_.it.empty()) {
        script_.statements.push_back("aim " + script_.it);
        script_.target = Somebody{Somebody::it};
      } else {
        script_.who(an_enemy, vocabulary_);
      }
    }
    if (match_.gaps.size() == 1) multiply(match_.gaps[0].second, true);
    const std::string code =
        for_all([&](const std::string& who) { return filled_own(effect, match_, who); });
    const std::string doer = had_subject && !match_.somebody   ? who_
                             : !says("this")                   ? script_.you()
                             : script_.voice == Voice::arrival ? "unit"
                                                               : "self";
    return finish(doer == "self" || code.empty() ? code : fill_in("each {} { {} }", {doer, code}));
  }

  [[nodiscard]] const std::string& who() const { return who_; }
  [[nodiscard]] const std::string& damage() const { return damage_; }

 private:
  template <class Write>
  [[nodiscard]] std::string for_all(Write write) const {
    return run_together({enemies_too_.empty() ? "" : write(enemies_too_), write(who_)}, "; ");
  }

  [[nodiscard]] bool suits_the_game(std::string_view effect) const {
    const auto says = [&](const char* word) { return effect.find(word) != effect.npos; };
    if (says("supply") || says("coins")) return vocabulary_.has_supply;
    if (says("strength")) return vocabulary_.reads_strength;
    if (!says("summon")) return !says("unit") || !vocabulary_.units.empty();
    if (!vocabulary_.units.contains(match_.thing)) return false;
    const Node& unit = vocabulary_.ruleset->written["cards"][match_.thing]["unit"];
    return !match_.stats || (match_.stats->first == unit["strength"].integer() &&
                             match_.stats->second == unit["hp"].integer());
  }

  /// "Deal damage equal to your armor" may yet say to whom.
  bool take_equal(Phrase::Kind kind) {
    match_.number = take_amount(match_, script_);
    if (kind == Phrase::hits) match_.take_somebody();
    return !match_.number.empty();
  }

  /// With no verb, "+1 attack" can only be for this unit, but "+1 health" may be for its player.
  [[nodiscard]] bool is_bare_bonus_plain() const {
    return match_.bonus.has_sign && (match_.somebody || match_.bonus.strength != 0);
  }

  bool find_who(Phrase::Kind kind) {
    const bool needs_unit =
        kind == Phrase::to_unit || kind == Phrase::to_own_unit || kind == Phrase::gives_bonus;
    if (needs_unit && vocabulary_.units.empty()) return false;
    if (!match_.somebody && !who_.empty()) {
      const bool is_unit = who_ != script_.you() && script_.it_is_unit;
      return kind == Phrase::to_player ? !is_unit : !needs_unit || is_unit;
    }
    Somebody somebody = match_.somebody.value_or(Somebody{});
    // After "choose an ally", it is not plain for whom "heal 2" is.
    if (script_.awaits_it && somebody.kind != Somebody::it && somebody.kind != Somebody::the_target)
      return false;
    if (!match_.somebody && kind == Phrase::hits) somebody = an_enemy;
    if (!match_.somebody && kind == Phrase::gives_bonus && match_.bearer->is_unit)
      somebody = {.kind = Somebody::this_unit, .is_unit = true};
    if (match_.bearer->is_monsters && somebody.kind == Somebody::you &&
        (match_.somebody || kind != Phrase::helps))
      return false;
    if (somebody.kind == Somebody::the_target && !script_.target)
      somebody = kind == Phrase::helps ? Somebody{Somebody::one, "everyone"} : an_enemy;
    if (somebody.kind >= Somebody::each) {
      if (kind == Phrase::to_own_unit && somebody.among == "everyone")
        somebody.among = somebody.is_other ? "allies" : "party";
      somebody.is_unit |= needs_unit && !somebody.is_player;
      somebody.is_player |= kind == Phrase::to_player && !somebody.is_unit;
    }
    if (somebody.is_everyone_else() && somebody.kind == Somebody::each) {
      enemies_too_ = group_code(somebody.on_side("enemies"), vocabulary_);
      somebody = somebody.on_side("allies");
    }
    is_from_unit_ =
        somebody.is_other && script_.voice == Voice::arrival && somebody.kind != Somebody::one;
    who_ = script_.who(somebody, vocabulary_);
    if (!enemies_too_.empty()) script_.it.clear();
    const bool is_unit = somebody.kind != Somebody::you && script_.it_is_unit;
    if (kind == Phrase::to_player && is_unit && match_.thing != "strength") return false;
    return !who_.empty() && (!needs_unit || is_unit);
  }

  bool write_bonus(bool needs_duration) {
    if (match_.bonus.strength != 0 && !vocabulary_.reads_strength) return false;
    // With no trigger, "this gets +1/+1 for each …" holds for as long as the unit lives.
    if (who_ == "unit" && !script_.has_trigger) return false;
    if (!match_.number.empty()) {
      const std::optional<std::int32_t> counters = whole_number_in(match_.number);
      constexpr int most = 50;  // The product has to fit in an int.
      if (!counters || counters > most) return false;
      match_.bonus.strength *= *counters;
      match_.bonus.hp *= *counters;
    }
    const std::string until = take_duration();
    if (needs_duration && until.empty()) return false;
    // A group is found once, since a bonus may change who is in it.
    if (who_.find(' ') == std::string::npos) return finish(bonus_code(match_, who_, until));
    return finish(for_all([&](const std::string& who) {
      return fill_in("each {} { {} }", {who, bonus_code(match_, "self", until)});
    }));
  }

  std::string take_duration() {
    for (const auto& [pattern, moment] : durations) {
      if (match_.take_pattern(pattern))
        return moment.empty() ? "" : " until " + std::string(moment);
    }
    return "";
  }

  std::string take_for_each() {
    Match counted = match_.fresh();
    std::string count = counted.take("per") || counted.take_pattern("for each|every")
                            ? take_count(counted, script_)
                            : "";
    if (!count.empty()) match_.rest = counted.rest;
    return count;
  }

  void multiply(std::string& number, bool has_number) {
    const std::string count = has_number ? take_for_each() : "";
    if (!count.empty()) number = number.empty() || number == "1" ? count : number + " * " + count;
  }

  /// "3 times", "x3".
  std::string take_times() {
    Match counted = match_.fresh();
    if (counted.take_pattern("# times") || counted.take_pattern("x #")) {
      match_.rest = counted.rest;
      return counted.number;
    }
    const bool is_short = !match_.rest.empty() && match_.rest[0].size() == 2 &&
                          match_.rest[0][0] == 'x' && is_digit(match_.rest[0][1]);
    return is_short ? std::exchange(match_.rest, match_.rest.subspan(1))[0].substr(1) : "";
  }

  bool finish(std::string code) {
    std::string times = match_.take("twice") ? "2" : take_for_each();
    if (times.empty()) times = take_times();
    if (is_from_unit_) code = fill_in("each unit { {} }", {code});
    if (!times.empty()) code = fill_in("repeat {} { {} }", {times, code});
    if (const std::string_view moment = take_delay(match_); !moment.empty()) {
      code = fill_in("at {} { {} }", {moment, code});
      script_.has_hit_target = false;
    }
    script_.statements.push_back(std::move(code));
    return true;
  }

  Match& match_;
  Script& script_;
  const Vocabulary& vocabulary_;
  std::string who_;
  std::string damage_;
  std::string enemies_too_;  ///< The rest of "each other creature", of which `who_` is the allies.
  bool is_from_unit_ = false;  ///< It speaks of "other" units, so the new unit has to be `self`.
};

/// On a card that stays in play, "Armor 2", "+2 health" and "Deals 3 damage" say what it is like.
/// They are not done once as it is played.
bool describes_the_card(const Match& at, const Script& script) {
  if (!script.lacks_trigger() || !(at.bearer->is_unit || at.bearer->stays)) return false;
  const std::string& first = at.rest[0];
  return fits(first, "ARMOR|ATTACK|DAMAGE|defend|double|+|-") || is_digit(first[0]) ||
         (first.ends_with('s') && !at.fresh().take_somebody());
}

/// Passes over the subject of "this deals 2 damage", which is then "deal 2 damage".
bool take_dealer(Match& at, const Script& script) {
  const bool it_is_this = at.bearer->is_unit && script.statements.empty() &&
                          (script.has_died || script.it == "self" || script.it == "unit");
  return (at.take_this_card() || at.take(it_is_this ? "you|it" : "you")) && !at.rest.empty() &&
         fits(at.rest[0], "DEAL");
}

/// Of the phrases that fit, the longest is written.
std::optional<Clause> take_phrase(Match& at, Script& script, const std::string& implied) {
  // Many phrases start with somebody, who is slow to find, and so is found once.
  const Match bare = at.fresh();
  Match led = bare;
  const bool is_led = !fits(at.rest[0], "to|on") && led.take_somebody();

  std::optional<Clause> found;
  std::optional<Script> best;
  const auto offer = [&](Match& match, const auto& phrase, bool has_subject,
                         const std::string& subject) {
    Script tried = script;
    ClauseWriter writer(match, tried, subject);
    const std::size_t words_after = match.rest.size();
    if (!writer.write(phrase) || match.rest.size() >= at.rest.size()) return;
    at.rest = match.rest;
    found = {.who = writer.who(),
             .has_subject = has_subject && writer.who() != script.you(),
             .verb = (has_subject ? led : bare).rest[0],
             .damage = has_subject ? "" : writer.damage(),
             .names_somebody = match.somebody.has_value(),
             .has_tail = match.rest.size() < words_after};
    best = std::move(tried);
  };
  for (const OwnPhrase& phrase : at.vocabulary->own_phrases) {
    if (!phrase.meaning->is(Node::Type::string)) continue;
    if (Match match = bare; match.take_own(phrase)) offer(match, phrase, false, implied);
    // "Each enemy burns 2" is "burn 2", done by each of them.
    Match match = led.fresh();
    if (!is_led || led.somebody->kind == Somebody::one || !match.take_own(phrase)) continue;
    const std::string subject = Script(script).who(*led.somebody, *at.vocabulary);
    if (!subject.empty() && !needs_target(phrase.meaning->string()))
      offer(match, phrase, true, subject);
  }
  const bool is_description = implied.empty() && describes_the_card(bare, script);
  if (!is_description) {
    for (const Phrase* phrase : is_led ? phrases_starting(led) : std::vector<const Phrase*>()) {
      Match match = led;
      if (phrase->pattern[0] == '@' && match.take_pattern(without_subject(phrase->pattern)))
        offer(match, *phrase, true, implied);
    }
    for (const Phrase* phrase : phrases_starting(bare)) {
      if (phrase->pattern.starts_with("@ ") && implied.empty()) continue;
      Match match = bare.fresh();
      if (match.take_pattern(without_subject(phrase->pattern)))
        offer(match, *phrase, false, implied);
    }
  }
  if (best) script = std::move(*best);
  return found;
}

}  // namespace

std::optional<Clause> take_clause(Match& at, Script& script, const std::string& implied) {
  if (at.rest.empty()) return {};
  Match dealt = at.fresh();
  const bool has_dealer = take_dealer(dealt, script);
  // Each phrase is tried on a copy of the script, which is cheap without its statements.
  std::vector<std::string> earlier = std::exchange(script.statements, {});
  std::optional<Clause> clause = has_dealer ? take_phrase(dealt, script, "") : std::nullopt;
  if (clause) at.rest = dealt.rest;
  if (!clause) clause = take_phrase(at, script, implied);
  for (std::string& statement : script.statements) earlier.push_back(std::move(statement));
  script.statements = std::move(earlier);
  return clause;
}

std::optional<std::string> take_payment(Match& at, Script& script) {
  for (const auto& [pattern, can_pay, effect] : payments) {
    Match match = at.fresh();
    if (!match.take_pattern(pattern)) continue;
    at.rest = match.rest;
    script.statements.push_back(filled(effect, match, script.you()));
    return filled(can_pay, match, script.you());
  }
  Match victim = at.fresh();
  victim.usual_side = "party";
  if (!victim.take_pattern("sacrifice @") || !victim.somebody) return {};
  Somebody group = *victim.somebody;
  group.is_unit |= !group.is_player && !at.vocabulary->units.empty();
  const bool is_own_unit = group.kind == Somebody::one && group.is_unit && group.among != "enemies";
  const std::string count = is_own_unit ? count_code(group, at, script) : "";
  if (count.empty() || !take_clause(at, script)) return {};
  return count + " > 0";
}

}  // namespace attrition::engine::sheet
