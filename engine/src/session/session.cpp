#include "session/session.hpp"

#include <utility>

#include "bots/bot.hpp"
#include "document/english.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "session/options.hpp"
#include "text/actions.hpp"

namespace attrition::engine {

Session::Session(std::shared_ptr<const LoadedRuleset> ruleset, std::uint64_t seed)
    : ruleset_(std::move(ruleset)), seed_(seed), game_(ruleset_->rules) {
  start(game_, seed);
}

void Session::apply(std::string_view action) { apply(read_action(game_, action)); }

void Session::apply(Action action) {
  engine::apply(game_, action);
  actions_.push_back(action);
  if (step() % interval_ == 0) keep_checkpoint();
}

void Session::keep_checkpoint() {
  // A long game keeps no more of them, only further apart.
  constexpr std::size_t most = 32;
  checkpoints_.emplace_back(game_);
  if (checkpoints_.size() < most) return;
  for (std::size_t index = 0; index < most / 2; ++index) {
    checkpoints_[index] = std::move(checkpoints_[2 * index + 1]);
  }
  checkpoints_.erase(checkpoints_.begin() + most / 2, checkpoints_.end());
  interval_ *= 2;
}

void Session::seek(Game& game, std::size_t step) const {
  if (step < interval_) {
    start(game, seed_);
  } else {
    game.restore(checkpoints_[step / interval_ - 1]);
  }
  for (std::size_t at = step - step % interval_; at < step; ++at) engine::apply(game, actions_[at]);
}

void Session::rewind(std::size_t step) {
  if (step > actions_.size()) {
    throw Error("option", fill_in("cannot rewind to step {}: the game is at step {}",
                                  {step, actions_.size()}));
  }
  seek(game_, step);
  actions_.resize(step);
  while (checkpoints_.size() > step / interval_) checkpoints_.pop_back();
  std::erase_if(notes_, [&](const SessionNote& note) { return note.step > step; });
}

std::vector<std::string> Session::legal() const {
  std::vector<Action> actions;
  list_legal(game_, actions);
  std::vector<std::string> texts;
  texts.reserve(actions.size());
  for (const Action action : actions) texts.push_back(action_text(game_, action));
  return texts;
}

std::vector<std::string> Session::script() const {
  Game game(game_.rules);
  seek(game, 0);
  std::vector<std::string> texts;
  texts.reserve(actions_.size());
  for (const Action action : actions_) {
    texts.push_back(action_text(game, action));
    engine::apply(game, action);
  }
  return texts;
}

Action Session::suggest(std::string_view bot, const Coach* coach) const {
  if (game_.over()) throw Error("action", "the game is over");
  if (bot.empty()) bot = default_bot(game_.rules.sides[game_.actor(to_act(game_)).side]);
  return engine::suggest(game_, *make_bot(bot, game_.rules, coach), mix(0, step()));
}

}  // namespace attrition::engine
