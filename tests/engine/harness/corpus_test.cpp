#include <gtest/gtest.h>

#include <filesystem>

#include "harness/fuzz_targets.hpp"
#include "support/files.hpp"

namespace attrition::test {
namespace {

TEST(FuzzCorpus, EachSeedAndFindingIsReadWithoutAFault) {
  const std::filesystem::path corpus = ATTRITION_SOURCE_DIR "/tests/fuzz/corpus";
  for (const FuzzTarget& target : fuzz_targets()) {
    for (const auto& file : std::filesystem::directory_iterator(corpus / target.name)) {
      EXPECT_NO_THROW(target.read(file_text(file.path().string()))) << file.path();
    }
  }
}

TEST(FuzzCorpus, InputsFromTheGrammarAreReadWithoutAFault) {
  for (const FuzzTarget& target : fuzz_targets()) {
    for (std::uint64_t seed = 1; seed <= 5 && !target.form.empty(); ++seed) {
      const std::string input = target.random_input(seed);
      EXPECT_NO_THROW(target.read(input)) << target.name << ": " << input;
    }
  }
}

}  // namespace
}  // namespace attrition::test
