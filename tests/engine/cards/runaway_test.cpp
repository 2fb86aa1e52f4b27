#include <gtest/gtest.h>

#include "state/game.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

TEST(EndlessCards, AnEffectThatResolvesItselfIsNamed) {
  Table({"cards.x={name='Mirror', effect='resolve card'}"})
      .hand("ada", "x")
      .play("play x")
      .expect("result.cause = runaway; events.-1.text ~ Mirror; ada.discard = [x]");
}

TEST(EndlessCards, CardsThatResolveEachOtherAreNamed) {
  Table({"cards.x={name='Echo', effect='each card in discard { resolve card }'}",
         "cards.y={like='x', name='Echo'}"})
      .hand("ada", "x y")
      .play("play x, play y")
      .expect("result.cause = runaway; events.-1.text ~ Echo");
}

TEST(EndlessCards, AurasThatFeedEachOtherAreNamed) {
  for (const char* aura :
       {"strength='strength + 1'", "max_hp='max_hp'", "strength='not target.strength'"}) {
    const std::string card =
        std::string("cards.x={name='Spiral', stays=true, auras=[{to='everyone', ") + aura + "}]}";
    Table({card})
        .hand("ada", "x")
        .play("play x")
        .expect("result.cause = runaway; events.-1.text ~ Spiral");
  }
}

TEST(EndlessCards, ReactionsWithoutEndAreNamed) {
  Table table(
      {"cards.y={name='Retort', react={on='taking'}, effect='create 1 y in hand; pierce 1'}"});
  table.hand("ada", "y").hand("bo", "y").a("damage 1").play("use a");
  for (int left = engine::limits::frames; left > 0 && !table.game().over(); --left)
    table.play("react y");
  table.expect("result.cause = runaway; events.-1.text ~ Retort");
}

TEST(EndlessCards, ReactionsToPlaysWithoutEndAreNamed) {
  Table table({"cards.y={name='Retort', react={on='playing', of='enemies'}, effect='cancel'}",
               "actors.ada.cards={x=1, y=99}", "actors.bo.cards={y=99}", "draw.opening=all"});
  table.play("play x");
  for (int left = engine::limits::frames; left > 0 && !table.game().over(); --left)
    table.play("react y");
  table.expect("result.cause = runaway; events.-1.text ~ Retort");
}

TEST(EndlessCards, TooManyDelaysAreNamed) {
  Table({"cards.x={name='Promise', effect='repeat 200 { at out { heal 1 } }'}"})
      .hand("ada", "x x")
      .play("play x")
      .expect("result = null")
      .play("play x")
      .expect("result.cause = runaway; events.-1.text ~ Promise");
}

TEST(EndlessCards, BoostsOfOneValueAddUpWithoutLimitButTooManyOthersAreNamed) {
  Table()
      .a("repeat 5000 { strength += 1 until turn_end }")
      .play("use a, end")
      .expect("result = null; ada.strength = 0");
  Table({"actors.bo.cards={y=400}",
         "cards.x={name='Glut', effect='each card in bo.deck { card.cost += 1 until turn_end; "
         "card.cost += 1 until round_end; card.cost += 1 until turn_start }'}"})
      .hand("ada", "x")
      .play("play x")
      .expect("result.cause = runaway; events.-1.text ~ Glut");
}

}  // namespace
}  // namespace attrition::test
