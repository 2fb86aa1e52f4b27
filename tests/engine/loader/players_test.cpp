#include "loader/loading.hpp"
#include "sheets/printout.hpp"
#include "views/description.hpp"

namespace attrition::engine::loading {
namespace {

std::string players_with(const Overrides& overrides) {
  const Node description = description_of(*load(overrides));
  std::string players;
  for (const Node& side : description["sides"].items()) {
    if (side["player"].boolean()) players += side["id"].string() + ' ';
  }
  return players;
}

TEST(Players, ASideWithABotIsPartOfTheRulesUnlessItSaysOtherwise) {
  EXPECT_EQ(players_with({}), "red blue ");
  EXPECT_EQ(players_with({"sides.blue.bot=pass"}), "red ");
  EXPECT_EQ(players_with({"sides.blue.bot=pass", "sides.blue.player=true"}), "red blue ");
}

TEST(Players, WhereAllHaveBotsAllPlayUnlessOneIsSingledOut) {
  const std::string red = "sides.red.bot=pass";
  const std::string blue = "sides.blue.bot=pass";
  EXPECT_EQ(players_with({red, blue}), "red blue ");
  EXPECT_EQ(players_with({red, blue, "sides.blue.player=true"}), "blue ");
  EXPECT_EQ(players_with({red, blue, "sides.blue.player=false"}), "red ");
}

TEST(Players, ASideThatIsPartOfTheRulesHasABotAndTheRulesSheetSaysSo) {
  const auto loaded = load({"sides.blue.player=false"});
  EXPECT_EQ(loaded->rules.sides[1].bot, "greedy");
  EXPECT_THAT(write_json(sheet::printout_of(*loaded)), HasSubstr("Blue is no player's side"));
}

}  // namespace
}  // namespace attrition::engine::loading
