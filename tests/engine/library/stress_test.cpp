#include <gtest/gtest.h>

#include <string>

#include "lab/summary.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words stressed_pair{"stress.virtue_chance=0", "actors.cy={}",
                          "sides.red.actors=['ada', 'cy']"};

enum class Trait {
  fearful = -7,
  selfish,
  abusive,
  irrational,
  hopeless,
  masochistic,
  paranoid,
  courageous = 1,
  focused,
  powerful,
  stalwart,
  vigorous
};

/// Has ada pass the resolve test with this trait, which she then acts out whenever she can.
Table& bring_out(Trait trait, Table& table) {
  const int number = static_cast<int>(trait);
  std::string weights = number < 0 ? "stress.afflictions=[" : "stress.virtues=[";
  for (int place = 1; place <= 7; ++place) weights += place == std::abs(number) ? "1," : "0,";
  weights += ']';
  return table
      .set({weights, "stress.act_out=100",
            number < 0 ? "stress.virtue_chance=0" : "stress.virtue_chance=100"})
      .a("stress += 100")
      .play("use a")
      .expect("ada.tracks.stress_trait = " + std::to_string(number));
}

TEST(Stress, DarknessAndResistanceScaleAGainWhichRoundsHalfUp) {
  Table({"stress.resist=20", "torch.start=0"})
      .a("stress += 10")
      .play("use a")
      .expect("ada.tracks.stress = 20");
  Table({"stress={}", "torch.start=50"})
      .a("stress += 10")
      .play("use a")
      .expect("ada.tracks.stress = 18");
  Table({"stress.resist=100"}).a("stress += 50").play("use a").expect("ada.tracks.stress = 5");
  Table({"stress.resist=90"}).a("stress += 4").play("use a").expect("ada.tracks.stress = 0");
}

TEST(Stress, ASteadySourceIgnoresDarknessAndIsStillResisted) {
  Table({"stress.resist=20", "torch.start=0"})
      .a("stress += 10 as steady")
      .play("use a")
      .expect("ada.tracks.stress = 8");
}

TEST(Stress, AHugeGainStillReachesTheTop) {
  Table({"stress={break_at=1000, resist=90}", "torch.start=0"})
      .a("stress += 1000000")
      .play("use a")
      .expect("ada.tracks.deaths_door = 1");
}

TEST(Stress, WoundsAndTimeAreSourcesOnlyIfAsked) {
  Table({"stress={}"}).a("damage 3").play("end, use a, end").expect("ada.tracks.stress = 0");
  Table({"stress={per_wound=2, per_beat=5}"})
      .a("damage 3")
      .play("end, use a, end")
      .expect("ada.tracks.stress = 11");
}

TEST(Stress, ResolveIsTestedOnceAndAnAfflictionIsWitnessed) {
  Table(stressed_pair)
      .a("stress += 100; stress -= 10; stress += 20")
      .play("use a")
      .expect("ada.tracks.resolve = -1; ada.tracks.stress = 110; cy.tracks.stress = 8");
}

TEST(Stress, OneTestInFourIsAVirtueAndTheBonusShiftsIt) {
  const auto virtues = [](std::string_view bonus) {
    return Table({"stress={}", bonus})
        .rule("game_start", "stress += 100", "who='red'")
        .rule("round_start", "if resolve == 1 { win } else { lose }", "who='red'")
        .simulate(2000)
        .wins[0];
  };
  EXPECT_NEAR(virtues("actors.ada.tracks.virtue_bonus=0"), 500, 80);
  EXPECT_EQ(virtues("actors.ada.tracks.virtue_bonus=75"), 2000U);
  EXPECT_EQ(virtues("actors.ada.tracks.virtue_bonus=-25"), 0U);
}

TEST(Stress, WitnessingAndContagionAreNeitherDarkenedNorResisted) {
  Table table(stressed_pair);
  bring_out(Trait::hopeless,
            table.set({"torch.start=0", "actors.cy.stress.resist=90", "stress.darkness=50"}))
      .expect("cy.tracks.stress = 8")
      .play("end * 3")
      .expect("cy.tracks.stress = 13");
}

TEST(Stress, BackAtZeroClearsTheTestAndRestoresTheStats) {
  Table(stressed_pair)
      .set({"actors.ada.strength=3"})
      .a("stress += 100")
      .b("stress = 0")
      .play("use a")
      .expect("ada.strength = 2")
      .play("use b")
      .expect(
          "ada.strength = 3; ada.spirit = 0; ada.tracks.resolve = 0; ada.tracks.stress_trait = 0")
      .play("use a")
      .expect("ada.tracks.resolve = -1; cy.tracks.stress = 16");
}

