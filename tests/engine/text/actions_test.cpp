#include "text/actions.hpp"

#include "api/shipped.hpp"
#include "io/playing.hpp"
#include "rules/legal.hpp"
#include "ruleset/library.hpp"

namespace attrition::engine::by_text {
namespace {

using testing::ElementsAre;

std::string spelled(const Session& session, std::string_view line) {
  return action_text(session.game(), read_action(session.game(), line));
}

std::string why_not(const Session& session, std::string_view line) {
  return refusal_of([&] { read_action(session.game(), line); });
}

TEST(ActionText, TakesAnyCaseAndSpacing) {
  const Session session = duel();
  EXPECT_EQ(spelled(session, "  PLAY\tStrike  ON Bo \r"), "play strike on bo");
  EXPECT_EQ(spelled(session, "play strike : Wide"), "play strike:wide");
  EXPECT_EQ(spelled(session, "use poke as ada"), "use poke on bo");
}

TEST(ActionText, NeedsATargetOnlyWhereSeveralAreLegal) {
  const Session session = duel({R"(sides.blue.actors=["bo", "bo"])"});
  EXPECT_EQ(why_not(session, "play strike"),
            "say which target: play strike on bo or play strike on bo#2");
  EXPECT_EQ(spelled(session, "play strike on bo#2"), "play strike on bo#2");
  const Session taunted =
      duel({R"(sides.blue.actors=["bo", "ada"])", "turn.target_if=target.is(bo)"});
  EXPECT_EQ(spelled(taunted, "play strike"), "play strike on bo");
}

TEST(ActionText, NamesTheActorInASharedTurn) {
  const Session session = duel({R"(sides.red.actors=["bo", "ada"])", "turn.order=side"});
  EXPECT_EQ(spelled(session, "use poke"), "use poke on bo#2 as ada");
  EXPECT_EQ(spelled(session, "end as ada"), "end");
  EXPECT_EQ(why_not(session, "play guard"),
            "say which actor: play guard as bo or play guard as ada");
}

TEST(ActionText, SuggestsForAMisspeltWord) {
  const Session session = duel();
  EXPECT_EQ(why_not(session, "paly strike"), R"(unknown action "paly"; did you mean "play"?)");
  EXPECT_EQ(why_not(session, "play strke"), R"(unknown card "strke"; did you mean "strike"?)");
  EXPECT_EQ(why_not(session, "use pok"), R"(unknown ability "pok"; did you mean "poke"?)");
  EXPECT_EQ(why_not(session, "play strike:wid"), R"(strike has no mode "wid"; play strike:wide)");
}

TEST(ActionText, RefusesWhatIsNoAction) {
  const Session session = duel();
  EXPECT_EQ(why_not(session, " "), "the action is empty");
  EXPECT_EQ(why_not(session, "play"), "play must be followed by a card");
  EXPECT_EQ(why_not(session, "end on bo"), R"(unexpected "on" after end)");
  EXPECT_EQ(why_not(session, "play strike on bo on bo"), R"(unexpected "on" after play)");
  EXPECT_LT(why_not(session, "play " + std::string(1'000'000, 'x')).size(), 200U);
}

TEST(Objections, SayWhy) {
  const Session session = duel({"rest={}", "turn.min_plays=1", "cards.guard.if=hp < 5"});
  EXPECT_EQ(why_not(session, "play fireball"), "fireball costs 4; ada has 2 mana");
  EXPECT_EQ(why_not(session, "play guard"), "ada can play guard only if ada's hp is below 5");
  EXPECT_EQ(why_not(session, "play strike on ada"),
            "strike must target an enemy, and ada is not one");
  EXPECT_EQ(why_not(session, "rest short"), "rest short needs 2 discards; ada has 0");
  EXPECT_EQ(why_not(session, "end"),
            "ada must play 1 card before the turn can end, and has played 0");
  EXPECT_EQ(why_not(session, "timeout"), "this game has no such clock");
  EXPECT_EQ(why_not(duel({"end.rounds=1"}, {"end", "end"}), "nonsense"), "the game is over");
}

TEST(Objections, DoNotTellWhatAnotherSideHolds) {
  const Session session = duel();
  EXPECT_EQ(why_not(session, "play strike as bo"), why_not(session, "play secret as bo"));
}

TEST(ActionText, IsKeptForAClock) {
  EXPECT_THAT(duel({"end.seconds=60"}, {"end", "TIMEOUT  all"}).script(),
              ElementsAre("end", "timeout all"));
}

TEST(ActionText, ReadsBackAsTheSameActionInEveryShippedRuleset) {
  for (const LibraryFile& file : shipped_rulesets()) {
    Session session(load_shipped(file.name), 1);
    std::vector<Action> legal;
    while (!session.game().over() && session.step() < 150) {
      list_legal(session.game(), legal);
      for (const Action action : legal) {
        const std::string text = action_text(session.game(), action);
        ASSERT_TRUE(read_action(session.game(), text) == action) << file.name << ": " << text;
      }
      session.apply(session.suggest("random"));
    }
  }
}

}  // namespace
}  // namespace attrition::engine::by_text
