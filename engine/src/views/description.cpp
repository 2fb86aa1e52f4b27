#include "views/description.hpp"

#include <algorithm>
#include <array>

#include "document/strings.hpp"
#include "loader/controls.hpp"
#include "observe/forecasts.hpp"
#include "ruleset/reading/spelling.hpp"
#include "ruleset/words.hpp"
#include "text/card_text.hpp"
#include "text/wording.hpp"
#include "views/diagnostic_list.hpp"
#include "views/traits.hpp"

namespace attrition::engine {
namespace {

const char* scope_id(Scope scope) {
  constexpr std::array ids{"actor", "side", "game"};
  return ids[static_cast<int>(scope)];
}

/// What the page draws for a play: the first statement with a role decides, and most have none.
const char* role_of(const Ruleset& rules, Effect effect) {
  for (const Statement& statement : rules.code.statements_of(effect)) {
    const Verb verb = statement.verb;
    const bool hits = verb == Verb::damage || verb == Verb::pierce || verb == Verb::kill;
    if (hits && statement.who.kind != Who::Kind::self) return "attack";
    if (verb == Verb::heal) return "heal";
    if (verb == Verb::add && statement.value == Value::armor) return "guard";
    if (verb == Verb::draw) return "draw";
    if (verb == Verb::summon || verb == Verb::arrive) return "summon";
  }
  return "other";
}

Node cost_node(const Ruleset& rules, Expr cost) {
  return cost.is_constant() ? Node(cost.constant) : Node(Wording(rules, {}).number(cost));
}

Node play_node(const Ruleset& rules, const Play& play, const std::string& name, std::string text) {
  constexpr std::array aims{"", "enemy", "ally", "any"};
  Node node = Node::table();
  node.add("name", name);
  node.add("text", std::move(text));
  node.add("cost", rules.mana_for == nobody_at_all ? Node() : cost_node(rules, play.cost));
  Node& pay = node.add("pay", Node::table());
  for (const Payment& payment : play.pay) {
    pay.add(rules.id(payment.value), cost_node(rules, payment.amount));
  }
  node.add("target", play.aim == Aim::none ? Node() : aims[static_cast<int>(play.aim)]);
  node.add("role", role_of(rules, play.effect));
  node.add("lost", play.lost);
  node.add("stays", play.stays);
  return node;
}

/// A Karta's `shield` or a unit's `hp`, with its stats.
Node stats_node(const char* first, std::int32_t amount, const std::array<std::int32_t, 3>& stats) {
  Node node = Node::table();
  node.add(first, amount);
  for (int stat = 0; stat < 3; ++stat) {
    node.add(value_names[static_cast<int>(Value::strength) + stat], stats[stat]);
  }
  return node;
}

/// It is free, and only adds to its player's mana or to one track, so a hand of them can go down at
/// once.
bool is_money(const Ruleset& rules, const CardKind& card) {
  const Play& play = card.plays.front();
  const auto statements = rules.code.statements_of(play.effect);
  const bool is_free = play.cost.is(0) && play.pay.empty() && !play.lost;
  if (!is_free || play.mode != Word::none || card.karta || statements.size() != 1) return false;
  const Statement& only = statements.front();
  return only.verb == Verb::add && only.who.kind == Who::Kind::self &&
         (only.value == Value::mana || is_track(only.value));
}

Node card_node(const Ruleset& rules, const CardKind& card) {
  Node node = play_node(rules, card.plays.front(), card.name, card_text(rules, card));
  node.add("plain", card.plays.front().mode == Word::none);
  Node& modes = node.add("modes", Node::table());
  for (const Play& play : card.plays) {
    if (play.mode == Word::none) continue;
    modes.add(rules.word(play.mode),
              play_node(rules, play, play.name, mode_text(rules, card, play)));
  }
  node.add("image", card.image);
  node.add("tags", string_list(card.tags));
  Node& values = node.add("values", Node::table());
  for (std::size_t index = 0; index < card.values.size(); ++index) {
    if (card.values[index] != 0) values.add(rules.card_values[index], card.values[index]);
  }
  node.add("charges", card.charges);
  if (is_money(rules, card)) node.add("money", true);
  node.add("karta",
           card.karta ? stats_node("shield", card.karta->shield, card.karta->stats) : Node());
  if (card.is_unit()) {
    const ActorKind& unit = rules.actors[card.unit];
    // Generated text opens with a sentence of the numbers, which a card's face shows by itself.
    std::string text = node["text"].string();
    if (card.text.empty()) text.erase(0, text.find('.') + 2);
    Node& numbers = node.add("unit", stats_node("hp", unit.hp, unit.stats));
    numbers.add("armor", unit.armor);
    numbers.add("text", std::move(text));
  }
  for (const KeywordCount keyword : card.keywords) add_keyword(node, rules, keyword);
  return node;
}

const char* show_id(const Track& track) {
  constexpr std::array ids{"", "meter", "number", "status", "never"};
  if (track.show != Track::Show::automatic) return ids[static_cast<int>(track.show)];
  if (!track.max.is_constant()) return "meter";
  if (track.max.constant >= limits::stored) return "number";
  const std::int64_t values = std::int64_t{track.max.constant} - track.min.constant + 1;
  return values <= std::max<std::int64_t>(std::ssize(track.labels) + 1, 2) ? "status" : "meter";
}

Node track_node(const Track& track) {
  Node node = Node::table();
  node.add("name", track.name);
  node.add("help", track.help);
  node.add("scope", scope_id(track.scope));
  node.add("show", show_id(track));
  Node& labels = node.add("labels", Node::list());
  for (const Track::Label& label : track.labels) {
    Node& entry = labels.push(Node::table());
    entry.add("from", label.from);
    entry.add("text", label.text);
  }
  return node;
}

Node& add_named(Node& list, std::string_view id, std::string_view name) {
  Node& node = list.push(Node::table());
  node.add("id", id);
  node.add("name", name);
  return node;
}

Node variant_list(const Node& variants) {
  Node list = Node::list();
  for (const Member& variant : variants.members()) {
    const std::string& name = variant.value["name"].string();
    add_named(list, variant.key, name.empty() ? name_from_id(variant.key) : name)
        .add("description", variant.value["description"].string());
  }
  return list;
}

Node rule_list(const Ruleset& rules) {
  Node list = Node::list();
  for (const Rule& rule : rules.rules) {
    const bool in_mechanic = rule.owner.kind == Origin::Kind::mechanic;
    if (!in_mechanic && rule.owner.kind != Origin::Kind::none) continue;
    Node& node = list.push(Node::table());
    node.add("name", rule.name);
    node.add("text", rule_text(rules, rule));
    node.add("mechanic", in_mechanic ? Node(rules.mechanics[rule.owner.id].id) : Node());
  }
  return list;
}

Node actor_table(const Ruleset& rules) {
  Node table = Node::table();
  for (const ActorKind& actor : rules.actors) {
    Node& node = table.add(actor.id, Node::table());
    node.add("name", actor.name);
    node.add("vital", actor.vital);
    Node& own_rules = node.add("rules", Node::list());
    const auto add = [&](std::string_view name, std::string text) {
      Node& rule = own_rules.push(Node::table());
      rule.add("name", name);
      rule.add("text", std::move(text));
    };
    for (const RuleId id : actor.rules)
      add(rules.rules[id].name, rule_text(rules, rules.rules[id]));
    for (const Aura& aura : actor.auras) add("", aura_text(rules, aura));
  }
  return table;
}

bool has_fatigue(const Ruleset& rules) {
  return std::any_of(rules.actors.begin(), rules.actors.end(),
                     [](const ActorKind& actor) { return can_fatigue(actor.draw); });
}

/// Every actor has hp, but a race for points may never touch them.
bool uses_hp(const Ruleset& rules) {
  const auto changes_hp = [](const Statement& statement) {
    const Verb verb = statement.verb;
    return verb == Verb::damage || verb == Verb::pierce || verb == Verb::heal ||
           (is_assignment(verb) && statement.value == Value::hp);
  };
  const std::vector<Statement>& statements = rules.code.statements;
  return has_fatigue(rules) || std::any_of(statements.begin(), statements.end(), changes_hp);
}

Node mechanic_list(const Ruleset& rules) {
  Node list = Node::list();
  if (has_fatigue(rules)) add_named(list, "fatigue", "Fatigue");
  if (rules.mana_for != nobody_at_all) add_named(list, "mana", "Mana");
  if (rules.rest_for != nobody_at_all) add_named(list, "rest", "Lost cards");
  if (rules.karta_for != nobody_at_all) add_named(list, "karta", "Karta");
  if (rules.speed.system != SpeedSettings::System::none) add_named(list, "speed", "Speed");
  for (const Mechanic& mechanic : rules.mechanics) add_named(list, mechanic.id, mechanic.name);
  return list;
}

Node speed_node(const SpeedSettings& speed) {
  using System = SpeedSettings::System;
  if (speed.system == System::none) return {};
  constexpr std::array ids{"", "marker", "lanes", "ticks"};
  Node node = Node::table();
  node.add("system", ids[static_cast<int>(speed.system)]);
  if (speed.system == System::marker) node.add("track", speed.track);
  if (speed.system == System::ticks) node.add("threshold", speed.threshold);
  if (speed.system == System::lanes) {
    Node& lanes = node.add("lanes", Node::list());
    for (const std::int32_t length : speed.lanes) lanes.push(length);
  }
  return node;
}

/// What a pile is for, which says how much of it players need to see.
const char* role_of(const Ruleset& rules, Pile pile) {
  for (const Move& move : rules.code.moves) {
    if (move.asks() && !move.top && move.from.pile == pile) return "supply";
  }
  for (const Term& term : rules.code.terms) {
    if (term.op == Op::pile_top && term.pile == pile) return "stack";
  }
  for (const DeclaredPile& other : rules.piles) {
    if (other.refill_from == pile) return "reserve";
  }
  return "other";
}

/// What is only printed on a card, and so is not in the compiled ruleset.
void add_printed_keys(Node& card, const Node& written) {
  for (const char* key : {"type", "flavor", "unread"}) {
    if (const Node* value = written.find(key)) card.add(key, *value);
  }
  const std::string& mark = written["simulated"].string();
  if (!mark.empty()) card.add("imported", true);
  if (!mark.empty() && mark != "full") card.add("simulated", mark);
}

void add_components(Node& node, const Ruleset& rules, const Node& written_cards) {
  node.add("actors", actor_table(rules));
  Node& cards = node.add("cards", Node::table());
  for (auto written = written_cards.members().begin(); const CardKind& card : rules.cards)
    add_printed_keys(cards.add(card.id, card_node(rules, card)), (written++)->value);
  Node& abilities = node.add("abilities", Node::table());
  for (const Ability& ability : rules.abilities) {
    abilities
        .add(ability.id,
             play_node(rules, ability.play, ability.name, play_text(rules, ability.play)))
        .add("per_turn", ability.per_turn);
  }
  Node& tracks = node.add("tracks", Node::table());
  for (const Track& track : rules.tracks) tracks.add(track.id, track_node(track));
  Node& piles = node.add("piles", Node::table());
  for (int index = 0; const DeclaredPile& pile : rules.piles) {
    Node& entry = piles.add(pile.id, Node::table());
    entry.add("name", pile.name);
    entry.add("scope", scope_id(pile.scope));
    entry.add("role", role_of(rules, declared_pile(index++)));
  }
  for (KeywordId id = 0; id < rules.keywords.size(); ++id) add_keyword(node, rules, {id, 0});
}

}  // namespace

Node description_of(const LoadedRuleset& ruleset) {
  const Ruleset& rules = ruleset.rules;
  Node node = Node::table();
  node.add("name", rules.name);
  node.add("description", rules.description);
  Node& sides = node.add("sides", Node::list());
  for (const SideKind& side : rules.sides) {
    Node& entry = add_named(sides, side.id, side.name);
    entry.add("bot", side.bot.empty() ? Node() : side.bot);
    entry.add("player", side.player);
  }
  node.add("variants", variant_list(ruleset.written["variants"]));
  add_components(node, rules, ruleset.resolved["cards"]);
  node.add("rules", rule_list(rules));
  node.add("mechanics", mechanic_list(rules));
  node.add("uses_hp", uses_hp(rules));
  node.add("speed", speed_node(rules.speed));
  Node& clocks = node.add("clocks", Node::table());
  clocks.add("game", rules.end.seconds > 0 ? Node(rules.end.seconds) : Node());
  clocks.add("side", rules.end.seconds_per_side > 0 ? Node(rules.end.seconds_per_side) : Node());
  Node& controls = node.add("controls", Node::list());
  for (const Control& control : main_controls(ruleset)) controls.push(to_node(control));
  node.add("warnings", diagnostic_list(ruleset.warnings));
  return node;
}

Node control_at(const LoadedRuleset& ruleset, std::string_view path) {
  const std::optional<Control> control = find_control(ruleset, path);
  return control ? to_node(*control) : Node();
}

}  // namespace attrition::engine
