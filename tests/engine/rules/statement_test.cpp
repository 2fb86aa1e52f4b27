#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words crowd{"actors.cy={hp=10, tags=['small']}", "actors.rat={hp=5, tags=['small']}",
                  "sides.red.actors=['ada', 'cy']", "sides.blue.actors=['bo', 'rat']"};

TEST(Statement, AnyLetterCaseOverSeveralLines) {
  Table({R"(abilities.a.effect="Damage 2\nARMOR += 1;")"})
      .play("use a")
      .expect("bo.hp = 28; ada.armor = 1");
}

TEST(Statement, ToAndForAreOneWord) {
  Table().a("damage 5 for self; heal 2 to self").play("use a").expect("ada.hp = 27");
}

TEST(Statement, ArmorAbsorbsDamageButNotPierceAndNeverResets) {
  Table({"actors.bo.armor=5"})
      .a("damage 3; pierce 4")
      .play("use a, end, end")
      .expect("bo.armor = 2; bo.hp = 26")
      .play("use a")
      .expect("bo.armor = 0; bo.hp = 21");
}

TEST(Statement, HealingStopsAtMaxHp) {
  Table().a("hp = 28; heal 5").play("use a").expect("ada.hp = 30");
}

TEST(Statement, NegativeCountsDoNothing) {
  Table({"actors.bo.armor=1"})
      .deck("ada", "x")
      .a("hp = 9; damage -3; heal -3; draw -1; create -1 x in hand; move -1 from deck to lost; "
         "repeat -1 { hp = 1 }")
      .play("use a")
      .expect("bo.hp = 30; bo.armor = 1; ada.hp = 9; ada.deck = [x]; ada.hand = []");
}

TEST(Statement, AssignmentsKeepValuesInBounds) {
  Table()
      .a("hp += 5; armor -= 5; mana -= 5; target.max_hp = 12")
      .play("use a")
      .expect("ada.hp = 30; ada.armor = 0; ada.mana = 0; bo.hp = 12");
}

TEST(Statement, CountersAndPileSizesAreReadOnly) {
  for (const char* effect : {"turns = 1", "bonus_turns = 1", "plays = 1", "rests = 1",
                             "reshuffles = 1", "hand = 1", "round = 1"}) {
    Table().a(effect).is_refused({"read only"});
  }
}

TEST(Statement, ItsNumberIsEvaluatedOnceForSelf) {
  Table(crowd)
      .a("damage hp / 10 to everyone")
      .play("use a")
      .expect("ada.hp = 27; cy.hp = 7; rat.hp = 2");
  Table(crowd)
      .a("enemies.armor = 1d6")
      .dice({4})
      .play("use a")
      .expect("bo.armor = 4; rat.armor = 4");
}

TEST(Statement, ConditionsRepeatsAndTheTargetsValues) {
  Table({"actors.ada.strength=2"})
      .a("repeat 2 { if target.hp > 27 { damage strength + 1 } else { damage 1 } }")
      .play("use a")
      .expect("bo.hp = 26");
}

TEST(Statement, ElseIfRunsOneBranch) {
  Table()
      .a("if armor == 0 { armor = 1 } else if armor == 1 { armor = 20 } else { armor += 5 }")
      .play("use a")
      .expect("ada.armor = 1")
      .play("use a")
      .expect("ada.armor = 20")
      .play("use a")
      .expect("ada.armor = 25");
}

TEST(Statement, ARepeatCountsOnceAndNests) {
  Table()
      .a("armor = 2; repeat armor { repeat 3 { armor += 1 } }")
      .play("use a")
      .expect("ada.armor = 8");
}

TEST(Statement, LetNamesANumberForTheRestOfTheEffect) {
  Table()
      .a("let was = hp; hp = 5; if true { let half = was / 2 }; armor = was + half")
      .play("use a")
      .expect("ada.armor = 45");
}

TEST(Statement, EachChangesSelfButNotSource) {
  Table(crowd)
      .a("each enemies { armor = hp + source.hp; pierce 1 to self }; strength = 1")
      .rule("damaged", "target.spirit += 1")
      .play("use a")
      .expect("bo.armor = 60; rat.armor = 35; ada.strength = 1; ada.spirit = 2");
}

TEST(Statement, PickRunsOneBranchOfThoseWithWeight) {
  Table()
      .a("pick { 3: armor += 1; armor - 99: armor += 10; 1: { armor += 100; strength = 1 } }; "
         "spirit += 1")
      .dice({1, 2})
      .play("use a, use a")
      .expect("ada.armor = 101; ada.strength = 1; ada.spirit = 2");
  Table().a("pick { armor: hp = 1 }").play("use a").expect("ada.hp = 30");
}

TEST(Statement, SayFillsInNamesAndNumbers) {
  Table()
      .a(R"(say "{self} shows {target} {hp / 2} coins.")")
      .play("use a")
      .expect("events.-1.text = Ada shows Bo 15 coins.");
}

TEST(Who, GroupsAreSeenFromSelf) {
  Table(crowd)
      .a("enemies.armor += 1; allies.armor += 10; party.armor += 100; everyone.armor += 1000")
      .play("use a")
      .expect("ada.armor = 1100; cy.armor = 1110; bo.armor = 1001; rat.armor = 1001");
}

TEST(Who, SidesActorsAndTagsAreGroups) {
  Table(crowd)
      .a("blue.armor += 1; cy.armor += 10; small.armor += 100")
      .play("use a")
      .expect("ada.armor = 0; cy.armor = 110; bo.armor = 1; rat.armor = 101");
}

TEST(Who, AGroupHoldsTheDyingButNotThoseWhoAreOut) {
  Table(crowd)
      .a("damage 5 to small; armor = count(enemies)")
      .play("use a")
      .expect("ada.armor = 2")
      .play("use a")
      .expect("ada.armor = 1");
}

TEST(Who, RandomOnesArePickedFromTheirGroup) {
  Table(crowd)
      .a("damage 1 to random_enemy; damage 2 to random_ally; damage 3 to random of small")
      .dice({2, 1})
      .play("use a")
      .expect("rat.hp = 4; cy.hp = 5; bo.hp = 30; ada.hp = 30");
  Table().a("damage 1 to random_ally").play("use a").expect("ada.hp = 30; bo.hp = 30");
}

TEST(Who, AFilterReadsEachMemberAsSelf) {
  Table(crowd)
      .a("damage 1 to everyone where hp < source.hp and not is(red)")
      .play("use a")
      .expect("rat.hp = 4; cy.hp = 10; bo.hp = 30");
}

TEST(Who, LowestAndHighestTakeTheFirstAmongEquals) {
  Table(crowd)
      .a("(lowest hp of party).armor += 2; damage 1 to highest hp of everyone")
      .play("use a")
      .expect("cy.armor = 2; ada.hp = 29; bo.hp = 30");
}

}  // namespace
}  // namespace attrition::test
