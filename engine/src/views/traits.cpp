#include "views/traits.hpp"

#include "document/english.hpp"
#include "rules/mechanics/keywords.hpp"
#include "rules/mechanics/units.hpp"
#include "text/actions.hpp"
#include "text/card_text.hpp"
#include "text/names.hpp"
#include "text/wording.hpp"

namespace attrition::engine {
namespace {

/// A new table at the end of a list, which is added if it is the first.
Node& push_table(Node& node, std::string_view key) {
  Node* const list = node.find(key);
  return (list != nullptr ? *list : node.add(key, Node::list())).push(Node::table());
}

void add_temporary(Node& node, const char* kind, std::string text) {
  Node& entry = push_table(node, "temporary");
  entry.add("kind", kind);
  entry.add("text", std::move(text));
}

std::string boost_text(const Ruleset& rules, const Boost& boost) {
  const std::string change =
      boost.kind == Boost::Kind::value
          ? signed_amount(boost.amount, value_name(rules, static_cast<Value>(boost.id)))
          : keyword_name(rules, {static_cast<KeywordId>(boost.id), boost.amount});
  return change + until_words(boost.until, "it");
}

void add_delays(Node& node, const Sight& sight, Slot slot) {
  const Game& game = sight.game;
  for (int index = 0; index < game.delay_count(); ++index) {
    const auto& [rule, origin, context, is_listening] = game.delayed(index);
    // A face-down card leaves a block without an origin, whose text would tell which card it is.
    const bool is_secret = origin.kind == Origin::Kind::none && !sight.knows(context.this_copy);
    if (context.self != slot || is_secret) continue;
    add_temporary(node, "at",
                  run_together({with_capital(origin_name(game.rules, origin)),
                                rule_text(game.rules, game.rules.rules[rule])},
                               ": "));
  }
}

}  // namespace

void add_keyword(Node& node, const Ruleset& rules, KeywordCount keyword) {
  Node& entry = push_table(node, "keywords");
  entry.add("id", rules.keywords[keyword.id].id);
  entry.add("name",
            keyword.number != 0 ? keyword_name(rules, keyword) : rules.keywords[keyword.id].name);
  entry.add("number", keyword.number);
  entry.add("text", keyword_text(rules, keyword.id, keyword.number));
}

void add_traits(Node& node, const Sight& sight, Slot slot) {
  const Game& game = sight.game;
  const Ruleset& rules = game.rules;
  if (game.role(slot).is_unit) {
    Node& unit = node.add("unit", Node::table());
    unit.add("owner", actor_id(rules, game.name(game.owner(slot))));
    unit.add("waiting", game.alive(slot) && is_waiting(game, slot));
  }
  if (!game.alive(slot)) return;
  for (KeywordId id = 0; id < rules.keywords.size(); ++id) {
    if (const std::int32_t number = keyword_number(game, slot, id); number > 0)
      add_keyword(node, rules, {id, number});
  }
  if (rules.plan.capacity.extras && game.extras(slot).is_silenced) node.add("silenced", true);
  for (const Boost& boost : game.boosts()) {
    if (boost.holder == slot && boost.kind != Boost::Kind::card && boost.amount != 0)
      add_temporary(node, "boost", boost_text(rules, boost));
  }
  add_delays(node, sight, slot);
}

}  // namespace attrition::engine
