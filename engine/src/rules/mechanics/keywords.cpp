#include "rules/mechanics/keywords.hpp"

#include <algorithm>
#include <bit>

#include "rules/mechanics/auras.hpp"
#include "rules/mechanics/boosts.hpp"
#include "rules/mechanics/units.hpp"
#include "rules/values.hpp"

namespace attrition::engine {
namespace {

/// Hp that a lower maximum has cut away must not be taken again when a boost to hp ends.
void shrink_hp_boosts(Game& game, Slot slot, std::int32_t cut) {
  for (Boost& boost : game.boosts()) {
    if (boost.kind != Boost::Kind::value || boost.holder != slot ||
        static_cast<Value>(boost.id) != Value::hp)
      continue;
    const std::int32_t share = std::max(0, std::min(boost.amount, cut));
    boost.amount -= share;
    cut -= share;
  }
}

}  // namespace

[[gnu::noinline]] bool has_any_keyword(const Game& game, Slot slot, std::uint64_t keywords) {
  for (; keywords != 0; keywords &= keywords - 1) {
    if (keyword_number(game, slot, static_cast<KeywordId>(std::countr_zero(keywords))) > 0)
      return true;
  }
  return false;
}

std::int32_t add_to_keyword(Game& game, Slot slot, KeywordId keyword, std::int32_t amount) {
  const Plan& plan = game.rules.plan;
  std::int32_t& number = game.numbers(slot)[plan.cells.keyword(keyword)];
  const std::int32_t own =
      number - (plan.has_auras ? game.numbers(slot)[plan.cells.aura_keyword(keyword)] : 0);
  const std::int32_t change = std::clamp(amount, -own, limits::stored - own);
  number += change;
  if (change != 0 && game.logs(Event::Type::keyword)) {
    game.note({.type = Event::Type::keyword,
               .actor = game.name(slot),
               .id = keyword,
               .amount = change,
               .now = number});
  }
  return change;
}

void give_keyword(Game& game, Slot slot, KeywordId keyword, std::int32_t amount, Until until) {
  if (amount <= 0) return;
  const BoostScope scope(game, until);
  keep_boost(game, {add_to_keyword(game, slot, keyword, amount), keyword, Card::none, slot,
                    Boost::Kind::keyword, until});
  wake_if_ready(game, slot);
}

void remove_keyword(Game& game, Slot slot, KeywordId keyword) {
  add_to_keyword(game, slot, keyword, -limits::result);
  drop_boosts(game, [&](const Boost& boost) {
    return boost.kind == Boost::Kind::keyword && boost.holder == slot && boost.id == keyword;
  });
}

void silence(Game& game, Slot slot) {
  if (game.logs(Event::Type::silence))
    game.note({.type = Event::Type::silence, .actor = game.name(slot)});
  game.extras(slot).is_silenced = true;
  for (std::size_t keyword = 0; keyword < game.rules.keywords.size(); ++keyword)
    remove_keyword(game, slot, static_cast<KeywordId>(keyword));

  const ActorKind& kind = game.kind(slot);
  for (std::size_t stat = 0; stat < kind.stats.size(); ++stat)
    assign(game, slot, aura_values[stat], kind.stats[stat]);
  const std::int32_t hp = game.actor(slot)[Value::hp];
  assign(game, slot, Value::max_hp, kind.hp + from_auras(game, slot, Value::max_hp));
  shrink_hp_boosts(game, slot, hp - game.actor(slot)[Value::hp]);
  drop_boosts(game, [&](const Boost& boost) {
    const auto value = static_cast<Value>(boost.id);
    return boost.kind == Boost::Kind::value && boost.holder == slot &&
           (is_stat(value) || value == Value::max_hp || boost.amount == 0);
  });
}

}  // namespace attrition::engine
