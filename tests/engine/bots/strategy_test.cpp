#include <gmock/gmock.h>

#include "document/english.hpp"
#include "lab/asking.hpp"
#include "support/table.hpp"

namespace attrition::engine {
namespace {

/// Of 20 games in which red follows the strategy `plan`, and blue passes.
Node following(std::vector<std::string> overrides) {
  return answer_to(changed("bare", std::move(overrides)), "simulate",
                   R"({"games":20,"summary":true,"bots":["pass","red=plan"]})");
}

TEST(Strategies, TakeTheFirstLineThatMatches) {
  const Node report =
      following({"abilities.a.effect='damage 10'", "abilities.b.effect='pierce 30 to self'",
                 "bots.plan.prefer=['use a', 'use b']"});
  EXPECT_EQ(report["wins"]["red"].integer(), 20);
  EXPECT_EQ(report["rounds"]["max"].integer(), 1);
}

TEST(Strategies, WaitForALinesCondition) {
  const Node report = following(
      {"abilities.a.effect='damage 10'", "bots.plan.prefer=['use a if round >= 4', 'end']"});
  EXPECT_EQ(report["rounds"]["min"].integer(), 4);
  EXPECT_EQ(report["rounds"]["max"].integer(), 4);
}

TEST(Strategies, LetATagStandForItsCards) {
  EXPECT_EQ(following({"draw.opening=3", "actors.ada.cards=['x','y','z']", "end.rounds=1",
                       "cards.x={tags=['sharp'],effect='damage 15'}",
                       "cards.y={tags=['sharp'],effect='damage 15'}",
                       "cards.z.effect='pierce 30 to self'",
                       "bots.plan.prefer=['play sharp','play z']"})["wins"]["red"]
                .integer(),
            20);
}

TEST(Strategies, NeverTakeWhatIsBannedWhileAnythingElseIsLegal) {
  EXPECT_EQ(following({"abilities.a.effect='damage 30'", "end.rounds=3",
                       "bots.plan={never=['use a'],else='random'}"})["ties"]
                .integer(),
            20);
  EXPECT_EQ(
      following({"end.rounds=3", "actors.ada.abilities=[]", "bots.plan.never=['end']"})["ties"]
          .integer(),
      20);
}

TEST(Strategies, AreRefusedWithTheWordThatIsWrong) {
  test::Table({"bots.plan.prefer=['use aa']"}).is_refused({"aa", "ability"});
  test::Table({"bots.plan.prefer=['plya x']"}).is_refused({"plya", "play"});
  test::Table({"bots.plan.else='other'", "bots.other.else='plan'"})
      .is_refused({"never comes to a built-in bot"});
  test::Table({"bots.greedy.prefer=['end']"}).is_refused({"built-in"});
}

TEST(Strategies, CanBeASidesBotInASweep) {
  const Node sweep =
      make_study(
          changed("reference-duel"), "sweep",
          read_json(
              R"({"games":200,"vary":[{"path":"sides.blue.bot","values":["random","greedy"]}]})"))
          ->finish();
  const auto wins = [&](int point) {
    return rows_in(sweep, "points")[point]["wins"]["red"]["rate"].real();
  };
  EXPECT_GT(wins(0), wins(1) + 0.2);
}

// The published figures for the best-known deck-builder, whose prices `supply-builder` has.
TEST(Strategies, BuyFourOfTheBestCardAsFastAsIsKnown) {
  const auto turns = [](const char* bot) {
    const auto solo =
        changed("supply-builder", {"sides=[{id='north',actors=['ines']}]",
                                   "end.if='count(supply where card_is(lighthouse)) <= 4'"});
    return answer_to(
               solo, "simulate",
               fill_in(R"({"games":1000,"summary":true,"bots":["{}"]})", {bot}))["rounds"]["mean"]
        .real();
  };
  EXPECT_NEAR(turns("money"), 16.8, 0.25);
  EXPECT_NEAR(turns("ferry"), 14.5, 0.6);
}

TEST(Strategies, TellActorsOfOneKindApart) {
  const auto games_by = [](const std::string& line) {
    return following({"end.rounds=1", "sides.blue.actors=['bo','bo']",
                      "abilities.a={effect='damage 15',per_turn=2}",
                      "bots.plan.prefer=['" + line + "', 'end']"})["signature"]
        .string();
  };
  EXPECT_NE(games_by("use a on bo#2"), games_by("end"));
  EXPECT_NE(games_by("use a on bo#2"), games_by("use a on bo#1"));
}

}  // namespace
}  // namespace attrition::engine
