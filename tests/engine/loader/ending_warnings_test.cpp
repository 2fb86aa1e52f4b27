#include "loader/loading.hpp"

namespace attrition::engine::loading {
namespace {

std::vector<std::string> warnings_of_waves(const std::string& on, Overrides overrides = {}) {
  overrides.emplace_back("sides.blue.actors=[]");
  return messages(
      load(overrides, "[[rules]]\ndo = 'summon bo for blue'\non = '" + on + "'")->warnings);
}

TEST(EndingWarnings, ASideThatStartsEmptyLosesBeforeItsFirstSummon) {
  EXPECT_THAT(warnings_of_waves("round_start"), ElementsAre(HasSubstr("loses before round 1")));
  EXPECT_THAT(warnings_of_waves("game_start"), IsEmpty());
}

TEST(EndingWarnings, WithoutLastSideSomethingElseMustNameAWinner) {
  EXPECT_THAT(warnings_of_waves("round_start", {"end.last_side=false"}),
              ElementsAre(HasSubstr("no side can win")));
  EXPECT_THAT(warnings_of_waves("round_start", {"end.last_side=false", "cards.x.effect=win"}),
              IsEmpty());
}

TEST(EndingWarnings, WithoutLastSideSomethingMustEndTheGameForFallenPlayers) {
  Overrides waves{"end.last_side=false", "cards.x.effect=win", "sides.blue.player=false"};
  EXPECT_THAT(warnings_of_waves("round_start", waves),
              ElementsAre(HasSubstr("write needs_players = true")));
  waves.emplace_back("end.needs_players=true");
  EXPECT_THAT(warnings_of_waves("round_start", waves), IsEmpty());
  waves.emplace_back("sides.blue.player=true");
  EXPECT_THAT(warnings_of_waves("round_start", waves),
              ElementsAre(HasSubstr("every side is a player's")));
}

}  // namespace
}  // namespace attrition::engine::loading
