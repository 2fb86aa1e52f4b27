#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words resting{"rest.redraw=false"};

/// Two plays a turn for each number of turns, with this rest after each.
std::string cycles(const std::vector<int>& turns, const std::string& rest) {
  std::string script;
  for (const int count : turns) {
    script += "play step, play step, end * " + std::to_string(count) + "; " + rest + ";";
  }
  return script;
}

TEST(Rest, NineCardsLastTwentyTurnsOnShortRests) {
  Table({"actors.hero.cards={step=9}"})
      .ruleset("stamina")
      .play(cycles({4, 4, 3, 3, 2, 2, 1, 1}, "rest short"))
      .expect("hero.turns = 20; hero.hp = 10; hero.rests = 8")
      .expect("result.cause = exhaustion; result.winner = null");
}

TEST(Rest, TwelveCardsLast47TurnsOnLongRests) {
  Table({"actors.hero.cards={step=12}"})
      .ruleset("stamina")
      .play(cycles({6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1}, "rest long, choose step"))
      .expect("hero.turns = 47; round = 48; result.cause = exhaustion; size hero.lost = 11");
}

TEST(Rest, ACardLostInTheFirstTurnCostsTenCardsFourTurns) {
  Table({"actors.hero.cards={step=9, burn=1}"})
      .ruleset("stamina")
      .play("play burn, play step, end")
      .play(cycles({4, 4, 3, 3, 2, 2, 1, 1}, "rest short"))
      .expect("hero.turns = 21; result.cause = exhaustion");
}

TEST(Rest, ItNeedsTwoDiscardsAndComesBeforeAnyPlay) {
  Table()
      .ruleset("stamina")
      .expect("legal = [play step]")
      .refuses("rest short", {"2 discards"})
      .play("play step, play step, end, play step")
      .expect("legal = [play step]")
      .refuses("rest long", {"before"});
}

TEST(Rest, AnAbilityDoesNotForbidIt) {
  Table(resting)
      .hand("ada", "x x")
      .play("play x, play x, end, end, use a, rest short")
      .expect("ada.rests = 1; to_act = ada");
}

TEST(Rest, WithTooFewCardsNothingElseIsLegal) {
  Table(
      {"actors.hero.cards={step=3}", "actors.hero.abilities=['a']", "abilities.a.effect='heal 1'"})
      .ruleset("stamina")
      .play("play step, play step, end")
      .expect("legal = {rest short, rest long}")
      .refuses("end", {"must rest"});
}

TEST(Rest, EitherKindCanBeTurnedOff) {
  const Words three{"actors.hero.cards={step=3}"};
  Table(three)
      .set({"rest.short=false"})
      .ruleset("stamina")
      .play("play step, play step, end")
      .expect("legal = [rest long]");
  Table(three)
      .set({"rest.long=false"})
      .ruleset("stamina")
      .play("play step, play step, end")
      .expect("legal = [rest short]");
}

TEST(Rest, ALongRestLosesTheChosenCardHealsAndEndsTheTurn) {
  Table({"cards.leap.effect='pierce 3 to self'", "rest.negate=false"})
      .ruleset("stamina")
      .deck("hero", "step leap step step")
      .play("play step, play leap, end, rest long")
      .expect("legal = {choose leap, choose step}")
      .play("choose leap")
      .expect("hero.lost = [leap]; hero.hand = [step, step, step]; hero.hp = 9; round = 3");
}

TEST(Rest, TheLastTwoStepsOfTheTurnFollowALongRest) {
  Table(resting)
      .set({"speed={}"})
      .hand("ada", "x x")
      .rule("turn_end", "armor += 1")
      .play("play x, play x, end, end, rest long, choose x")
      .expect("to_act = bo; ada.turns = 2; ada.armor = 2; ada.act = 3");
}

TEST(Rest, AShortRestLosesARandomCardAndReturnsTheOthersInOrder) {
  Table(resting)
      .hand("ada", "x y z")
      .dice({2})
      .play("play z, play y, play x, end, end, rest short")
      .expect("ada.lost = [y]; ada.hand = [z, x]; ada.discard = []; to_act = ada");
}

