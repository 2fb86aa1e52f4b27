#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words barbs{
    "keywords.barbs.rules=[{on='damaged', if='kind_is(damage)', do='pierce has(barbs)'}]"};
const Words banner{"sides.red.actors=['ada', 'flag']", "actors.flag.hp=1",
                   "abilities.b.effect='kill for flag'"};

TEST(Keyword, CanDecideWhatIsLegal) {
  Table({"keywords.wall={}", "sides.blue.actors=['bo', 'cy']", "actors.cy.keywords=['wall']",
         "turn.target_if='target.has(wall) or count(enemies where has(wall)) == 0'"})
      .a("damage 1; remove wall for target")
      .expect("legal = {use a on cy, use b, end}")
      .play("use a")
      .expect("legal = {use a on bo, use a on cy, use b, end}");
}

TEST(Keyword, BringsRulesThatReadItsNumberAndNumbersAdd) {
  Table(barbs)
      .set({"actors.bo.keywords={barbs=2}"})
      .a("damage 1")
      .b("give barbs 3 to target; give barbs to target")
      .play("use a")
      .expect("ada.hp = 28; bo.hp = 29")
      .play("use b, use a")
      .expect("ada.hp = 22");
}

TEST(Keyword, BringsAbilitiesWhileItLasts) {
  Table({"abilities.spit.effect='damage 1'", "keywords.acid.abilities=['spit']"})
      .a("give acid until turn_end")
      .refuses("use spit")
      .play("use a, use spit")
      .refuses("use spit")
      .play("end, end")
      .expect("bo.hp = 29; legal = {use a, use b, end}");
}

TEST(Keyword, OnACardCanBeReadAndSaysWhereItGoes) {
  Table({"keywords={brief.lost=true, lasting={stays=true, rules=[{on='turn_end', do='armor += "
         "has(lasting)'}]}}",
         "cards.x.keywords=['brief']", "cards.y.keywords={lasting=3}"})
      .hand("ada", "x y z")
      .a("strength = count(hand where card.has(brief))")
      .play("use a, play x, play y, end")
      .expect("ada.strength = 1; ada.lost = [x]; ada.active = [y]; ada.armor = 3");
}

TEST(Keyword, ThatIsGivenLapsesAndLeavesWhatWasThere) {
  Table(barbs)
      .set({"actors.ada.keywords={barbs=1}"})
      .a("give barbs 3 until turn_start")
      .b("damage 1")
      .play("use a, end, use b")
      .expect("bo.hp = 26")
      .play("end, end, use b")
      .expect("bo.hp = 25");
}

TEST(Keyword, ThatWasRemovedIsNotTakenBackTwice) {
  Table(barbs)
      .a("give barbs 2 until turn_end; remove barbs; give barbs")
      .b("armor = enemies.has(barbs)")
      .play("use a, end, use b")
      .expect("bo.armor = 1");
}

TEST(Boost, EndsWithTheTurnInProgressWhoeverHasIt) {
  Table()
      .a("strength += 2 until turn_end; target.strength += 3 until turn_end")
      .rule("turn_end", "armor = strength")
      .play("use a")
      .expect("ada.strength = 2; bo.strength = 3")
      .play("end")
      .expect("ada.armor = 2; ada.strength = 0; bo.strength = 0");
}

TEST(Boost, EndsWithTheRound) {
  Table()
      .a("strength += 2 until round_end")
      .play("use a, end")
      .expect("ada.strength = 2")
      .play("end")
      .expect("ada.strength = 0");
}

TEST(Boost, EndsAsItsRecipientsNextTurnStarts) {
  Table({"actors.bo.strength=5"})
      .a("strength += 2 until turn_start; target.strength -= 1 until turn_start")
      .play("use a")
      .expect("bo.strength = 4")
      .play("end")
      .expect("ada.strength = 2; bo.strength = 5")
      .play("end")
      .expect("ada.strength = 0");
}

TEST(Boost, TakesBackOnlyWhatItReallyChanged) {
  Table({"tracks.focus={start=2, max=3}", "actors.ada.armor=1"})
      .a("focus += 5 until turn_end; armor -= 4 until turn_end; spirit = 7 until turn_end")
      .b("spirit += 1")
      .play("use a, use b, end")
      .expect("ada.tracks.focus = 2; ada.armor = 1; ada.spirit = 1");
}

