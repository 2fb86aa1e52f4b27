#include "machine/choice.hpp"

#include <algorithm>

#include "machine/evaluator.hpp"
#include "rules/mechanics/refill.hpp"
#include "state/piles.hpp"

namespace attrition::engine {

const Move& paused_move(const Game& game) {
  const Code& code = game.rules.code;
  return code.moves[game.rules.plan.program.steps[game.paused_run().next - 1].id];
}

bool on_offer(const Game& game, const ChoiceFrame& choice, Card card) {
  if (choice.reason != ChoiceFrame::Reason::effect) return true;
  if (paused_move(game).where.is(1)) return true;
  const Evaluator read(game, game.paused_run().context, game.paused_locals());
  return read.as(choice.recipient).about(card)(paused_move(game).where) != 0;
}

int find_offer(const Game& game, const ChoiceFrame& choice, CardId kind) {
  const std::span<const Card> cards = cards_at(game, choice.from);
  for (std::size_t index = 0; index < cards.size(); ++index) {
    if (game.kind_of(cards[index]) == kind && on_offer(game, choice, cards[index]))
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

[[gnu::noinline]] Flow resume(Game& game, ChoiceFrame& choice) {
  if (choice.left > 0) {
    refill_if_empty(game, choice.from);
    const std::span<const Card> cards = cards_at(game, choice.from);
    const auto offered = [&](Card card) { return on_offer(game, choice, card); };
    if (std::any_of(cards.begin(), cards.end(), offered)) return Flow::ask;
  }
  restock_markets(game);
  game.pop();
  return Flow::on;
}

[[gnu::noinline]] void answer(Game& game, ChoiceFrame& choice, Action action) {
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