TEST(Stress, OneJumpBringsTheTestThenTheAttackAndASecondAttackKills) {
  Table({"stress.virtue_chance=0"})
      .a("stress += 200")
      .play("use a")
      .expect(
          "ada.tracks.resolve = -1; ada.hp = 1; ada.tracks.deaths_door = 1; ada.tracks.stress = "
          "170")
      .play("use a")
      .expect("result.winner = blue; result.cause = heart attack");
}

TEST(Stress, AVirtueCanTakeThePlaceOfAHeartAttack) {
  const auto at_the_top = [](const Words& overrides, std::string_view claims) {
    Table(overrides).a("stress += 200").play("use a").expect(claims);
  };
  at_the_top({"stress.virtue_chance=100"}, "ada.hp = 1");
  at_the_top({"stress={virtue_chance=0, virtue_resets=true}"}, "ada.hp = 1");
  at_the_top({"stress={virtue_chance=100, virtue_resets=true}"},
             "ada.hp = 30; ada.tracks.stress = 0; ada.tracks.resolve = 0; ada.strength = 0");
}

TEST(Stress, AHeartAttackSavesNobodyFromAFatalWound) {
  Table({"stress={}"})
      .a("pierce 30 to self; stress += 200")
      .play("use a")
      .expect("result.cause = damage");
}

TEST(Stress, HealingEndsDeathsDoorEvenIfTheHpIsLostAgainAtOnce) {
  Table({"stress.virtue_chance=0"})
      .a("stress += 200")
      .b("heal 3; damage 3 to self; stress += 30")
      .play("use a")
      .expect("ada.tracks.deaths_door = 1")
      .play("use b")
      .expect("ada.hp = 1; ada.tracks.stress = 170; result = null");
}

TEST(StressTrait, EachAfflictionActsOutInItsOwnWay) {
  const std::pair<Trait, std::string_view> outcomes[]{
      {Trait::paranoid, "to_act = cy; cy.armor = 0; cy.hp = 29"},
      {Trait::masochistic, "to_act = ada; ada.hp = 28"},
      {Trait::hopeless, "to_act = cy"},
      {Trait::irrational, "to_act = cy; ada.discard = [x]"},
      {Trait::abusive, "to_act = ada; cy.armor = 0; cy.tracks.stress = 18"},
      {Trait::selfish, "to_act = cy; ada.armor = 2; cy.armor = 0"},
      {Trait::fearful, "to_act = cy"},
  };
  for (const auto& [trait, outcome] : outcomes) {
    Table table(stressed_pair);
    bring_out(trait, table.set({"actors.cy.armor=1"}).hand("ada", "x"))
        .play("end * 3")
        .expect(outcome);
  }
}

TEST(StressTrait, MasochismDoesNotSaveAHeroWhoHasBledOut) {
  Table table({"karta={}"});
  bring_out(Trait::masochistic, table.b("hp = 1; bleeding = 1"))
      .play("use b; end * 2")
      .expect("result.cause = bleed");
}

TEST(StressTrait, TheMasochisticAndHopelessRefuseHealingExceptAtDeathsDoor) {
  for (const Trait trait : {Trait::masochistic, Trait::hopeless}) {
    Table table;
    bring_out(trait, table.b("hp = min(hp, 9); heal 5"))
        .play("use b")
        .expect("ada.hp = 9")
        .play("use a, use b")
        .expect("ada.hp = 6");
  }
}

TEST(StressTrait, EachVirtueRaisesStatsEasesThePartyAndHasItsOwnGift) {
  const std::pair<Trait, std::string_view> outcomes[]{
      {Trait::courageous, "ada.tracks.stress = 94; cy.tracks.stress = 41; ada.hp = 26; bo.hp = 26"},
      {Trait::focused, "ada.tracks.stress = 97; cy.tracks.stress = 44; ada.hand = [x]"},
      {Trait::powerful, "bo.hp = 25"},
      {Trait::stalwart, "ada.hp = 27"},
      {Trait::vigorous, "ada.hp = 28"},
  };
  for (const auto& [trait, outcome] : outcomes) {
    Table table(stressed_pair);
    bring_out(trait, table.set({"actors.cy.tracks.stress=50"}).deck("ada", "x").b("damage 4"))
        .expect("ada.strength = 1; ada.spirit = 1; ada.tracks.stress = 100")
        .play("use b, end, end, use b on ada, end")
        .expect(outcome);
  }
}

}  // namespace
}  // namespace attrition::test
