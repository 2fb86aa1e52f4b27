#include "rules/playout.hpp"

#include "rules/driver.hpp"
#include "rules/flat_duel.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {

bool play_at_random(Game& game, Sides sides, Generator& generator, std::vector<Action>& legal) {
  const Sides others = (only_side(game.side_count()) - 1) & ~sides;
  const bool may_be_flat = !game.rules.plan.flat.decks.empty();
  while (!game.over()) {
    if (others != 0 && (others & only_side(game.actor(to_act(game)).side)) != 0) return true;
    if (may_be_flat && play_flat_duel(game, sides, generator)) continue;
    list_legal(game, legal);
    if (game.log != nullptr) game.log->offer(legal.size());
    apply(game, legal[generator.below(static_cast<std::uint32_t>(legal.size()))]);
  }
  return false;
}

}  // namespace attrition::engine
