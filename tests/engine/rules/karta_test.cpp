#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words karta_on{"karta.slots=3", "cards.x.karta={shield=3, strength=3}",
                     "cards.x.effect='damage 5'", "cards.y.karta.shield=2",
                     "cards.z.karta.strength=3"};

TEST(Karta, StrengthTwoAndAKartaOfThreeMakeFive) {
  Table(karta_on)
      .set({"actors.ada.strength=2"})
      .hand("ada", "x")
      .play("equip x")
      .expect("ada.strength = 5; ada.base_strength = 2; ada.equipped = [x]; bo.hp = 30");
}

TEST(Karta, ItIsEquippedNotPlayed) {
  Table(karta_on)
      .hand("ada", "x")
      .expect("legal = {equip x, use a, use b, end}")
      .refuses("play x", {"equip"});
}

TEST(Karta, ASacrificeGivesTheSkillAndTakesTheStats) {
  Table(karta_on)
      .set({"actors.ada.strength=2", "actors.ada.equipped=['x']"})
      .play("sacrifice x on bo")
      .expect("ada.strength = 2; ada.lost = [x]; bo.hp = 25");
}

TEST(Karta, ItsStatsAreGoneBeforeItsEffect) {
  Table(karta_on)
      .set({"cards.x.effect='damage strength + 1'", "actors.ada.equipped=['x']"})
      .play("sacrifice x")
      .expect("bo.hp = 29");
}

TEST(Karta, EquippingIsPaidForASacrificeIsFreeAndBothArePlays) {
  Table(karta_on)
      .set({"mana.start=2", "cards.x.cost=2"})
      .hand("ada", "x")
      .rule("play", "armor = armor * 10 + amount + 1")
      .play("equip x, sacrifice x")
      .expect("ada.mana = 0; ada.plays = 2; ada.armor = 31");
}

TEST(Karta, ItsConditionGatesEquipUnlessItReadsTheTarget) {
  Table(karta_on)
      .set({"cards.x.if=false", "actors.ada.equipped=['x']"})
      .hand("ada", "x")
      .refuses("equip x")
      .play("sacrifice x")
      .expect("bo.hp = 25");
  Table(karta_on)
      .set({"cards.x.if='target.hp < 9'"})
      .hand("ada", "x")
      .play("equip x")
      .refuses("sacrifice x");
}

TEST(Karta, APossibleSacrificeHoldsUpTheEnd) {
  Table(karta_on)
      .set({"turn.min_plays=1", "actors.ada.equipped=['y']"})
      .refuses("end")
      .play("sacrifice y, end")
      .expect("to_act = bo");
}

TEST(Karta, ACancelledSacrificeLosesItsWear) {
  Table(karta_on)
      .set({"actors.ada.equipped=['x']"})
      .rule("playing", "cancel")
      .a("damage 1 to self")
      .play("use a, sacrifice x")
      .expect("ada.discard = [x]; ada.copies.discard.0.wear = 0");
}

TEST(Karta, ThreeSlots) {
  Table(karta_on).hand("ada", "y y y y").play("equip y * 3").refuses("equip y", {"equip", "slot"});
}

TEST(Karta, TheFrontOneStopsTheWholeHit) {
  Table(karta_on)
      .set({"actors.bo.equipped=['y', 'x']"})
      .a("damage 9")
      .play("use a")
      .expect("bo.hp = 30; bo.equipped = [x]; bo.discard = [y]; bo.bleeding = 0");
}

TEST(Karta, WithSpillTheHitGoesOn) {
  Table(karta_on)
      .set({"karta.spill=true", "actors.bo.equipped=['y', 'x']"})
      .a("damage 9")
      .play("use a")
      .expect("bo.hp = 26; bo.equipped = []; bo.bleeding = 1");
}

TEST(Karta, ArmorComesFirstAndWearAddsUp) {
  Table(karta_on)
      .set({"actors.bo.equipped=['x']", "actors.bo.armor=2"})
      .a("damage 2")
      .play("use a, use a")
      .expect("bo.armor = 0; bo.equipped = [x]; bo.copies.equipped.0.wear = 2")
      .play("use a")
      .expect("bo.discard = [x]; bo.hp = 30");
}

TEST(Karta, WearEndsWhenItLeavesPlay) {
  Table(karta_on)
      .set({"actors.bo.equipped=['x']"})
      .a("damage 2")
      .b("move 1 from equipped to hand")
      .play("use a, end, use b, equip x, end, use a")
      .expect("bo.equipped = [x]");
}

TEST(Karta, ASacrificeTakesTheFrontmostCopy) {
  Table(karta_on)
      .set({"actors.bo.equipped=['y', 'y']"})
      .a("damage 1")
      .play("use a, end, sacrifice y")
      .expect("bo.equipped = [y]; bo.copies.equipped.0.wear = 0");
}

TEST(Karta, AHitPassesOneWithNoShield) {
  Table(karta_on)
      .set({"actors.bo.equipped=['z']"})
      .a("damage 4")
      .play("use a")
      .expect("bo.hp = 26; bo.equipped = [z]");
  Table(karta_on)
      .set({"actors.bo.equipped=['z', 'y']"})
      .a("damage 4")
      .play("use a")
      .expect("bo.hp = 30; bo.equipped = [z]");
}

TEST(Karta, AssignmentsChangeTheBaseAndTheCapOnlyTheReading) {
  Table(karta_on)
      .set({"stats.max=8", "actors.ada.equipped=['z']"})
      .a("strength += 7")
      .b("strength -= 20; armor = 0 - base_strength")
      .play("use a")
      .expect("ada.strength = 8; ada.base_strength = 7")
      .play("use b")
      .expect("ada.strength = 0; ada.armor = 13");
}

TEST(Bleed, AHitThatTakesHpStartsIt) {
  Table(karta_on).a("damage 4").play("use a; end * 3").expect("bo.hp = 24; bo.bleeding = 1");
}

TEST(Bleed, PierceSkipsKartaAndStartsNone) {
  Table(karta_on)
      .set({"actors.bo.equipped=['x']"})
      .a("pierce 4")
      .play("use a, end")
      .expect("bo.hp = 26; bo.bleeding = 0; bo.equipped = [x]");
}

TEST(Bleed, ItPassesArmorAndLastsUntilAnEffectStopsIt) {
  Table({"karta.bleed=3"})
      .a("damage 1; damage 1; target.armor = 9")
      .b("bleeding = 0")
      .play("use a, end, use b, end, end")
      .expect("bo.hp = 25; bo.armor = 9");
}

TEST(Bleed, ItComesBeforeTurnStartAndHasItsOwnCause) {
  Table({"karta={}"})
      .a("damage 29")
      .rule("turn_start", "armor = hp + 5")
      .play("use a, end")
      .expect("result.cause = bleed; bo.armor = 5");
}

TEST(Bleed, OnlyThoseWithKartaOnBleed) {
  Table({"karta.who='ada'"})
      .a("damage 1 to everyone")
      .play("use a")
      .expect("ada.bleeding = 1; bo.bleeding = 0");
}

}  // namespace
}  // namespace attrition::test
