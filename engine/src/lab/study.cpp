#include "lab/study.hpp"

#include <algorithm>
#include <tuple>

#include "document/english.hpp"
#include "document/utf8.hpp"
#include "lab/report/report.hpp"
#include "learning/coach.hpp"
#include "text/unknown.hpp"

namespace attrition::engine {

namespace {

Simulation simulation_of(const LoadedRuleset& ruleset, const Setup& setup,
                         const Simulator::Lineup& lineup) {
  const Ruleset& rules = ruleset.rules;
  const std::vector<std::string> usual = setup.bots_for(rules);
  const std::vector<std::string>& bots = lineup.bots.empty() ? usual : lineup.bots;
  Course course = setup.course;
  course.sides = trained_seats(rules, usual) | trained_seats(rules, bots);
  const LearningCoach coach(ruleset, course, lineup.teacher);
  return {rules, bots, setup.seed, &coach};
}

}  // namespace

std::vector<std::string> Setup::bots_for(const Ruleset& rules) const {
  std::vector<std::string> names = bots;
  for (SideId side = 0; std::string & name : names) {
    if ((own_bots & only_side(side)) != 0) name = default_bot(rules.sides[side]);
    ++side;
  }
  return names;
}

std::vector<SideId> players_of(const Ruleset& rules) {
  const bool has_any = std::any_of(rules.sides.begin(), rules.sides.end(),
                                   [](const SideKind& side) { return side.player; });
  std::vector<SideId> players;
  for (SideId side = 0; side < rules.sides.size(); ++side) {
    if (rules.sides[side].player || !has_any) players.push_back(side);
  }
  return players;
}

Simulator::Simulator(std::shared_ptr<const LoadedRuleset> given, const Setup& setup,
                     const Lineup& lineup)
    : ruleset(std::move(given)), simulation(simulation_of(*ruleset, setup, lineup)) {}

std::vector<std::string> probes_with_measures(std::vector<std::string> probes,
                                              const std::vector<std::string>& measures) {
  probes.resize(first_measure, "true");
  probes.insert(probes.end(), measures.begin(), measures.end());
  return probes;
}

Study::Study(Setup setup, std::vector<std::string> probes)
    : setup_(std::move(setup)), probes_(std::move(probes)) {
  if (setup_.measures.empty()) return;
  probes_ = probes_with_measures(std::move(probes_), setup_.measures);
  std::ignore = ruleset_with({});  // A bad measure is refused now, not by some worker.
}

std::optional<Batch> Study::next(std::uint64_t games, std::span<const std::uint64_t> held_up) {
  const auto is_held_up = [&](const Waiting& waiting) {
    return std::any_of(held_up.begin(), held_up.end(), [&](std::uint64_t trial) {
      return set_up_like(trial) == set_up_like(waiting.left.trial);
    });
  };
  if (std::all_of(queue_.begin(), queue_.end(), is_held_up)) return {};
  // Trials take turns, in small batches at first, so that a whole chart appears early and slow
  // games are noticed before many are dealt. Turns soon grow longer, since a change of trial may
  // make a runner load another ruleset.
  for (turn_ %= queue_.size(); is_held_up(queue_[turn_]);) turn_ = (turn_ + 1) % queue_.size();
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
  plan_ahead();
}

Node Study::finish() {
  constexpr std::uint64_t size = 100'000;
  BatchRunner runner(*this);
  while (const std::optional<Batch> batch = next(size, {})) add(*batch, runner.play(*batch));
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

void Study::set_up(std::uint64_t /*trial*/, Simulators& simulators) const {
  simulators.emplace_back(ruleset_with({}), setup_);
}

std::shared_ptr<const LoadedRuleset> Study::ruleset_with(const Change& change) const {
  if (change.variants.empty() && change.overrides.empty() && probes_.empty()) return setup_.ruleset;
  LoadOptions options = setup_.ruleset->options;
  options.variants.insert(options.variants.end(), change.variants.begin(), change.variants.end());
  options.overrides.insert(options.overrides.end(), change.overrides.begin(),
                           change.overrides.end());
  std::vector<std::string> parts = change.variants;
  parts.insert(parts.end(), change.overrides.begin(), change.overrides.end());
  return ruleset_from(setup_.ruleset->written, std::move(options), run_together(parts, " "));
}

std::shared_ptr<const LoadedRuleset> Study::ruleset_from(const Node& written, LoadOptions options,
                                                         const std::string& name) const {
  options.probes = probes_;
  LoadHooks hooks = authoring_hooks();
  hooks.warn = nullptr;  // No answer shows them.
  auto changed = build_ruleset_tree(written, options, hooks);
  const std::vector<std::string_view> ours = ids_in(base_rules().sides);
  const std::vector<std::string_view> theirs = ids_in(changed->rules.sides);
  if (ours != theirs) {
    throw Error(
        "option",
        fill_in("{} changes the sides from {} to {}, so its games cannot be set beside others",
                {printable(name, 100), series({ours.begin(), ours.end()}),
                 series({theirs.begin(), theirs.end()})}));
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

void BatchRunner::set_up(std::uint64_t trial) {
  if (trial_ == study_.set_up_like(trial)) return;
  trial_.reset();
  paused_.reset();
  simulators_.clear();
  study_.set_up(trial, simulators_);
  trial_ = study_.set_up_like(trial);
}

Tallies BatchRunner::play(const Batch& batch) {
  set_up(batch.trial);
  paused_.reset();
  for (Simulator& simulator : simulators_) simulator.simulation.pause_when({});
  return study_.play(batch, simulators_);
}

std::optional<Tallies> BatchRunner::play_until(const Batch& batch,
                                               const std::function<bool()>& is_time) {
  set_up(batch.trial);
  is_time_to_pause_ = is_time;
  if (std::exchange(paused_, batch) != batch) {
    for (Simulator& simulator : simulators_)
      simulator.simulation.pause_when([this] { return is_time_to_pause_(); });
  }
  try {
    return study_.play(batch, simulators_);
  } catch (const Paused&) {
    return std::nullopt;
  }
}

}  // namespace attrition::engine
