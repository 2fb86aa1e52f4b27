// check_ruleset FILE: puts a ruleset through the random-play harness.

#include <iostream>
#include <string>

#include "loader/load.hpp"
#include "ruleset/mix.hpp"
#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/random_play.hpp"

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "Usage: check_ruleset FILE\n";
    return 2;
  }
  const std::string text = attrition::test::file_text(argv[1]);
  const auto ruleset = attrition::engine::load_ruleset(text);
  std::string fault = attrition::test::fault_in_random_play(
      ruleset, {.seed = attrition::engine::salt(text), .actions = 100});
  if (fault.empty()) fault = attrition::test::fault_in_answers(ruleset);
  if (fault.empty()) return 0;
  std::cerr << argv[1] << ": " << fault << '\n';
  return 1;
}
