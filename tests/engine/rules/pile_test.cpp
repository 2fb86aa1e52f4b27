#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words powers{"cards.x.values.power=1", "cards.y={values.power=2, tags=['spell']}"};
const Words market{"piles.supply={scope='game', cards=['x', 'y', 'z', 'x']}",
                   "piles.market={scope='game', size=2, refill_from='supply'}"};

TEST(Move, ItTakesWhatThereIsFromTheFrontToTheEnd) {
  Table({"draw.opening=1"})
      .deck("ada", "z x y")
      .a("move 5 from deck to hand")
      .rule("draw", "armor = 1")
      .play("use a")
      .expect("ada.hand = [z, x, y]; ada.armor = 0");
}

TEST(Move, ItCanPutCardsOnTop) {
  Table({"draw.opening=2"})
      .deck("ada", "x y z")
      .a("move all from hand to top of deck")
      .play("use a")
      .expect("ada.deck = [y, x, z]");
}

TEST(Move, WithinOnePileEachCardMovesOnce) {
  Table()
      .deck("ada", "x y z")
      .a("move top of deck to deck")
      .b("move all from deck where card_is(z) to deck")
      .play("use a")
      .expect("ada.deck = [y, z, x]")
      .play("use b")
      .expect("ada.deck = [y, x, z]");
}

TEST(Move, RandomOnesArePickedOneAtATime) {
  Table()
      .hand("ada", "x y z")
      .a("move 2 random from hand to lost")
      .dice({3, 1})
      .play("use a")
      .expect("ada.lost = [z, x]; ada.hand = [y]");
}

TEST(Move, ItReadsOtherNaturalSpellings) {
  Table(powers)
      .deck("ada", "x y z y")
      .a("move 1 from top of deck to lost; move all from deck to hand where is(spell)")
      .play("use a")
      .expect("ada.lost = [x]; ada.hand = [y, y]; ada.deck = [z]");
}

TEST(Move, AFilterPicksOutCards) {
  Table(powers)
      .deck("ada", "x y z y")
      .a("move 1 from deck where card_is(spell) to hand")
      .b("move 2 random from deck where card.power > 0 to lost")
      .dice({2})
      .play("use a, use b")
      .expect("ada.hand = [y]; ada.lost = [y, x]; ada.deck = [z]");
}

TEST(Move, ItBindsTheLastCardMovedOrNone) {
  Table(powers)
      .deck("ada", "x y")
      .a("move 2 from deck to discard; armor = card.power + 5")
      .play("use a")
      .expect("ada.armor = 7")
      .play("use a")
      .expect("ada.armor = 5");
}

TEST(Move, ItCanTakeFromAnotherActor) {
  Table()
      .deck("bo", "x y")
      .a("move top of target.deck to hand")
      .play("use a")
      .expect("ada.hand = [x]; bo.deck = [y]");
}

TEST(Move, ThisIsTheCardBeingPlayed) {
  Table({"cards.x={lost=true, effect='move this to top of deck'}",
         "cards.y.effect='move this to target.hand'"})
      .hand("ada", "x y x")
      .play("play x, play y")
      .expect("ada.deck = [x]; ada.lost = []; ada.hand = [x]; bo.hand = [y]");
}

TEST(Choice, RecoveringAChosenLostCard) {
  Table({"cards.x.lost=true", "cards.y.lost=true"})
      .hand("ada", "x y")
      .a("move 1 chosen from lost to hand")
      .play("play x, play y, use a")
      .refuses("choose z", {"z"})
      .refuses("done")
      .play("choose y")
      .expect("ada.hand = [y]; ada.lost = [x]");
}

TEST(Choice, ItIsAskedEvenWithOneAnswerButNotWithNone) {
  Table()
      .hand("ada", "x")
      .a("move 2 chosen from hand to lost; armor += 1")
      .play("use a")
      .expect("legal = [choose x]; ada.armor = 0")
      .play("choose x, use a")
      .expect("pending = null; ada.armor = 2");
}

TEST(Choice, ThePilesOwnerChooses) {
  Table()
      .hand("ada", "x")
      .hand("bo", "y z")
      .a("move 1 chosen from hand to discard for everyone")
      .b("move 1 chosen from target.hand to hand")
      .play("use a, choose x")
      .expect("to_act = bo")
      .play("choose z, use b")
      .expect("to_act = bo")
      .play("choose y")
      .expect("to_act = ada; ada.hand = [y]; bo.discard = [z]");
}

