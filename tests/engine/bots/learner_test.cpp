#include <gmock/gmock.h>

#include <map>
#include <thread>

#include "bots/expedition/guide.hpp"
#include "document/english.hpp"
#include "lab/asking.hpp"
#include "lab/simulation.hpp"
#include "learning/coach.hpp"
#include "learning/search.hpp"
#include "learning/training_key.hpp"
#include "rules/driver.hpp"
#include "support/table.hpp"

namespace attrition::engine {
namespace {

std::string trained(const Ruleset& rules, Course course, const Workers& workers = {}) {
  Trainer trainer(rules, course, nullptr, workers);
  while (!trainer.training().done()) trainer.step();
  return to_bytes(trainer.training().knowledge());
}

// tests/js/determinism.test.js pins the same checksum as WebAssembly. A change here must raise
// `training_edition`.
TEST(Training, GivesTheSameWeightsOnEveryTarget) {
  const std::string bytes = trained(changed("reference-duel")->rules, {3, 200});
  std::uint64_t checksum = 0;
  for (const unsigned char byte : bytes.substr(0, sizeof checksum)) checksum = checksum << 8 | byte;
  EXPECT_EQ(hex_digits(checksum), "f8f75be7092b8592");
}

TEST(Training, GivesTheSameWeightsOnAnyNumberOfThreads) {
  const auto ruleset = changed("reference-duel");
  const Workers three{3, [](const std::function<void(int)>& work) {
                        const std::jthread second(work, 1);
                        const std::jthread third(work, 2);
                        work(0);
                      }};
  EXPECT_TRUE(trained(ruleset->rules, {3, 200}) == trained(ruleset->rules, {3, 200}, three));
}

TEST(Training, GivesSeatsThatStartAlikeOneNet) {
  const auto nets_agree = [](const std::string& cards) {
    const auto ruleset = changed("reference-duel", {"actors.ada.cards={jab=10}",
                                                    "actors.bo.cards=" + cards, "cards.idle={}"});
    const auto knowledge = knowledge_of(*ruleset, {3, 16});
    return knowledge->nets[0].knots == knowledge->nets[1].knots;
  };
  EXPECT_TRUE(nets_agree("{jab=10}"));
  EXPECT_TRUE(nets_agree("{jab=9,idle=1}"));
  EXPECT_FALSE(nets_agree("{jab=5,idle=5}"));
}

/// Adds up what Counts::compare() says, by the first seat's numbering.
struct SeenCounts {
  std::vector<int> renumbering;
  std::map<int, int> counts;

