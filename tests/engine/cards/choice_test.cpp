#include <gtest/gtest.h>

#include "observe/observation.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words two_foes{"sides.blue.actors=['bo', 'bo']"};

TEST(Choose, RunsOnlyTheBranchThatIsPicked) {
  Table()
      .a("choose { brace: armor += 2; strike: { damage 3; strength += 1 } }; spirit += 1")
      .play("use a")
      .expect("to_act = ada; legal = {choose brace, choose strike}; ada.spirit = 0")
      .refuses("choose flee", {"brace or strike"})
      .refuses("end")
      .play("choose strike")
      .expect("bo.hp = 27; ada.armor = 0; ada.strength = 1; ada.spirit = 1");
}

TEST(Choose, OffersOnlyTheBranchesWhoseConditionsHold) {
  Table()
      .a("choose { brace: armor += 2; mend if hp < max_hp: heal 3 }")
      .play("use a")
      .expect("legal = [choose brace]")
      .refuses("choose mend", {"not on offer"});
}

TEST(Choose, AsksNothingIfNoBranchIsOnOffer) {
  Table()
      .a("choose { mend if hp < max_hp: heal 3 }; armor += 1")
      .play("use a")
      .expect("ada.armor = 1; legal = {use a, use b, end}");
}

TEST(Choose, NestsAndRepeats) {
  Table()
      .a("repeat 2 { choose { up: choose { one: armor += 1; ten: armor += 10 }; rest: heal 1 } }")
      .play("use a, choose up, choose ten, choose up, choose one")
      .expect("ada.armor = 11; legal = {use a, use b, end}");
}

TEST(Choose, ABranchMayBeNamedLikeACardOrAnActor) {
  Table()
      .a("choose { x: armor += 1; bo: armor += 10 }")
      .play("use a, choose x, use a, choose bo")
      .expect("ada.armor = 11");
}

TEST(Choose, ARuleCanAskWhileOthersWait) {
  Table()
      .a("damage 1")
      .rule("damaged", "choose { brace: armor = 2; flee: skips += 1 }")
      .rule("damaged", "armor = armor * 10")
      .play("use a")
      .expect("to_act = bo")
      .play("choose brace")
      .expect("bo.armor = 20; to_act = ada");
}

TEST(May, IsPutToEachEnemyInTurn) {
  Table(two_foes)
      .a("each enemies { may { pierce 2 to self } else { source.armor += 5 } }")
      .play("use a")
      .expect("to_act = bo; legal = {yes, no}")
      .refuses("choose bo", {"yes or no"})
      .play("no")
      .expect("to_act = bo#2")
      .play("yes")
      .expect("to_act = ada; ada.armor = 5; bo.hp = 30; bo#2.hp = 28");
}

TEST(May, WithoutAnElseGoesOnAfterANo) {
  Table().a("may { armor += 1 }; armor += 10").play("use a, no").expect("ada.armor = 10");
}

TEST(ChosenActor, IsAskedForEachTimeThatItIsWritten) {
  Table(two_foes)
      .a("repeat 2 { damage 2 to chosen of enemies }")
      .play("use a")
      .expect("legal = {choose bo, choose bo#2}")
      .refuses("choose ada")
      .play("choose bo#2, choose bo")
      .expect("bo.hp = 28; bo#2.hp = 28");
}

TEST(ChosenActor, OfAnEmptyGroupIsNobody) {
  Table()
      .a("damage 2 to chosen of allies; armor += 1")
      .play("use a")
      .expect("ada.hp = 30; ada.armor = 1; legal = {use a, use b, end}");
}

TEST(ChosenActor, CanBeFilteredAndRead) {
  Table({"sides.blue.actors=['bo', 'cy', 'cy']", "actors.cy.hp=7"})
      .a("armor = (chosen of enemies where hp < 10).hp")
      .play("use a")
      .expect("legal = {choose cy, choose cy#2}")
      .play("choose cy")
      .expect("ada.armor = 7");
}

TEST(Aim, SetsTheTargetSoThatThePlayNeedsNone) {
  Table(two_foes)
      .a("aim chosen of enemies; damage 2; target.skips += 1")
      .expect("legal = {use a, use b, end}")
      .play("use a, choose bo#2")
      .expect("bo.hp = 30; bo#2.hp = 28; bo#2.skips = 1");
}

TEST(Aim, TakesTheFirstOfAGroupAndLeavesWhatCameBefore) {
  Table(two_foes)
      .a("damage 1; aim enemies; damage 5")
      .play("use a on bo#2")
      .expect("bo.hp = 25; bo#2.hp = 29");
}

