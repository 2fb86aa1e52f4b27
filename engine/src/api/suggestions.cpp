#include "api/suggestions.hpp"

#include "learning/coach.hpp"
#include "learning/reward.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {

Action suggest_with_training(const Session& session, std::string_view bot) {
  const Game& game = session.game();
  const LearningCoach coach(*session.ruleset(),
                            {game.over() ? Sides{0} : only_side(game.actor(to_act(game)).side)});
  return session.suggest(bot, &coach);
}

std::vector<float> prospects_of(const Session& session, SideId side) {
  const Ruleset& rules = session.game().rules;
  const ValueTables tables(
      rules, *LearningCoach(*session.ruleset(), {only_side(side)}).knowledge_for({"learner"}));
  Valuer valuer(rules, side);
  valuer.reset(tables);
  Game game(rules);
  session.seek(game, 0);
  std::vector<float> prospects;
  const auto look = [&] {
    if (game.over()) return game.result.winner == side ? 1.0F : 0.0F;
    // The net knows only positions in which no question is open.
    if (!is_quiet(game) && !prospects.empty()) return prospects.back();
    return chance_for(static_cast<float>(valuer.value_of(game)) / value_scale);
  };
  prospects.push_back(look());
  for (const Action action : session.actions()) {
    apply(game, action);
    prospects.push_back(look());
  }
  return prospects;
}

}  // namespace attrition::engine