TEST(Boost, OfHpAndItsMaximumTogetherLeavesBothAsTheyWere) {
  Table({"actors.ada.hp=3"})
      .a("max_hp += 3 until turn_end; hp += 3 until turn_end")
      .b("hp -= 2 until turn_end; max_hp -= 2 until turn_end")
      .play("use a")
      .expect("ada.hp = 6")
      .play("end")
      .expect("ada.hp = 3; ada.max_hp = 3")
      .play("end, use b, end")
      .expect("ada.hp = 3; ada.max_hp = 3");
}

TEST(Boost, IsTakenBackWithoutATracksGain) {
  Table({"tracks.focus={start=5, gain='amount * 2'}"})
      .a("focus -= 2 until turn_end")
      .b("focus += 1 until turn_end")
      .play("use a, end")
      .expect("ada.tracks.focus = 5")
      .play("use b")
      .expect("bo.tracks.focus = 7")
      .play("end")
      .expect("bo.tracks.focus = 5");
}

TEST(Boost, OfASharedTrackEndsToo) {
  Table({"tracks={fog.scope='game', morale.scope='side'}"})
      .rule("round_start", "fog += 2 until round_end", "if='round == 1'")
      .a("morale += 1 until turn_end")
      .b("armor = fog * 10 + morale")
      .play("use a, use b")
      .expect("ada.armor = 21")
      .play("end, end, use b")
      .expect("ada.armor = 0");
}

TEST(Aura, HoldsWhileItsBearerIsInPlay) {
  Table(banner)
      .set({"actors.flag.auras=[{to='allies', strength=2}]"})
      .a("damage strength + 1")
      .play("use a, use b, use a")
      .expect("bo.hp = 26; ada.strength = 0");
}

TEST(Aura, RaisesHpWithTheMaximumAndAtItsEndOnlyCutsIt) {
  const auto after = [](const char* hit, const char* during, const char* later) {
    Table(banner)
        .set({"actors.flag.auras=[{to='allies', max_hp=2}]"})
        .a(hit)
        .play("use a")
        .expect("ada.max_hp = 32")
        .expect(during)
        .play("use b")
        .expect("ada.max_hp = 30")
        .expect(later);
  };
  after("pierce 1 to self", "ada.hp = 31", "ada.hp = 30");
  after("pierce 5 to self", "ada.hp = 27", "ada.hp = 27");
}

TEST(Aura, FollowsItsCondition) {
  Table(banner)
      .set(
          {"keywords.wall={}",
           "actors.flag.auras=[{to='party', if='target.armor > hp', keywords=['wall'], spirit=1}]"})
      .a("armor = 2 - armor")
      .play("use a")
      .expect("ada.spirit = 1; flag.spirit = 0")
      .play("use a")
      .expect("ada.spirit = 0");
}

TEST(Aura, OfACardHoldsWhileItStaysAndCopiesAdd) {
  Table({"cards.x={stays=true, auras=[{to='self', strength=2}]}"})
      .hand("ada", "x x")
      .a("move 1 from active to discard; armor = strength")
      .b("move 1 chosen from active to discard; armor = strength")
      .expect("ada.strength = 0")
      .play("play x, play x")
      .expect("ada.strength = 4")
      .play("use a")
      .expect("ada.armor = 2")
      .play("use b, choose x")
      .expect("ada.armor = 0");
}

TEST(Aura, ReachesAUnitAsItArrivesAndLeavesOneThatIsConverted) {
  Table({"cards.x={unit.hp=1, effect='armor = unit.hp'}",
         "actors.ada.auras=[{to='allies', max_hp=2}]"})
      .hand("ada", "x")
      .a("convert enemies")
      .play("play x")
      .expect("ada.armor = 3")
      .play("end, use a")
      .expect("x.hp = 1; x.max_hp = 1");
}

TEST(Aura, ThatLowersTheMaximumCanFell) {
  Table({"cards.x.unit.hp=1", "cards.y={stays=true, auras=[{to='allies', max_hp=-1}]}"})
      .hand("ada", "x y")
      .play("play x, play y")
      .expect("ada.discard = [x]");
}

TEST(Aura, CanComeWithAKeywordThatAnotherAuraGives) {
  Table(banner)
      .set({"keywords.dread.auras=[{to='enemies', spirit=3}]",
            "actors.flag.auras=[{to='allies', keywords=['dread']}]"})
      .expect("bo.spirit = 3")
      .play("use b")
      .expect("bo.spirit = 0");
}

