#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words hounds{"turn.order=side", "abilities.bite.effect='damage strength'",
                   "cards.hound={name='Grey hound', unit={hp=3, strength=2, abilities=['bite']}}"};

TEST(Unit, ArrivesWithItsCardsNumbersAndActsInTheNextRound) {
  Table(hounds)
      .hand("ada", "hound")
      .play("play hound")
      .expect("hound.name = Grey hound; hound.side = red; hound.hp = 3; ada.active = [hound]")
      .expect("size legal = 3")
      .play("end, end, use bite on bo as hound")
      .expect("bo.hp = 28");
}

TEST(Unit, ThatIsReadyActsAtOnceInASharedTurn) {
  Table(hounds)
      .set({"cards.hound.unit.ready=true"})
      .hand("ada", "hound")
      .play("play hound, use bite on bo as hound")
      .expect("bo.hp = 28");
}

TEST(Unit, ThatIsReadyTakesItsOwnTurnInThisRound) {
  for (const char* order : {"turn.order=seat", "turn.order='highest hp'"}) {
    Table table(hounds);
    table.set({order, "cards.hound.unit.ready=true"}).hand("ada", "hound").play("play hound, end");
    if (table.at("to_act") == "bo") table.play("end");
    table.expect("round = 1; to_act = hound");
  }
}

TEST(Unit, IsReadyByAKeywordEvenOneGivenLater) {
  Table(hounds)
      .set({"keywords.eager.ready=true"})
      .hand("ada", "hound")
      .a("give eager to hound")
      .play("play hound, use a, use bite on bo as hound")
      .expect("bo.hp = 28");
}

TEST(Unit, IsNamedInItsCardsEffectWhichIsThePlayers) {
  Table(hounds)
      .set({"cards.hound.effect='unit.strength += count(party); armor += 1'"})
      .hand("ada", "hound hound")
      .play("play hound, play hound")
      .expect("hound.strength = 4; hound#2.strength = 5; ada.armor = 2");
}

TEST(Unit, HearsLaterPlaysButNotItsOwn) {
  Table(hounds)
      .set({"cards.hound.unit.rules=[{on='play', of='allies', do='armor += 1'}]"})
      .hand("ada", "hound hound x")
      .play("play hound, play hound, play x")
      .expect("hound.armor = 2; hound#2.armor = 1");
}

TEST(Unit, TakesItsCardToTheDiscardOrToLost) {
  const auto fell = [](const char* key, const char* piles) {
    Table(hounds)
        .set({key, "cards.hound.unit.rules=[{on='out', do='owner.armor += 4'}]"})
        .hand("ada", "hound")
        .a("damage 3 to hound")
        .play("play hound")
        .expect("ada.active = [hound]")
        .play("use a")
        .expect("ada.active = []; ada.armor = 4")
        .expect(piles);
  };
  fell("cards.hound.lost=false", "ada.discard = [hound]");
  fell("cards.hound.lost=true", "ada.lost = [hound]");
}

TEST(Unit, KeepsItsCardInPlayWhenHeldPlaysAreDiscarded) {
  Table(hounds)
      .set({"turn.played_to=active"})
      .hand("ada", "hound x")
      .play("play hound, play x, end")
      .expect("ada.active = [hound]; ada.discard = [x]");
}

TEST(Unit, ThatIsSummonedHasNoCard) {
  Table(hounds)
      .a("summon hound; unit.armor += 1")
      .b("kill for hound")
      .play("use a")
      .expect("hound.armor = 1; ada.active = []")
      .play("use b")
      .expect("ada.discard = []");
}

TEST(Unit, HoldsNoCardsAndDrawsNone) {
  Table(hounds)
      .set({"draw.when_empty=fatigue"})
      .hand("ada", "hound x")
      .a("draw 2 for hound; create 1 x in hand for hound; move 1 from hand to hound.hand")
      .play("play hound, use a")
      .expect("hound.hp = 3; hound.hand = []; ada.hand = [x]");
}

TEST(Unit, PaysWithItsOwnersMana) {
  Table(hounds)
      .set({"mana={start=3, growth=0}", "abilities.bite.cost=2", "cards.hound.unit.ready=true"})
      .hand("ada", "hound hound")
      .play("play hound, play hound, use bite on bo as hound")
      .expect("ada.mana = 1; hound.mana = 0")
      .refuses("use bite on bo as hound#2", {"mana"});
}

TEST(Unit, IsToldFromOtherActorsWhoAreTheirOwnOwners) {
  Table(hounds)
      .hand("ada", "hound")
      .a("each everyone { owner.armor += 1 + 10 * is(unit) }; (owner of hound).spirit = 1")
      .play("play hound, use a")
      .expect("ada.armor = 12; bo.armor = 1; hound.armor = 0; ada.spirit = 1");
}

