#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words with_an_ally{"actors.cy={}", "sides.red.actors=['ada', 'cy']"};

TEST(Play, CopiesAreOneActionAndTheFrontmostIsTaken) {
  Table()
      .hand("ada", "x y x")
      .expect("legal = {play x, play y, use a, use b, end}")
      .play("play x")
      .expect("ada.hand = [y, x]; ada.discard = [x]; ada.plays = 1");
}

TEST(Play, ACardLeavesTheHandIsPaidForAndCountsBeforeItsEffect) {
  Table({"mana.start=5",
         "cards.x={cost='hand', effect='armor = 1000 * hand + 100 * mana + 10 * plays + discard'}"})
      .hand("ada", "x y")
      .play("play x")
      .expect("ada.armor = 1310");
}

TEST(Play, ACardReachesItsPileEvenIfItWins) {
  Table({"cards.x={effect='win; armor = 1', lost=true}"})
      .hand("ada", "x")
      .play("play x")
      .expect("result.winner = red; result.cause = effect; ada.lost = [x]; ada.armor = 0");
}

TEST(Play, ACostIsIgnoredWhereManaIsOff) {
  Table({"cards.x.cost=5"}).hand("ada", "x").play("play x").expect("ada.mana = 0");
}

TEST(Play, ARefusalSaysWhatItCosts) {
  Table({"draw.shuffle=false"})
      .ruleset("reference-duel")
      .refuses("play blast", {"blast", "5", "1 mana"});
}

TEST(Play, EachOtherCostMustBeHeldAndIsLost) {
  Table({"tracks.grit.start=3", "cards.x.pay={grit=2, hp='1 + plays'}"})
      .hand("ada", "x x")
      .play("play x")
      .expect("ada.tracks.grit = 1; ada.hp = 29")
      .refuses("play x", {"grit"});
}

TEST(Play, PayingHpIsNoHit) {
  Table({"cards.x.pay.hp=30", "actors.ada.armor=5"})
      .hand("ada", "x")
      .rule("damaged", "hp = 9")
      .play("play x")
      .expect("result.cause = effect; result.winner = blue; ada.armor = 5");
}

TEST(Play, AmountIsTheManaPaid) {
  Table({"mana.start=4", "cards.x={cost='mana', effect='repeat amount { damage 2 }'}"})
      .hand("ada", "x x")
      .play("play x, play x")
      .expect("ada.mana = 0; bo.hp = 22");
}

TEST(Play, AConditionGatesIt) {
  Table({"cards.x.if='armor > 0'"})
      .hand("ada", "x")
      .a("armor = 1")
      .refuses("play x", {"armor"})
      .play("use a, play x")
      .expect("ada.discard = [x]");
}

TEST(Play, AConditionThatReadsTheTargetAsksForOne) {
  Table(with_an_ally)
      .set({"cards.x={target='any', if='target.hp < 30'}"})
      .hand("ada", "x")
      .a("cy.hp = 5")
      .play("use a")
      .expect("legal = {play x on cy, use a, use b, end}");
}

TEST(Play, TargetsAreEnemiesAlliesOrAnyone) {
  Table(with_an_ally)
      .set({"cards.x.effect='damage 1'", "cards.y={target='ally', effect='damage 1'}",
            "cards.z={target='any', effect='damage 1'}", "actors.ada.abilities=[]"})
      .hand("ada", "x y z")
      .expect(
          "legal = {play x on bo, play y on ada, play y on cy, play z on ada, play z on cy, play z "
          "on bo, end}")
      .refuses("play x on cy", {"enemy"});
}

TEST(Play, ATargetMayBeLeftOutOnlyWhereOneIsLegal) {
  Table(with_an_ally)
      .a("damage 1")
      .play("use a, end, end")
      .expect("bo.hp = 29")
      .refuses("use a", {"ada", "cy"});
}

TEST(Play, NoTargetIsAskedForUnlessOneIsUsed) {
  Table({"cards.x={target='ally', effect='damage 1 to enemies'}"})
      .hand("ada", "x")
      .refuses("play x on ada", {"no target"})
      .play("play x")
      .expect("bo.hp = 29");
}

