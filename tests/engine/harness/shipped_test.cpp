#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "ruleset/library.hpp"
#include "support/random_play.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

std::vector<std::string> names_of(std::span<const engine::LibraryFile> files) {
  std::vector<std::string> names;
  for (const engine::LibraryFile& file : files) names.emplace_back(file.name);
  return names;
}

std::string as_test_name(const testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

class EachRuleset : public testing::TestWithParam<std::string> {};

TEST_P(EachRuleset, PlaysSoundlyWithEachVariant) {
  Table plain;
  plain.ruleset(GetParam()).plays_soundly(300);
  for (const engine::Member& variant : plain.loaded()->written["variants"].members()) {
    Table().ruleset(GetParam()).variant(variant.key).plays_soundly(100);
  }
}

INSTANTIATE_TEST_SUITE_P(Shipped, EachRuleset,
                         testing::ValuesIn(names_of(engine::shipped_rulesets())), as_test_name);
INSTANTIATE_TEST_SUITE_P(Fixtures, EachRuleset,
                         testing::Values("bare", "reference-duel", "stamina"), as_test_name);

TEST(RandomPlay, IsSoundWithMoreCardsAndActionsThanAMaskOrAMenuHolds) {
  // Ada's deck fits on a page until she is given more; Bo's never does.
  std::string text = R"(
    sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["bo", "bo"] }]
    draw = { opening = 60, when_empty = "reshuffle" }
    turn.max_plays = 9
    actors.ada.cards = { c1 = 2, c64 = 2, c65 = 1, c199 = 3 }
  )";
  for (int card = 0; card < 200; ++card) {
    const std::string id = "c" + std::to_string(card);
    const std::string next = "c" + std::to_string((card + 37) % 200);
    text.append("actors.bo.cards.").append(id).append(" = 1\ncards.").append(id);
    text += card % 2 == 0 ? " = { if = 'target.hp >= hp', " : " = { modes.m.effect = 'draw 1', ";
    text.append("target = 'any', effect = 'heal 1 for target; create 1 ").append(next);
    text += " in hand' }\n";
  }
  EXPECT_EQ(fault_in_random_play(engine::load_ruleset(text), {.actions = 60}), "");
}

}  // namespace
}  // namespace attrition::test
