#include "rules/mechanics/charges.hpp"

#include "machine/transfer.hpp"
#include "state/piles.hpp"

namespace attrition::engine {

void recharge(Game& game, Card card) {
  if (Copy* copy = game.copy_of(card)) copy->charges = game.kind(card).charges;
}

bool drain_by_play(Game& game, Card card, int mode) {
  if (const std::int32_t own = game.kind(card).plays[mode].charges; own > 0)
    return ++game.copy_numbers(card)[game.rules.plan.copies.mode_plays + mode] >= own;
  Copy* copy = game.copy_of(card);
  return copy != nullptr && copy->charges > 0 && --copy->charges == 0;
}

[[gnu::noinline]] void drain_by_rule(Game& game, Slot owner, Card card) {
  Copy* copy = game.copy_of(card);
  if (copy == nullptr || copy->charges == 0 || !game.alive(owner) || --copy->charges > 0) return;
  lose_drained(game, owner, card);
}

void lose_drained(Game& game, Slot owner, Card card) {
  for (const Pile pile : {Pile::active, Pile::equipped}) {
    const int index = find_card(game.cards(owner, pile), card);
    if (index >= 0) transfer_card(game, {pile, owner}, index, {{Pile::lost, owner}});
  }
}

}  // namespace attrition::engine
