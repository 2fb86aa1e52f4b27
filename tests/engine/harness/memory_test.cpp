#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "lab/simulation.hpp"
#include "learning/coach.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "ruleset/library.hpp"
#include "state/luck.hpp"
#include "support/table.hpp"

namespace {
thread_local std::size_t allocations = 0;
}

// The array and nothrow forms call these, except under AddressSanitizer, which brings its own and
// would object to a mixture.
#ifndef __SANITIZE_ADDRESS__
void* operator new(std::size_t size) {
  ++allocations;
  if (void* block = std::malloc(size > 0 ? size : 1)) return block;
  throw std::bad_alloc();
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
#endif

namespace attrition::test {
namespace {

TEST(Memory, StartingListingApplyingAndCopyingAllocateNothing) {
  for (const engine::LibraryFile& file : engine::shipped_rulesets()) {
    const auto loaded = engine::load_ruleset(file.text);
    if (allocations == 0) GTEST_SKIP() << "allocations are not counted in this build";
    engine::Game game(loaded->rules);
    engine::Game copy(loaded->rules);
    engine::Generator generator(1);
    std::vector<engine::Action> legal;
    legal.reserve(10'000);

    const std::size_t before = allocations;
    for (int action = 0; action < 5000; ++action) {
      if (action == 0 || game.over()) {
        start(game, generator.next());
        continue;
      }
      list_legal(game, legal);
      apply(game, legal[generator.below(static_cast<std::uint32_t>(legal.size()))]);
      copy.restore(game);
    }
    EXPECT_EQ(allocations, before) << file.name;
  }
}

TEST(Memory, BotsAllocateNothingOnceTheirListsHaveGrown) {
  for (const engine::LibraryFile& file : engine::shipped_rulesets()) {
    const auto loaded = engine::load_ruleset(file.text, {.overrides = {"end.max_rounds=6"}});
    if (allocations == 0) GTEST_SKIP() << "allocations are not counted in this build";
    const engine::LearningCoach coach(*loaded, {.games = 8});
    for (const char* bot : {"pass", "greedy", "staller", "search:4"}) {
      engine::Simulation simulation(loaded->rules, {loaded->rules.sides.size(), bot}, 1, &coach);
      simulation.play(0);
      const std::size_t before = allocations;
      simulation.play(0);
      EXPECT_EQ(allocations, before) << bot << " in " << file.name;
    }
  }
}

TEST(Memory, TheReferenceDuelsStateTakesNineCacheLines) {
  EXPECT_LE(Table().ruleset("reference-duel").play("end * 20").game().bytes_in_use(), 9 * 64U);
}

}  // namespace
}  // namespace attrition::test
