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
  CardId banned = no_id;          ///< A card that the side may not gain, now or after a choice.
  std::uint64_t effort = 0;       ///< The bot adds what its answer cost, in about 10 ns.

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
  std::unique_ptr<Bot> (*make)(const Ruleset& rules) = nullptr;  ///< Null if it must be trained.
};

std::span<const BotKind> bot_kinds();

/// The side's own bot, or else `greedy`.
inline std::string_view default_bot(const SideKind& side) {
  return side.bot.empty() ? std::string_view("greedy") : side.bot;
}

/// `search:2000`, taken apart.
struct BotName {
  std::string_view kind;
  int number = 0;  ///< The nodes of `search`, or the games of `learner`, for which 0 is the usual.
};

/// Makes the bots that must be trained. Only the authoring library has one.
class Coach {
 public:
  [[nodiscard]] virtual std::unique_ptr<Bot> make(const BotName& name) const = 0;

 protected:
  ~Coach() = default;
};

/// The built-in bot that a name stands for, or that a strategy of that name falls back on. Throws
/// an Error with code `option` if there is no such bot.
BotName read_bot_name(std::string_view name, const Ruleset& rules);

/// False for an empty name.
bool is_trained(std::string_view name, const Ruleset& rules);

/// Throws as read_bot_name() does, and also for a trained bot without a coach.
std::unique_ptr<Bot> make_bot(std::string_view name, const Ruleset& rules,
                              const Coach* coach = nullptr);

/// What the bot would do in the place of whoever is to act. The game must not be over.
Action suggest(const Game& game, Bot& bot, std::uint64_t seed);

}  // namespace attrition::engine
