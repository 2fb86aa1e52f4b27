#include <gtest/gtest.h>

#include "observe/observation.hpp"
#include "rules/driver.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words veto{"cards.x.effect='damage 5'",
                 "cards.y={react={on='playing', of='enemies'}, effect='cancel'}"};
const Words parry{"cards.x.effect='damage 5'",
                  "cards.y={react={on='taking'}, effect='amount -= 3'}"};
const Words snare{"cards.x.effect='damage 5'", "mana={start=3}",
                  "cards.y={cost=2, stays=true, face_down=true, charges=1, rules=[{on='playing', "
                  "of='enemies', if='card_is(x)', do='cancel'}]}"};

TEST(Reaction, IsAskedForOnceTheCardIsPaidForAndBeforeItResolves) {
  Table(veto)
      .set({"mana={start=3}", "cards.x.cost=2"})
      .hand("ada", "x")
      .hand("bo", "y")
      .play("play x")
      .expect("to_act = bo; legal = {react y, pass}; bo.hp = 30; ada.mana = 1")
      .play("pass")
      .expect("to_act = ada; bo.hp = 25");
}

TEST(Reaction, CancelsACardWhichIsDiscardedAndFiresNoPlay) {
  Table(veto)
      .set({"cards.x.lost=true"})
      .hand("ada", "x")
      .hand("bo", "y")
      .rule("play", "armor += 1")
      .play("play x, react y")
      .expect("to_act = ada; bo.hp = 30; ada.discard = [x]; bo.discard = [y]")
      .expect("ada.armor = 0; bo.armor = 1");
}

TEST(Reaction, CancelsAUnitBeforeItArrives) {
  Table(veto)
      .set({"cards.z.unit.hp=1"})
      .hand("ada", "z")
      .hand("bo", "y")
      .play("play z, react y")
      .expect("size actors = 2; ada.discard = [z]");
}

TEST(Reaction, CanBeAnsweredAndTheLastResolvesFirst) {
  Table(veto)
      .hand("ada", "x y")
      .hand("bo", "y y")
      .play("play x, react y, react y, pass")
      .expect("to_act = ada; bo.hp = 25; ada.discard = [y, x]; bo.discard = [y]");
  Table(veto)
      .hand("ada", "x y")
      .hand("bo", "y y")
      .play("play x; react y * 3")
      .expect("to_act = ada; bo.hp = 30");
}

TEST(Reaction, HasNoPlainPlayUnlessItSaysSo) {
  Table(veto)
      .hand("ada", "y")
      .expect("legal = {use a, use b, end}")
      .refuses("play y", {"reaction"});
  Table(veto)
      .set({"cards.y.react.play=true"})
      .hand("ada", "y")
      .play("play y")
      .expect("ada.discard = [y]");
}

TEST(Reaction, HasThePlayerAsItsTargetAndReadsTheCard) {
  Table({"cards.x={tags=['spell'], values.power=4}",
         "cards.y={react={on='playing', of='enemies', if='card_is(spell)'}, effect='damage "
         "card.power'}"})
      .hand("ada", "z x")
      .hand("bo", "y")
      .play("play z, play x, react y")
      .expect("ada.hp = 26");
}

TEST(Reaction, IsAskedOfEachInSeatOrderAfterWhoeverActs) {
  Table({"actors.cy={}", "cards.y={react={on='playing', of='everyone', if='card_is(x)'}}",
         "sides.blue.actors=['bo', 'cy']"})
      .hand("ada", "y")
      .hand("bo", "x y")
      .hand("cy", "y")
      .play("end, play x")
      .expect("to_act = cy")
      .play("pass")
      .expect("to_act = ada")
      .play("pass")
      .expect("to_act = bo; legal = {react y, pass}");
}

TEST(Reaction, IsNotAskedAboutAnAbility) {
  Table(veto).hand("bo", "y").a("damage 1").play("use a").expect("to_act = ada; bo.hp = 29");
}

TEST(Reaction, IsAskedOfOneWhoMightHoldOneSoThatItTellsNothing) {
  const auto asked = [](const char* cards, const char* key) {
    Table table(veto);
    table.set({"draw.opening=1", "mana={start=1}", key}).deck("ada", "x").deck("bo", cards);
    return table.play("end, end, play x").at("to_act") == "bo";
  };
  EXPECT_TRUE(asked("y z", "cards.y.cost=1"));
  EXPECT_TRUE(asked("z y", "cards.y.cost=1"));
  EXPECT_FALSE(asked("z z", "cards.y.cost=1"));
  EXPECT_FALSE(asked("y z", "cards.y.cost=2"));
  EXPECT_FALSE(asked("y z", "actors.bo.draw.opening=0"));
  EXPECT_FALSE(asked("z y", "actors.bo.reveal=hand"));
}

TEST(Reaction, IsAskedWhateverTheOtherSideAloneHasSeen) {
  Table(veto)
      .set({"draw.opening=1"})
      .deck("ada", "x")
      .deck("bo", "z y")
      .a("move up to 1 chosen by self from top 1 of target.deck to target.discard")
      .play("use a, done, play x")
      .expect("to_act = bo");
}

TEST(Reaction, LeavesOnlyAPassToOneWhoHoldsNone) {
  Table(veto)
      .set({"draw.opening=1"})
      .deck("ada", "x")
      .deck("bo", "z y")
      .play("play x")
      .expect("legal = [pass]")
      .refuses("react y");
}

TEST(Reaction, IsPaidFor) {
  Table(veto)
      .set({"mana={start=3, growth=0}", "cards.y.cost=2"})
      .hand("ada", "x x")
      .hand("bo", "y y")
      .play("end, end, play x, react y, play x")
      .expect("bo.mana = 1; bo.hp = 25; to_act = ada");
}

