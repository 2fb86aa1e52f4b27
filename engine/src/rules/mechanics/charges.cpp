#include "rules/mechanics/charges.hpp"

#include "state/piles.hpp"

namespace attrition::engine {

void recharge(Game& game, Card card) {
  if (Copy* copy = game.copy_of(card)) copy->charges = game.kind(card).charges;
}

bool drain_by_play(Game& game, Card card) {
  Copy* copy = game.copy_of(card);
  return copy != nullptr && copy->charges > 0 && --copy->charges == 0;
}

[[gnu::noinline]] void drain_by_rule(Game& game, Slot owner, Card card) {
  Copy* copy = game.copy_of(card);
  if (copy == nullptr || copy->charges == 0 || !game.alive(owner) || --copy->charges > 0) return;
  for (const Pile pile : {Pile::active, Pile::equipped}) {
    const int index = find_card(game.cards(owner, pile), card);
    if (index >= 0) move_card(game, {pile, owner}, index, {{Pile::lost, owner}});
  }
}

}  // namespace attrition::engine
