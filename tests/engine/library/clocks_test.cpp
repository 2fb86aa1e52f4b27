#include <gtest/gtest.h>

#include "support/table.hpp"

// The mechanics that run against the whole party: escalation, narrator, doom and the torch.

namespace attrition::test {
namespace {

TEST(Escalation, TheEnemiesGainStrengthAtTheEndOfEveryThirdRound) {
  Table({"escalation={}"})
      .play("end * 5")
      .expect("bo.strength = 0")
      .play("end")
      .expect("bo.strength = 1")
      .play("end * 6")
      .expect("bo.strength = 2; ada.strength = 0");
}

TEST(Escalation, LatecomersCatchUpOnlyIfAsked) {
  for (const bool asked : {false, true}) {
    Table({"escalation={every=1, strength=2}", "actors.rat={}"})
        .set({asked ? "escalation.latecomers=true" : "escalation.latecomers=false"})
        .a("summon rat for blue")
        .play("end * 4; use a")
        .expect(asked ? "rat.strength = 4" : "rat.strength = 0");
  }
}

TEST(Narrator, EachEnemyThatGoesOutMovesItButAHeroDoesNot) {
  Table({"narrator.length=2", "actors.rat.hp=1", "sides.blue.actors=['bo', 'rat', 'rat']",
         "sides.red.actors=['ada', 'rat']"})
      .a("damage 1")
      .b("kill for allies")
      .play("use b")
      .expect("tracks.narrator = 0")
      .play("use a on rat#2")
      .expect("tracks.narrator = 1")
      .play("use a on rat#3")
      .expect("result.winner = blue; result.cause = narrator");
}

TEST(Narrator, ItMovesAtTheEndOfEachDayAndTheStoryLastsThirteen) {
  Table({"narrator={}"})
      .play("end * 13")
      .expect("tracks.narrator = 0")
      .play("end")
      .expect("tracks.narrator = 1")
      .play("end * 168")
      .expect("round = 91; result.cause = narrator");
}

TEST(Doom, TheAgendaAdvancesOnlyAsARoundStartsAndNothingCarriesOver) {
  Table({"doom={}"})
      .a("doom += 5")
      .play("use a")
      .expect("tracks.doom = 6; tracks.agenda = 0")
      .play("end * 2")
      .expect("tracks.doom = 0; tracks.agenda = 1");
}

TEST(Doom, TheHeroesLoseAsRoundTwentyStarts) {
  Table({"doom={}"})
      .play("end * 38")
      .expect("round = 20; result.winner = blue; result.cause = doom");
}

TEST(Doom, TheFirstRoundCanBeSkipped) {
  Table({"doom={}"}).expect("tracks.doom = 1");
  Table({"doom.skip_first=true"})
      .expect("tracks.doom = 0")
      .play("end * 2")
      .expect("tracks.doom = 1");
}

TEST(Doom, WhoNamesTheHeroesAndACardCanAdvanceTheAgenda) {
  Table({"doom.who=blue"})
      .a("agenda += 3")
      .play("use a")
      .expect("result.winner = red; result.cause = doom");
}

TEST(Torch, LightFallsEachBeatAndStopsAtZero) {
  Table({"torch={}"})
      .expect("tracks.light = 100")
      .play("end * 2")
      .expect("tracks.light = 94")
      .play("end * 32")
      .expect("tracks.light = 0")
      .refuses("use snuff_torch");
}

TEST(Torch, LightingSpendsATorchAndSnuffingGivesNoneBack) {
  Table({"torch={start=90, burn=0, torches=1}"})
      .play("use light_torch")
      .expect("tracks.light = 100; tracks.torches = 0")
      .play("use snuff_torch; end * 2")
      .expect("tracks.light = 75")
      .refuses("use light_torch", {"torches"});
}

TEST(Torch, OnlyEnemiesCritInTheDark) {
  Table({"torch={start=0, crit_chance=100}"})
      .a("damage 5")
      .play("use a, end, use a")
      .expect("bo.hp = 25; ada.hp = 22");
  Table({"torch={crit_chance=100}"}).a("damage 5").play("end, use a").expect("ada.hp = 25");
}

TEST(Torch, DarknessRaisesLoot) {
  Table({"torch.start=50"})
      .a("loot += 10")
      .b("light = 0")
      .play("use a")
      .expect("tracks.loot = 15")
      .play("use b, use a")
      .expect("tracks.loot = 35");
}

TEST(Clocks, AHerosOwnKeysCountForTheWholeGameAndForItsFoes) {
  Table({"actors.ada.doom.thresholds=[1]"}).expect("result.cause = doom");
  Table({"torch={}", "actors.ada.torch.burn=10"}).play("end * 2").expect("tracks.light = 90");
  Table({"actors.ada.escalation={every=1, strength=4}"}).play("end * 2").expect("bo.strength = 4");
}

}  // namespace
}  // namespace attrition::test
