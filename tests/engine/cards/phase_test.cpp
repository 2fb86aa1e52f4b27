#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words act_and_buy{"turn.phases=['act', 'buy']", "abilities.a.phase=act",
                        "abilities.b.phase=buy"};

TEST(Phase, EachTurnBeginsInTheFirstAndCanEndInAny) {
  Table(act_and_buy)
      .expect("legal = {use a, next, end}")
      .refuses("use b", {"buy"})
      .play("next")
      .expect("legal = {use b, end}")
      .refuses("next")
      .play("end")
      .expect("to_act = bo; legal = {use a, next, end}");
}

TEST(Phase, IsHeardAsItBeginsAndNotIfTheTurnEndsFirst) {
  Table(act_and_buy)
      .set({"draw.per_turn=1"})
      .deck("ada", "x")
      .rule("phase", "armor += 2", "if='phase_is(buy)'")
      .rule("phase", "strength = hand", "if='phase_is(act)'")
      .expect("ada.strength = 1")
      .play("next, end, end, next")
      .expect("ada.armor = 4; bo.armor = 0");
}

TEST(Phase, LimitsCardsAndModes) {
  Table({"turn.phases=['dawn', 'day', 'dusk']", "cards.x.phase=['dawn', 'dusk']",
         "cards.y={effect='heal 1', modes.late.phase='dusk'}", "actors.ada.abilities=[]"})
      .hand("ada", "x y")
      .expect("legal = {play x, play y, next, end}")
      .play("next")
      .expect("legal = {play y, next, end}")
      .play("next")
      .expect("legal = {play x, play y, play y:late, end}");
}

TEST(Phase, CanBeOneActorsOwn) {
  Table({"actors.bo.turn.phases=['lurk', 'pounce']"})
      .expect("legal = {use a, use b, end}")
      .play("end")
      .expect("legal = {use a, use b, next, end}");
}

TEST(Phase, StartsAgainInABonusTurn) {
  Table(act_and_buy)
      .b("extra_turns += 1")
      .play("next, use b, end")
      .expect("to_act = ada; legal = {use a, next, end}");
}

TEST(NewWords, AreShadowedByARulesetsOwnIds) {
  Table({"tracks={may={}, owned={}, aim={}, unit={}, at={}, give={}, cancel={}, owner={}}"})
      .a("may += 1; owned += 2; aim += 3; at += 4; give += 5; cancel += 6; owner += 7; "
         "unit = may + owned + aim + at + give + cancel + owner")
      .play("use a")
      .expect("ada.tracks.unit = 28");
  Table({"actors.bo.tags=['unit', 'owner']"})
      .a("damage 1 to unit; damage 2 to owner; armor = count(everyone where is(unit))")
      .play("use a")
      .expect("bo.hp = 27; ada.armor = 1");
}

}  // namespace
}  // namespace attrition::test
