#include <algorithm>

#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "loader/sections/keywords.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/rules.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array rules_keys{
    keys::rule_list.named(
        "rules", "Rules",
        "Effects that an event sets off. An actor, a card and a mechanic can have them too."),
};

/// Reads `on`. Returns false if the rule is wrong, or watches a track of a mechanic that is off.
bool read_trigger(Loader& loader, const Node& on, Surroundings& context, Rule& rule) {
  if (!on.is(Node::Type::string)) return false;
  const std::string event = lower_case(on.string());
  const auto known = std::find(trigger_names.begin(), trigger_names.end(), event);
  rule.on = static_cast<Trigger>(known - trigger_names.begin());
  if (rule.on != Trigger::threshold) {
    context.what = event_with_article(rule.on) + " rule";
    return true;
  }
  if (event.find_first_of("<>=") == std::string::npos) {
    loader.findings.error(on.place, Nearest(on.string()).among(trigger_names).unknown("event"));
    return false;
  }
  context.what = "a rule on " + in_quotes(on.string());
  const std::optional<Threshold> threshold = loader.compile.threshold(on, context);
  rule.threshold = threshold.value_or(Threshold{});
  return threshold.has_value();
}

void read_listening(Loader& loader, const Node& of, bool games_event, Surroundings& context,
                    Rule& rule) {
  if (games_event) {
    loader.findings.error(of.place,
                          R"("of" picks whose events are heard, and this event is the game's)");
  } else if (!rule.who && rule.owner.kind == Origin::Kind::none) {
    loader.findings.error(of.place, R"(a rule with "of" needs a "who": the actors who listen)");
  }
  rule.of = loader.compile.who(of, {R"("of")", Surroundings::actor, context.mechanic});
  context.has |= Surroundings::subject;
}

/// Returns the rule's id, unless it is left out.
std::optional<RuleId> read_rule(Loader& loader, const Node& node, Origin owner,
                                MechanicScope* mechanic) {
  Rule rule;
  rule.name = cut_short(node["name"].string());
  rule.text = node["text"].string();
  rule.owner = owner;
  rule.once = node["once"].boolean();
  if (const Node* who = node.find("who")) rule.who = loader.read_who(*who, everybody, mechanic);

  Surroundings context =
      owner.kind == Origin::Kind::keyword
          ? keyword_surroundings(loader, static_cast<KeywordId>(owner.id), mechanic)
          : Surroundings{"a rule", 0, mechanic};
  if (rule.who || owner.kind == Origin::Kind::actor || owner.kind == Origin::Kind::card)
    context.has |= Surroundings::actor;
  if (owner.kind == Origin::Kind::card) context.has |= Surroundings::this_copy;
  const bool fires = read_trigger(loader, node["on"], context, rule);
  const bool games_event = rule.on == Trigger::threshold
                               ? loader.rules.scope(rule.threshold.value) == Scope::game
                               : fires && is_game_event(rule.on);
  if (!games_event) {
    context.has |= Surroundings::actor;
    if (mechanic != nullptr && !rule.who) rule.who = mechanic->who;
  }
  // With its event unknown, the rest is still checked, as leniently as can be.
  context.has |= fires ? given_by(rule.on) : ~0U;
  if (rule.on != Trigger::paying) context.has |= Surroundings::luck;
  if (is_modifier(rule.on)) context.modifier = rule.on;
  if (const Node* of = node.find("of")) read_listening(loader, *of, games_event, context, rule);
  if (rule.once && rule.on == Trigger::paying) {
    loader.findings.error(node["once"].place,
                          R"(a paying rule decides what is legal, so it cannot be "once")");
  }

  if (const Node* condition = node.find("if"))
    rule.condition = loader.compile.expression(*condition, context);
  std::vector<Statement>& statements = loader.rules.code.statements;
  const std::size_t before = statements.size();
  rule.effect = loader.compile.effect(node["do"], context);
  if (!fires) {
    statements.resize(before);
    std::erase_if(loader.rules.code.delays,
                  [&](const Delay& it) { return it.effect.begin >= before; });
    return std::nullopt;
  }
  loader.rules.rules.push_back(std::move(rule));
  loader.rule_nodes.push_back(&node);
  loader.findings.require_within_limit(node.place, loader.rules.rules.size(), limits::rules,
                                       "rules, with the mechanics' own");
  return static_cast<RuleId>(loader.rules.rules.size() - 1);
}

std::vector<RuleId> read_rules_of(Loader& loader, const Node& holder, Origin owner,
                                  MechanicScope* mechanic = nullptr) {
  std::vector<RuleId> ids;
  for (const Node& node : holder["rules"].items()) {
    if (const std::optional<RuleId> id = read_rule(loader, node, owner, mechanic))
      ids.push_back(*id);
  }
  return ids;
}

void read_card_rules(Loader& loader, const Node& node, Origin owner) {
  CardKind& card = loader.rules.cards[owner.id];
  card.rules = read_rules_of(loader, node, owner);
  const std::vector<Member>& modes = node["modes"].members();
  std::size_t place = card.plays.size() - modes.size();
  for (const Member& mode : modes) {
    ++place;
    for (const RuleId id : read_rules_of(loader, mode.value, owner)) {
      loader.rules.rules[id].mode = static_cast<std::uint8_t>(place);
      card.rules.push_back(id);
    }
  }
}

void read_rules(Loader& loader) {
  Origin owner{Origin::Kind::mechanic, 0};
  for (MechanicScope& mechanic : loader.mechanics) {
    if (!mechanic.on) continue;
    read_rules_of(loader, *mechanic.definition, owner, &mechanic);
    ++owner.id;
  }
  read_rules_of(loader, loader.tree, {});
  owner = {Origin::Kind::actor, 0};
  for (const Member& actor : loader.actors) {
    loader.rules.actors[owner.id].rules = read_rules_of(loader, actor.value, owner);
    ++owner.id;
  }
  owner = {Origin::Kind::card, 0};
  for (const Member& card : loader.tree["cards"].members()) {
    read_card_rules(loader, card.value, owner);
    ++owner.id;
  }
  owner = {Origin::Kind::keyword, 0};
  for (const auto& [entry, mechanic] : keyword_definitions(loader)) {
    if (mechanic == nullptr || mechanic->on)
      loader.rules.keywords[owner.id].rules = read_rules_of(loader, entry->value, owner, mechanic);
    ++owner.id;
  }
  for (CardKind& card : loader.rules.cards) {
    for (const KeywordCount count : card.keywords) {
      const std::vector<RuleId>& given = loader.rules.keywords[count.id].rules;
      if (!card.is_unit()) card.rules.insert(card.rules.end(), given.begin(), given.end());
    }
  }
}

}  // namespace

void check_rules_of(Loader& loader, const Node& holder, Origin::Kind owner) {
  loader.rules.rules.clear();
  loader.rule_nodes.clear();
  read_rules_of(loader, holder, {owner, 0});
}

void add_delayed_rules(Loader& loader) {
  std::vector<Rule>& rules = loader.rules.rules;
  for (std::uint16_t id = 0; Delay & block : loader.rules.code.delays) {
    block.rule = static_cast<RuleId>(rules.size());
    Rule& rule = rules.emplace_back();
    rule.owner = {Origin::Kind::delay, id++};
    rule.on = block.on;
    rule.effect = block.effect;
    loader.rule_nodes.push_back(&loader.tree);
    loader.findings.require_within_limit({}, rules.size(), limits::rules,
                                         R"(rules, with the mechanics' own and the "at" blocks)");
  }
}

extern const Section rules_section{rules_keys, nullptr, read_rules};

}  // namespace attrition::engine
