#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

/// Ada has played `x` and Bo `y`, and it is Ada's turn again.
struct Skirmish : Table {
  explicit Skirmish(const Words& units) {
    set({"turn.order=side", "blocking={}"}).set(units).hand("ada", "x z z").hand("bo", "y");
    play("play x, end, play y, end");
  }
};

TEST(Blocking, AnAttackerNeverTakesTheNumberOfAnother) {
  Skirmish({"cards.x.unit={hp=1, strength=1}", "cards.y.unit={hp=9}",
            "cards.z.unit={hp=3, strength=3, ready=true}", "abilities.a.effect='kill for x'"})
      .play("play z, play z, use charge as x, use charge as z, use a as ada, use charge as z#2")
      .play("use fight as ada, choose block, choose z")
      .expect("y.hp = 6; bo.hp = 27");
}

TEST(Blocking, SwiftVenomFellsItsVictimBeforeThatStrikes) {
  const std::string_view fight = "use charge as x, use fight as ada, choose block, choose x";
  Skirmish({"cards.x.unit={hp=2, strength=1, keywords=['swift', 'venom']}",
            "cards.y.unit={hp=3, strength=2}"})
      .play(fight)
      .expect("x.hp = 2; y.cause = venom");
  Skirmish({"cards.y.unit={hp=2, strength=1, keywords=['swift', 'venom']}",
            "cards.x.unit={hp=3, strength=2}"})
      .play(fight)
      .expect("y.hp = 2; x.cause = venom");
}

TEST(Blocking, RulesThatABlockSetsOffRunBeforeTheDamage) {
  Skirmish({"cards.x.unit={hp=2, strength=2}",
            "cards.y.unit={hp=5, strength=1, rules=[{on='blocking >= 1', do='strength += 2'}]}"})
      .play("use charge as x, use fight as ada, choose block, choose x")
      .expect("x.out = true; y.hp = 3");
}

}  // namespace
}  // namespace attrition::test
