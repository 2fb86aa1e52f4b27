#include <gmock/gmock.h>

#include "document/json.hpp"
#include "document/strings.hpp"
#include "io/playing.hpp"
#include "session/replay.hpp"

namespace attrition::engine::by_text {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(ByHand, IsLoggedAsSuchAndRecorded) {
  const Session session = duel(
      {"capacity.cards=6"}, {"SET bo.hp 7", "set strength -2", "move secret from deck to bo.deck"});
  const Node view = whole_view(session);
  EXPECT_EQ(view["actors"]["bo"]["hp"].integer(), 7);
  EXPECT_EQ(view["actors"]["ada"]["base_strength"].integer(), -2);
  EXPECT_THAT(strings_in(view["actors"]["bo"]["deck"]), ElementsAre("secret", "secret", "guard"));
  EXPECT_EQ(view["events"].items().back()["text"].string(),
            "Secret moves from Ada's deck to Bo's deck (by hand).");
  EXPECT_THAT(
      read_replay(write_json(record_of(session)))->script(),
      ElementsAre("set bo.hp 7", "set ada.strength -2", "move secret from ada.deck to bo.deck"));
  EXPECT_EQ(session.legal(), duel().legal());
}

TEST(ByHand, SetsOffRulesAndEndings) {
  const Session session = duel(
      {"tracks.doom={scope='game'}", "rules=[{on='doom >= 3', do='bo.hp = 0'}]"}, {"set doom 3"});
  EXPECT_EQ(whole_view(session)["result"]["winner"].string(), "red");
  EXPECT_THAT(session.script(), ElementsAre("set doom 3"));
}

TEST(ByHand, SaysWhyNot) {
  Session session =
      duel({"tracks.luck={who='ada'}", "cards.guard.effect='move 1 chosen from hand to lost'"});
  const auto why_not = [&](const char* line) { return refusal_of([&] { session.apply(line); }); };
  EXPECT_EQ(why_not("set bo.luck 1"), "bo has no luck");
  EXPECT_EQ(why_not("move fireball from deck to hand"), "there is no fireball in ada.deck");
  EXPECT_THAT(why_not("move strike from hand to bo.hand"), HasSubstr("[capacity]"));
  EXPECT_THAT(why_not("set hp 40000"), HasSubstr("32767"));
  EXPECT_THAT(why_not("set turns 1"), HasSubstr("unknown value"));
  EXPECT_THAT(why_not("set hp 1 as bo"), HasSubstr("unexpected"));
  EXPECT_THAT(why_not("move strike from hand to playing"), HasSubstr("unknown pile"));
  session.apply("play guard");
  EXPECT_THAT(why_not("set hp 1"), HasSubstr("no question open"));
}

}  // namespace
}  // namespace attrition::engine::by_text
