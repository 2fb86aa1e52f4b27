#include <algorithm>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "document/utf8.hpp"
#include "loader/warnings/warnings.hpp"
#include "ruleset/arithmetic.hpp"
#include "ruleset/dungeon.hpp"

namespace attrition::engine {
namespace {

/// Why a rule can never fire. There is no warning if a variant mentions `word`.
struct DeadRule {
  std::string_view word;
  std::string reason;
};

DeadRule why_never_fires(const Usage& usage, const Rule& rule) {
  const Ruleset& rules = usage.rules;
  const bool rests = !usage.is_empty(rules.rest_for);
  if (rule.owner.kind == Origin::Kind::card && !usage.can_be_in_play(rules.cards[rule.owner.id])) {
    return {"stays", "its card is never in play; give it \"stays = true\""};
  }
  if (rule.on == Trigger::rest && !rests) return {"rest", "[rest] is off"};
  if (rule.on == Trigger::phase && rules.phases.empty())
    return {"phases", "no turn has phases; see turn.phases"};
  if (trigger_kind(rule.on) == TriggerKind::expedition) {
    if (!rules.dungeon) return {"dungeon", "[dungeon] is off"};
    if ((rule.on == Trigger::town || rule.on == Trigger::week) && !rules.dungeon->campaign)
      return {"campaign", "[campaign] is off"};
  }
  if (rule.on == Trigger::summoned && !usage.has(Verb::summon) && !usage.has(Verb::arrive))
    return {"summon", "nothing summons"};
  if ((rule.on == Trigger::healed || rule.on == Trigger::healing) && !usage.has(Verb::heal) &&
      !rests) {
    return {usage.variant_words.contains("rest") ? "rest" : "heal", "nothing heals"};
  }
  const auto reshuffles = [](const ActorKind& actor) { return recycles(actor.draw.when_empty); };
  if (rule.on == Trigger::reshuffle && none_of(rules.actors, reshuffles)) {
    return {"when_empty", "no deck is reshuffled; see draw.when_empty"};
  }
  const auto& [value, comparison, bound] = rule.threshold;
  if (rule.on != Trigger::threshold || !is_track(value)) return {};
  const Track& track = rules.track(value);
  if (!usage.changes(value)) return {track.id, "nothing changes " + in_quotes(track.id)};
  if (!bound.is_constant() || !track.min.is_constant() || !track.max.is_constant()) return {};
  const std::int32_t nearest = std::clamp(bound.constant, track.min.constant, track.max.constant);
  for (const std::int32_t reached : {track.min.constant, nearest, track.max.constant}) {
    if (calculate(comparison, reached, bound.constant) != 0) return {};
  }
  return {track.id, in_quotes(track.id) + " stays within " + with_commas(track.min.constant) +
                        " and " + with_commas(track.max.constant)};
}

void warn_of_dead_reactions(const Usage& usage) {
  if (usage.has(Verb::damage) || usage.has(Verb::pierce) || usage.variant_words.contains("pierce"))
    return;
  auto card = usage.rules.cards.begin();
  for (const auto& [id, node, place] : usage.loader.tree["cards"].members()) {
    const std::optional<Reaction>& react = (card++)->plays.front().react;
    if (!react || react->on != Trigger::taking) continue;
    usage.warn("damage", node["react"]["on"].place,
               in_quotes(id) + R"( has nothing to react to: no effect says "damage" or "pierce")");
  }
}

void warn_of_missing_kinds(const Usage& usage) {
  std::vector<bool> possible = usage.kinds;
  for (const Word word : {Word::damage, Word::pierce, Word::fatigue, Word::bleed, Word::redraw,
                          Word::short_rest, Word::long_rest}) {
    possible[static_cast<int>(word)] = true;
  }
  Findings& findings = usage.loader.findings;
  NameIndex told;
  for (const auto& [word, text, offset] : usage.loader.compile.kind_tests) {
    const std::string& name = usage.rules.word(word);
    if (possible[static_cast<int>(word)] || usage.variant_words.contains(name)) continue;
    if (!findings.takes_warnings() || !told.emplace(name, 0).second) continue;
    Nearest nearest(name);
    for (std::size_t other = 0; other < std::min<std::size_t>(possible.size(), 1000); ++other) {
      if (possible[other]) nearest.among(usage.rules.words[other]);
    }
    findings.warn(findings.place_in(*text, offset),
                  nearest.unknown("kind", ": nothing is done \"as\" it"));
  }
}

}  // namespace

void warn_of_dead_rules(const Usage& usage) {
  auto node = usage.loader.rule_nodes.begin();
  for (const Rule& rule : usage.rules.rules) {
    const Place place = (**node++)["on"].place;
    const auto [kind, owner] = rule.owner;
    // An `at` block has no place of its own, and may be a mechanic's.
    if (kind == Origin::Kind::mechanic || kind == Origin::Kind::delay) continue;
    if (kind == Origin::Kind::keyword &&
        usage.own_keyword(static_cast<KeywordId>(owner)) == nullptr)
      continue;
    const auto [word, reason] = why_never_fires(usage, rule);
    if (!reason.empty()) usage.warn(word, place, "this rule can never fire: " + reason);
  }
  warn_of_dead_reactions(usage);
  warn_of_missing_kinds(usage);
}

}  // namespace attrition::engine
