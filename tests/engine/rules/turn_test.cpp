#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words two_against_one{"actors.cy.abilities=['a']", "sides.red.actors=['ada', 'cy']"};
const Words committing{"turn.commit=1", "cards.x.values.pace=10", "cards.y.values.pace=20",
                       "cards.z.values.pace=30", "turn.order='lowest committed.pace'"};

TEST(Turn, EventsComeInOrderAndRoundsCountFromOne) {
  Table({"tracks.trail.scope=game", "draw.per_turn=1"})
      .deck("ada", "x")
      .rule("game_start", "trail = round + 1")
      .rule("round_start", "trail = trail * 10 + round + 1")
      .rule("turn_start", "trail = trail * 10 + 3")
      .rule("draw", "trail = trail * 10 + 4")
      .rule("turn_end", "trail = turns")
      .rule("round_end", "trail += 50")
      .expect("tracks.trail = 1234")
      .play("end, end")
      .expect("tracks.trail = 5133");
}

TEST(Turn, SeatOrderIsSidesThenTheirActors) {
  Table(two_against_one)
      .play("end")
      .expect("to_act = cy")
      .play("end")
      .expect("to_act = bo")
      .play("end")
      .expect("to_act = ada; round = 2");
}

TEST(Turn, ManaGrowsToItsMostAndIsNotKept) {
  Table({"mana={start=2, growth=3, max=7}"})
      .expect("ada.mana = 2; bo.mana = 0")
      .play("end, end")
      .expect("ada.mana = 5")
      .play("end, end")
      .expect("ada.mana = 7");
}

TEST(Turn, WithCarryIncomeIsAddedToWhatIsLeft) {
  Table({"mana={max=2, carry=true}"}).play("end * 4").expect("ada.mana = 5");
}

TEST(Turn, ASectionUnderAnActorTurnsItOnForThatActor) {
  Table({"actors.bo.mana.start=4"}).play("end").expect("ada.mana = 0; bo.mana = 4");
  Table({"mana.enabled=false"}).expect("ada.mana = 0");
}

TEST(Turn, EndWaitsForMinPlaysUnlessNoPlayIsLegal) {
  Table({"turn.min_plays=2", "cards.y.if=false"})
      .hand("ada", "x y")
      .refuses("end", {"2 cards"})
      .play("play x, end")
      .expect("to_act = bo");
}

TEST(Turn, EndIsAlwaysExplicit) {
  Table({"turn.max_plays=1", "actors.ada.abilities=[]"})
      .hand("ada", "x x")
      .play("play x")
      .expect("legal = [end]; to_act = ada")
      .refuses("play x", {"max_plays"});
}

TEST(Turn, EndIfYieldsWhenNothingElseIsLegal) {
  Table({"turn.end_if=false", "actors.ada.abilities=[]"})
      .hand("ada", "x")
      .refuses("end")
      .play("play x")
      .expect("legal = [end]");
}

TEST(Turn, ASkippedTurnIsPassedOverWhole) {
  Table({"mana={}", "draw.per_turn=1"})
      .deck("bo", "x y")
      .a("target.skips = 2")
      .rule("turn_start", "armor += 1")
      .play("use a, end")
      .expect("round = 2; bo.skips = 1; bo.turns = 0; bo.hand = []; bo.armor = 0")
      .play("end, end")
      .expect("to_act = bo; bo.mana = 1");
}

TEST(Turn, EndTurnWaitsForTheEffectAndItsRules) {
  Table({"cards.x.effect='end_turn; armor += 1'"})
      .hand("ada", "x")
      .rule("play", "armor += 10")
      .rule("turn_end", "armor = armor * 2")
      .play("play x")
      .expect("to_act = bo; ada.armor = 22; ada.turns = 1; ada.discard = [x]");
}

TEST(Turn, EndTurnAtTurnStartSkipsTheDraw) {
  Table({"draw.per_turn=1"})
      .deck("ada", "x")
      .rule("turn_start", "end_turn", "who='ada'")
      .expect("to_act = bo; ada.hand = []; ada.turns = 1");
}