TEST(Unit, KeepsNoSideInTheGame) {
  Table(hounds)
      .hand("ada", "hound")
      .a("pierce 30 to self")
      .play("play hound, use a")
      .expect("result.winner = blue; result.cause = damage");
}

TEST(Unit, LeavesWithItsSideAndWithoutGoingOut) {
  Table(hounds)
      .set({"actors.cy={}", "cards.hound.unit.rules=[{on='out', do='bo.armor += 1'}]",
            "sides=[{id='red', actors=['ada']}, {id='blue', actors=['bo']},"
            " {id='green', actors=['cy']}]"})
      .hand("ada", "hound")
      .a("pierce 30 to self")
      .b("strength = count(everyone)")
      .play("play hound, use a, use b")
      .expect("result = null; bo.armor = 0; bo.strength = 2");
}

TEST(Unit, AFullSidePlaysAndSummonsNoMore) {
  Table(hounds)
      .set({"units.max=1"})
      .hand("ada", "hound hound")
      .a("summon hound")
      .play("play hound, use a")
      .refuses("play hound", {"1"})
      .expect("size actors = 3")
      .play("end, use a")
      .expect("hound#2.side = blue");
}

TEST(Unit, ThatHasGoneOutHasLeftItsPlace) {
  Table(hounds)
      .set({"units.max=1", "cards.pup.unit.hp=1",
            "cards.hound.unit.rules=[{on='out', do='summon pup; summon pup'}]"})
      .hand("ada", "hound")
      .a("damage 3 to hound")
      .play("play hound, use a")
      .expect("pup.side = red; pup#2 = absent");
}

TEST(Unit, ThatIsDismissedDoesNotGoOutAndComesBackAsNew) {
  Table(hounds)
      .set({"cards.hound.unit.rules=[{on='out', do='owner.armor += 4'}]"})
      .hand("ada", "hound")
      .a("hound.strength += 5; dismiss hound to hand")
      .b("dismiss everyone")
      .play("play hound, end, use a")
      .expect("ada.hand = [hound]; ada.active = []; bo.hand = []")
      .play("end, play hound")
      .expect("hound#2.strength = 2")
      .play("use b")
      .expect("ada.discard = [hound]; ada.armor = 0; result = null");
}

TEST(Unit, IsSavedByBeingDismissedBeforeTheGameSettles) {
  Table(hounds)
      .hand("ada", "hound")
      .a("pierce 9 to hound; dismiss hound to hand")
      .play("play hound, use a")
      .expect("ada.hand = [hound]; hound.hp = 0");
}

TEST(Unit, ThatIsConvertedChangesSidesWithItsCard) {
  Table(hounds)
      .hand("ada", "hound")
      .a("convert enemies")
      .b("kill for hound")
      .play("play hound, end, use a")
      .expect("hound.side = blue; ada.side = red; ada.active = []; bo.active = [hound]")
      .expect("size legal = 3")
      .play("end, end, use bite on ada as hound, use b")
      .expect("ada.hp = 28; bo.discard = [hound]");
}

TEST(Unit, ThatIsConvertedAndReadyCanActAgainForItsNewSide) {
  Table(hounds)
      .set({"cards.hound.unit.ready=true"})
      .hand("ada", "hound")
      .a("convert hound")
      .play("play hound, use bite on bo as hound, end, use a, use bite on ada as hound")
      .expect("ada.hp = 28; bo.hp = 28");
}

TEST(Unit, IsNotConvertedToAFullSide) {
  Table(hounds)
      .set({"units.max=1"})
      .a("summon hound")
      .b("convert enemies")
      .play("use a, end, use a, use b")
      .expect("hound.side = red");
}

TEST(Unit, SeatsAreReusedHoweverLongTheGame) {
  Table(hounds)
      .set({"cards.hound.effect='kill for unit'"})
      .hand("ada", "hound")
      .a("move all from discard to hand")
      .play("play hound, use a * 90; end, end, play hound, use a * 200; play hound")
      .expect("round = 201; hound#291.side = red; ada.discard = [hound]");
}

TEST(Unit, CanDealAHitForAnother) {
  Table(hounds)
      .hand("ada", "hound")
      .rule("damaged", "target.armor += amount")
      .a("damage 2 to bo by hound")
      .play("play hound, use a")
      .expect("hound.armor = 2; ada.armor = 0");
}

TEST(Unit, ThatIsReadyOwesNothingOnTheClock) {
  Table({"cards.x.unit={hp=2, ready=true}", "speed.system=ticks", "actors.ada.speed=100"})
      .hand("ada", "x")
      .play("play x, end")
      .expect("to_act = x; x.act = 0");
}

}  // namespace
}  // namespace attrition::test
