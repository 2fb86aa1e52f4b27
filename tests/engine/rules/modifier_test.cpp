#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

TEST(Modifier, DealingThenTakingThenArmor) {
  Table({"actors.bo.armor=1"})
      .a("damage 3")
      .rule("taking", "amount = amount * 2")
      .rule("dealing", "amount += 1")
      .play("use a")
      .expect("bo.hp = 23");
}

TEST(Modifier, ItRunsAtOnceForEachRecipient) {
  Table()
      .a("damage 4 to everyone; strength = everyone.spirit")
      .rule("dealing", "amount += target.is(blue); spirit += 1")
      .play("use a")
      .expect("ada.hp = 26; bo.hp = 25; ada.strength = 2");
}

TEST(Modifier, ItKnowsTheKindOfHit) {
  Table({"draw.when_empty=fatigue"})
      .a("damage 3 as fire; pierce 2 to target as fire; damage 1; draw 1 for target")
      .rule("taking", "amount = 0", "if='kind_is(fire) and kind_is(damage) or kind_is(fatigue)'")
      .play("use a")
      .expect("bo.hp = 27; bo.fatigue = 1");
}

TEST(Modifier, AHitBroughtBelowOneDoesNothing) {
  Table({"actors.bo.armor=2"})
      .a("damage 3")
      .rule("taking", "amount -= 9")
      .rule("damaged", "lose")
      .play("use a")
      .expect("bo.hp = 30; bo.armor = 2; result = null");
}

TEST(Modifier, HealingCanBeRefusedOrRaised) {
  Table()
      .a("everyone.hp = 10; heal 3 for everyone")
      .rule("healing", "amount = amount * 2 * is(red); target.armor += 1")
      .play("use a")
      .expect("ada.hp = 16; bo.hp = 10; ada.armor = 2");
}

TEST(Modifier, PayingChangesThePriceButNeverBelowZero) {
  Table({"mana.start=3", "cards.x={cost=5, effect='armor = amount'}", "cards.y.cost=1",
         "cards.z.cost=4"})
      .hand("ada", "x y z")
      .rule("paying", "amount -= 2", "if='not card_is(z)'")
      .refuses("play z", {"4"})
      .play("play y, play x")
      .expect("ada.mana = 0; ada.armor = 3");
}

TEST(Modifier, OnceShieldsFromOneHit) {
  Table()
      .a("damage 5; damage 2")
      .rule("taking", "amount = 0", "once=true")
      .play("use a")
      .expect("bo.hp = 28");
}

TEST(Modifier, ACardsCanSpendItsOwnCopy) {
  Table({"cards.x={stays=true, rules=[{on='taking', if='amount > 0', do='amount = 0; move this to "
         "discard'}]}"})
      .hand("ada", "x x")
      .a("damage 5 to self")
      .play("play x, play x, use a")
      .expect("ada.hp = 30; ada.active = [x]; ada.discard = [x]");
}

TEST(Modifier, WithOfItIsAnAura) {
  Table({"actors.cy.rules=[{on='dealing', of='allies', do='amount += 2'}]",
         "sides.red.actors=['ada', 'cy']"})
      .a("damage 1")
      .play("use a, end, end, use a on ada")
      .expect("bo.hp = 27; ada.hp = 29");
}

TEST(Modifier, ItCannotHitHealDrawSummonOrAsk) {
  for (const char* effect : {"damage 1", "pierce 1", "heal 1", "draw 1", "summon bo",
                             "move 1 chosen from hand to lost"}) {
    Table().rule("taking", effect).is_refused({"modifier"});
  }
}

TEST(Modifier, PayingCanChangeNothingButTheAmount) {
  Table().rule("paying", "armor += 1").is_refused({"paying"});
  Table().rule("paying", "amount = 0", "once=true").is_refused({"once"});
  Table().rule("damaged", "amount = 0").is_refused({"amount"});
}

}  // namespace
}  // namespace attrition::test
