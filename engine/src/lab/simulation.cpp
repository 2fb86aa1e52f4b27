#include "lab/simulation.hpp"

#include <algorithm>

#include "bots/instinct.hpp"
#include "learning/practice.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "rules/playout.hpp"
#include "state/piles.hpp"

namespace attrition::engine {

namespace {

SideId holder_of(const Game& game, CardId kind) {
  for (Slot slot = 0; slot < game.slots_used; ++slot) {
    if (find_kind(game, game.row(slot).all(), kind) >= 0) return game.actor(slot).side;
  }
  return no_side;
}

}  // namespace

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
  const bool has_handicap = handicap.kind != Handicap::Kind::none;
  if (has_handicap) put_in_blank(game_, handicap);
  blank_holder = no_side;
  effort = 0;
  std::vector<Choice>* const remembered =
      is_time_to_pause_
          ? &choices_[mix(index, has_handicap ? handicap.card << 8 | (handicap.side + 1) : 0)]
          : nullptr;
  const Sides unrecorded = actions == nullptr && !has_handicap ? at_random_ : 0;
  for (std::size_t choices = 0; play_at_random(game_, unrecorded, generator, legal_); ++choices) {
    if (handicap.kind == Handicap::Kind::shared_blank && blank_holder == no_side)
      blank_holder = holder_of(game_, handicap.blank);
    list_legal(game_, legal_);
    const Action action = choose(generator, remembered, choices);
    if (actions != nullptr) actions->push_back(action);
    if (log != nullptr) log->offer(legal_.size());
    apply(game_, action);
  }
  effort = effort_of_game(game_, effort);
  game_.log = nullptr;
  return game_;
}

inline Action Simulation::choose(Generator& generator, std::vector<Choice>* remembered,
                                 std::size_t index) {
  const SideId side = game_.actor(to_act(game_)).side;
  const CardId banned = handicap.banned_for(side);
  if (banned != no_id) drop_banned(game_, banned, legal_);
  effort += effort_of_asking(game_, legal_.size());
  if (remembered != nullptr && index < remembered->size()) {
    const Choice& made = (*remembered)[index];
    generator = made.after;
    effort += made.effort;
    return made.action;
  }
  Question question(game_, legal_, observation_);
  question.banned = banned;
  const Action action = bots_[side]->choose(question, generator);
  effort += question.effort;
  if (remembered != nullptr) {
    remembered->push_back({action, generator, question.effort});
    if (is_time_to_pause_()) throw Paused{};
  }
  return action;
}

void Simulation::pause_when(std::function<bool()> is_time) {
  is_time_to_pause_ = std::move(is_time);
  choices_.clear();
}

void Simulation::run(std::uint64_t first, std::uint64_t last, Summary& summary) {
  for (std::uint64_t index = first; index < last; ++index) summary.add(play(index), index);
}

}  // namespace attrition::engine
