#include "rules/mechanics/boosts.hpp"

#include "rules/mechanics/copies.hpp"
#include "rules/mechanics/keywords.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {

namespace {

void take_back(Game& game, const Boost& boost) {
  switch (boost.kind) {
    case Boost::Kind::card: return add_to_copy(game, boost.card, boost.id, -boost.amount);
    case Boost::Kind::keyword:
      if (game.alive(boost.holder))
        add_to_keyword(game, boost.holder, static_cast<KeywordId>(boost.id), -boost.amount);
      return;
    case Boost::Kind::value: {
      const auto value = static_cast<Value>(boost.id);
      if (game.rules.scope(value) != Scope::actor || game.alive(boost.holder))
        decrease(game, boost.holder, value, boost.amount);
    }
  }
}

/// The order of taking back: max hp is raised first and lowered last, or hp would be cut twice.
int stage_of(const Boost& boost) {
  if (boost.kind != Boost::Kind::value || static_cast<Value>(boost.id) != Value::max_hp) return 1;
  return boost.amount < 0 ? 0 : 2;
}

template <class Test>
void end_boosts_if(Game& game, Test is_due) {
  if (game.boosts().empty()) return;
  const Origin cause = game.credited();
  game.credit({Origin::Kind::lapse});
  for (const int stage : {0, 1, 2}) {
    for (const Boost& boost : game.boosts()) {
      if (stage_of(boost) == stage && is_due(boost)) take_back(game, boost);
    }
  }
  drop_boosts(game, is_due);
  game.credit(cause);
}

}  // namespace

void boost_value(Game& game, Slot recipient, const Statement& statement, std::int32_t amount) {
  const Value value = statement.value;
  const std::int32_t before = value_of(game, recipient, value);
  const BoostScope scope(game, statement.until);
  if (statement.sign == Verb::add) {
    increase(game, recipient, value, amount, statement.word);
  } else if (statement.sign == Verb::subtract) {
    decrease(game, recipient, value, amount);
  } else {
    assign(game, recipient, value, amount);
  }
  keep_boost(game, {value_of(game, recipient, value) - before, static_cast<std::uint16_t>(value),
                    Card::none, recipient, Boost::Kind::value, statement.until});
}

void keep_boost(Game& game, Boost boost) {
  if (boost.until == Until::never || boost.amount == 0) return;
  for (Boost& kept : game.boosts()) {
    if (kept.kind == boost.kind && kept.id == boost.id && kept.card == boost.card &&
        kept.holder == boost.holder && kept.until == boost.until) {
      kept.amount = saturate(std::int64_t{kept.amount} + boost.amount, 2 * limits::stored);
      return;
    }
  }
  if (game.extras().boosts == limits::boosts) return game.finish(Word::runaway);
  ++game.extras().boosts;
  game.boosts().back() = boost;
}

[[gnu::noinline]] void end_boosts(Game& game, Until moment) {
  end_boosts_if(game, [&](const Boost& boost) {
    // One whose holder will take no more turns ends with anyone's.
    return boost.until == moment && (moment != Until::turn_start || !game.alive(boost.holder) ||
                                     holds(game.turn, boost.holder));
  });
}

void end_all_boosts(Game& game) {
  end_boosts_if(game, [](const Boost& /*boost*/) { return true; });
}

void end_boosts_of(Game& game, Slot slot) {
  end_boosts_if(game, [&](const Boost& boost) {
    return boost.holder == slot &&
           (boost.kind != Boost::Kind::card || boost.until == Until::turn_start);
  });
}

}  // namespace attrition::engine
