#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words trail{"tracks.trail.scope=game"};
const Words ada_and_cy{"actors.cy.hp=10", "sides.red.actors=['ada', 'cy']"};

TEST(Rule, ItWaitsForTheEffectToFinish) {
  Table()
      .a("damage 2; damage 2")
      .rule("damaged", "armor += 5")
      .play("use a")
      .expect("bo.hp = 26; bo.armor = 10");
}

TEST(Rule, TheQueueIsFirstInFirstOut) {
  Table(trail)
      .a("damage 1; damage 2")
      .rule("damaged", "trail = trail * 10 + amount; heal 1")
      .rule("healed", "trail = trail * 10 + 7")
      .play("use a")
      .expect("tracks.trail = 1277");
}

TEST(Rule, MechanicsComeFirstThenTheRulesetsTheActorsAndTheCards) {
  Table(trail)
      .set({"mechanics.echo.rules=[{on='turn_end', do='trail = trail * 10 + 1'}]", "echo={}",
            "karta={}", "actors.ada.rules=[{on='turn_end', do='trail = trail * 10 + 4'}]",
            "cards.x={stays=true, rules=[{on='turn_end', do='trail = trail * 10 + 5'}]}",
            "cards.y={karta={}, rules=[{on='turn_end', do='trail = trail * 10 + 6'}]}",
            "actors.ada.equipped=['y']"})
      .rule("turn_end", "trail = trail * 10 + 2")
      .rule("turn_end", "trail = trail * 10 + 3")
      .hand("ada", "x")
      .play("play x, end")
      .expect("tracks.trail = 123456");
}

TEST(Rule, ItsConditionIsTestedWhenItsTurnComes) {
  Table()
      .a("damage 1; damage 1")
      .rule("damaged", "armor += 1", "if='armor == 0'")
      .play("use a")
      .expect("bo.armor = 1");
}

TEST(Rule, OnceIsForEachActorAndSpentOnlyWhenTheConditionHolds) {
  Table()
      .rule("turn_start", "armor += round", "once=true, if='round >= 2'")
      .play("end * 6")
      .expect("ada.armor = 2; bo.armor = 2");
}

TEST(Rule, WithWhoAGameEventIsForEachInSeatOrder) {
  Table(trail)
      .set(ada_and_cy)
      .rule("round_start", "trail = trail * 100 + hp", "who=['bo', 'cy']")
      .expect("tracks.trail = 1030");
}

TEST(Rule, ABeatIsEachRoundEnd) {
  Table(trail).rule("beat", "trail += 1").play("end * 5").expect("tracks.trail = 2");
}

TEST(Rule, OneThatNeedsAnActorItsEventLacksIsRefused) {
  Table().rule("round_start", "heal 1").is_refused({"round_start"});
  Table().rule("turn_start", "damage 1").is_refused({"turn_start", "target"});
  Table({"piles.market.scope=game"})
      .rule("round_end", "move 1 from market where hp > 0 to market")
      .is_refused({"round_end"});
}

TEST(Rule, PlayComesAfterTheCardsOwnEventsAndKnowsTheCard) {
  Table(trail)
      .set({"mana.start=3", "cards.x={cost=3, tags=['spell'], effect='damage 1'}"})
      .hand("ada", "x y")
      .rule("play", "trail = trail * 10 + amount", "if='card_is(spell)'")
      .rule("damaged", "trail = trail * 10 + 1")
      .play("play x, play y")
      .expect("tracks.trail = 13");
}

TEST(Rule, PlayKnowsTheModeAndDrawTheCard) {
  Table({"cards.x.modes.deep.effect='draw 2'", "draw.opening=1"})
      .deck("ada", "x y z")
      .rule("play", "armor += mode_is(deep)")
      .rule("draw", "armor += 10 * card_is(z)")
      .play("play x:deep")
      .expect("ada.armor = 11");
}

TEST(Rule, DamagedAndHealedGiveTheHpThatReallyChanged) {
  Table(trail)
      .set({"actors.bo.armor=3"})
      .a("damage 2; damage 5; heal 9 for target; heal 9 for target")
      .rule("damaged", "trail = trail * 10 + amount")
      .rule("healed", "trail = trail * 10 + amount; target.armor = 1")
      .play("use a")
      .expect("tracks.trail = 44; ada.armor = 1");
}

TEST(Rule, AssigningHpFiresNeither) {
  Table(trail)
      .a("hp -= 5; hp += 2")
      .rule("damaged", "trail = 1")
      .rule("healed", "trail = 1")
      .play("use a")
      .expect("ada.hp = 27; tracks.trail = 0");
}

