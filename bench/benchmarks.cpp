// The native benchmarks. Each reports items a second, and bench/run.mjs turns those into ratios.

#include <benchmark/benchmark.h>

#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "attrition/attrition.hpp"
#include "document/json.hpp"
#include "expedition/charting.hpp"
#include "hand_written_duel.hpp"
#include "lab/simulation.hpp"
#include "loader/load.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"

namespace attrition::bench {
namespace {

using Overrides = std::vector<std::string>;

std::string reference_duel() {
  std::ostringstream text;
  text << std::ifstream(ATTRITION_SOURCE_DIR "/tests/rulesets/reference-duel.toml").rdbuf();
  return text.str();
}

/// Adds cards that are in no deck, up to this many kinds.
Overrides card_pool(int kinds) {
  Overrides cards;
  for (int kind = 8; kind < kinds; ++kind) {
    cards.push_back("cards.spare_" + std::to_string(kind) + "={cost=1, effect='damage 1'}");
  }
  return cards;
}

/// Nobody can fall, so every game lasts this long.
Overrides lasting(int rounds) {
  return {"actors.ada.hp=1000000", "actors.bo.hp=1000000", "draw.when_empty=reshuffle",
          "end.rounds=" + std::to_string(rounds)};
}

/// Every section that can be present and off.
Overrides all_off() {
  Overrides sections;
  for (const char* name :
       {"rest", "karta", "speed", "stamina", "reclaim", "weariness", "escalation", "narrator",
        "doom", "threat", "stress", "torch", "mood", "hunger"}) {
    sections.push_back(std::string(name) + ".enabled=false");
  }
  return sections;
}

void hand_written(benchmark::State& state) {
  DuelTotals totals;
  for ([[maybe_unused]] auto pass : state) totals = play_hand_written_duels(20'000, 1);
  const auto games = static_cast<double>(totals.games);
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(totals.actions));
  state.counters["games"] = games;
  state.counters["first_wins"] = static_cast<double>(totals.wins[0]) / games;
  state.counters["rounds"] = static_cast<double>(totals.rounds) / games;
  state.counters["actions"] = static_cast<double>(totals.actions) / games;
}

/// `simulate` as a program calls it. Items are actions.
void simulate(benchmark::State& state, const std::string& text, const Overrides& set,
              const SimulateOptions& options) {
  const Ruleset rules(text, {.set = set});
  std::string json;
  for ([[maybe_unused]] auto pass : state) json = rules.simulate(options);
  const engine::Node report = engine::read_json(json);
  const double games = report["games"].real();
  state.SetItemsProcessed(state.iterations() * report["actions"].integer());
  state.counters["games"] = games;
  state.counters["first_wins"] = report["wins"].members().front().value.real() / games;
  state.counters["rounds"] = report["rounds"]["mean"].real();
  state.counters["actions"] = report["actions"].real() / games;
}

SimulateOptions summary(std::uint64_t games, const char* bot = "random") {
  return {.games = games, .bots = {bot}, .summary = true};
}

SimulateOptions full(std::uint64_t games, const char* bot = "random") {
  return {.games = games, .bots = {bot}};
}

/// The duel through `list_legal` and `apply`, as any ruleset that is not flat is played.
void general_path(benchmark::State& state) {
  const auto loaded = engine::load_ruleset(reference_duel());
  engine::Game game(loaded->rules);
  engine::Generator generator(1);
  std::vector<engine::Action> legal;
  std::int64_t actions = 0;
  for ([[maybe_unused]] auto pass : state) {
    for (start(game, generator.next()); !game.over(); ++actions) {
      list_legal(game, legal);
      apply(game, legal[generator.below(legal.size())]);
    }
  }
  state.SetItemsProcessed(actions);
}

void copy_state(benchmark::State& state) {
  const auto loaded = engine::load_ruleset(reference_duel());
  engine::Game game(loaded->rules);
  engine::Game copy(loaded->rules);
  start(game, 1);
  for ([[maybe_unused]] auto pass : state) {
    copy.restore(game);
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations());
  state.counters["bytes"] = static_cast<double>(game.bytes_in_use());
}

/// Items are playouts.
void search(benchmark::State& state) {
  constexpr int nodes = 1000;
  const auto loaded = engine::load_ruleset(reference_duel(), {.overrides = {"mana.start=5"}});
  const auto bot = engine::make_bot("search:" + std::to_string(nodes), loaded->rules);
  engine::Game game(loaded->rules);
  start(game, 1);
  for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(suggest(game, *bot, 1));
  state.SetItemsProcessed(state.iterations() * nodes);
}

void load(benchmark::State& state, const std::string& text, const Overrides& set) {
  for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(Ruleset(text, {.set = set}));
  state.SetItemsProcessed(state.iterations());
}

void generate(benchmark::State& state, int rooms) {
  const auto loaded = engine::load_ruleset(
      show("disaster-dungeon"), {.overrides = {"dungeon.rooms=" + std::to_string(rooms)}});
  engine::Game game(loaded->rules);
  start(game, 1);
  for ([[maybe_unused]] auto pass : state) chart_dungeon(game);
  state.SetItemsProcessed(state.iterations());
}

BENCHMARK(hand_written);
BENCHMARK_CAPTURE(simulate, duel, reference_duel(), {}, summary(20'000));
BENCHMARK_CAPTURE(simulate, all_off, reference_duel(), all_off(), summary(20'000));
BENCHMARK_CAPTURE(simulate, full, reference_duel(), {}, full(20'000));
BENCHMARK_CAPTURE(simulate, greedy, reference_duel(), {}, summary(500, "greedy"));
BENCHMARK_CAPTURE(simulate, greedy_full, reference_duel(), {}, full(500, "greedy"));
BENCHMARK_CAPTURE(simulate, rule_heavy, show("breaking-point"), {}, summary(1000));
BENCHMARK_CAPTURE(simulate, rule_heavy_full, show("breaking-point"), {}, full(1000));
BENCHMARK_CAPTURE(simulate, rounds_90, reference_duel(), lasting(90), summary(2000));
BENCHMARK_CAPTURE(simulate, rounds_900, reference_duel(), lasting(900), summary(200));
BENCHMARK_CAPTURE(simulate, kinds_200, reference_duel(), card_pool(200), summary(2000));
BENCHMARK_CAPTURE(simulate, kinds_2000, reference_duel(), card_pool(2000), summary(2000));
BENCHMARK(general_path);
BENCHMARK(copy_state);
BENCHMARK(search);
BENCHMARK_CAPTURE(load, duel, reference_duel(), {});
BENCHMARK_CAPTURE(load, rule_heavy, show("breaking-point"), {});
BENCHMARK_CAPTURE(generate, rooms_20, 20);
BENCHMARK_CAPTURE(generate, rooms_200, 200);

}  // namespace
}  // namespace attrition::bench
