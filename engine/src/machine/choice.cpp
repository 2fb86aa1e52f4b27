#include "machine/choice.hpp"

#include <algorithm>

#include "machine/evaluator.hpp"
#include "rules/mechanics/refill.hpp"
#include "state/inlining.hpp"
#include "state/piles.hpp"

namespace attrition::engine {

const Move& paused_move(const Game& game) {
  const Code& code = game.rules.code;
  return code.moves[game.rules.plan.program.steps[game.paused_run().next - 1].id];
}

[[gnu::noinline]] CardFilter filter_of(const Game& game, const ChoiceFrame& choice) {
  const Evaluator read(game, game.paused_run().context, game.paused_locals());
  return {read.as(choice.recipient), game.rules.plan.program[paused_move(game).where]};
}

int find_offer(const Game& game, const ChoiceFrame& choice, CardId kind) {
  const std::span<const Card> cards = cards_at(game, choice.from);
  if (!choice.is_filtered) return find_kind(game, cards, kind);
  CardFilter on_offer = filter_of(game, choice);
  for (std::size_t index = 0; index < cards.size(); ++index) {
    if (game.kind_of(cards[index]) == kind && on_offer(cards[index]) != 0)
      return static_cast<int>(index);
  }
  return -1;
}

bool is_optional(const Game& game, const ChoiceFrame& choice) {
  return choice.reason == ChoiceFrame::Reason::effect &&
         paused_move(game).pick == Move::Pick::up_to;
}

void choose_to_lose(Game& game, Slot slot, Pile from, int count, ChoiceFrame::Reason reason) {
  game.push(ChoiceFrame{.from = {from, slot},
                        .to = {Pile::lost, slot},
                        .left = static_cast<std::uint16_t>(count),
                        .chooser = slot,
                        .recipient = slot,
                        .reason = reason});
}

ATTRITION_FLATTEN [[gnu::noinline]] Flow resume(Game& game, ChoiceFrame& choice) {
  if (choice.left > 0) {
    refill_if_empty(game, choice.from);
    const std::span<const Card> cards = cards_at(game, choice.from);
    if (choice.is_filtered ? std::any_of(cards.begin(), cards.end(), filter_of(game, choice))
                           : !cards.empty())
      return Flow::ask;
  }
  if (!game.rules.plan.markets.empty()) restock_markets(game);
  game.pop();
  return Flow::on;
}

ATTRITION_FLATTEN [[gnu::noinline]] void answer(Game& game, ChoiceFrame& choice, Action action) {
  if (action.kind == Action::Kind::done) {
    choice.left = 0;
    return;
  }
  const int index = find_offer(game, choice, action.id);
  const Card card = cards_at(game, choice.from)[index];
  const bool for_effect = choice.reason == ChoiceFrame::Reason::effect;
  if (for_effect) game.credit(game.paused_run().origin);
  const Destination to{choice.to, for_effect && paused_move(game).to.top};
  const bool moved =
      move_card(game, choice.from, index, to, only_side(game.actor(choice.chooser).side));
  if (moved && for_effect) game.paused_run().context.card = card;
  choice.left = moved ? choice.left - 1 : 0;
}

}  // namespace attrition::engine
