// write_rulesets FOLDER COUNT: writes that many random rulesets, as FOLDER/N.json.

#include <fstream>
#include <iostream>
#include <string>

#include "document/json.hpp"
#include "harness/random_ruleset.hpp"
#include "ruleset/mix.hpp"

namespace {

attrition::test::RandomRuleset numbered_ruleset(std::uint64_t number) {
  const bool is_plain = number % 10 == 0;
  std::vector<std::uint64_t> seeds;
  while (seeds.size() <= number % (is_plain ? 13 : 61)) {
    seeds.push_back(attrition::engine::mix(number, seeds.size()));
  }
  if (is_plain) return attrition::test::random_plain_duel(seeds);
  if (number % 5 >= 3) return attrition::test::random_card_game(seeds);
  return number % 5 == 1 ? attrition::test::random_expedition(seeds)
                         : attrition::test::random_ruleset(seeds);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "Usage: write_rulesets FOLDER COUNT\n";
    return 2;
  }
  const std::string folder = argv[1];
  int left = std::stoi(argv[2]);
  for (std::uint64_t number = 1; left > 0; ++number) {
    const auto loaded = numbered_ruleset(number).load();
    if (loaded == nullptr) continue;
    --left;
    const std::string path = folder + "/" + std::to_string(number) + ".json";
    if (!(std::ofstream(path) << write_json(loaded->resolved) << std::flush)) {
      std::cerr << "cannot write " << path << '\n';
      return 1;
    }
  }
}
