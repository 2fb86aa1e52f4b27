#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "attrition/error.hpp"
#include "stall/stall.hpp"
#include "state/luck.hpp"
#include "support/table.hpp"

// Small rulesets made at random from parts that tempt a prover, each verdict checked another way.

namespace attrition::engine {
namespace {

using test::Words;

const Words sections = {"draw.per_turn=1",
                        "draw.when_empty=fatigue",
                        "draw.when_empty=lose",
                        "draw.when_empty=flip",
                        "draw.max_reshuffles=1",
                        "draw.discard_hand=true",
                        "draw.skip_first=true",
                        "draw.hand_limit=1",
                        "fatigue.step=0",
                        "mana={max=3}",
                        "mana={max=2,carry=true}",
                        "cards.x.cost=2",
                        "cards.y.lost=true",
                        "cards.y.stays=true",
                        "cards.x.charges=2",
                        "turn.min_plays=1",
                        "turn.max_plays=1",
                        "turn.commit=1",
                        "turn.end_if='t > 0'",
                        "rest={short=false}",
                        "rest={short=false,lose=0,min_discard=1}",
                        "speed={track=3}",
                        "speed={system='ticks',threshold=2}",
                        "end.rounds=3",
                        "end.if='t > 1 or g > 2'",
                        "end.if='turns > 2 and plays == 0'",
                        "end.last_side=false",
                        "doom={thresholds=[2,2]}",
                        "abilities.a.pay={t=1}"};
const Words effects = {"heal 1",
                       "heal 9",
                       "armor = 2",
                       "pierce 1 to self",
                       "damage 1 to enemies",
                       "draw 1",
                       "t += 1",
                       "t -= 1",
                       "t = 0",
                       "g += 1",
                       "g = t",
                       "g = 0",
                       "mana = 2",
                       "fatigue = 0",
                       "skips = 1",
                       "extra_turns = 1",
                       "end_turn",
                       "move all from discard to hand",
                       "move 1 from discard to deck",
                       "move 1 chosen from lost to hand",
                       "move 1 from hand to discard",
                       "if t >= 3 { lose }",
                       "if g == 4 { tie }",
                       "if turns > 3 { hp -= 1 }",
                       "if round % 3 == 0 { hp -= 1 }",
                       "if plays > 1 { heal 1 }",
                       "if mana > 2 { hp -= 1 }",
                       "hp -= min(t, 1)"};
const Words events = {"turn_start", "turn_end", "play", "draw", "damaged", "rest", "t >= 2"};
const Words game_effects = {"g += 1", "g += 1; if g > 3 { tie }", "if round > 4 { win for red }"};

std::vector<std::string> random_overrides(Generator& generator) {
  const auto any = [&](const Words& words) {
    return std::string(words[generator.below(static_cast<std::uint32_t>(words.size()))]);
  };
  std::vector<std::string> overrides{"tracks={t={},g={scope='game'}}",
                                     "actors.ada={hp=4,cards=['x','y','x'],abilities=['a']}",
                                     "actors.bo={hp=3,cards=['y']}",
                                     "draw.opening=2",
                                     "abilities.a={effect='" + any(effects) + "'}",
                                     "cards.x.effect='" + any(effects) + "'",
                                     "cards.y.effect='" + any(effects) + "'"};
  if (generator.below(2) == 0)
    overrides.emplace_back("draw={opening=1,shuffle=false,when_empty='fatigue'}");
  for (std::uint32_t left = generator.below(5); left > 0; --left)
    overrides.push_back(any(sections));
  std::string rules = "rules=[";
  for (std::uint32_t left = generator.below(3); left > 0; --left) {
    const std::string event = any(events);
    rules += "{on='" + event + "',do='" + any(effects) + "'},";
  }
  if (generator.below(3) == 0) rules += "{on='round_end',do='" + any(game_effects) + "'},";
  if (generator.below(3) == 0) rules += "{on='g >= 5',do='tie'},";
  overrides.push_back(rules + "]");
  return overrides;
}

Influence total_influence(const Ruleset& rules) {
  const Precision all{Precision::exact};
  return {.round = all,
          .values = std::vector(value_count + rules.tracks.size(), all),
          .mana_in_turn = true,
          .ordered = std::vector(pile_count + rules.piles.size(), true)};
}

/// None of these rulesets has any luck, so a true cycle can simply be played again and again.
bool goes_round_many_times(const Ruleset& rules, const SeededGame& found) {
  Uncapped play(rules);
  Game game(play.rules());
  play.start(game, found.seed);
  std::vector<Action> legal;
  const auto take = [&](Action action) {
    for (play.list(game, legal); !legal.empty() && legal.front() == Uncapped::wait;
         play.list(game, legal)) {
      play.apply(game, Uncapped::wait);
    }
    if (std::find(legal.begin(), legal.end(), action) == legal.end()) return false;
    play.apply(game, action);
    return true;
  };
  bool holds = std::all_of(found.actions.begin(), found.actions.end(), take);
  const auto lap = std::span(found.actions).last(found.cycle->actions);
  for (int laps = 0; laps < 40 && holds; ++laps) {
    if (lap.empty()) play.apply(game, Uncapped::wait);
    holds = std::all_of(lap.begin(), lap.end(), take) && !game.over();
  }
  return holds;
}

TEST(StallSoundness, EveryVerdictOnRandomRulesetsStandsUpToAnotherCheck) {
  constexpr std::int64_t nodes = 4'000;
  Generator generator(1);
  std::map<std::string, int> checked;
  for (int trial = 0; trial < 300; ++trial) {
    const std::vector<std::string> overrides = random_overrides(generator);
    SCOPED_TRACE(testing::PrintToString(overrides));
    std::shared_ptr<const LoadedRuleset> loaded;
    try {
      loaded = load_ruleset(test::ruleset_text("bare"), {.overrides = overrides});
    } catch (const Error&) {
      continue;
    }
    const Ruleset& rules = loaded->rules;
    const Stall stall = find_stall(rules, nodes);
    if (stall.measure) {
      ++checked["measure"];
      EXPECT_FALSE(stall.cycle);
      EXPECT_LE(stall.rounds, stall.measure->last_round);
    }
    if (stall.game.cycle) {
      ++checked["cycle"];
      EXPECT_TRUE(goes_round_many_times(rules, stall.game));
    }
    if (stall.is_longest) {
      Uncapped play(rules);
      const Exploration plain = explore(play, total_influence(rules), 2 * nodes, 10'000);
      checked["longest"] += plain.complete ? 1 : 0;
      EXPECT_FALSE(plain.cycle);
      EXPECT_TRUE(plain.complete ? plain.longest == stall.rounds : plain.longest <= stall.rounds);
    }
  }
  for (const char* check : {"measure", "cycle", "longest"}) EXPECT_GT(checked[check], 30) << check;
}

}  // namespace
}  // namespace attrition::engine
