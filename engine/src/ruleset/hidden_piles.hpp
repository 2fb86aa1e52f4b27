#pragma once

#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// Whether some side may not see all of such a pile, even where no card is face down.
inline bool can_hide(const Design& rules, Pile pile) {
  if (is_declared(pile)) return rules.pile(pile).hidden != DeclaredPile::Hidden::no;
  return pile == Pile::deck || pile == Pile::hand || pile == Pile::committed;
}

/// Whether `test(from, to, changes_hands)` holds for any `move` or refill that takes cards from one
/// hidden pile to another.
template <class Test>
bool any_hidden_way(const Design& rules, Test test) {
  const auto fits = [&](Pile from, Pile to, bool owned) {
    const bool shared = rules.scope(from) != Scope::actor || rules.scope(to) != Scope::actor;
    return can_hide(rules, from) && can_hide(rules, to) && (owned || from != to) &&
           test(from, to, owned || shared);
  };
  for (const Move& move : rules.code.moves) {
    if (move.pick == Move::Pick::this_copy) continue;
    if (fits(move.from.pile, move.to.pile, move.from.owned || move.to.owned)) return true;
  }
  for (std::size_t index = 0; index < rules.piles.size(); ++index) {
    const auto& supply = rules.piles[index].refill_from;
    if (supply && fits(*supply, declared_pile(static_cast<int>(index)), false)) return true;
  }
  return false;
}

}  // namespace attrition::engine