TEST(Reaction, MeetsAHitAfterTheModifiersAndBeforeArmor) {
  Table(parry)
      .set({"actors.bo.armor=1"})
      .rule("dealing", "amount = amount * 2")
      .hand("ada", "x")
      .hand("bo", "y")
      .play("play x, react y")
      .expect("bo.armor = 0; bo.hp = 24; to_act = ada");
}

TEST(Reaction, CancelsAHitAndTheEffectGoesOn) {
  Table(parry)
      .set({"cards.y.effect='cancel; pierce amount'", "cards.x.effect='damage 5; armor += 1'"})
      .hand("ada", "x")
      .hand("bo", "y")
      .play("play x, react y")
      .expect("bo.hp = 30; ada.hp = 25; ada.armor = 1");
}

TEST(Reaction, IsAskedForEachHitOnAGroupAndCanShieldAnother) {
  Table(parry)
      .set({"cards.y.react.of=allies", "sides.blue.actors=['bo', 'cy', 'cy']", "actors.cy={}"})
      .hand("bo", "y")
      .a("damage 5 to enemies")
      .play("use a, pass, react y")
      .expect("bo.hp = 25; cy.hp = 25; cy#2.hp = 28");
}

TEST(Reaction, CanAskAQuestionOfItsOwn) {
  Table(veto)
      .set({"cards.y.effect='each enemies { may { pierce 2 to self } else { cancel } }'"})
      .hand("ada", "x x")
      .hand("bo", "y y")
      .play("play x, react y, yes")
      .expect("ada.hp = 28; bo.hp = 25")
      .play("play x, react y, no")
      .expect("ada.hp = 28; bo.hp = 25");
}

TEST(Reaction, FellsNobodyUntilTheCardItAnswersHasResolved) {
  Table(veto)
      .set({"cards.y.effect='pierce 30'"})
      .hand("ada", "x")
      .hand("bo", "y")
      .play("play x, react y")
      .expect("bo.hp = 25; result.winner = blue");
}

TEST(FaceDown, ShowsOthersOnlyThatACardStaysAndItsPrice) {
  Table(snare)
      .hand("ada", "y")
      .play("play y")
      .seen_by("red")
      .expect("ada.active = [y]")
      .seen_by("blue")
      .expect("ada.active = [null]; ada.mana = 1")
      .expect("events.-1.text = Ada plays a card face down for 2 mana.");
}

TEST(FaceDown, StaysHiddenUntilItsRuleRuns) {
  Table(snare)
      .set({"cards.y.charges=2"})
      .hand("ada", "y")
      .hand("bo", "z x")
      .seen_by("blue")
      .play("play y, end, play z")
      .expect("ada.active = [null]")
      .play("play x")
      .expect("ada.active = [y]; ada.hp = 30; bo.discard = [z, x]");
}

TEST(FaceDown, IsNotGivenAwayToABotByARuleThatWaits) {
  Table table({"cards.y={stays=true, face_down=true, rules=[{on='damaged', do='armor += 9'}]}",
               "cards.z={stays=true, face_down=true}", "draw.opening=1"});
  table.deck("ada", "y z").a("damage 1; may { heal 1 }").play("play y, end, use a");
  const auto armor_foreseen_by = [&](engine::SideId side) {
    engine::Game sample(table.game().rules);
    engine::Observation(table.game(), side).sample(sample, 1);
    apply(sample, {engine::Action::Kind::no, 1});
    return sample.actor(0)[engine::Value::armor];
  };
  EXPECT_EQ(armor_foreseen_by(0), 9);
  EXPECT_EQ(armor_foreseen_by(1), 0);
  table.play("no").expect("ada.armor = 9");
}

TEST(FaceDown, IsLostWithItsLastCharge) {
  Table(snare)
      .hand("ada", "y y")
      .set({"cards.y.cost=1"})
      .hand("bo", "x")
      .play("play y, play y, end, play x")
      .expect("ada.hp = 30; ada.lost = [y]; ada.active = [y]");
}

TEST(CardEvent, DiscardedIsAMoveFromTheHandAndNoPlay) {
  Table({"draw.discard_hand=true"})
      .hand("ada", "x y z z")
      .a("move 2 from hand to discard")
      .rule("discarded", "armor += 1 + 10 * card_is(y)")
      .play("play x, use a, end")
      .expect("ada.armor = 12");
}

TEST(CardEvent, LostIsHeardHoweverTheCardIsLost) {
  const auto loses_one = [](const Words& keys, const char* script) {
    Table(keys)
        .set({"draw.opening=2", "rest={}"})
        .deck("ada", "x y z")
        .rule("lost", "armor += 1")
        .play(script)
        .expect("size ada.lost = 1; ada.armor = 1");
  };
  loses_one({"cards.x.lost=true"}, "play x");
  loses_one({"cards.x.charges=1"}, "play x");
  loses_one({"cards.x.effect='move 1 from deck to lost'"}, "play x");
  loses_one({"abilities.a.effect='draw 1'", "draw.hand_limit=2"}, "use a");
  loses_one({}, "play x, play y, end, end, rest short, accept");
  loses_one({}, "play x, play y, end, end, rest long, choose x");
}

TEST(CardEvent, ShuffledIsHeardForAShuffleAndAReshuffle) {
  Table({"draw.when_empty=reshuffle"})
      .hand("ada", "x")
      .a("shuffle; draw 1")
      .rule("shuffled", "armor += 1")
      .play("play x, use a")
      .expect("ada.armor = 2; bo.armor = 0");
}

}  // namespace
}  // namespace attrition::test
