#include "api/suggestions.hpp"

#include "learning/coach.hpp"
#include "rules/legal.hpp"

namespace attrition::engine {

Action suggest_with_training(const Session& session, std::string_view bot) {
  const Game& game = session.game();
  const LearningCoach coach(*session.ruleset(), game.over() ? 0 : only_side(game.actor(to_act(game)).side));
  return session.suggest(bot, &coach);
}

}  // namespace attrition::engine
