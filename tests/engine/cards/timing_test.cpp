#include <gtest/gtest.h>

#include "support/table.hpp"

namespace attrition::test {
namespace {

TEST(Timing, CardsRulesRunBySeatOrInTheOrderOfPlay) {
  const auto pot_with = [](const char* order) {
    return Table(
               {order, "tracks.pot={scope='game', start=1}",
                "cards.x={stays=true, rules=[{on='round_end', if='round == 2', do='pot += 3'}]}",
                "cards.y={stays=true, rules=[{on='round_end', if='round == 2', do='pot += pot'}]}"})
        .hand("ada", "x")
        .hand("bo", "y")
        .play("end, play y, end, play x, end, end")
        .at("tracks.pot");
  };
  EXPECT_EQ(pot_with("timing={}"), "8");
  EXPECT_EQ(pot_with("timing.order=play"), "5");
}

TEST(Timing, ThoseWhoFallTogetherCanHearEachOther) {
  const auto hp_with = [](const char* key) {
    return Table({key, "sides.red.actors=['ada', 'crow', 'rat', 'rat']", "actors.rat.hp=1",
                  "actors.crow={hp=1, rules=[{on='out', of='allies', do='pierce 1 to bo'}]}"})
        .a("damage 1 to allies")
        .play("use a")
        .at("bo.hp");
  };
  EXPECT_EQ(hp_with("timing={}"), "30");
  EXPECT_EQ(hp_with("timing.fall_together=true"), "28");
}

TEST(Timing, AHitThatIsStoppedCanSpareTheOtherWards) {
  const auto hp_with = [](const char* key) {
    return Table({key, "cards.x={stays=true, charges=1, rules=[{on='taking', do='amount = 0'}]}"})
        .hand("ada", "x x")
        .a("damage 5 to self")
        .play("play x, play x, use a, use a")
        .at("ada.hp");
  };
  EXPECT_EQ(hp_with("timing={}"), "25");
  EXPECT_EQ(hp_with("timing.spare_wards=true"), "30");
}

TEST(Timing, ASummonCanMissThePlayThatBroughtIt) {
  const auto hp_with = [](const char* key) {
    return Table({key, "cards.x.effect='summon owl'",
                  "actors.owl.rules=[{on='play', of='allies', do='pierce 1 to bo'}]"})
        .hand("ada", "x y")
        .play("play x, play y")
        .at("bo.hp");
  };
  EXPECT_EQ(hp_with("timing={}"), "28");
  EXPECT_EQ(hp_with("timing.summons_miss_play=true"), "29");
}

TEST(Timing, CreatedCardsCanKeepToTheHandLimit) {
  const auto create = [](const char* key, const char* piles) {
    Table({key, "draw.hand_limit=2"})
        .hand("ada", "x")
        .a("create 2 y in hand")
        .play("use a")
        .expect(piles);
  };
  create("draw.limit_created=false", "ada.hand = [x, y, y]");
  create("draw.limit_created=true", "ada.hand = [x, y]; ada.lost = [y]");
}

TEST(Timing, ASummonOnDeathFindsRoomAtAFullTable) {
  Table({"capacity.actors=3", "sides.red.actors=['ada', 'egg']", "actors.chick.hp=4",
         "actors.egg={hp=1, rules=[{on='out', do='summon chick; summon chick'}]}"})
      .a("damage 1 to egg")
      .play("use a")
      .expect("chick.hp = 4; chick#2 = absent");
}

}  // namespace
}  // namespace attrition::test
