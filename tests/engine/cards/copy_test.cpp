#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

TEST(Copy, CanCostLessThanTheOthers) {
  Table({"draw.opening=1", "mana={start=1, growth=0}", "cards.x={cost=2, effect='damage 4'}"})
      .deck("ada", "x x")
      .a("each card in hand { card.cost -= 1 }; draw 1")
      .play("use a, play x, end, end")
      .expect("bo.hp = 26; ada.hand = [x]; legal = {use a, use b, end}");
}

TEST(Copy, ThatDiffersIsAnActionOfItsOwnAndTheBareIdIsTheFrontmost) {
  Table({"draw.opening=2", "cards.x={values.power=1, effect='armor = this.power'}"})
      .deck("ada", "x x x")
      .a("move top of deck to hand; card.power += 4")
      .expect("legal = {play x, use a, use b, end}")
      .play("use a")
      .expect("legal = {play x, play x#2, use a, use b, end}")
      .refuses("play x#3")
      .play("play x")
      .expect("ada.armor = 1")
      .play("play x#2")
      .expect("ada.armor = 5");
}

TEST(Copy, KeepsItsChangesWhereverItGoes) {
  Table({"cards.x={values.power=1, effect='damage this.power; this.power += 2'}",
         "draw.when_empty=reshuffle"})
      .hand("ada", "x")
      .a("draw 1")
      .b("move all from discard to lost; move all from lost to hand")
      .play("play x, use a, play x, use b, play x")
      .expect("bo.hp = 21");
}

TEST(Copy, ChangedUntilSomeMomentIsChangedBack) {
  Table({"mana={start=1, growth=0}", "cards.x.cost=2"})
      .hand("ada", "x x")
      .a("each card in hand { card.cost -= 5 until turn_end }")
      .b("each card in owned { armor += card.cost }")
      .play("use a, play x")
      .expect("ada.mana = 1")
      .play("end, end, use b")
      .expect("ada.armor = 4");
}

TEST(Copy, CanBeGivenCharges) {
  Table({"cards.x={stays=true, charges=1, rules=[{on='turn_end', do='armor += 1'}]}"})
      .hand("ada", "x")
      .a("each card in active { card.charges += 1 }")
      .play("play x, use a; end * 6")
      .expect("ada.armor = 2; ada.lost = [x]");
}

TEST(Copy, MadeOfACardHasItsChangesAndThenGoesItsOwnWay) {
  Table({"cards.x.values.power=1"})
      .deck("ada", "x")
      .a("move top of deck to hand; card.power += 2; create 2 copy of card in hand; card.power = 0")
      .b("armor = hand.power")
      .play("use a, use b")
      .expect("ada.hand = [x, x, x]; ada.armor = 6");
}

TEST(Copy, CanBeMadeOfThis) {
  Table({"cards.x={values.power=1, effect='this.power += 1; create 1 copy of this in hand; damage "
         "this.power'}"})
      .hand("ada", "x")
      .play("play x * 2")
      .expect("bo.hp = 25; ada.discard = [x, x]");
}

TEST(EachCard, GoesThroughThoseThatFitInOrder) {
  Table({"cards.x.values.power=1", "cards.y.values.power=2"})
      .hand("ada", "y z x")
      .a("each card in hand where card.power > 0 { armor = armor * 10 + card.power }")
      .play("use a")
      .expect("ada.armor = 21");
}

TEST(EachCard, MissesNoneAsTheyAreMovedAndMeetsNoNewOne) {
  Table()
      .hand("ada", "x y x z")
      .a("each card in hand { create 1 copy of card in hand; move card to discard }")
      .play("use a")
      .expect("ada.discard = [x, y, x, z]; ada.hand = [x, y, x, z]");
}

TEST(EachCard, CanAskAboutEachAndLeavesCardAsItWas) {
  Table({"cards.z={values.power=7, effect='each card in hand { may { move card to lost } }; armor "
         "= card.power'}"})
      .hand("ada", "x y z")
      .play("play z, no, yes")
      .expect("ada.hand = [x]; ada.lost = [y]; ada.armor = 7");
}

const Words two_halves{
    "cards.x.modes.top.effect='damage 2'",
    "cards.x.modes.bottom={stays=true, charges=2, rules=[{on='taking', do='amount = 0'}]}"};

TEST(Mode, HasItsOwnRulesAndCharges) {
  Table(two_halves)
      .hand("ada", "x")
      .a("damage 3 to self")
      .play("play x:bottom; use a * 3")
      .expect("ada.hp = 27; ada.lost = [x]");
}

TEST(Mode, LeavesAnothersChargesAlone) {
  Table(two_halves)
      .hand("ada", "x")
      .a("move all from discard to hand")
      .b("damage 3 to self")
      .play("play x:top, use a * 3; play x:bottom; use b * 2")
      .expect("bo.hp = 24; ada.hp = 30; ada.lost = [x]");
}

TEST(Copy, IsFoundByItsOwnDelayWhereverItIs) {
  Table({"cards.x.effect='at turn_end { move this to hand }'"})
      .hand("ada", "x y")
      .play("play y, play x, end")
      .expect("ada.hand = [x]; ada.discard = [y]")
      .plays_soundly();
}

}  // namespace
}  // namespace attrition::test
