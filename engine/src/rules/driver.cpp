#include "rules/driver.hpp"

#include "machine/choice.hpp"
#include "machine/effects.hpp"
#include "machine/questions.hpp"
#include "machine/triggers.hpp"
#include "rules/by_hand.hpp"
#include "rules/endings.hpp"
#include "rules/legal.hpp"
#include "rules/mechanics/clocks.hpp"
#include "rules/mechanics/commit.hpp"
#include "rules/mechanics/negation.hpp"
#include "rules/mechanics/phases.hpp"
#include "rules/mechanics/reactions.hpp"
#include "rules/mechanics/rest.hpp"
#include "rules/plays.hpp"
#include "rules/round.hpp"
#include "rules/seating.hpp"
#include "rules/settle.hpp"
#include "rules/turn.hpp"
#include "state/hooks.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

/// A card that was being played still reaches its pile; everything else just stops.
[[gnu::noinline]] void wind_up(Game& game) {
  for (const Frame& frame : game.frames()) {
    if (const auto* play = std::get_if<PlayFrame>(&frame)) put_away(game, *play);
  }
  game.depth = game.runs_paused = 0;
  game.queue_size = game.rules_waiting = 0;
  game.turn = game.acting = game.waiting = 0;
  if (game.log != nullptr) {
    game.credit(game.log->decider);
    game.note({.type = Event::Type::over, .word = game.result.cause, .amount = game.result.winner});
  }
}

void take(Game& game, Action action) {
  using Kind = Action::Kind;
  const Hooks* const hooks = game.rules.plan.hooks;
  if (hooks != nullptr && game.in_town() && !is_timeout(action)) return hooks->take(game, action);
  switch (action.kind) {
    case Kind::play:
    case Kind::equip:
    case Kind::sacrifice:
    case Kind::use:
    case Kind::end: return;  // A turn's own: see apply().
    case Kind::commit: return commit(game, action);
    case Kind::rest_short:
    case Kind::rest_long: return begin_rest(game, action.actor, action.kind == Kind::rest_long);
    case Kind::accept:
    case Kind::redraw: return answer(game, *game.top_if<RestFrame>(), action);
    case Kind::choose:
    case Kind::done: return answer(game, *game.top_if<ChoiceFrame>(), action);
    case Kind::take:
    case Kind::negate_hand:
    case Kind::negate_discard: return answer(game, *game.top_if<NegationFrame>(), action);
    case Kind::choose_branch:
    case Kind::yes:
    case Kind::no: return answer(game, *game.top_if<BranchFrame>(), action);
    case Kind::choose_actor: return answer(game, *game.top_if<ActorChoiceFrame>(), action);
    case Kind::react:
    case Kind::pass: return answer(game, *game.top_if<ReactionFrame>(), action);
    case Kind::next: {
      TurnFrame& turn = *game.top_if<TurnFrame>();
      return begin_phase(game, turn, turn.phase + 1);
    }
    case Kind::timeout:
    case Kind::timeout_all: return run_out_of_time(game, action);
    case Kind::set:
    case Kind::move: return do_by_hand(game, action);
    case Kind::go:
    case Kind::search:
    case Kind::trade:
    case Kind::retreat:
    case Kind::recruit:
    case Kind::send:
    case Kind::embark: return hooks->take(game, action);
  }
}

Flow resume_top(Game& game) {
  const auto resume_frame = [&]<class Kind>(Kind& frame) {
    if constexpr (std::is_same_v<Kind, TownFrame>) {
      return game.rules.plan.hooks->resume(game, frame);
    } else {
      return resume(game, frame);
    }
  };
  return std::visit(resume_frame, game.top());
}

/// Resumes frames until one asks or the game is over.
[[gnu::noinline]] void resume_frames(Game& game) {
  while (!game.over() && resume_top(game) == Flow::on) {
  }
}

void close_action(Game& game) {
  check_actions(game);
  if (game.over()) [[unlikely]]
    wind_up(game);
}

void open_action(Game& game) {
  count_action(game);
  if (game.log != nullptr) [[unlikely]]
    game.log->begin_action();
}

}  // namespace

void play_on(Game& game) {
  resume_frames(game);
  close_action(game);
}

void start(Game& game, std::uint64_t seed) {
  game.clear();
  game.seed = seed;
  if (game.log != nullptr) game.log->begin_action();
  allow_work(game);
  set_table(game);
  game.push(RoundFrame{});
  game.unsettled = game.may_fall = true;
  announce(game, Trigger::game_start);
  if (const Hooks* hooks = game.rules.plan.hooks) hooks->start(game);
  play_on(game);
}

[[gnu::noinline]] void apply(Game& game, Action action) {
  assert(!objection(game, action));
  if (game.top_if<TurnFrame>() != nullptr) {
    if (action.kind == Action::Kind::end) return apply_end(game);
    if (is_play(action)) {
      if (action.copy != 0) bring_forward(game, action);
      return apply(game, plan_of(game.rules.plan, action), action.actor, action.target);
    }
  }
  open_action(game);
  take(game, action);
  play_on(game);
}

ATTRITION_FLATTEN void apply(Game& game, const PlayPlan& play, Slot actor, Slot target) {
  open_action(game);
  // After most plays the turn just asks again.
  const bool asks_again =
      make_play(game, play, actor, target) && settle(game) && may_be_asked(game);
  if (!asks_again) resume_frames(game);
  close_action(game);
}

ATTRITION_FLATTEN [[gnu::noinline]] void apply_end(Game& game) {
  open_action(game);
  game.acting = 0;
  end_turn(game);
  // After most turns the round just gives the next.
  auto* const round = game.top_if<RoundFrame>();
  if (round == nullptr || game.over() || go_on(game, *round) == Flow::on) resume_frames(game);
  close_action(game);
}

}  // namespace attrition::engine
