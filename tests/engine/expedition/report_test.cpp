#include <gtest/gtest.h>

#include "lab/asking.hpp"

namespace attrition::engine {
namespace {

/// Of four games in the cellar, played by greedy bots.
Node cellar_report(std::vector<std::string> overrides) {
  return answer_to(changed("cellar", std::move(overrides)), "simulate",
                   R"({"games":4,"bots":["greedy"]})");
}

std::string fates_in(const Node& report) {
  return columns_in(report, "expeditions", {"id", "expeditions"});
}

TEST(ExpeditionReport, TellsTheThreeEndingsApart) {
  EXPECT_EQ(fates_in(cellar_report({})), "completed 4; retreated 0; wiped_out 0");
  EXPECT_EQ(fates_in(cellar_report({"dungeon.retreat.bots_if=true"})),
            "completed 0; retreated 4; wiped_out 0");
  const Node wiped = cellar_report({"dungeon.rooms.hall.effect='kill for party'"});
  EXPECT_EQ(fates_in(wiped), "completed 0; retreated 0; wiped_out 4");
  EXPECT_EQ(wiped["expeditions"]["heroes_lost"]["mean"].real(), 2);
}

TEST(ExpeditionReport, CountsEachExpeditionOfACampaign) {
  const Node report = cellar_report({"campaign.expeditions=3", "dungeon.rooms.den={}"});
  EXPECT_EQ(report["expeditions"]["completed"].integer(), 12);
  EXPECT_EQ(columns_in(report, "fights_won", {"fights_won", "games"}), "3 4");
  EXPECT_EQ(answer_to(changed("bare"), "simulate", R"({"games":1})").find("expeditions"), nullptr);
}

TEST(ExpeditionReport, AHeroAtHomeIsNotWaiting) {
  const auto ruleset = changed("cellar", {"campaign={expeditions=9, weeks=9, party=1}",
                                          "dungeon.rooms.den={}", "dungeon.rooms.lair={}"});
  const Node report = answer_to(ruleset, "simulate", R"({"games":20})");
  EXPECT_EQ(columns_in(report, "waits", {"turns"}), "0");
}

TEST(ExpeditionReport, ARecruitIsAPlayer) {
  const Node report = cellar_report(
      {"sides.heroes.actors=['ada']", "actors.ada.rules=[{on='turn_end', do='kill for self'}]",
       "campaign={expeditions=1, party=2, recruits=['bo'], recruit_cost=0}"});
  EXPECT_EQ(columns_in(report, "sitting_out", {"games"}), "4");
}

}  // namespace
}  // namespace attrition::engine
