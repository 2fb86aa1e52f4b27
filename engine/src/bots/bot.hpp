#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "observe/observation.hpp"
#include "state/action.hpp"
#include "state/luck.hpp"

namespace attrition::engine {

/// What a bot is asked. It shows the game only as an observation, made when first wanted.
class Question {
 public:
  Question(const Game& game, std::span<const Action> legal_actions, Observation& scratch)
      : legal(legal_actions), game_(game), observation_(scratch) {}

  const Observation& observe();

  std::span<const Action> legal;  ///< Never empty.

 private:
  const Game& game_;
  Observation& observation_;
  bool observed_ = false;
};

/// A player. Its choice depends only on the question and the generator: it has no memory of play.
class Bot {
 public:
  virtual ~Bot() = default;
  virtual Action choose(Question& question, Generator& generator) = 0;
};

struct BotKind {
  std::string_view name;
  std::string_view description;
  std::unique_ptr<Bot> (*make)(const Ruleset& rules);
};

std::span<const BotKind> bot_kinds();

/// `search:2000` gives that bot its budget of nodes. Throws an Error with code `option` if there is
/// no such bot.
std::unique_ptr<Bot> make_bot(std::string_view name, const Ruleset& rules);

/// What the bot would do in the place of whoever is to act. The game must not be over.
Action suggest(const Game& game, Bot& bot, std::uint64_t seed);

}  // namespace attrition::engine