TEST(Play, AModeIsAnotherWayToPlayACard) {
  Table({"cards.x={effect='damage 2', modes={burn={effect='damage 6', lost=true}}}"})
      .hand("ada", "x x")
      .play("play x, play x:burn on bo")
      .expect("bo.hp = 22; ada.discard = [x]; ada.lost = [x]");
}

TEST(Play, AModeInheritsNothing) {
  Table({"mana={}",
         "cards.x={cost=9, lost=true, if=false, effect='damage 2', modes.soft.effect='armor = 1'}"})
      .hand("ada", "x")
      .play("play x:soft")
      .expect("ada.discard = [x]; ada.mana = 1; bo.hp = 30");
}

TEST(Play, ACardWithModesAndNoEffectHasNoPlainPlay) {
  Table({"cards.x.modes={high.effect='heal 1', low.effect='heal 2'}"})
      .hand("ada", "x")
      .expect("legal = {play x:high, play x:low, use a, use b, end}")
      .refuses("play x", {"mode"});
}

TEST(Play, AnAbilityIsNoPlayAndHasOneUseATurn) {
  Table({"abilities.a={effect='armor += 1'}", "turn.max_plays=0"})
      .rule("play", "armor = 99")
      .play("use a")
      .refuses("use a", {"per turn"})
      .play("end, end, use a")
      .expect("ada.armor = 2; ada.plays = 0");
}

TEST(Play, PlayIfGatesCardsButNotAbilities) {
  Table({"turn.play_if='card_is(y)'"})
      .hand("ada", "x y")
      .expect("legal = {play y, use a, use b, end}");
}

TEST(Play, TargetIfMakesATaunt) {
  Table({"actors.wall={hp=1, tags=['taunt']}", "sides.blue.actors=['bo', 'wall']",
         "turn.target_if='target.is(taunt) or count(enemies where is(taunt)) == 0'"})
      .a("damage 1")
      .refuses("use a on bo", {"taunt"})
      .play("use a, use a")
      .expect("wall.out = true; bo.hp = 29");
}

TEST(Play, HeldPlaysWaitInActiveUntilTheTurnEnds) {
  Table(
      {"turn.played_to=active", "draw.when_empty=flip", "cards.y.stays=true", "cards.z.lost=true"})
      .hand("ada", "x y z")
      .a("draw 1")
      .play("play x, play y, play z, use a")
      .expect("ada.active = [x, y]; ada.hand = []; ada.lost = [z]")
      .play("end")
      .expect("ada.active = [y]; ada.discard = [x]");
}

TEST(Charges, ACopyIsLostWithItsLastPlay) {
  Table({"cards.x={charges=2, effect='armor = armor * 10 + this.charges + 1'}"})
      .hand("ada", "x")
      .a("move all from discard to hand")
      .play("play x, use a, play x")
      .expect("ada.lost = [x]; ada.armor = 21");
}

TEST(Charges, EachCopyHasItsOwn) {
  Table({"cards.x.charges=2"})
      .hand("ada", "x x")
      .a("move all from discard to hand")
      .play("play x, use a, play x, play x")
      .expect("ada.lost = [x]; ada.discard = [x]");
}

const Words ward{
    "cards.x={stays=true, charges=2, rules=[{on='taking', if='amount > 1', do='amount = 0'}]}"};

TEST(Charges, ACardThatStaysSpendsOneEachTimeItsRuleRuns) {
  Table(ward)
      .hand("ada", "x")
      .a("damage 5 to self")
      .b("damage 1 to self")
      .play("play x, use a, use b")
      .expect("ada.hp = 29; ada.active = [x]")
      .play("use a, use a")
      .expect("ada.hp = 24; ada.lost = [x]");
}

TEST(Charges, ACopyThatComesBackIntoPlayIsFull) {
  Table(ward)
      .hand("ada", "x")
      .a("damage 5 to self")
      .b("move 1 from lost to active")
      .play("play x, use a, use a, use b, use a")
      .expect("ada.hp = 30; ada.active = [x]");
}

}  // namespace
}  // namespace attrition::test
