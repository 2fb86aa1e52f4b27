#include "rules/mechanics/clocks.hpp"

#include "rules/endings.hpp"
#include "rules/hits.hpp"
#include "rules/legal.hpp"
#include "rules/settle.hpp"

namespace attrition::engine {
namespace {

bool is_side_clock(const Game& game, Action action) {
  return action.kind == Action::Kind::timeout && game.rules.end.seconds_per_side > 0;
}

}  // namespace

Objection clock_objection(const Game& game, Action action) {
  if (is_side_clock(game, action) || game.rules.end.seconds > 0) return {};
  return {Objection::Reason::no_clock};
}

[[gnu::noinline]] void run_out_of_time(Game& game, Action action) {
  if (!is_side_clock(game, action)) return call_time(game, Word::timeout);
  mark_side(game, game.actor(to_act(game)).side, Word::timeout);

  // The question that it left open goes unanswered, so that the game can settle.
  if (const auto* negation = game.top_if<NegationFrame>()) {
    const Wound wound = negation->wound;
    game.pop();
    land(game, wound);
  } else if (auto* choice = game.top_if<ChoiceFrame>()) {
    choice->left = 0;
  } else if (auto* rest = game.top_if<RestFrame>()) {
    rest->at_stake = Card::none;
  }
}

}  // namespace attrition::engine
