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
  bool trains_elsewhere = false;  ///< See Untrained.
};

/// To be set before any training begins.
TrainingHost& training_host();

/// Thrown in place of training, where the host would rather have that done elsewhere.
struct Untrained {
  std::string key;  ///< For cache_knowledge().
  Node ruleset;     ///< Resolved.
  Course course;
  std::shared_ptr<const Knowledge> earlier;
};

/// Null if it has yet to be trained.
std::shared_ptr<const Knowledge> cached_knowledge(const std::string& key);
void cache_knowledge(const std::string& key, Knowledge knowledge);
/// Trains it if need be. Other threads that want the same wait for that.
std::shared_ptr<const Knowledge> knowledge_of(const LoadedRuleset& ruleset, Course course);

/// The sides whose bots must be trained, given a name for each side.
Sides trained_seats(const Ruleset& rules, const std::vector<std::string>& bots);

class LearningCoach final : public Coach {
 public:
  /// The players' sides learn as well as those of the course. A bot's name may set its games.
  /// With a `teacher`, which differs only in some numbers, the bots learn that ruleset instead.
  LearningCoach(const LoadedRuleset& ruleset, Course course, const LoadedRuleset* teacher = nullptr)
      : ruleset_(ruleset), course_(course), teacher_(teacher) {}

  [[nodiscard]] std::shared_ptr<const Knowledge> knowledge_for(const BotName& name) const;
  [[nodiscard]] std::unique_ptr<Bot> make(const BotName& name) const override;

 private:
  const LoadedRuleset& ruleset_;
  Course course_;
  const LoadedRuleset* teacher_;
};

}  // namespace attrition::engine
