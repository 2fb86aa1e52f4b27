#include "rules/driver.hpp"

#include "expedition/actions.hpp"
#include "expedition/course.hpp"
#include "expedition/town.hpp"
#include "machine/choice.hpp"
#include "machine/effects.hpp"
#include "machine/triggers.hpp"
#include "rules/by_hand.hpp"
#include "rules/endings.hpp"
#include "rules/legal.hpp"
#include "rules/mechanics/clocks.hpp"
#include "rules/mechanics/commit.hpp"
#include "rules/mechanics/negation.hpp"
#include "rules/mechanics/rest.hpp"
#include "rules/plays.hpp"
#include "rules/round.hpp"
#include "rules/seating.hpp"
#include "rules/turn.hpp"

namespace attrition::engine {
namespace {

/// A card that was being played still reaches its pile; everything else just stops.
void wind_up(Game& game) {
  for (const Frame& frame : game.frames()) {
    if (const auto* play = std::get_if<PlayFrame>(&frame)) put_away(game, *play);
  }
  game.depth = 0;
  game.queue_size = game.rules_waiting = 0;
  game.turn = game.acting = game.waiting = 0;
  if (game.log != nullptr) {
    game.credit(game.log->decider);
    game.note({.type = Event::Type::over, .word = game.result.cause, .amount = game.result.winner});
  }
}

void take(Game& game, Action action) {
  using Kind = Action::Kind;
  if (in_town(game) && action.kind < Kind::timeout) return take_expedition_action(game, action);
  switch (action.kind) {
    case Kind::play:
    case Kind::equip:
    case Kind::sacrifice:
    case Kind::use: return make_play(game, action);
    case Kind::commit: return commit(game, action);
    case Kind::rest_short:
    case Kind::rest_long: return begin_rest(game, action.actor, action.kind == Kind::rest_long);
    case Kind::end: game.acting = 0; return;
    case Kind::accept:
    case Kind::redraw: return answer(game, *game.top_if<RestFrame>(), action);
    case Kind::choose:
    case Kind::done: return answer(game, *game.top_if<ChoiceFrame>(), action);
    case Kind::take:
    case Kind::negate_hand:
    case Kind::negate_discard: return answer(game, *game.top_if<NegationFrame>(), action);
    case Kind::timeout:
    case Kind::timeout_all: return run_out_of_time(game, action);
    case Kind::set:
    case Kind::move: return do_by_hand(game, action);
    default: return take_expedition_action(game, action);
  }
}

}  // namespace

void play_on(Game& game) {
  const auto resume_frame = [&](auto& frame) { return resume(game, frame); };
  for (Flow flow = Flow::on; flow == Flow::on && !game.over();) {
    // Nearly always a turn, which is quicker to test for than to dispatch on.
    auto* const turn = std::get_if<TurnFrame>(&game.top());
    flow = turn != nullptr ? resume(game, *turn) : std::visit(resume_frame, game.top());
  }
  check_actions(game);
  if (game.over()) wind_up(game);
}

void start(Game& game, std::uint64_t seed) {
  game.clear();
  game.seed = seed;
  if (game.log != nullptr) game.log->begin_action();
  allow_work(game);
  set_table(game);
  game.push(RoundFrame{});
  game.unsettled = game.may_fall = true;
  fire(game, Trigger::game_start);
  if (game.rules.dungeon) open_expedition(game);
  play_on(game);
}

void apply(Game& game, Action action) {
  assert(!objection(game, action));
  count_action(game);
  if (game.log != nullptr) game.log->begin_action();
  take(game, action);
  play_on(game);
}

}  // namespace attrition::engine