TEST(Turn, EndTurnBetweenTurnsDoesNothing) {
  Table().rule("round_start", "end_turn").expect("to_act = ada; round = 1");
}

TEST(Turn, TheTurnOfAnActorWhoGoesOutJustStops) {
  Table(two_against_one)
      .set({"draw.discard_hand=true"})
      .hand("ada", "x")
      .a("kill for self")
      .rule("turn_end", "bo.armor = 1")
      .play("use a")
      .expect("to_act = cy; ada.turns = 0; ada.hand = [x]; bo.armor = 0")
      .play("end, end")
      .expect("to_act = cy");
}

TEST(Order, TheFirstSideCanBeRandom) {
  Table({"turn.first=random"})
      .dice({2})
      .expect("to_act = bo")
      .play("end")
      .expect("to_act = ada; round = 1")
      .play("end")
      .expect("to_act = bo");
}

TEST(Order, InitiativeIsReadOnceEachRoundWithTiesBySeat) {
  Table(two_against_one)
      .set({"turn.order='highest speed'", "actors.bo.speed=2"})
      .a("cy.speed = 5")
      .expect("to_act = bo")
      .play("use a, end")
      .expect("to_act = ada")
      .play("end, end")
      .expect("to_act = cy; round = 2");
}

TEST(Order, ASideCanShareOneTurn) {
  Table(two_against_one)
      .set({"turn.order=side"})
      .hand("cy", "x")
      .a("armor += 1")
      .expect("legal = {use a as ada, use b as ada, play x as cy, use a as cy, end}")
      .refuses("use a", {"ada", "cy"})
      .refuses("use a as bo", {"bo"})
      .play("use a as cy, play x, use a as ada, end")
      .expect("to_act = bo; ada.turns = 1; cy.turns = 1; cy.armor = 1; cy.discard = [x]");
}

TEST(Order, ASharedTurnGoesOnWithoutThoseWhoSkipOrFall) {
  Table(two_against_one)
      .set({"turn.order=side"})
      .a("kill for self")
      .play("use a as ada")
      .expect("to_act = cy; round = 1");
  Table(two_against_one)
      .set({"turn.order=side"})
      .rule("game_start", "ada.skips = 1")
      .expect("to_act = cy")
      .play("end")
      .expect("ada.turns = 0; cy.turns = 1");
}

TEST(Commit, CardsChosenBeforeTheRoundSetItsOrder) {
  Table(committing)
      .hand("ada", "y z")
      .hand("bo", "x")
      .expect("legal = {commit y, commit z}")
      .play("commit z")
      .expect("to_act = bo; ada.committed = [z]")
      .play("commit x")
      .expect("to_act = bo; legal = {play x, use a, use b, end}");
}

TEST(Commit, OnlyCommittedCardsArePlayedAndTheOthersReturn) {
  Table(committing)
      .hand("ada", "x y")
      .hand("bo", "z")
      .play("commit x, commit z")
      .refuses("play y", {"committed"})
      .play("end")
      .expect("ada.hand = [y, x]; ada.committed = []");
}

TEST(Commit, ItIsSecretUntilAllHaveChosen) {
  Table(committing)
      .hand("ada", "x y")
      .hand("bo", "z")
      .seen_by("blue")
      .play("commit y")
      .expect("ada.committed = [null]")
      .play("commit z")
      .expect("ada.committed = [y]");
}

TEST(Commit, ALongRestTakesItsPlaceAndTheWholeTurn) {
  Table({"turn.commit=2", "rest={}"})
      .hand("ada", "x y z")
      .play("commit x, commit y, play x, play y, end, end")
      .expect("legal = {rest short, rest long}")
      .play("rest long, choose x")
      .expect("to_act = bo; round = 2; ada.turns = 2; ada.hand = [z, y]");
}

TEST(Commit, WhoCanNeitherCommitNorRestIsExhausted) {
  Table({"turn.commit=2", "rest={}"}).hand("ada", "x").expect("result.cause = exhaustion");
}

}  // namespace
}  // namespace attrition::test
