#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words wolves_wait{"actors.wolf.hp=3"};

TEST(Summon, ItWaitsForTheNextRound) {
  Table(wolves_wait)
      .a("summon wolf; summon wolf")
      .play("use a; end * 3")
      .expect("round = 2; to_act = wolf; wolf#2.side = red");
}

TEST(Summon, ItJoinsTheEndOfItsSideInSeatOrder) {
  Table(wolves_wait)
      .set({"tracks.trail.scope=game"})
      .a("summon wolf; each everyone { trail = trail * 100 + hp }")
      .play("use a")
      .expect("tracks.trail = 300330");
}

TEST(Summon, OneFromGameStartActsInRoundOneButOneFromRoundStartDoesNot) {
  Table(wolves_wait).rule("game_start", "summon wolf for red").play("end").expect("to_act = wolf");
  Table(wolves_wait).rule("round_start", "summon wolf for red").play("end").expect("to_act = bo");
}

TEST(Summon, ItIsShuffledDealtAndGivenItsTracksThen) {
  Table({"actors.wolf={cards=['x', 'y'], draw={shuffle=true, opening=1}}",
         "tracks.age.start='round'"})
      .a("summon wolf")
      .rule("summoned", "armor = hand")
      .dice({2})
      .play("end, end, use a")
      .expect("wolf.hand = [y]; wolf.deck = [x]; wolf.tracks.age = 2; wolf.armor = 1");
}

TEST(Summon, CopiesAreNumberedAcrossSidesAndTheIdMeansThemAll) {
  Table(wolves_wait)
      .set({"sides.red.actors=['ada', 'wolf']", "sides.blue.actors=['wolf', 'bo']"})
      .a("summon wolf for target; wolf.armor = count(wolf)")
      .play("use a on wolf#2")
      .expect(
          "wolf.side = red; wolf#2.side = blue; wolf#3.side = blue; wolf.armor = 3; wolf#3.armor = "
          "3");
}

TEST(Summon, AFallenSummonsSeatIsReusedAfresh) {
  Table(wolves_wait)
      .set({"capacity.actors=3"})
      .a("summon wolf")
      .b("wolf.armor = 5; kill for wolf")
      .rule("summoned", "strength += 1", "once=true")
      .play("use a, use b * 3; use a")
      .expect("size actors = 3; wolf#4.out = false; wolf#4.armor = 0; wolf#4.strength = 1");
}

TEST(Summon, TheSeatOfOneWhoseRuleIsRunningIsKept) {
  Table(wolves_wait)
      .set({"capacity.actors=3"})
      .a("summon wolf")
      .b("kill for wolf")
      .rule("out", "summon wolf; damage max_hp to enemies")
      .play("use a, use b")
      .expect("wolf.out = true; wolf#2.out = false; bo.hp = 27");
}

TEST(Summon, ThoseSeatedAtTheStartStayAtTheTableButLeaveTheirRoom) {
  Table(wolves_wait)
      .set({"capacity.actors=3", "sides.red.actors=['ada', 'wolf']"})
      .a("kill for wolf")
      .b("summon wolf")
      .play("use a, use b, use b")
      .expect("wolf.out = true; wolf#2.out = false; wolf#3 = absent");
}

}  // namespace
}  // namespace attrition::test
