#include <gtest/gtest.h>

#include "support/table.hpp"

// Mood and hunger.

namespace attrition::test {
namespace {

const Words hungry_pair{"hunger={start=20, burn=10, rations=0}", "mood={}",
                        "actors.cy.hunger.burn=0", "sides.red.actors=['ada', 'cy']"};

TEST(Mood, OnlyItsSignMovesStrain) {
  const std::pair<std::string_view, std::string_view> outcomes[]{{"mood.start=-1", "80"},
                                                                 {"mood.start=-30", "80"},
                                                                 {"mood.start=0", "50"},
                                                                 {"mood.start=2", "35"}};
  for (const auto& [mood, strain] : outcomes) {
    EXPECT_EQ(Table({mood, "actors.ada.tracks.strain=50"}).play("end * 6").at("ada.tracks.strain"),
              strain)
        << mood;
  }
}

TEST(Mood, ItStaysWithinTheCapAndVeteransStartLower) {
  Table({"mood.start=4", "actors.ada.mood.level=8"})
      .a("mood += 99")
      .b("mood -= 99")
      .expect("ada.tracks.mood = -3")
      .play("use a")
      .expect("ada.tracks.mood = 30")
      .play("use b")
      .expect("ada.tracks.mood = -30");
}

TEST(Mood, TheFirstFullBarIsACollapseAndTheSecondIsDeath) {
  Table({"mood={start=-2, lost_turns=0}"})
      .play("end * 20")
      .expect("ada.tracks.collapsed = 1; ada.tracks.strain = 0; result = null")
      .play("end * 20")
      .expect("round = 20; result.cause = collapse");
}

TEST(Mood, ACollapsedHeroLosesTurns) {
  Table({"mood.lost_turns=100"})
      .a("strain = 100")
      .play("use a; end * 2")
      .expect("round = 2; to_act = bo");
}

TEST(Hunger, AtZeroAHeroCannotActUntilAnAllyFeedsIt) {
  Table(hungry_pair)
      .set({"hunger.rations=5", "hunger.keep_meat=true", "hunger.keep_vegetables=true"})
      .play("end * 6")
      .expect("ada.tracks.hunger = 0; to_act = cy")
      .play("end * 2")
      .expect("to_act = cy; ada.hp = 30")
      .play("use feed_meat on ada; end * 2")
      .expect("ada.tracks.hunger = 30; to_act = ada");
}

TEST(Hunger, OneWhoIsFedBeforeItsTurnKeepsIt) {
  Table(hungry_pair)
      .set({"sides.red.actors=['cy', 'ada']", "actors.cy.abilities=['a']"})
      .a("ada.hunger += 5")
      .play("end * 6; use a, end")
      .expect("round = 3; to_act = ada");
}

TEST(Hunger, AnAidKitHealsWoundsAndFeedsNobody) {
  Table(hungry_pair)
      .a("hp = 7; hunger = 0")
      .refuses("use aid_kit on ada")
      .play("use a")
      .expect("to_act = cy")
      .play("use aid_kit on ada; end * 2")
      .expect("ada.hp = 15; ada.tracks.hunger = 0; to_act = cy");
}

TEST(Hunger, TheHungryEatWhatSuitsThemFirstAndLeaveWhatIsKeptBack) {
  Table({"hunger={start=40, burn=30, meal=30, rations=5}", "mood={}",
         "actors.ada.tags=['carnivore']"})
      .play("end * 4")
      .expect("sides.red.tracks.meat_rations = 0; ada.tracks.mood = 0")
      .play("end * 4")
      .expect("sides.red.tracks.vegetable_rations = 0; ada.tracks.mood = -10")
      .play("end * 2")
      .expect("sides.red.tracks.fine_rations = 1; ada.tracks.hunger = 10; ada.tracks.mood = -12");
}

TEST(Hunger, AFineMealCheersAndTheWrongDietSours) {
  Table({"hunger.diet_mood=7", "mood={}", "actors.ada.tags=['herbivore']"})
      .play("use feed_vegetables, use feed_fine")
      .expect("ada.tracks.mood = 5")
      .play("use feed_meat")
      .expect("ada.tracks.mood = -2");
}

TEST(Hunger, StarvingKillsOnlyIfAsked) {
  Table({"hunger={start=0, starve=10}"}).play("end * 3").expect("result.cause = starvation");
}

TEST(Hunger, PlaysDrainEnergyAndSleepBringsItBack) {
  Table({"hunger={energy=1}", "cards.x.effect='damage 6'"})
      .hand("ada", "x x")
      .play("play x * 2")
      .expect("bo.hp = 21")
      .refuses("use sleep")
      .play("end * 2; use sleep")
      .expect("ada.tracks.energy = 1; to_act = bo");
}

}  // namespace
}  // namespace attrition::test