TEST(Choice, AFilterNarrowsWhatIsOffered) {
  Table(powers)
      .deck("ada", "z y x")
      .a("move 1 chosen from deck where card.power > 0 to hand; armor = card.power")
      .play("use a")
      .expect("legal = {choose x, choose y}")
      .play("choose y")
      .expect("ada.armor = 2");
}

TEST(Choice, AnOptionalOneMakesAMulligan) {
  Table({"draw.opening=2"})
      .deck("ada", "x y z")
      .rule("game_start", "move up to 2 chosen from hand to deck; draw 2 - hand", "who='ada'")
      .expect("round = 0; legal = {choose x, choose y, done}")
      .play("choose x, done")
      .expect("round = 1; ada.hand = [y, z]; ada.deck = [x]");
}

TEST(Choice, TheCardThatAsksIsInNoPileMeanwhile) {
  Table({"cards.x.effect='move 1 chosen from discard to hand'"})
      .hand("ada", "x y")
      .play("play y, play x")
      .expect("legal = [choose y]; ada.hand = []; pending.card = x")
      .play("choose y")
      .expect("ada.discard = [x]");
}

TEST(Create, ItAddsCardsAtEitherEndOfAnyonesPile) {
  Table()
      .deck("bo", "x")
      .a("create 2 y in deck for target; create 1 z in top of deck for target")
      .play("use a")
      .expect("bo.deck = [z, x, y, y]");
}

TEST(Shuffle, ItIsOfTheDeckUnlessAPileIsNamed) {
  Table({"draw.opening=2"})
      .deck("ada", "x y y z")
      .a("shuffle")
      .b("shuffle hand")
      .dice({2, 2})
      .play("use a")
      .expect("ada.deck = [z, y]; ada.hand = [x, y]")
      .play("use b")
      .expect("ada.hand = [y, x]");
}

TEST(CardValue, PilesCanBeCountedSummedAndPeekedAt) {
  Table(powers)
      .set({"draw.opening=4"})
      .deck("ada", "x y y z x")
      .a("armor = count(hand where card.power > 1) * 100 + hand.power * 10 + top of deck.power + "
         "top of lost.power")
      .play("use a")
      .expect("ada.armor = 251");
}

TEST(CardValue, ThisStaysWhileCardChanges) {
  Table(powers)
      .set({"draw.opening=1", "cards.x.cost=4",
            "cards.x.effect='strength = card.cost; move 1 from deck to lost; armor = this.power * "
            "10 + card.power'"})
      .deck("ada", "x y")
      .play("play x")
      .expect("ada.armor = 12; ada.strength = 4");
}

TEST(DeclaredPile, ItsScopeSaysWhoHasACopy) {
  Table({"actors.cy={}", "sides.red.actors=['ada', 'cy']", "piles.bag={who='ada', cards=['x']}",
         "piles.chest={scope='side', cards=['y', 'z']}"})
      .a("move 1 from chest to bag for party")
      .b("create 1 x in chest for everyone")
      .play("use a, use b")
      .expect("ada.piles.bag = [x, y]; cy.piles.bag = [z]")
      .expect("sides.red.piles.chest = [x]; sides.blue.piles.chest = [y, z, x]");
}

TEST(DeclaredPile, AMarketIsKeptFullWhileItsSupplyLasts) {
  Table(market)
      .a("move 1 chosen from market to discard")
      .expect("piles.market = [x, y]")
      .play("use a, choose y")
      .expect("piles.market = [x, z]; ada.discard = [y]")
      .play("use a, choose x * 2")
      .expect("piles.market = [z]; piles.supply = []");
}

TEST(DeclaredPile, AGameEventCanTurnOverTheGamesPiles) {
  Table(market)
      .rule("round_end", "move 1 from market to supply")
      .play("end, end")
      .expect("piles.market = [y, z]; piles.supply = [x, x]");
}

TEST(DeclaredPile, AModifierDeckIsReshuffledOnlyWhenItRunsOut) {
  Table(powers)
      .set({"piles.omens={cards=['x', 'y'], refill_from='seen'}", "piles.seen={}"})
      .a("move top of omens to seen; damage card.power")
      .dice({2})
      .play("use a, use a")
      .expect("bo.hp = 27; ada.piles.omens = []")
      .play("use a")
      .expect("bo.hp = 25; ada.piles.omens = [x]");
}

}  // namespace
}  // namespace attrition::test