TEST(Rule, AHitOnTheFallenLandsButFiresNothing) {
  Table(trail)
      .a("damage 30; damage 4; armor = -target.hp")
      .rule("damaged", "trail += 1")
      .rule("hp < 0", "trail += 10")
      .play("use a")
      .expect("tracks.trail = 1; ada.armor = 4");
}

TEST(Rule, AnActorsHearsItsOwnEventsAndTheGames) {
  Table({"actors.bo.rules=[{on='turn_end', do='armor += 1'}, {on='round_end', do='armor += 10'}]"})
      .play("end, end")
      .expect("bo.armor = 11; ada.armor = 0");
}

TEST(Rule, WithOfItHearsOthersAndSubjectIsWhomItHeard) {
  Table(ada_and_cy)
      .set({"actors.cy.rules=[{on='damaged', of='allies', do='armor += amount; heal 1 for "
            "subject'}]"})
      .a("damage 3 to everyone")
      .play("use a")
      .expect("cy.armor = 3; ada.hp = 28; bo.hp = 27");
}

TEST(Rule, WithOfItHearsThoseWhoGoOut) {
  Table(ada_and_cy)
      .a("kill for cy")
      .rule("out", "armor = subject.max_hp", "who='ada', of='allies'")
      .play("use a")
      .expect("ada.armor = 10");
}

TEST(CardRule, ACardThatStaysBringsItsRules) {
  Table({"cards.x={stays=true, rules=[{on='turn_start', do='armor += 2'}]}"})
      .hand("ada", "x")
      .play("play x; end * 4")
      .expect("ada.armor = 4; bo.armor = 0; ada.active = [x]");
}

TEST(CardRule, EachCopyHearsEveryPlayButItsOwn) {
  Table({"cards.x={stays=true, rules=[{on='play', do='armor += 1'}]}"})
      .hand("ada", "x x y")
      .play("play x")
      .expect("ada.armor = 0")
      .play("play x, play y")
      .expect("ada.armor = 3");
  Table({"cards.x={effect='move this to active', rules=[{on='play', do='armor += 1'}]}"})
      .hand("ada", "x x")
      .play("play x")
      .expect("ada.armor = 0")
      .play("play x")
      .expect("ada.armor = 1");
}

TEST(CardRule, ItRunsEvenIfTheCardHasLeftSince) {
  Table({"cards.x={stays=true, rules=[{on='damaged', do='armor += 1'}]}"})
      .hand("ada", "x")
      .a("pierce 1 to self; move all from active to lost")
      .play("play x, use a, use a")
      .expect("ada.armor = 1");
}

TEST(CardRule, AnOutActorsCardsHearItsOutButNoGameEvents) {
  Table(trail)
      .set(ada_and_cy)
      .set({"cards.x={stays=true, rules=[{on='round_end', do='trail += 1'}, {on='out', do='trail "
            "+= 10'}]}"})
      .hand("ada", "x")
      .a("kill for self")
      .play("play x, use a, end, end")
      .expect("tracks.trail = 10");
}

const Words frost{
    "mechanics.frost={keys.limit={default=2, min=1, max=20}, tracks.chill.max='$limit', "
    "borrows.warmth=1, abilities.huddle.effect='chill = 0; $foes.armor += 1', rules=["
    "{on='beat', who='$who', do='chill += warmth'}, "
    "{on='chill >= $limit', do='pierce 2 to self; chill = 0'}]}"};

TEST(Mechanic, ItsSectionTurnsItOnForTheFirstSide) {
  Table(frost).play("end * 4").expect("ada.hp = 30");
  Table(frost)
      .set({"frost={}"})
      .play("end * 4; use huddle, end")
      .expect("ada.hp = 28; bo.hp = 30; bo.armor = 1")
      .refuses("use huddle");
}

TEST(Mechanic, ItsKeysAreReadForEachActor) {
  Table(frost)
      .set({"frost={who=['red', 'blue'], limit=3}", "actors.bo.frost.limit=1"})
      .play("end * 6")
      .expect("ada.hp = 28; bo.hp = 24");
  Table(frost).set({"frost.limit=21"}).is_refused({"limit", "20"});
}

TEST(Mechanic, ItReadsABorrowedTrackWhereThereIsOne) {
  Table(frost).set({"frost={}", "tracks.warmth.start=2"}).play("end * 2").expect("ada.hp = 28");
}

TEST(Mechanic, TheTracksOfOneThatIsOffCanStillBeNamed) {
  Table(frost)
      .set({"frost.enabled=false", "abilities.a.pay.chill=5"})
      .a("chill += 1; armor = chill + 1")
      .play("use a")
      .expect("ada.armor = 1");
}

}  // namespace
}  // namespace attrition::test