  void add(int count, int change) { counts[renumbering[count]] += change; }
  void set(int count, int number) { counts[renumbering[count]] = number; }
};

TEST(Counts, AreTheSameFromEachOfThreeLikeSeats) {
  const auto seen_from = [](SideId side) {
    std::vector<std::string> overrides{
        "sides=[{id='a',actors=['ada']},{id='b',actors=['bo']},{id='c',actors=['cy']}]",
        "tracks.gold={scope='side',start=3}", "piles.stock={scope='side',cards={x=2}}"};
    const std::array<std::string_view, 3> actors{"ada", "bo", "cy"};
    for (int place = 0; place < 3; ++place)
      overrides.push_back(fill_in("actors.{}={hp={}}", {actors[(side + place) % 3], 10 + place}));
    const auto ruleset = changed("bare", overrides);
    const Game empty(ruleset->rules);
    Game game(ruleset->rules);
    start(game, 1);
    const Counts counts(ruleset->rules);
    SeenCounts seen{counts.seen_by(side)};
    counts.compare(empty, game, side, true, seen);
    std::multimap<int, int> hp_and_gold;
    for (const auto& [count, number] : seen.counts) {
      if (number >= 3) hp_and_gold.emplace(count, number);
    }
    return hp_and_gold;
  };
  EXPECT_GE(seen_from(0).size(), 9);
  EXPECT_EQ(seen_from(1), seen_from(0));
  EXPECT_EQ(seen_from(2), seen_from(0));
}

TEST(Training, ThrowsAwayWhatIsDamaged) {
  std::string bytes = trained(changed("reference-duel")->rules, {1, 8});
  EXPECT_FALSE(knowledge_from(bytes.substr(0, bytes.size() / 2)).has_value());
  bytes[bytes.size() / 2] ^= 1;
  EXPECT_FALSE(knowledge_from(bytes).has_value());
  EXPECT_FALSE(knowledge_from("").has_value());
}

TEST(Training, IsCachedByTheRulesAndNotByTheirNames) {
  const auto key = [](std::vector<std::string> overrides) {
    return training_key(*changed("reference-duel", std::move(overrides)), {3});
  };
  EXPECT_EQ(key({}), key({"cards.jab.name='Poke'", "description='Another'"}));
  EXPECT_NE(key({}), key({"cards.jab.cost=2"}));
  EXPECT_NE(key({}), key({"cards.jab.effect='damage 2'"}));
}

TEST(Training, StartsFromWhatItKnewAfterANumberHasChanged) {
  const Course course{3, 100};
  EXPECT_EQ(knowledge_of(*changed("reference-duel", {"actors.bo.hp=35"}), course)->games, 120);
  EXPECT_EQ(knowledge_of(*changed("reference-duel", {"cards.jab.effect='heal 1'"}), course)->games,
            100);
}

std::int64_t wins_of_red(const std::vector<std::string>& overrides, const std::string& bot) {
  const std::string options =
      fill_in(R"({"games":20,"summary":true,"bots":["pass","red={}"]})", {bot});
  return answer_to(idle_table(overrides), "simulate", options)["wins"]["red"].integer();
}

/// Three pieces that do nothing alone, in a hand with a tempting waste of the turn.
const std::vector<std::string> puzzle{"draw={opening='all',per_turn=0}",
                                      "end.rounds=3",
                                      "turn.max_plays=1",
                                      "tracks.ready={}",
                                      "actors.ada.cards={x=1,y=1,z=1,poke=3}",
                                      "cards.poke.effect='damage 2'",
                                      "cards.x.effect='ready = 1'",
                                      "cards.y.effect='if ready == 1 { ready = 2 }'",
                                      "cards.z.effect='if ready == 2 { damage 30 }'"};

TEST(Learner, FindsAPlanThatGreedyDoesNot) {
  EXPECT_EQ(wins_of_red(puzzle, "greedy"), 0);
  EXPECT_EQ(wins_of_red(puzzle, "learner:3000"), 20);
}

TEST(Learner, PlaysThreeSidesAndBeatsRandomInEachSeat) {
  const auto ruleset = changed(
      "reference-duel",
      {"sides=[{id='red',actors=['ada']},{id='blue',actors=['bo']},{id='green',actors=['bo']}]"});
  const Node report = answer_to(
      ruleset, "simulate", R"({"games":100,"summary":true,"bots":["random","green=learner:600"]})");
  EXPECT_GE(report["wins"]["green"].integer(), 55);
}

TEST(Search, FightsWellInADungeonThoughItsNetSaysNothing) {
  const auto ruleset = changed("disaster-dungeon");
  const Ruleset& rules = ruleset->rules;
  Knowledge knowledge = Training(rules, {1, 1}).knowledge();
  knowledge.nets[0].output = {};
  const ValueTables tables(rules, knowledge);
  struct SilentCoach final : Coach {
    SilentCoach(const Ruleset& given, const ValueTables& silent) : rules(given), tables(silent) {}
    [[nodiscard]] std::unique_ptr<Bot> make(const BotName& /*name*/) const override {
      auto search = std::make_unique<SearchBot>(rules, tables, 50);
      GreedyBot& explorer = search->greedy();
      return with_guide(std::move(search), explorer, rules);
    }
    const Ruleset& rules;
    const ValueTables& tables;
  };
  const SilentCoach coach(rules, tables);
  Summary summary;
  Simulation(rules, {"search", "greedy"}, 1, &coach).run(0, 40, summary);
  EXPECT_GT(summary.wins[0], 15);
}

TEST(Greedy, AttacksAVitalActorBeforeItsMinion) {
  EXPECT_EQ(wins_of_red({"sides=[{id='red',actors=['ada']},{id='blue',actors=['imp','bo']}]",
                         "actors.imp.hp=8", "actors.bo.hp=12", "actors.bo.vital=true",
                         "actors.ada.abilities=['a']", "abilities.a={effect='damage 4',per_turn=1}",
                         "end.rounds=3"},
                        "greedy"),
            20);
}

TEST(Greedy, PlaysACardThatOnlyStaysToBeCounted) {
  EXPECT_EQ(wins_of_red({"draw={opening='all',per_turn=0}", "end.rounds=3",
                         "actors.ada.cards=['x','y']", "cards.x={stays=true,tags=['key']}",
                         "cards.y.effect='damage 30 * count(active where card_is(key))'"},
                        "greedy"),
            20);
}

TEST(Greedy, GoesOnToALaterPhase) {
  EXPECT_EQ(
      wins_of_red({"turn.phases=['plan','fight']", "end.rounds=1", "actors.ada.abilities=['a']",
                   "abilities.a={effect='damage 30',phase='fight'}"},
                  "greedy"),
      20);
}

TEST(Greedy, StrikesAlthoughThatHandsARestingHeroABlank) {
  EXPECT_EQ(
      wins_of_red({"rest={who='blue',negate=false}", "end.rounds=10", "actors.bo.cards={y=8}",
                   "cards.y.effect='armor += 1'", "actors.ada.abilities=['a']",
                   "abilities.a={effect='pierce 3; create 2 x in discard for target',per_turn=1}"},
                  "greedy"),
      20);
}

}  // namespace
}  // namespace attrition::engine
