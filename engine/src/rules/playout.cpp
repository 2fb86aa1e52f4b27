#include "rules/playout.hpp"

#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {

ATTRITION_FLATTEN bool play_at_random(Game& game, Sides sides, Generator& generator,
                                      std::vector<Action>& legal) {
  const Sides others = (only_side(game.side_count()) - 1) & ~sides;
  for (Menu menu(game, legal); !game.over(); menu.clear()) {
    if (others != 0 && (others & only_side(game.actor(to_act(game)).side)) != 0) return true;
    offer_legal(game, menu);
    if (game.log != nullptr) [[unlikely]]
      game.log->offer(menu.size());
    menu.pick(
        generator.below(menu.size()),
        [&](const PlayPlan& play, Slot actor, Slot target) { apply(game, play, actor, target); },
        [&] { apply_end(game); }, [&](Action action) { apply(game, action); });
  }
  return false;
}

}  // namespace attrition::engine
