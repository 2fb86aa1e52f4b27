#include "learning/money.hpp"

#include <algorithm>

namespace attrition::engine {

namespace {

bool discards_hands(const Ruleset& rules) {
  const auto discards = [&](const Statement& statement) {
    if (statement.verb != Verb::move) return false;
    const Move& move = rules.code.moves[statement.id];
    return move.pick == Move::Pick::front && move.from.pile == Pile::hand &&
           move.to.pile == Pile::discard;
  };
  const auto cleans_up = [&](const Rule& rule) {
    return rule.on == Trigger::turn_end && rules.code.any_statement(rule.effect, discards);
  };
  return std::any_of(rules.plan.roles.begin(), rules.plan.roles.end(),
                     [](const Role& role) { return role.discards_hand; }) ||
         std::any_of(rules.rules.begin(), rules.rules.end(), cleans_up);
}

bool is_money(const Ruleset& rules, const Worths& worths, const CardKind& card) {
  const Play& play = card.plays.front();
  const std::span<const Statement> statements = rules.code.statements_of(play.effect);
  const auto brings_in = [&](const Statement& statement) {
    return statement.verb == Verb::add && worths.is_purse(statement.value) &&
           statement.who.kind == Who::Kind::self;
  };
  const bool is_free = play.cost.is(0) && play.pay.empty() && !play.lost && !play.stays;
  return card.plays.size() == 1 && is_free && !card.is_unit() && !statements.empty() &&
         std::all_of(statements.begin(), statements.end(), brings_in);
}

bool spends(const Ruleset& rules, const Worths& worths, const Play& play) {
  return !play.cost.is(0) ||
         std::any_of(play.pay.begin(), play.pay.end(),
                     [&](const Payment& payment) { return worths.is_purse(payment.value); }) ||
         rules.code.any_statement(play.effect, [&](const Statement& statement) {
           return statement.verb == Verb::subtract && worths.is_purse(statement.value);
         });
}

}  // namespace

Money::Money(const Ruleset& rules, const Worths& worths) {
  // Where plays are counted, money competes with the other cards.
  const auto limits_plays = [](const ActorKind& actor) {
    return !actor.turn.max_plays.is(unlimited.constant);
  };
  const bool applies =
      discards_hands(rules) && std::none_of(rules.actors.begin(), rules.actors.end(), limits_plays);
  for (const CardKind& card : rules.cards)
    is_money_.push_back(applies && is_money(rules, worths, card));
  exists_ = std::find(is_money_.begin(), is_money_.end(), true) != is_money_.end();
  for (const Ability& ability : rules.abilities)
    spends_.push_back(spends(rules, worths, ability.play));
}

void Money::put_first(std::vector<Action>& actions) const {
  const auto found = std::find_if(actions.begin(), actions.end(),
                                  [&](Action action) { return is_played_by(action); });
  if (found == actions.end()) return;
  std::erase_if(actions, [&, first = *found](Action action) {
    if (is_played_by(action)) return action != first;
    return action.kind == Action::Kind::end || action.kind == Action::Kind::next ||
           (action.kind == Action::Kind::use && spends_[action.id]);
  });
}

}  // namespace attrition::engine
