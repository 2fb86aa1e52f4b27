#include "learning/coach.hpp"

#include <list>
#include <map>
#include <mutex>

#include "attrition/error.hpp"
#include "bots/expedition/guide.hpp"
#include "document/strings.hpp"
#include "learning/search.hpp"
#include "loader/load.hpp"
#include "document/english.hpp"

namespace attrition::engine {

namespace {

/// To be raised whenever training comes out otherwise, so that no cache keeps the old result.
constexpr std::uint64_t training_edition = 1;
constexpr std::size_t most_cached_bytes = 48 << 20;

bool is_only_for_people(const Member& member) {
  constexpr std::array<std::string_view, 6> words{"name", "text", "description", "help", "image", "label"};
  return member.value.is(Node::Type::string) && std::find(words.begin(), words.end(), member.key) != words.end();
}

/// `has_own_keys` is for a table whose keys a designer chooses, and whose strings are expressions.
std::uint64_t digest_of(const Node& node, bool has_own_keys = false) {
  std::uint64_t digest = mix(salt(node.string()) + node.boolean(), static_cast<std::uint64_t>(node.integer()));
  for (const Node& item : node.items()) digest = mix(digest, digest_of(item));
  for (const Member& member : node.members()) {
    if (!has_own_keys && is_only_for_people(member)) continue;
    digest = mix(digest + salt(member.key), digest_of(member.value, member.key == "values" || member.key == "pay"));
  }
  return digest;
}

bool sets_a_number(std::string_view assignment) {
  const std::string_view value = assignment.substr(assignment.find('=') + 1);
  return !value.empty() && value.find_first_not_of("0123456789-_ ") == std::string_view::npos;
}

std::size_t bytes_in(const Knowledge& knowledge) {
  std::size_t rows = 0;
  for (const Net& net : knowledge.nets) rows += net.knots.size();
  return sizeof knowledge + rows * sizeof(Net::Row);
}

class Cache {
 public:
  std::shared_ptr<const Knowledge> find(const std::string& key) {
    const std::lock_guard lock(mutex_);
    const auto found = std::find_if(kept_.begin(), kept_.end(), [&](const auto& entry) { return entry.first == key; });
    if (found == kept_.end()) return nullptr;
    kept_.splice(kept_.begin(), kept_, found);
    return found->second;
  }

  std::shared_ptr<const Knowledge> keep(const std::string& key, Knowledge knowledge) {
    const std::lock_guard lock(mutex_);
    bytes_ += bytes_in(knowledge);
    kept_.emplace_front(key, std::make_shared<const Knowledge>(std::move(knowledge)));
    for (; bytes_ > most_cached_bytes && kept_.size() > 1; kept_.pop_back()) bytes_ -= bytes_in(*kept_.back().second);
    return kept_.front().second;
  }

  /// Whoever holds it is training that.
  std::shared_ptr<std::mutex> turn_for(const std::string& key) {
    const std::lock_guard lock(mutex_);
    std::erase_if(turns_, [](const auto& entry) { return entry.second.use_count() == 1; });
    return turns_.try_emplace(key, std::make_shared<std::mutex>()).first->second;
  }

 private:
  std::mutex mutex_;
  std::list<std::pair<std::string, std::shared_ptr<const Knowledge>>> kept_;  ///< The latest first.
  std::map<std::string, std::shared_ptr<std::mutex>> turns_;
  std::size_t bytes_ = 0;
};

Cache& cache() {
  static Cache one;
  return one;
}

/// A bot with the tables that it reads.
class TrainedBot final : public Bot {
 public:
  TrainedBot(const Ruleset& rules, const Knowledge& knowledge, const BotName& name) : tables_(rules, knowledge) {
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

  Action choose(Question& question, Generator& generator) override { return bot_->choose(question, generator); }

 private:
  ValueTables tables_;
  std::unique_ptr<Bot> bot_;
};

}  // namespace

TrainingHost& training_host() {
  static TrainingHost host;
  return host;
}

Course course_for(const Ruleset& rules, const BotName& name, Sides seats) {
  return {learning_sides(rules, seats), name.kind == "learner" ? static_cast<std::uint32_t>(name.number) : 0};
}

std::string training_key(const LoadedRuleset& ruleset, Course course) {
  std::uint64_t digest = mix(salt(ATTRITION_VERSION) + training_edition, std::uint64_t{course.games} << 8 | course.sides);
  for (const Member& section : ruleset.resolved.members()) {
    if (section.key != "controls" && !is_only_for_people(section)) digest = mix(digest + salt(section.key), digest_of(section.value));
  }
  const auto before = rules_before_small_changes(ruleset);
  return hex_digits(before ? mix(digest, salt(training_key(*before, course))) : digest);
}

std::shared_ptr<const LoadedRuleset> rules_before_small_changes(const LoadedRuleset& ruleset) {
  LoadOptions options = ruleset.options;
  if (std::erase_if(options.overrides, sets_a_number) == 0) return nullptr;
  options.probes.clear();
  LoadHooks hooks = authoring_hooks();
  hooks.warn = nullptr;
  try {
    auto before = build_ruleset_tree(ruleset.written, options, hooks);
    return before->rules.sides.size() == ruleset.rules.sides.size() ? before : nullptr;
  } catch (const Error&) {
    return nullptr;  // It needs those numbers.
  }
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
  const std::shared_ptr<std::mutex> turn = cache().turn_for(key);
  const std::lock_guard lock(*turn);
  const auto known = cached_knowledge(key);
  if (known && known->counts == Counts(ruleset.rules).size()) return known;

  const auto before = rules_before_small_changes(ruleset);
  const auto earlier = before ? knowledge_of(*before, course) : nullptr;
  const TrainingHost& host = training_host();
  auto learnt = std::make_shared<const Knowledge>(train(ruleset.rules, course, earlier.get(), host.workers, host.show_progress));
  cache_knowledge(key, *learnt);
  return learnt;
}

LearningCoach::LearningCoach(const LoadedRuleset& ruleset, const std::vector<std::string>& bots) : ruleset_(ruleset) {
  for (SideId side = 0; const std::string& bot : bots) {
    if (is_trained(bot, ruleset.rules)) seats_ |= only_side(side);
    ++side;
  }
}

std::unique_ptr<Bot> LearningCoach::make(const BotName& name) const {
  const Ruleset& rules = ruleset_.rules;
  return std::make_unique<TrainedBot>(rules, *knowledge_of(ruleset_, course_for(rules, name, seats_)), name);
}

}  // namespace attrition::engine
