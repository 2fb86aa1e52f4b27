#include "lab/simulation.hpp"

#include <algorithm>

#include "bots/instinct.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "rules/playout.hpp"

namespace attrition::engine {

Simulation::Simulation(const Ruleset& rules, const std::vector<std::string>& bots,
                       std::uint64_t seed, const Coach* coach)
    : seed_(seed), game_(rules), observation_(rules), legal_(room_for_actions(rules)) {
  for (const std::string& name : bots) {
    if (name == "random") at_random_ |= only_side(static_cast<SideId>(bots_.size()));
    // A bot has no memory of play, so one can serve several sides.
    const auto first =
        static_cast<std::size_t>(std::find(bots.begin(), bots.end(), name) - bots.begin());
    bots_.push_back(first < bots_.size() ? bots_[first] : make_bot(name, rules, coach));
  }
}

const Game& Simulation::play(std::uint64_t index, Log* log, std::vector<Action>* actions) {
  const std::uint64_t seed = game_seed(seed_, index);
  Generator generator(mix(seed, salt("bots")));
  game_.log = log;
  start(game_, seed);
  const Sides unrecorded = actions == nullptr ? at_random_ : 0;
  while (play_at_random(game_, unrecorded, generator, legal_)) {
    list_legal(game_, legal_);
    Question question(game_, legal_, observation_);
    const Action action = bots_[game_.actor(to_act(game_)).side]->choose(question, generator);
    if (actions != nullptr) actions->push_back(action);
    if (log != nullptr) log->offer(legal_.size());
    apply(game_, action);
  }
  game_.log = nullptr;
  return game_;
}

void Simulation::run(std::uint64_t first, std::uint64_t last, Summary& summary) {
  for (std::uint64_t index = first; index < last; ++index) summary.add(play(index), index);
}

}  // namespace attrition::engine