TEST(Aim, AtNobodyHitsNobody) {
  Table().a("damage 1; aim allies; damage 5").play("use a").expect("bo.hp = 29");
}

TEST(Aim, InANamedEffectEndsWithTheCall) {
  Table({"effects.recoil.do='aim self; pierce 1'"})
      .a("recoil(); damage 5")
      .play("use a")
      .expect("ada.hp = 29; bo.hp = 25");
}

TEST(ChosenCard, FromAnothersHandIsSeenByTheChooser) {
  Table()
      .hand("bo", "x y")
      .a("move 1 chosen by self from target.hand to target.discard")
      .play("use a")
      .seen_by("red")
      .expect("to_act = ada; legal = {choose x, choose y}; bo.hand = [x, y]")
      .play("choose y")
      .expect("bo.hand = [x]; bo.discard = [y]");
}

TEST(ChosenCard, CanBeLeftToTheEnemy) {
  Table()
      .hand("ada", "x y")
      .a("move 1 chosen by target from hand to lost")
      .play("use a")
      .expect("to_act = bo")
      .play("choose x")
      .expect("ada.lost = [x]; to_act = ada");
}

TEST(TopOfAPile, OffersOnlyTheFrontCardsAndTheRestKeepTheirPlaces) {
  Table()
      .deck("ada", "x y z x")
      .a("move 1 chosen from top 2 of deck to hand")
      .play("use a")
      .expect("legal = {choose x, choose y}")
      .play("choose y")
      .expect("ada.hand = [y]; ada.deck = [x, z, x]");
}

TEST(TopOfAPile, DoesNotReachFurtherAsCardsAreTaken) {
  Table()
      .deck("ada", "x y z")
      .a("move 3 chosen from top 2 of deck to hand")
      .play("use a, choose x")
      .expect("legal = [choose y]")
      .play("choose y")
      .expect("ada.deck = [z]; legal = {play x, play y, use a, use b, end}");
}

TEST(TopOfAPile, CanBePutBackInAnyOrder) {
  Table()
      .deck("ada", "x y z x")
      .a("move 3 chosen from top 3 of deck to top of deck")
      .play("use a, choose y, choose x, choose z")
      .expect("ada.deck = [z, x, y, x]");
}

TEST(TopOfAPile, CanBeSentToTheBottom) {
  Table()
      .deck("ada", "x y z")
      .a("move up to 2 chosen from top 2 of deck to deck")
      .play("use a, choose x")
      .expect("legal = {choose y, done}")
      .play("done")
      .expect("ada.deck = [y, z, x]");
}

TEST(TopOfAPile, LimitsAFilterToo) {
  Table()
      .deck("ada", "x y x x")
      .a("move all from top 3 of deck where card_is(x) to hand")
      .play("use a")
      .expect("ada.hand = [x, x]; ada.deck = [y, x]");
}

TEST(Look, IsRememberedByTheSideUntilAShuffle) {
  Table()
      .deck("ada", "x y z")
      .a("move up to 1 chosen from top 2 of deck to hand")
      .b("shuffle")
      .play("use a, done, end")
      .seen_by("blue")
      .expect("ada.deck = [null, null, null]")
      .seen_by("red")
      .expect("ada.deck = [x, y, null]")
      .play("end, use b")
      .expect("ada.deck = [null, null, null]");
}

TEST(Look, IsRememberedByTheSidesBots) {
  Table table;
  table.deck("ada", "x y z y z y z").a("move up to 1 chosen from top 1 of deck to hand");
  const engine::Game& game = table.play("use a, done").game();
  const auto samples_with_x_on_top = [&](engine::SideId side) {
    int count = 0;
    engine::Game sample(game.rules);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      engine::Observation(game, side).sample(sample, seed);
      count += sample.kind(sample.cards(0, engine::Pile::deck).front()).id == "x" ? 1 : 0;
    }
    return count;
  };
  EXPECT_EQ(samples_with_x_on_top(0), 20);
  EXPECT_LT(samples_with_x_on_top(1), 10);
}

TEST(Look, AtAHandDoesNotShowWhatIsDrawnLater) {
  Table({"actors.bo.draw={opening=2, per_turn=1}"})
      .deck("bo", "x y z")
      .a("move 1 chosen by self from target.hand to target.discard")
      .play("use a, choose x, end")
      .seen_by("red")
      .expect("bo.hand = [y, null]");
}

