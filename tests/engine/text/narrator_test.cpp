#include "io/playing.hpp"

namespace attrition::engine::by_text {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Narrator, FoldsADealAndHidesAnotherSides) {
  EXPECT_THAT(latest_lines(duel(), Viewer::of(0)),
              ElementsAre("Ada is dealt Strike, Fireball and Guard.", "Bo is dealt 3 cards.",
                          "Round 1 begins.", "Ada begins a turn with 2 mana."));
}

TEST(Narrator, NamesTheCardOrRuleBehindEachChange) {
  const Session session =
      duel({"actors.bo.armor=1", "actors.bo.rules=[{name='Thorns', on='damaged', do='pierce 1'}]"},
           {"play strike"});
  EXPECT_THAT(latest_lines(session), ElementsAre("Ada plays Strike on Bo for 1 mana.",
                                                 "Bo's armor stops 1, and 0 is left (Strike).",
                                                 "Bo loses 1 hp, leaving 29 (Strike).",
                                                 "Ada loses 1 hp, leaving 29 (Thorns)."));
}

TEST(Narrator, TellsOfFatigueAndTheEnd) {
  const Session session =
      duel({"draw.when_empty=fatigue", "actors.bo.draw.per_turn=3", "actors.bo.hp=1"}, {"end"});
  EXPECT_THAT(
      latest_lines(session),
      ElementsAre("Bo begins a turn with 2 mana.", "Bo draws Secret and Guard.",
                  "Bo has no card to draw and takes 1.", "Bo loses 1 hp to fatigue, leaving 0.",
                  "Bo goes out by fatigue.", "Red wins by fatigue."));
}

TEST(Narrator, ShowsTheSumBehindAGain) {
  const Session session = duel({"tracks.stress={gain='amount * 2', explain='{amount} × 2'}",
                                "cards.guard.effect=stress += 4"},
                               {"play guard"});
  EXPECT_THAT(
      latest_lines(session),
      ElementsAre("Ada plays Guard.", "A gain of 4 in Ada's stress becomes 8: 4 × 2 (Guard).",
                  "Ada gains 8 stress (Guard)."));
}

TEST(Narrator, KnowsPluralNames) {
  const Session session =
      duel({"tracks={torches={}, supplies={}, coins.scope='side'}", "sides.red.name=Heroes",
            "cards.guard.effect=torches += 1; supplies += 1; coins += 2; win"},
           {"play guard"});
  EXPECT_THAT(
      latest_lines(session),
      ElementsAre("Ada plays Guard.", "Ada gains 1 torch (Guard).", "Ada gains 1 supply (Guard).",
                  "Heroes' coins rise by 2 to 2 (Guard).", "Heroes win by an effect."));
}

TEST(Narrator, TellsOfABrokenKartaOnce) {
  const Session session = duel(
      {"karta={}", "cards.secret.karta.shield=1", "actors.bo.equipped=['secret']"}, {"use poke"});
  EXPECT_THAT(latest_lines(session),
              ElementsAre("Ada uses Poke on Bo.", "Bo's Secret stops 1 and breaks (Poke)."));
}

TEST(Narrator, TellsOfEachThingThatFindsNoRoom) {
  const auto lines_for = [](const std::string& effect) {
    return latest_lines(
        duel({"capacity={actors=2, cards=5}", "abilities.poke.effect=" + effect}, {"use poke"}));
  };
  EXPECT_THAT(lines_for("summon bo"), Contains("There is no room for another Bo (Poke)."));
  EXPECT_THAT(lines_for("create 1 guard in hand"),
              Contains("There is no room for another Guard (Poke)."));
  EXPECT_THAT(lines_for("move 1 from target.deck to hand"),
              Contains("There is no room for another card (Poke)."));
}

TEST(Narrator, TellsOfAStatusButNotOfAHeldPlay) {
  const Session session = duel(
      {"tracks.cover.max=1", "turn.played_to=active", "cards.guard.effect=cover = 1; cover = 0"},
      {"play guard"});
  EXPECT_THAT(latest_lines(session), ElementsAre("Ada plays Guard.", "Ada gains cover (Guard).",
                                                 "Ada loses cover (Guard)."));
}

TEST(Narrator, CallsAValueByItsLabel) {
  const Session session = duel(
      {"tracks.stance={max=2, labels=['Open', 'High', 'Low']}", "cards.guard.effect=stance = 2"},
      {"play guard"});
  EXPECT_THAT(latest_lines(session), Contains("Ada's stance is now Low (Guard)."));
}

TEST(Narrator, CutsEndlessNamesAndSayingsShortAtAWholeCharacter) {
  const std::string name(limits::name_bytes - 1, 'A');
  const std::string saying(limits::phrase_bytes, 'B');
  const Session session =
      duel({"actors.ada.name=" + name + "é", "cards.guard.effect=say '" + saying + "{self}'"},
           {"play guard"});
  EXPECT_THAT(latest_lines(session), ElementsAre(name + "… plays Guard.", saying + "…"));
}

TEST(Narrator, EndsARunawayBrieflyByNamingItsRule) {
  const auto last_lines = [](const std::string& name) {
    return latest_lines(
        duel({"rules=[{" + name + "on='damaged', do='hp += 1; damage 1 to self'}]"}, {"use poke"}));
  };
  const Strings named = last_lines("name='Echo', ");
  EXPECT_LT(named.size(), 400U);
  EXPECT_THAT(named, Contains("Many more events are left out."));
  EXPECT_THAT(named.back(), HasSubstr("Echo"));
  EXPECT_THAT(last_lines("").back(), HasSubstr("the rule on damaged"));
}

}  // namespace
}  // namespace attrition::engine::by_text
