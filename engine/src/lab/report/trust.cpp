#include "lab/report/trust.hpp"

#include <cmath>

#include "document/english.hpp"
#include "lab/statistics.hpp"

namespace attrition::engine {

namespace {

constexpr std::uint64_t games_on_trial = 50;
constexpr std::uint64_t fewest_on_trial = 30;

std::string bars_of_trial(SideId side) { return fill_in("over_random.{}", {side}); }

}  // namespace

std::vector<SideId> sides_on_trial(const Setup& setup) {
  const Ruleset& rules = setup.ruleset->rules;
  std::vector<SideId> sides = players_of(rules);
  std::erase_if(sides, [&](SideId side) {
    const std::string& bot = setup.bots[side];
    return bot == "random" || bot == "pass" || bot == "staller" || rules.sides[side].goal;
  });
  return sides;
}

void set_up_random_stand_ins(const Setup& setup, Simulators& simulators) {
  for (const SideId side : sides_on_trial(setup)) {
    Simulator::Lineup lineup{setup.bots};
    lineup.bots[side] = "random";
    simulators.emplace_back(setup.ruleset, setup, lineup);
  }
}

int lead_for(SideId side, const Game& game, const Game& other) {
  const auto points = [&](const Game& played) {
    const Outcome outcome = outcome_of(played);
    return outcome == side ? 2 : outcome == tied ? 1 : 0;
  };
  return std::clamp(points(game) - points(other), -1, 1);
}

void try_random_stand_ins(const Game& played, std::uint64_t number, std::span<const SideId> sides,
                          Simulators& simulators, Tally& tally) {
  if (number >= games_on_trial) return;
  for (std::size_t index = 1; const SideId side : sides) {
    const Game& stand_ins = simulators[index++].simulation.play(number);
    tally.bars(bars_of_trial(side)).add(lead_for(side, played, stand_ins), number);
  }
}

bool is_no_gain(const Bars& changes) {
  const auto gained = static_cast<double>(changes[1].count);
  const auto lost = static_cast<double>(changes[-1].count);
  return gained - lost <= std::sqrt(gained + lost);
}

void write_trust(const Setup& setup, const Tally& tally, Answer& answer) {
  const Ruleset& rules = setup.ruleset->rules;
  bool is_greedy = false;
  for (const SideId side : sides_on_trial(setup)) {
    is_greedy |= setup.bots[side] == "greedy";
    const Bars& changes = tally.bars(bars_of_trial(side));
    if (changes.total() < fewest_on_trial || !is_no_gain(changes)) continue;
    answer.caveat(
        fill_in("As {}, the {} bot does no better than random play, over {}. Either choices hardly "
                "matter, or it has not understood the game.",
                {rules.sides[side].name, setup.bots[side], games_text(changes.total())}));
  }
  if (2 * tally.summary.unfinished > tally.summary.games)
    answer.caveat(
        "These bots leave most games unfinished, so the figures say little about the game.");
  if (is_greedy)
    answer.caveat(
        "This is a first look: the greedy bot sees one action ahead. The learner's figures may be "
        "very different.");
}

}  // namespace attrition::engine
