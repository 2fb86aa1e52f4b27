#include "stall/uncapped_play.hpp"

#include "rules/driver.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {
namespace {

constexpr std::int32_t silent_rounds = 2;

// A step that does much, or a position that is large, costs more than one node.
constexpr std::int64_t work_a_node = 32;
constexpr std::int64_t bytes_a_node = 1024;

}  // namespace

void UncappedPlay::start(Game& game, std::uint64_t seed) {
  rules_.end.max_rounds = silent_rounds;
  engine::start(game, seed);
  finish_step(game);
}

void UncappedPlay::list(const Game& game, std::vector<Action>& actions) const {
  if (game.top_if<RoundFrame>() != nullptr) return actions.assign(1, wait);
  list_legal(game, actions);
}

void UncappedPlay::apply(Game& game, Action action) {
  rules_.end.max_rounds = game.round + silent_rounds;
  if (action == wait) {
    allow_work(game);
    play_on(game);
  } else {
    engine::apply(game, action);
  }
  finish_step(game);
}

void UncappedPlay::finish_step(Game& game) {
  spend(1 + game.work / work_a_node +
        static_cast<std::int64_t>(game.bytes_in_use()) / bytes_a_node);
  game.actions = game.round_actions = 0;
  game.work = 0;
  if (game.result.cause != Word::stalled) return;
  game.result = {};
  game.push(RoundFrame{RoundFrame::Step::end});
}

}  // namespace attrition::engine