TEST(Silence, TakesKeywordsRulesAndAuras) {
  Table(barbs)
      .set(
          {"actors.bo={keywords={barbs=2}, auras=[{to='enemies', spirit=1}], rules=[{on='damaged', "
           "do='armor += 9'}]}"})
      .a("silence target; damage 1")
      .expect("ada.spirit = 1")
      .play("use a")
      .expect("ada.hp = 30; ada.spirit = 0; bo.hp = 29; bo.armor = 0");
}

TEST(Silence, UndoesEffectsChangesButNotWoundsOrOthersAuras) {
  Table(banner)
      .set({"actors.flag.auras=[{to='allies', strength=2, max_hp=1}]", "actors.ada.strength=1"})
      .a("strength += 3; spirit += 2 until turn_end; max_hp += 5; pierce 4 to self; silence self")
      .play("use a")
      .expect("ada.strength = 3; ada.spirit = 0; ada.max_hp = 31; ada.hp = 27")
      .play("end")
      .expect("ada.spirit = 0");
}

TEST(Silence, CutsBoostedHpOnlyOnce) {
  Table({"actors.ada.hp=3"})
      .a("max_hp += 3 until turn_end; hp += 3 until turn_end; silence self")
      .play("use a, end")
      .expect("ada.hp = 3; ada.max_hp = 3");
}

TEST(Silence, LeavesRoomForNewKeywords) {
  Table(barbs)
      .a("silence target; give barbs 2 to target; damage 1")
      .play("use a")
      .expect("ada.hp = 28");
}

TEST(Delay, RunsOnceForItsOwnActor) {
  Table()
      .a("at turn_start { armor += 5 }")
      .play("use a, use a, end")
      .expect("ada.armor = 0; bo.armor = 0")
      .play("end")
      .expect("ada.armor = 10")
      .play("end, end")
      .expect("ada.armor = 10");
}

TEST(Delay, RemembersItsTargetAndItsNames) {
  Table({"sides.blue.actors=['bo', 'bo']"})
      .a("let n = hp / 10; at round_end { damage n }; hp = 1")
      .play("use a on bo#2, end, end, end")
      .expect("bo.hp = 30; bo#2.hp = 27");
}

TEST(Delay, InsideEachIsForThatMember) {
  Table()
      .a("each enemies { at turn_start { pierce 2 to self; source.armor += 1 } }")
      .play("use a, end")
      .expect("bo.hp = 28; ada.armor = 1");
}

TEST(Delay, CanWaitAgainFromInsideItself) {
  Table()
      .a("at turn_start { at turn_start { armor += 1 } }")
      .play("use a, end, end")
      .expect("ada.armor = 0")
      .play("end, end")
      .expect("ada.armor = 1");
}

TEST(Delay, OnAPlayWaitsForTheNextOne) {
  Table({"cards.x.effect='at play { armor += 1 + card_is(y) }'"})
      .hand("ada", "x y z")
      .play("play x")
      .expect("ada.armor = 0")
      .play("play y, play z")
      .expect("ada.armor = 2");
}

TEST(Delay, CanChangeTheNextHitOrPrice) {
  Table({"mana={start=3}", "cards.x.cost=2"})
      .hand("ada", "x x")
      .a("at taking { cancel }; at paying { amount -= 2 }")
      .b("damage 4 to self")
      .play("use a, use b, use b, play x")
      .expect("ada.hp = 26; ada.mana = 3")
      .play("play x")
      .expect("ada.mana = 1");
}

TEST(Aura, ThatLowersMaxHpHealsNothingWhenItEnds) {
  Table({"cards.x={stays=true, auras=[{to='enemies', max_hp=-3}]}"})
      .hand("ada", "x")
      .a("pierce 10")
      .b("move all from active to discard")
      .play("use a, play x")
      .expect("bo.hp = 20; bo.max_hp = 27")
      .play("use b")
      .expect("bo.hp = 20; bo.max_hp = 30");
}

TEST(Aura, CountsWhereTheActMarkerStarts) {
  Table({"speed={}", "actors.bo.auras=[{speed=3}]"}).expect("ada.act = 1; bo.act = 4");
}

TEST(Aura, RaisesHpByItsOwnBonusWhateverOthersTake) {
  Table({"cards.x={stays=true, auras=[{to='enemies', max_hp=-3}]}",
         "cards.y={stays=true, auras=[{to='enemies', max_hp=2}]}"})
      .hand("ada", "x y")
      .b("move all from active where card_is(x) to discard")
      .play("play x, play y")
      .expect("bo.hp = 29; bo.max_hp = 29")
      .play("use b")
      .expect("bo.hp = 29; bo.max_hp = 32")
      .plays_soundly();
}

}  // namespace
}  // namespace attrition::test
