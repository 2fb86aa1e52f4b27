#include "rules/mechanics/negation.hpp"

#include "machine/choice.hpp"
#include "rules/hits.hpp"

namespace attrition::engine {
namespace {

constexpr int negation_price(Pile from) { return from == Pile::hand ? 1 : 2; }

}  // namespace

Objection negation_objection(const Game& game, Slot slot, Pile from) {
  const int have = game.count(slot, from);
  if (have >= negation_price(from)) return {};
  return {.reason =
              from == Pile::hand ? Objection::Reason::empty_hand : Objection::Reason::few_discards,
          .need = negation_price(from),
          .have = have};
}

void answer(Game& game, NegationFrame& negation, Action action) {
  const Wound wound = negation.wound;
  game.pop();
  if (action.kind == Action::Kind::take) {
    game.credit(game.paused_run().origin);
    return land(game, wound);
  }
  const Pile from = action.kind == Action::Kind::negate_hand ? Pile::hand : Pile::discard;
  if (game.logs(Event::Type::negate)) {
    game.note({.type = Event::Type::negate,
               .from = {from, wound.victim},
               .actor = game.name(wound.victim),
               .other = game.name(wound.dealer),
               .amount = wound.amount});
  }
  choose_to_lose(game, wound.victim, from, negation_price(from), ChoiceFrame::Reason::negation);
}

}  // namespace attrition::engine
