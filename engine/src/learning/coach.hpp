#pragma once

#include "bots/bot.hpp"
#include "learning/training.hpp"
#include "loader/build.hpp"

namespace attrition::engine {

// Making the bots that must be trained first. What has been learnt is cached, and can always be
// thrown away: it depends on nothing but the ruleset and the course.

/// What a program lends to training. Each part is optional, and none changes the result.
struct TrainingHost {
  Workers workers;
  std::function<void(float)> show_progress;
  /// A cache that outlasts the program. `load` gives an empty string for what it lacks.
  std::function<std::string(const std::string& key)> load;
  std::function<void(const std::string& key, const std::string& bytes)> store;
};

/// To be set before any training begins.
TrainingHost& training_host();

/// The course that a trained bot needs in order to play these seats.
Course course_for(const Ruleset& rules, const BotName& name, Sides seats);

/// What the result of a course is cached under. Names and texts are no part of it.
std::string training_key(const LoadedRuleset& ruleset, Course course);

/// The ruleset without the overrides that only set a number, which training starts from. Null if
/// there are none.
std::shared_ptr<const LoadedRuleset> rules_before_small_changes(const LoadedRuleset& ruleset);

/// Null if it has yet to be trained.
std::shared_ptr<const Knowledge> cached_knowledge(const std::string& key);
void cache_knowledge(const std::string& key, Knowledge knowledge);

/// Trains it if need be. Other threads that want the same wait for that.
std::shared_ptr<const Knowledge> knowledge_of(const LoadedRuleset& ruleset, Course course);

class LearningCoach final : public Coach {
 public:
  /// `seats` are the sides that its bots are to play.
  LearningCoach(const LoadedRuleset& ruleset, Sides seats) : ruleset_(ruleset), seats_(seats) {}

  /// For a game in which each side has the bot of that name.
  LearningCoach(const LoadedRuleset& ruleset, const std::vector<std::string>& bots);

  [[nodiscard]] std::unique_ptr<Bot> make(const BotName& name) const override;

 private:
  const LoadedRuleset& ruleset_;
  Sides seats_ = 0;
};

}  // namespace attrition::engine
