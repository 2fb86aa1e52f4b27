#include "loader/warnings/usage.hpp"

#include <algorithm>
#include <utility>

#include "document/algorithms.hpp"
#include "document/strings.hpp"
#include "ruleset/dungeon.hpp"
#include "ruleset/words.hpp"

namespace attrition::engine {
namespace {

void gather_words(const Node& node, NameIndex& words) {
  std::string text = lower_case(node.string());
  std::replace_if(
      text.begin(), text.end(),
      [](char c) { return c != '_' && (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, ' ');
  for (const std::string_view word : split_at(' ', text)) {
    if (is_id(word) && !words.contains(word)) words.emplace(word, 0);
  }
  for (const Node& item : node.items()) gather_words(item, words);
  for (const Member& member : node.members()) {
    if (member.key == "name" || member.key == "description" || member.key == "text") continue;
    words.emplace(member.key, 0);
    gather_words(member.value, words);
  }
}

void gather_variant_words(const Node& written, NameIndex& words) {
  if (written["variants"].members().empty()) return;
  for (const Member& variant : written["variants"].members()) gather_words(variant.value, words);
  for (const Node& side : written["sides"].items()) gather_words(side["actors"], words);
  for (const Member& actor : written["actors"].members()) {
    for (const char* list : {"cards", "tiers", "equipped", "abilities", "keywords"})
      gather_words(actor.value[list], words);
  }
}

void note_statements(Usage& usage) {
  const Code& code = usage.rules.code;
  for (const Statement& statement : code.statements) {
    const WordRow& row = row_of(statement.verb);
    usage.verbs.set(static_cast<int>(statement.verb));
    if (row.takes(Operand::kind)) usage.kinds[static_cast<int>(statement.word)] = true;
    if (is_assignment(statement.verb)) usage.changed.set(static_cast<int>(statement.value));
    if (row.takes(Operand::card)) usage.created[statement.id] = true;
    if (statement.verb == Verb::create || statement.verb == Verb::copy)
      usage.filled.set(static_cast<int>(statement.pile.pile));
    if (statement.verb == Verb::change_card)
      usage.changes_cost |= code.terms[statement.id].op == Op::card_cost;
    usage.trades_cards |= statement.verb == Verb::copy || statement.verb == Verb::convert;
  }
  for (const Move& move : code.moves) {
    usage.filled.set(static_cast<int>(move.to.pile));
    usage.trades_cards |= move.from.owned || move.to.owned || move.is_of_one_copy() ||
                          usage.rules.scope(move.to.pile) != Scope::actor;
  }
}

void note_seats(Usage& usage) {
  const Ruleset& rules = usage.rules;
  usage.seats.resize(rules.actors.size());
  for (std::size_t side = 0; side < rules.sides.size(); ++side) {
    for (const ActorId actor : rules.sides[side].actors) usage.seats[actor] |= 1U << side;
  }
  for (std::size_t actor = 0; actor < rules.actors.size(); ++actor) {
    if (usage.seats[actor] == 0 || usage.has(Verb::summon)) usage.seats[actor] = 0xff;
  }
}

void note_auras(Usage& usage, const std::vector<Aura>& auras) {
  for (const Aura& aura : auras) {
    for (std::size_t index = 0; index < aura_values.size(); ++index) {
      if (!aura.raises[index].is(0)) usage.changed.set(static_cast<int>(aura_values[index]));
    }
  }
}

void note_payments(Usage& usage, const Play& play) {
  for (const Payment& payment : play.pay) {
    usage.read.set(static_cast<int>(payment.value));
    usage.changed.set(static_cast<int>(payment.value));
  }
}

/// What an expedition does besides the effects that it runs.
void note_dungeon(Usage& usage, const Dungeon& dungeon) {
  usage.verbs.set(static_cast<int>(Verb::summon));
  for (const Value gauge : dungeon.gauges) usage.changed.set(static_cast<int>(gauge));
  for (const Payment& cost : dungeon.retreat.cost) usage.changed.set(static_cast<int>(cost.value));
  for (const Value item : dungeon.retreat.items) usage.changed.set(static_cast<int>(item));
  for (const Feature& feature : dungeon.features) note_payments(usage, feature.terms);
  for (const Obstacle& obstacle : dungeon.obstacles) note_payments(usage, obstacle.terms);
  usage.kinds[static_cast<int>(dungeon.words.wandering)] = true;
  for (const Word fate : dungeon.words.fates) usage.kinds[static_cast<int>(fate)] = true;
}

}  // namespace

Usage::Usage(Loader& loaded, const Node& written)
    : loader(loaded), rules(loaded.rules), kinds(rules.words.size()), created(rules.cards.size()) {
  for (const Term& term : rules.code.terms) {
    if (row_of(term.op).takes(Operand::value)) read.set(term.id);
    reads_cost |= term.op == Op::card_cost;
  }
  note_statements(*this);
  note_seats(*this);
  if (rules.dungeon) note_dungeon(*this, *rules.dungeon);
  for (const CardKind& card : rules.cards) {
    for (const Play& play : card.plays) note_payments(*this, play);
    note_auras(*this, card.auras);
  }
  for (const ActorKind& actor : rules.actors) note_auras(*this, actor.auras);
  for (const Keyword& keyword : rules.keywords) note_auras(*this, keyword.auras);
  for (const Ability& ability : rules.abilities) note_payments(*this, ability.play);
  for (const Rule& rule : rules.rules) {
    triggers.set(static_cast<int>(rule.on));
    if (rule.on == Trigger::threshold) read.set(static_cast<int>(rule.threshold.value));
  }
  for (const DeclaredPile& pile : rules.piles) {
    for (const CardId card : pile.cards) created[card] = true;
  }
  gather_variant_words(written, variant_words);
}

bool Usage::can_be_in_play(const CardKind& card) const {
  const auto holds_plays = [](const ActorKind& actor) { return actor.turn.hold_plays; };
  return card.karta || card.is_unit() || fills(Pile::active) || fills(Pile::equipped) ||
         card.has_staying_play() || any_of(rules.actors, holds_plays);
}

const Member* Usage::own_keyword(KeywordId id) const {
  for (const Member& entry : loader.unless_shadowed(loader.tree, "keywords").members()) {
    if (entry.key == rules.keywords[id].id) return &entry;
  }
  return nullptr;
}

void Usage::warn(std::string_view word, Place place, std::string message) const {
  if (!variant_words.contains(word)) loader.findings.warn(place, std::move(message));
}

}  // namespace attrition::engine
