#include "learning/coach.hpp"

#include <list>
#include <map>
#include <mutex>

#include "bots/expedition/guide.hpp"
#include "learning/search.hpp"
#include "learning/training_key.hpp"

namespace attrition::engine {

namespace {

constexpr std::size_t most_cached_bytes = 48 << 20;

std::size_t bytes_in(const Knowledge& knowledge) {
  std::size_t rows = 0;
  for (const Net& net : knowledge.nets) rows += net.knots.size();
  return sizeof knowledge + rows * sizeof(Net::Row);
}

class Cache {
 public:
  std::shared_ptr<const Knowledge> find(const std::string& key) {
    const std::lock_guard lock(mutex_);
    const auto found = std::find_if(kept_.begin(), kept_.end(),
                                    [&](const auto& entry) { return entry.first == key; });
    if (found == kept_.end()) return nullptr;
    kept_.splice(kept_.begin(), kept_, found);
    return found->second;
  }

  std::shared_ptr<const Knowledge> keep(const std::string& key, Knowledge knowledge) {
    const std::lock_guard lock(mutex_);
    bytes_ += bytes_in(knowledge);
    kept_.emplace_front(key, std::make_shared<const Knowledge>(std::move(knowledge)));
    for (; bytes_ > most_cached_bytes && kept_.size() > 1; kept_.pop_back())
      bytes_ -= bytes_in(*kept_.back().second);
    return kept_.front().second;
  }

  /// The lock that a thread holds while it trains the bot with this key.
  std::shared_ptr<std::mutex> lock_for(const std::string& key) {
    const std::lock_guard lock(mutex_);
    std::erase_if(locks_, [](const auto& entry) { return entry.second.use_count() == 1; });
    return locks_.try_emplace(key, std::make_shared<std::mutex>()).first->second;
  }

 private:
  std::mutex mutex_;
  std::list<std::pair<std::string, std::shared_ptr<const Knowledge>>> kept_;  ///< The latest first.
  std::map<std::string, std::shared_ptr<std::mutex>> locks_;
  std::size_t bytes_ = 0;
};

Cache& cache() {
  static Cache one;
  return one;
}

/// A bot with the tables that it reads.
class TrainedBot final : public Bot {
 public:
  TrainedBot(const Ruleset& rules, const Knowledge& knowledge, const BotName& name)
      : tables_(rules, knowledge) {
    if (name.kind == "search") {
      auto search = std::make_unique<SearchBot>(rules, tables_, name.number);
      GreedyBot& explorer = search->greedy();
      bot_ = with_guide(std::move(search), explorer, rules);
    } else {
      auto learner = std::make_unique<LearnerBot>(rules);
      learner->use(tables_);
      GreedyBot& explorer = learner->greedy();
      bot_ = with_guide(std::move(learner), explorer, rules);
    }
  }

  Action choose(Question& question, Generator& generator) override {
    return bot_->choose(question, generator);
  }

 private:
  ValueTables tables_;
  std::unique_ptr<Bot> bot_;
};

}  // namespace

TrainingHost& training_host() {
  static TrainingHost host;
  return host;
}

std::shared_ptr<const Knowledge> cached_knowledge(const std::string& key) {
  if (auto known = cache().find(key)) return known;
  const TrainingHost& host = training_host();
  std::optional<Knowledge> stored = host.load ? knowledge_from(host.load(key)) : std::nullopt;
  return stored ? cache().keep(key, std::move(*stored)) : nullptr;
}

void cache_knowledge(const std::string& key, Knowledge knowledge) {
  if (const auto& store = training_host().store) store(key, to_bytes(knowledge));
  cache().keep(key, std::move(knowledge));
}

std::shared_ptr<const Knowledge> knowledge_of(const LoadedRuleset& ruleset, Course course) {
  const std::string key = training_key(ruleset, course);
  const std::shared_ptr<std::mutex> key_mutex = cache().lock_for(key);
  const std::lock_guard lock(*key_mutex);
  auto known = cached_knowledge(key);
  if (known && known->fits(Counts(ruleset.rules))) return known;

  const auto before = rules_before_small_changes(ruleset);
  const auto earlier = before ? knowledge_of(*before, course) : nullptr;
  const TrainingHost& host = training_host();
  if (host.trains_elsewhere) throw Untrained{key, ruleset.resolved, course, earlier};
  Trainer trainer(ruleset.rules, course, earlier.get(), host.workers);
  while (!trainer.training().done()) {
    trainer.step();
    if (host.show_progress) host.show_progress(trainer.training().progress());
  }
  cache_knowledge(key, trainer.training().knowledge());
  return std::make_shared<const Knowledge>(trainer.training().knowledge());
}

Sides trained_seats(const Ruleset& rules, const std::vector<std::string>& bots) {
  Sides seats = 0;
  for (SideId side = 0; const std::string& bot : bots) {
    if (is_trained(bot, rules)) seats |= only_side(side);
    ++side;
  }
  return seats;
}

std::shared_ptr<const Knowledge> LearningCoach::knowledge_for(const BotName& name) const {
  Course course = course_;
  course.sides = learning_sides(ruleset_.rules, course.sides);
  if (name.kind == "learner" && name.number != 0)
    course.games = static_cast<std::uint32_t>(name.number);
  if (teacher_ != nullptr) {
    auto taught = knowledge_of(*teacher_, course);
    if (taught->fits(Counts(ruleset_.rules))) return taught;
  }
  return knowledge_of(ruleset_, course);
}

std::unique_ptr<Bot> LearningCoach::make(const BotName& name) const {
  return std::make_unique<TrainedBot>(ruleset_.rules, *knowledge_for(name), name);
}

}  // namespace attrition::engine
