// check_ruleset FILE: puts a ruleset through the random-play harness.

#include <iostream>
#include <string>

#include "loader/load.hpp"
#include "ruleset/mix.hpp"
#include "support/files.hpp"
#include "support/random_play.hpp"

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "Usage: check_ruleset FILE\n";
    return 2;
  }
  const std::string text = attrition::test::file_text(argv[1]);
  const std::string fault = attrition::test::fault_in_random_play(
      attrition::engine::load_ruleset(text),
      {.seed = attrition::engine::salt(text), .actions = 100});
  std::cerr << fault;
  return fault.empty() ? 0 : 1;
}
