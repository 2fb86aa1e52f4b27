#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "ruleset/library.hpp"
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

}  // namespace
}  // namespace attrition::test