TEST(Rest, TheCardAtStakeIsShownAndMayBeAccepted) {
  Table({"rest={}"})
      .hand("ada", "x y")
      .dice({2})
      .play("play x, play y, end, end, rest short")
      .expect("legal = {accept, redraw}; pending.card = y; ada.lost = []")
      .play("accept")
      .expect("ada.lost = [y]; ada.hand = [x]; ada.hp = 30");
}

TEST(Rest, ARedrawCostsHpThroughArmorAndLosesAnotherCard) {
  Table({"rest={}", "actors.ada.armor=5"})
      .hand("ada", "x y z")
      .dice({1, 2})
      .play("play x, play y, play z, end, end, rest short, redraw")
      .expect("ada.lost = [z]; ada.hand = [x, y]; ada.hp = 29; ada.armor = 5; round = 2");
}

TEST(Rest, ARedrawAmongLikeCardsStillLosesOne) {
  Table({"rest.redraw=true"})
      .ruleset("stamina")
      .play("play step, play step, end, rest short, redraw")
      .expect("hero.hp = 9; size hero.lost = 1; size hero.hand = 9; round = 2");
}

TEST(Rest, AFatalRedrawCountsAsDamage) {
  Table({"rest.redraw=true", "actors.hero.hp=1"})
      .ruleset("stamina")
      .play("play step, play step, end, rest short, redraw")
      .expect("result.cause = damage");
}

TEST(Rest, NoRedrawIsOfferedUnlessOneOfSeveralIsAtStake) {
  Table({"rest.lose=2"})
      .hand("ada", "x x x")
      .play("play x * 3; end, end, rest short")
      .expect("pending = null; ada.lost = [x, x]");
  Table({"rest.min_discard=1"})
      .hand("ada", "x")
      .play("play x, end, end, rest short")
      .expect("pending = null; ada.lost = [x]");
}

TEST(Rest, ItLosesAllTheDiscardsIfThereAreTooFew) {
  Table({"rest.lose=5"})
      .hand("ada", "x y")
      .play("play x, play y, end, end, rest long")
      .play("choose y, choose x")
      .expect("ada.lost = [y, x]; to_act = bo");
}

TEST(Rest, EachMayCostMoreThanTheLast) {
  Table({"rest.lose='1 + rests'"})
      .ruleset("stamina")
      .play(cycles({5, 4}, "rest short"))
      .expect("size hero.lost = 3; size hero.hand = 7");
}

TEST(Rest, ARedrawIsPricedBeforeTheRestCounts) {
  Table({"rest={redraw_damage='1 + rests'}"})
      .ruleset("stamina")
      .play("play step, play step, end, rest short, redraw")
      .expect("hero.hp = 9");
}

TEST(Rest, RulesHearItsKindAndThenItsHealWithTheResterAsTarget) {
  Table(resting)
      .set({"tracks.trail={}"})
      .hand("ada", "x x")
      .a("hp = 20")
      .rule("healed", "trail = trail * 10 + amount; target.armor = 7")
      .rule("rest", "trail = trail * 10 + 4 + kind_is(long)")
      .play("play x, play x, end, end, use a, rest long, choose x")
      .expect("ada.tracks.trail = 52; ada.armor = 7");
}

TEST(Rest, ALostCardCannotBePlayed) {
  Table()
      .ruleset("stamina")
      .deck("hero", "burn step step step")
      .play("play burn")
      .refuses("play burn", {"burn"});
}

TEST(Rest, AnActorWithNoCardsIsNeverExhausted) {
  Table({"rest={}", "turn.min_plays=2"})
      .hand("bo", "x")
      .expect("to_act = ada")
      .play("end")
      .expect("result.cause = exhaustion; result.winner = red; bo.hp = 30; bo.turns = 0");
}

TEST(Rest, ADeclaredPileDoesNotMakeAnActorExhaustible) {
  Table({"rest={}", "turn.min_plays=2", "piles.omens.cards=['x']"})
      .play("end, end")
      .expect("result = null; round = 2");
}

TEST(Rest, WhoLimitsIt) {
  Table({"rest.who='blue'", "turn.min_plays=2"})
      .hand("ada", "x")
      .play("play x, end")
      .expect("to_act = bo; result = null");
}

}  // namespace
}  // namespace attrition::test
