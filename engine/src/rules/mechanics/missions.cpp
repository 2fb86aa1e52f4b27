#include "rules/mechanics/missions.hpp"

#include "machine/evaluator.hpp"
#include "state/luck.hpp"

namespace attrition::engine {

void deal_missions(Game& game) {
  const int count = static_cast<int>(game.rules.missions.size());
  if (count == 0) return;
  Luck luck(game, nobody, Purpose::pick_card);
  for (SideId id = 0; id < game.side_count(); ++id) {
    const int mission = luck.weighted(count, [&](int candidate) {
      for (int earlier = id - id % count; earlier < id; ++earlier) {
        if (game.side(static_cast<SideId>(earlier)).mission == candidate) return 0;
      }
      return 1;
    });
    game.side(id).mission = static_cast<std::uint8_t>(mission);
    if (game.logs(Event::Type::mission)) {
      game.note({.type = Event::Type::mission,
                 .seen_by = game.rules.end.hidden_missions ? only_side(id) : all_sides,
                 .id = static_cast<std::uint32_t>(mission),
                 .amount = id});
    }
  }
}

[[gnu::noinline]] void check_missions(Game& game) {
  int accomplished = 0;
  SideId winner = no_side;
  for (SideId id = 0; id < game.side_count(); ++id) {
    const Slot leader = game.first_of(game.living_of(id));
    const Mission& mission = game.rules.missions[game.side(id).mission];
    if (leader == nobody || read(game, mission.condition, leader) == 0) continue;
    winner = ++accomplished == 1 ? id : no_side;
  }
  if (accomplished > 0) game.finish(Word::mission, winner);
}

}  // namespace attrition::engine
