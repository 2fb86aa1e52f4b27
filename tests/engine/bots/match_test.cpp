#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "lab/simulation.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "ruleset/library.hpp"
#include "support/checks.hpp"
#include "support/table.hpp"

namespace attrition::engine {
namespace {

/// The percentage of games on the reference duel that `bot` wins, half of them from each seat.
std::uint64_t percent_won(const std::string& bot, const std::string& opponent,
                          std::uint64_t games) {
  const auto loaded = test::Table().ruleset("reference-duel").loaded();
  std::uint64_t wins = 0;
  for (const int seat : {0, 1}) {
    std::vector bots(2, opponent);
    bots[seat] = bot;
    Summary summary;
    Simulation(loaded->rules, bots, 1).run(0, games / 2, summary);
    wins += summary.wins[seat];
  }
  return 100 * wins / games;
}

TEST(Matches, GreedyBeatsRandom) { EXPECT_GE(percent_won("greedy", "random", 600), 80); }

// With a small budget, to keep the test quick.
TEST(Matches, SearchBeatsGreedy) { EXPECT_GE(percent_won("search:20", "greedy", 60), 55); }

void expect_no_peeking(const Ruleset& rules) {
  constexpr int actions = 60;
  std::vector<std::unique_ptr<Bot>> bots;
  for (const char* name : {"greedy", "staller", "search:4"}) bots.push_back(make_bot(name, rules));
  Game game(rules);
  Game twin(rules);
  Generator generator(7);
  std::vector<Action> legal;
  start(game, 1);
  for (int step = 0; step < actions && !game.over(); ++step) {
    twin.restore(game);
    test::disguise(twin, Viewer::of(game.actor(to_act(game)).side), generator);
    for (const auto& bot : bots) {
      const Action action = suggest(game, *bot, step);
      ASSERT_FALSE(objection(game, action)) << "at step " << step;
      ASSERT_EQ(action, suggest(twin, *bot, step)) << "at step " << step;
    }
    list_legal(game, legal);
    apply(game, legal[generator.below(static_cast<std::uint32_t>(legal.size()))]);
  }
}

TEST(Secrets, NoBotChangesItsChoiceWithCardsOrRollsThatItCannotKnow) {
  for (const LibraryFile& file : shipped_rulesets()) {
    SCOPED_TRACE(file.name);
    expect_no_peeking(load_ruleset(file.text)->rules);
  }
}

TEST(Secrets, NorWithAnotherSidesMission) {
  test::Table table(
      {"end.missions=hidden", "tracks={t={},u={}}", "abilities.a.per_turn=1",
       "missions={m={text='M',if='t>9'},n={text='N',if='u>9'},o={text='O',if='hp<9'}}"});
  expect_no_peeking(
      table.a("t += 1d2; target.t -= 1").b("if chance(50) { target.u -= 1 }").loaded()->rules);
}

}  // namespace
}  // namespace attrition::engine