TEST(Look, FollowsACardFromAnothersDeckIntoItsHand) {
  Table({"actors.bo.draw.per_turn=1"})
      .deck("bo", "x y z")
      .a("move up to 1 chosen by self from top 2 of target.deck to target.discard")
      .play("use a, done")
      .seen_by("blue")
      .expect("bo.deck = [null, null, null]")
      .play("end")
      .seen_by("red")
      .expect("bo.hand = [x]; bo.deck = [y, null]");
}

TEST(Resolve, RunsACardsEffectWithoutPlayingIt) {
  Table({"mana={start=1}", "cards.y={cost=9, effect='armor += 3'}",
         "cards.x.effect='move 1 chosen from hand to discard; repeat 2 { resolve card }'"})
      .hand("ada", "x y")
      .rule("play", "strength += 1")
      .play("play x, choose y")
      .expect("ada.armor = 6; ada.plays = 1; ada.strength = 1; ada.mana = 1; ada.discard = [y, x]");
}

TEST(Resolve, LeavesCardAsItWas) {
  Table({"cards.x={values.power=4, effect='move top of deck to lost'}", "cards.y.values.power=1"})
      .deck("ada", "x y")
      .a("move top of deck to discard; resolve card; armor = card.power")
      .play("use a")
      .expect("ada.armor = 4; ada.lost = [y]");
}

TEST(Resolve, AsksForATargetUnlessItIsGivenOne) {
  Table(two_foes)
      .set({"cards.x.effect='damage 4'"})
      .deck("ada", "x x")
      .a("move top of deck to discard; resolve card")
      .b("move top of deck to discard; resolve card on self")
      .play("use a")
      .expect("legal = {choose bo, choose bo#2}")
      .play("choose bo#2, use b")
      .expect("bo#2.hp = 26; ada.hp = 26");
}

TEST(Resolve, KeepsTheCurrentTargetIfTheCardCouldHaveIt) {
  Table(two_foes)
      .set({"cards.x.effect='damage 4'"})
      .deck("ada", "x")
      .a("damage 1; move top of deck to discard; resolve card")
      .play("use a on bo#2")
      .expect("bo#2.hp = 25");
}

TEST(Resolve, LetsAnEventDeckRunItselfForEachActor) {
  Table({"piles.omens={scope='game', cards=['y', 'z'], shuffle=false}",
         "cards.y.effect='pierce 2 to self'", "cards.z.effect='may { armor += 3 }'"})
      .a("each everyone { move top of omens to discard; resolve card }")
      .play("use a")
      .expect("to_act = bo")
      .play("yes, use a")
      .expect("ada.hp = 28; bo.armor = 3; ada.discard = [y]; bo.discard = [z]");
}

TEST(Resolve, OfAUnitsCardBringsNoUnit) {
  Table({"cards.x={unit.hp=1, effect='armor += 1; unit.strength += 1'}"})
      .deck("ada", "x")
      .a("move top of deck to discard; resolve card")
      .play("use a")
      .expect("size actors = 2; ada.armor = 1; ada.strength = 0");
}

TEST(Aim, InOneBranchLeavesTheOthersThePlaysTarget) {
  Table()
      .a("choose { mend: aim self; hit: damage 2 }")
      .play("use a, choose hit")
      .expect("bo.hp = 28");
  for (const char* effect :
       {"if hp < 5 { aim self } else { damage 2 }", "if hp < 5 { aim self }; damage 2",
        "if hp < 5 { aim self } else if hp < 9 { aim self }; damage 2",
        "pick { 0: aim self; 1: damage 2 }", "each allies { aim self }; damage 2",
        "repeat armor { aim self }; damage 2", "choose { me if armor: aim self }; damage 2"})
    Table().a(effect).play("use a").expect("bo.hp = 28");
  Table().a("may { aim self }; damage 2").play("use a, no").expect("bo.hp = 28");
}

TEST(Aim, InEveryBranchSparesThePlayATarget) {
  for (const char* effect : {"if hp < 5 { aim self } else { aim enemies }; damage 2",
                             "may { aim self } else { aim enemies }; damage 2",
                             "choose { me: aim self; you: aim enemies }; damage 2",
                             "aim enemies; if hp < 5 { draw 1 } else { damage 2 }"})
    Table({"sides.blue.actors=['bo', 'bo']"}).a(effect).expect("legal = {use a, use b, end}");
}

}  // namespace
}  // namespace attrition::test
