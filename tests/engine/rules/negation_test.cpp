#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words ada_negates{"actors.ada.rest.negate=true", "actors.ada.cards=['x', 'y', 'z']",
                        "draw.opening=all", "abilities.a.effect='damage 7'"};

TEST(Negation, AHitWaitsForTheDefendersAnswer) {
  Table(ada_negates)
      .play("end, use a")
      .expect("to_act = ada; ada.hp = 30; legal = {take, negate hand}; pending.amount = 7")
      .refuses("end", {"negate"})
      .refuses("negate discard", {"2 discards"})
      .play("take")
      .expect("ada.hp = 23; to_act = bo");
}

TEST(Negation, FromTheDiscardItLosesTwoCards) {
  Table(ada_negates)
      .play("play x, play y, end, use a, negate discard, choose y, choose x")
      .expect("ada.hp = 30; ada.lost = [y, x]; ada.hand = [z]; to_act = bo");
}

TEST(Negation, TheRestOfTheEffectGoesOn) {
  Table(ada_negates)
      .a("damage 7; damage 2; armor += 1")
      .play("end, use a, negate hand, choose z, take")
      .expect("ada.hp = 28; ada.lost = [z]; bo.armor = 1");
}

TEST(Negation, LoopsAndNamesSurviveTheQuestion) {
  Table(ada_negates)
      .a("let n = 1; repeat 3 { each enemies { pierce n to self }; n += 1 }; armor = n")
      .play("end, use a, take, negate hand, choose x, take")
      .expect("ada.hp = 26; bo.armor = 4");
}

TEST(Negation, EachVictimOfAGroupHitIsAskedInTurn) {
  Table({"rest={}"})
      .hand("ada", "x")
      .hand("bo", "y")
      .a("damage 4 to everyone")
      .play("use a")
      .expect("to_act = ada")
      .play("take")
      .expect("to_act = bo; ada.hp = 26")
      .play("negate hand")
      .expect("legal = [choose y]")
      .play("choose y")
      .expect("to_act = ada; bo.hp = 30");
}

TEST(Negation, ARulesHitCanBeNegatedInTheMiddleOfATurnsSteps) {
  Table({"rest={}", "draw.per_turn=1", "draw.opening=1"})
      .deck("ada", "x y")
      .rule("turn_start", "pierce 3 to self")
      .expect("legal = {take, negate hand}; ada.hand = [x]")
      .play("negate hand, choose x")
      .expect("ada.hand = [y]; ada.hp = 30; pending = null");
}

TEST(Negation, ArmorIsSpentFirstAndOnlyALossOfHpIsAskedAbout) {
  Table(ada_negates)
      .set({"actors.ada.armor=9"})
      .play("end, use a")
      .expect("pending = null")
      .play("use a")
      .expect("pending.amount = 5; ada.armor = 0");
}

TEST(Negation, AnActorWhoCannotPayIsNotAsked) {
  Table(ada_negates).hand("ada", "x").play("play x, end, use a").expect("ada.hp = 23; to_act = bo");
}

TEST(Negation, ANegatedHitFiresNothingAndStartsNoBleed) {
  Table(ada_negates)
      .set({"karta={}"})
      .rule("damaged", "armor += 1")
      .play("end, use a, negate hand, choose x")
      .expect("ada.armor = 0; ada.bleeding = 0");
}

TEST(Negation, AHitOnTheFallenCanStillBeNegated) {
  Table(ada_negates)
      .a("damage 31; damage 5; heal 2 for target")
      .play("end, use a, take, negate hand, choose x")
      .expect("ada.hp = 1; result = null");
}

TEST(Negation, TheCardBeingPlayedCannotPayForIt) {
  Table({"rest={}", "cards.x.effect='pierce 2 to self'"})
      .hand("ada", "x")
      .play("play x")
      .expect("ada.hp = 28; pending = null");
}

}  // namespace
}  // namespace attrition::test
