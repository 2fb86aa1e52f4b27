#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "bots/expedition/guide.hpp"
#include "lab/simulation.hpp"
#include "learning/coach.hpp"
#include "learning/search.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "ruleset/library.hpp"
#include "support/checks.hpp"
#include "support/table.hpp"

namespace attrition::engine {
namespace {

constexpr Course quick_course{.sides = all_sides, .games = 1500};

/// The percentage of games on the reference duel that `bot` wins, half of them from each seat.
std::uint64_t percent_won(const std::string& bot, const std::string& opponent,
                          std::uint64_t games) {
  const auto loaded = test::Table().ruleset("reference-duel").loaded();
  const LearningCoach coach(*loaded, quick_course);
  std::uint64_t wins = 0;
  for (const int seat : {0, 1}) {
    std::vector bots(2, opponent);
    bots[seat] = bot;
    Summary summary;
    Simulation(loaded->rules, bots, 1, &coach).run(0, games / 2, summary);
    wins += summary.wins[seat];
  }
  return 100 * wins / games;
}

TEST(Matches, GreedyBeatsRandom) { EXPECT_GE(percent_won("greedy", "random", 600), 80); }

// An equal bot would reach these marks less than once in a thousand tries.
TEST(Matches, TheLearnerBeatsGreedy) { EXPECT_GE(percent_won("learner:1500", "greedy", 600), 60); }
TEST(Matches, SearchBeatsGreedy) { EXPECT_GE(percent_won("search:100", "greedy", 200), 65); }

void expect_no_peeking(const LoadedRuleset& loaded) {
  constexpr int actions = 60;
  const Ruleset& rules = loaded.rules;
  // Whatever a net has learnt, it must not see more. Its exam is set aside, so that it plays.
  Knowledge knowledge = *LearningCoach(loaded, {all_sides}).knowledge_for({"learner", 8});
  for (Net& net : knowledge.nets) net.lead = 1;
  const ValueTables tables(rules, knowledge);
  auto learner = std::make_unique<LearnerBot>(rules);
  learner->use(tables);
  GreedyBot& explorer = learner->greedy();
  std::vector<std::unique_ptr<Bot>> bots;
  bots.push_back(with_guide(std::move(learner), explorer, rules));
  bots.push_back(with_guide(std::make_unique<SearchBot>(rules, tables, 150), explorer, rules));
  for (const char* name : {"greedy", "staller"}) bots.push_back(make_bot(name, rules));
  for (const Strategy& strategy : rules.strategies) bots.push_back(make_bot(strategy.id, rules));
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
    expect_no_peeking(*load_ruleset(file.text));
  }
}

TEST(Secrets, NorWithAnotherSidesMission) {
  test::Table table(
      {"end.missions=hidden", "tracks={t={},u={}}", "abilities.a.per_turn=1",
       "missions={m={text='M',if='t>9'},n={text='N',if='u>9'},o={text='O',if='hp<9'}}"});
  expect_no_peeking(
      *table.a("t += 1d2; target.t -= 1").b("if chance(50) { target.u -= 1 }").loaded());
}

}  // namespace
}  // namespace attrition::engine
