#include "lab/study.hpp"

#include <algorithm>

#include "document/english.hpp"
#include "document/utf8.hpp"
#include "lab/report/report.hpp"
#include "learning/coach.hpp"

namespace attrition::engine {

namespace {

Simulation simulation_of(const LoadedRuleset& ruleset, const Setup& setup) {
  const std::vector<std::string> bots = setup.bots_for(ruleset.rules);
  const LearningCoach coach(ruleset, bots);
  return {ruleset.rules, bots, setup.seed, &coach};
}

}  // namespace

std::vector<std::string> Setup::bots_for(const Ruleset& rules) const {
  std::vector<std::string> names = bots;
  for (SideId side = 0; std::string& name : names) {
    if ((own_bots & only_side(side)) != 0) name = default_bot(rules.sides[side]);
    ++side;
  }
  return names;
}

Simulator::Simulator(std::shared_ptr<const LoadedRuleset> given, const Setup& setup)
    : ruleset(std::move(given)), simulation(simulation_of(*ruleset, setup)) {}

std::optional<Batch> Study::next(std::uint64_t games) {
  if (queue_.empty()) return {};
  // Trials take turns, and start small: a whole chart then appears at once and sharpens, and a
  // trial whose games are slow shows it before it is handed many. Turns soon grow long, since
  // each may cost a runner the loading of a ruleset.
  turn_ %= queue_.size();
  Waiting& waiting = queue_[turn_];
  Batch batch = waiting.left;
  const std::uint64_t size = std::clamp<std::uint64_t>(games, 1, 16 + 3 * waiting.dealt);
  batch.last = std::min(batch.last, batch.first + size);
  waiting.dealt += size;
  waiting.left.first = batch.last;
  if (batch.last == waiting.left.last) {
    queue_.erase(queue_.begin() + static_cast<std::ptrdiff_t>(turn_));
  } else if (waiting.dealt >= waiting.quota) {
    waiting.quota = std::max<std::uint64_t>(1000, 16 * waiting.dealt);
    ++turn_;
  }
  ++out_;
  return batch;
}

void Study::add(const Batch& batch, const Tallies& tallies) {
  Tallies& totals = tallies_[batch.trial];
  totals.resize(tallies.size());
  for (std::size_t index = 0; index < tallies.size(); ++index) totals[index].merge(tallies[index]);
  played_ += batch.last - batch.first;
  --out_;
  review();
}

Node Study::finish() {
  constexpr std::uint64_t size = 100'000;
  BatchRunner runner(*this);
  while (const std::optional<Batch> batch = next(size)) add(*batch, runner.play(*batch));
  return answer();
}

void Study::schedule(Batch batch) {
  if (batch.first >= batch.last) return;
  queue_.push_back({batch});
  scheduled_ += batch.last - batch.first;
}

void Study::stop() {
  for (const Waiting& waiting : queue_) scheduled_ -= waiting.left.last - waiting.left.first;
  queue_.clear();
}

const Tally& Study::tally(std::uint64_t trial, std::size_t index) const {
  static const Tally nothing;
  const auto found = tallies_.find(trial);
  return found != tallies_.end() ? found->second[index] : nothing;
}

Rulesets Study::rulesets_of(std::uint64_t /*trial*/) const { return {setup_.ruleset}; }

std::shared_ptr<const LoadedRuleset> Study::ruleset_with(const Change& change) const {
  if (change.variants.empty() && change.overrides.empty() && probes_.empty()) return setup_.ruleset;
  LoadOptions options = setup_.ruleset->options;
  options.variants.insert(options.variants.end(), change.variants.begin(), change.variants.end());
  options.overrides.insert(options.overrides.end(), change.overrides.begin(),
                           change.overrides.end());
  options.probes = probes_;
  LoadHooks hooks = authoring_hooks();
  hooks.warn = nullptr;  // No answer shows them.
  auto changed = build_ruleset_tree(setup_.ruleset->written, options, hooks);

  const std::vector<SideKind>& sides = changed->rules.sides;
  const auto same_id = [](const SideKind& a, const SideKind& b) { return a.id == b.id; };
  if (!std::equal(sides.begin(), sides.end(), base_rules().sides.begin(), base_rules().sides.end(),
                  same_id)) {
    std::vector<std::string> parts = change.variants;
    parts.insert(parts.end(), change.overrides.begin(), change.overrides.end());
    throw Error("option", fill_in("{} changes the sides, so its games cannot be set beside others",
                                  {printable(run_together(parts, " "), 100)}));
  }
  return changed;
}

void Study::sign(Answer& answer) const {
  answer.field("seed", std::to_string(setup_.seed));
  Node& bots = answer.field("bots", Node::table());
  for (std::size_t side = 0; side < setup_.bots.size(); ++side) {
    bots.add(base_rules().sides[side].id, setup_.bots[side]);
  }
}

void Study::sign_with_caveats(Answer& answer) const {
  Summary all;
  for (const auto& [trial, tallies] : tallies_) {
    for (const Tally& one : tallies) all.merge(one.summary);
  }
  if (all.unfinished > 0) {
    answer.caveat(
        fill_in("A safety cap stopped {} of the {} played, unfinished. They count as long "
                "games, and as nobody's win.",
                {all.unfinished, games_text(all.games)}));
  }
  write_caveats(base_rules(), all.overflows, answer);
  sign(answer);
}

Tallies BatchRunner::play(const Batch& batch) {
  if (trial_ != batch.trial) {
    trial_.reset();
    simulators_.clear();
    for (const auto& ruleset : study_.rulesets_of(batch.trial)) {
      simulators_.emplace_back(ruleset, study_.setup());
    }
    trial_ = batch.trial;
  }
  return study_.play(batch, simulators_);
}

}  // namespace attrition::engine
