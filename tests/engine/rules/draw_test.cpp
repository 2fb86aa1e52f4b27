#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

TEST(Draw, ATableOfCopiesIsInAlphabeticalOrder) {
  Table({"actors.ada.cards={z=1, x=2, y=1}"}).expect("ada.deck = [x, x, y, z]");
}

TEST(Draw, TheDealStopsAtAnEmptyDeckIgnoresTheLimitAndFiresNothing) {
  Table({"draw.opening=5", "draw.hand_limit=1", "draw.when_empty=fatigue"})
      .deck("ada", "x y z")
      .rule("draw", "armor += 1")
      .rule("empty_draw", "armor += 1")
      .expect("ada.hand = [x, y, z]; ada.hp = 30; ada.armor = 0; bo.fatigue = 0");
}

TEST(Draw, TiersAreShuffledApart) {
  Table({"draw.shuffle=true", "actors.ada.tiers=[['x', 'y'], {y=1, z=1}]"})
      .dice({2, 2})
      .expect("ada.deck = [y, x, z, y]");
}

TEST(Draw, PerTurnCanFillTheHand) {
  Table({"draw.per_turn='3 - hand'"})
      .deck("ada", "x x x y y y")
      .expect("ada.hand = [x, x, x]")
      .play("play x, end, end")
      .expect("ada.hand = [x, x, y]");
}

TEST(Draw, SkipFirstSparesTheFirstTurnThatIsTaken) {
  Table({"draw.per_turn=1", "draw.skip_first=true"})
      .deck("ada", "x y")
      .rule("game_start", "ada.skips = 1")
      .play("end")
      .expect("round = 2; to_act = ada; ada.hand = []")
      .play("end, end")
      .expect("ada.hand = [x]");
}

TEST(Draw, ACardDrawnIntoAFullHandIsLostAndFiresNothing) {
  Table({"draw.hand_limit='1 + strength'", "actors.ada.strength=1"})
      .deck("ada", "x y z")
      .a("draw 3")
      .rule("draw", "armor += 1")
      .play("use a")
      .expect("ada.hand = [x, y]; ada.lost = [z]; ada.armor = 2");
}

TEST(Draw, TheLimitBindsOnlyDraws) {
  Table({"draw.hand_limit=1"})
      .deck("ada", "x y")
      .a("move all from deck to hand; create 1 z in hand")
      .play("use a")
      .expect("ada.hand = [x, y, z]");
}

TEST(Draw, ByDefaultAFailedDrawOnlyFiresEmptyDraw) {
  Table()
      .a("draw 2")
      .rule("empty_draw", "armor += 1")
      .play("use a")
      .expect("ada.hp = 30; ada.fatigue = 0; ada.armor = 2");
}

TEST(Draw, WithSixtyCardsTheSecondPlayerIsDeckedOnTurn54) {
  Table({"draw={when_empty='lose', opening=7}", "actors.ada.draw.skip_first=true",
         "actors.ada.cards={x=60}", "actors.bo.cards={x=60}"})
      .play("end * 107")
      .expect("round = 54; result.winner = red; result.cause = decked; bo.hp = 30; ada.deck = []");
}

TEST(Draw, FlipKeepsTheDiscardsOrderWithoutTheCardBeingPlayed) {
  Table({"draw.when_empty=flip", "cards.z.effect='draw 1'"})
      .hand("ada", "x y z")
      .play("play y, play x, play z")
      .expect("ada.hand = [y]; ada.deck = [x]; ada.discard = [z]; ada.reshuffles = 1");
}

TEST(Draw, AReshuffleShufflesEvenWhereTheStartDidNot) {
  Table({"draw.when_empty=reshuffle"})
      .hand("ada", "x y z")
      .a("draw 1")
      .dice({3, 2})
      .rule("reshuffle", "armor += 1")
      .rule("empty_draw", "armor += 10")
      .play("play x, play y, play z, use a")
      .expect("ada.hand = [z]; ada.deck = [y, x]; ada.reshuffles = 1; ada.armor = 1");
}

TEST(Draw, WithNoDiscardAReshuffleJustFails) {
  Table({"draw.when_empty=reshuffle"})
      .a("draw 1")
      .rule("empty_draw", "armor += 1")
      .play("use a")
      .expect("ada.reshuffles = 0; ada.armor = 1; result = null");
}

TEST(Draw, ReshufflesCanBeLimited) {
  Table({"draw={when_empty='reshuffle', max_reshuffles=2, discard_hand=true}",
         "actors.bo.cards={x=30}"})
      .deck("ada", "x y")
      .play("end * 12")
      .expect("round = 7; result.winner = blue; result.cause = decked; ada.reshuffles = 2");
}

TEST(Draw, AfterTheLastReshuffleTheOtherPolicyAppliesDiscardOrNot) {
  const Words used_up{"draw.when_empty=flip", "draw.max_reshuffles=0"};
  Table(used_up).a("draw 1").play("use a").expect("result.cause = decked");
  Table(used_up)
      .set({"draw.after_reshuffles=fatigue"})
      .hand("ada", "x")
      .a("draw 2")
      .play("play x, use a")
      .expect("ada.hp = 27; ada.discard = [x]");
  Table(used_up)
      .set({"draw.after_reshuffles=nothing"})
      .hand("ada", "x")
      .a("draw 2")
      .play("play x, use a")
      .expect("ada.hp = 30; ada.discard = [x]; result = null");
}

TEST(Draw, TurnEndSeesTheHandBeforeItIsDiscarded) {
  Table({"draw.discard_hand=true"})
      .hand("ada", "x y")
      .rule("turn_end", "armor += hand")
      .play("end")
      .expect("ada.armor = 2; ada.discard = [x, y]");
}

TEST(Draw, AWinInAnEffectComesBeforeDecking) {
  Table({"draw.when_empty=lose"})
      .deck("ada", "x x x")
      .a(R"(draw 7; if deck == 0 { win "empty" })")
      .play("use a")
      .expect("result.winner = red; result.cause = empty");
}

}  // namespace
}  // namespace attrition::test
