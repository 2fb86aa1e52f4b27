#include "bots/greedy.hpp"

#include <algorithm>
#include <vector>

#include "game/driver.hpp"
#include "game/legal.hpp"

namespace attrition::engine {
namespace {

std::int64_t standing(const Game& game, SideId side) {
  if (game.over() && game.result.winner != no_side)
    return game.result.winner == side ? INT32_MAX : -INT32_MAX;
  std::int64_t sum = 0;
  for (const Slot slot : game.each_of(game.living)) {
    const Actor& actor = game.actor(slot);
    const int cards = static_cast<int>(game.row(slot).all().size()) - game.count(slot, Pile::lost);
    const std::int64_t worth = 50 + 10 * actor[Value::hp] + 9 * actor[Value::armor] +
                               (actor.has_rest ? 30 * cards : 0) + 2 * game.count(slot, Pile::hand);
    sum += actor.side == side ? worth : -worth;
  }
  return sum;
}

class GreedyBot final : public Bot {
 public:
  explicit GreedyBot(const Ruleset& rules) : trial_(rules) {}

  Action choose(Question& question, Generator& generator) override {
    if (question.legal.size() == 1) return question.legal.front();
    const Observation& observation = question.observe();
    const std::uint64_t seed = generator.next();
    Action best = question.legal.back();
    std::int64_t best_score = INT64_MIN;
    for (const Action action : question.legal) {
      observation.sample(trial_, seed);
      if (objection(trial_, action)) continue;
      if (action.kind != Action::Kind::end) apply(trial_, action);
      while (!trial_.over() && trial_.top_if<TurnFrame>() == nullptr) {
        list_legal(trial_, answers_);
        apply(trial_, answers_.front());
      }
      const std::int64_t score =
          standing(trial_, observation.side()) + (action.kind == Action::Kind::end ? -3 : 0);
      if (score > best_score) {
        best_score = score;
        best = action;
      }
    }
    return best;
  }

 private:
  Game trial_;
  std::vector<Action> answers_;
};

}  // namespace

std::unique_ptr<Bot> make_greedy(const Ruleset& rules) {
  return std::make_unique<GreedyBot>(rules);
}

}  // namespace attrition::engine
