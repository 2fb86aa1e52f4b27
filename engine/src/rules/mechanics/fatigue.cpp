#include "rules/mechanics/fatigue.hpp"

#include <algorithm>

#include "machine/evaluator.hpp"
#include "rules/hits.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

/// The first failed draw hits for `first`, and each one after it for `step` more.
std::int32_t fatigue_hit(const Evaluator& read, const FatigueSettings& settings,
                         std::int32_t fatigue) {
  const std::int64_t first = read(settings.first);
  const std::int64_t step = read(settings.step);
  return std::max(0, saturate(first + step * (fatigue - 1)));
}

}  // namespace

std::int32_t next_fatigue(const Game& game, Slot slot) {
  return fatigue_hit(Evaluator(game, Context::of(slot)), game.kind(slot).fatigue,
                     game.actor(slot)[Value::fatigue] + 1);
}

void suffer_fatigue(Game& game, Slot slot) {
  std::int32_t& fatigue = game.actor(slot)[Value::fatigue];
  count_one(fatigue);
  const std::int32_t hit =
      fatigue_hit(Evaluator::rolling(game, Context::of(slot)), game.kind(slot).fatigue, fatigue);
  if (game.logs(Event::Type::fatigue)) {
    game.note(
        {.type = Event::Type::fatigue, .actor = game.name(slot), .amount = hit, .now = fatigue});
  }
  suffer(game, {.amount = hit, .kind = Word::fatigue, .victim = slot});
}

}  // namespace attrition::engine
