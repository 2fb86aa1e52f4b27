#include "machine/choice.hpp"

#include "document/algorithms.hpp"
#include "machine/evaluator.hpp"
#include "machine/transfer.hpp"
#include "rules/mechanics/auras.hpp"
#include "rules/mechanics/copies.hpp"
#include "rules/mechanics/refill.hpp"
#include "state/inlining.hpp"
#include "state/memory.hpp"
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

int find_offer(const Game& game, const ChoiceFrame& choice, Action action) {
  const std::span<const Card> cards = cards_on_offer(game, choice);
  const int index = choice.is_filtered
                        ? find_named_copy(game, cards, action, filter_of(game, choice))
                        : find_named_copy(game, cards, action);
  return index < 0 ? -1 : choice.first + index;
}

bool is_optional(const Game& game, const ChoiceFrame& choice) {
  return choice.reason == ChoiceFrame::Reason::effect &&
         paused_move(game).pick == Move::Pick::up_to;
}

void choose_to_lose(Game& game, Slot slot, Pile from, int count, ChoiceFrame::Reason reason) {
  game.push(ChoiceFrame{.from = {from, slot},
                        .to = {Pile::lost, slot},
                        .left = static_cast<std::uint16_t>(count),
                        .reason = reason,
                        .chooser = slot,
                        .recipient = slot});
}

ATTRITION_FLATTEN [[gnu::noinline]] Flow resume(Game& game, ChoiceFrame& choice) {
  if (choice.left > 0) {
    if (choice.size == ChoiceFrame::whole_pile) refill_if_empty(game, choice.from);
    const std::span<const Card> cards = cards_on_offer(game, choice);
    if (choice.is_filtered ? any_of(cards, filter_of(game, choice)) : !cards.empty())
      return Flow::ask;
  }
  if (!game.rules.plan.markets.empty()) restock_markets(game);
  update_auras(game);
  game.pop();
  return Flow::on;
}

ATTRITION_FLATTEN [[gnu::noinline]] void answer(Game& game, ChoiceFrame& choice, Action action) {
  if (action.kind == Action::Kind::done) {
    choice.left = 0;
    return;
  }
  const int index = find_offer(game, choice, action);
  const Card card = cards_at(game, choice.from)[index];
  const bool for_effect = choice.reason == ChoiceFrame::Reason::effect;
  if (for_effect) game.credit(game.paused_run().origin);
  const Destination to{choice.to, for_effect && paused_move(game).to.top};
  const Sides side = only_side(game.actor(choice.chooser).side);
  if (game.rules.plan.remembers_looks)
    lose_track(game, choice.from, index, side | viewers_on_arrival(game, to));
  const bool moved = transfer_card(game, choice.from, index, to, side);
  if (choice.size != ChoiceFrame::whole_pile) {
    --choice.size;
    if (choice.from == choice.to && to.top) ++choice.first;
  }
  if (moved && for_effect) game.paused_run().context.card = card;
  choice.left = moved ? choice.left - 1 : 0;
}

}  // namespace attrition::engine
