#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

TEST(Secret, DecksAreHiddenFromEveryoneAndHandsFromOtherSides) {
  Table({"draw.opening=2"})
      .deck("ada", "x y z")
      .deck("bo", "z y x")
      .play("play x")
      .seen_by("red")
      .expect("ada.hand = [y]; ada.deck = [null]; bo.hand = [null, null]; hash = absent")
      .seen_by("blue")
      .expect("ada.hand = [null]; ada.discard = [x]; bo.hand = [z, y]; legal = []");
}

TEST(Secret, AlliesSeeEachOthersHands) {
  Table({"actors.cy={}", "sides.red.actors=['ada', 'cy']"})
      .hand("cy", "x")
      .seen_by("red")
      .expect("cy.hand = [x]");
}

TEST(Secret, ADrawNamesItsCardOnlyToItsSide) {
  Table()
      .deck("ada", "x")
      .a("draw 1")
      .play("use a")
      .seen_by("red")
      .expect("events.-1.card = x")
      .seen_by("blue")
      .expect("events.-1.card = null");
}

TEST(Secret, OtherSidesAreNotToldWhichCardARestHasAtStake) {
  Table({"rest={}"})
      .hand("ada", "x y")
      .play("play x, play y, end, end, rest short")
      .seen_by("blue")
      .expect("to_act = ada; pending.card = absent; legal = []");
}

TEST(Secret, AnActorCanTelegraphItsHandOrItsNextCard) {
  Table({"draw.opening=1", "actors.ada.reveal=hand", "actors.bo.reveal=top"})
      .deck("ada", "x y z")
      .deck("bo", "x y z")
      .seen_by("red")
      .expect("bo.hand = [null]; bo.deck = [y, null]")
      .seen_by("blue")
      .expect("ada.hand = [x]; ada.deck = [null, null]");
}

TEST(Secret, ADeclaredPileIsHiddenLikeADeckOrLikeAHand) {
  Table({"piles.omens={cards=['x'], hidden=true}", "piles.plots={cards=['y'], hidden='others'}"})
      .seen_by("red")
      .expect("ada.piles.omens = [null]; ada.piles.plots = [y]; bo.piles.plots = [null]");
}

}  // namespace
}  // namespace attrition::test
