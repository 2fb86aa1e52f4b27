#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words red_pair{"actors.cy={}", "sides.red.actors=['ada', 'cy']"};

TEST(Track, ItStartsAtZeroAndStaysWithinItsBounds) {
  Table({"tracks.t={}", "tracks.u={start=3, min=-2, max='hp / 6'}"})
      .a("t -= 1; u += 9")
      .b("u = -9")
      .expect("ada.tracks.u = 3")
      .play("use a")
      .expect("ada.tracks.t = 0; ada.tracks.u = 5")
      .play("use b")
      .expect("ada.tracks.u = -2; bo.tracks.u = 3");
}

TEST(Track, AnActorCanHaveItsOwnStart) {
  Table({"tracks.t.start='hp'", "actors.bo.tracks.t=7"})
      .expect("ada.tracks.t = 30; bo.tracks.t = 7");
}

TEST(Track, GainReshapesOnlyPositiveAdditions) {
  Table({"tracks.t.gain='amount * 2'"})
      .a("t += 3; t = t + 1; t -= 2")
      .b("t += -1; t -= -3")
      .play("use a")
      .expect("ada.tracks.t = 5")
      .play("use b")
      .expect("ada.tracks.t = 7");
}

TEST(Track, GainIsEvaluatedForTheOwnerAndKnowsTheKind) {
  Table({"tracks.t.gain='amount + strength + 10 * kind_is(dread)'", "actors.bo.strength=2"})
      .a("everyone.t += 1; t += 1 as dread")
      .play("use a")
      .expect("ada.tracks.t = 12; bo.tracks.t = 3");
}

TEST(Track, AnActorOutsideWhoReadsZeroAndIsNotChanged) {
  Table({"tracks.t={who='bo', start=4}"})
      .a("everyone.t += 1; armor = t * 10 + everyone.t")
      .play("use a")
      .expect("ada.armor = 5; bo.tracks.t = 5");
}

TEST(Track, AGroupTouchesASharedOneOnce) {
  Table(red_pair)
      .set({"tracks.clues.scope=side", "tracks.doom.scope=game"})
      .a("everyone.clues += 2; everyone.doom += 1; armor = everyone.clues * 10 + everyone.doom")
      .play("use a")
      .expect("sides.red.tracks.clues = 2; tracks.doom = 1; ada.armor = 41");
}

TEST(Track, ItsNameCannotBeAParams) {
  Table({"tracks.toll={}", "params.toll=1"}).is_refused({"toll"});
}

TEST(Threshold, ARaceIsATrackAndARule) {
  Table({"tracks.clues.scope=side"})
      .a("clues += 2")
      .rule("clues >= 5", R"(win "solved")")
      .play("use a * 2; end; use a * 3")
      .expect("result.winner = blue; result.cause = solved; sides.red.tracks.clues = 4");
}

TEST(Threshold, ItFiresOnEachCrossingNotWhileAbove) {
  Table({"tracks.t.max=9"})
      .a("t += 2")
      .b("t = 0; t = 5; t = 0")
      .rule("t >= 3", "armor += 1")
      .play("use a * 6")
      .expect("ada.armor = 1; ada.tracks.t = 9")
      .play("use b")
      .expect("ada.armor = 2");
}

TEST(Threshold, ItNeverFiresAtTheStart) {
  Table({"tracks.t.start=5"})
      .a("t += 1")
      .rule("t >= 3", "armor += 1")
      .play("use a")
      .expect("ada.armor = 0");
}

TEST(Threshold, OnlyAChangeOnTheLeftFiresIt) {
  Table()
      .a("damage 10; target.max_hp = 60")
      .b("target.max_hp = 30; target.hp = 15")
      .rule("hp <= max_hp / 2", "armor += 1")
      .play("use a")
      .expect("bo.armor = 0")
      .play("use b")
      .expect("bo.armor = 1");
}

TEST(Threshold, ASidesIsForItsFirstLivingActor) {
  Table(red_pair)
      .set({"tracks.clues.scope=side"})
      .a("kill for ada")
      .b("red.clues = 1")
      .rule("clues > 0", "armor += 1")
      .play("use a, end, use b")
      .expect("cy.armor = 1; bo.armor = 0");
}

TEST(Threshold, TheGamesIsForNobodyOrForEachOfWho) {
  Table(red_pair)
      .set({"tracks.doom.scope=game"})
      .a("doom += 1")
      .rule("doom >= 1", "bo.armor += 1")
      .rule("doom >= 1", "armor += 5", "who='red'")
      .play("use a")
      .expect("bo.armor = 1; ada.armor = 5; cy.armor = 5");
}

TEST(Threshold, ItFollowsTheStepsOtherEvents) {
  Table({"tracks.trail={}", "draw.when_empty=fatigue"})
      .a("draw 1")
      .rule("hp < 30", "trail = trail * 10 + 3")
      .rule("damaged", "trail = trail * 10 + 2")
      .rule("empty_draw", "trail = trail * 10 + 1")
      .play("use a")
      .expect("ada.tracks.trail = 123");
}

}  // namespace
}  // namespace attrition::test
