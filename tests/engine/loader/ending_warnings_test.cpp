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

}  // namespace
}  // namespace attrition::engine::loading
