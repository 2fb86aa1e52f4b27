#include "lab/study.hpp"

#include <algorithm>

#include "compile/compile.hpp"
#include "document/english.hpp"
#include "document/utf8.hpp"
#include "lab/report/report.hpp"

namespace attrition::engine {

std::optional<Batch> Study::next(std::uint64_t games) {
  if (queue_.empty()) return {};
  // Trials take turns, and start small: a whole chart then appears at once and sharpens, and a
  // trial whose games are slow shows it before it is handed many.
  turn_ %= queue_.size();
  Waiting& waiting = queue_[turn_];
  Batch batch = waiting.left;
  const std::uint64_t size = std::clamp<std::uint64_t>(games, 1, 16 + 3 * waiting.dealt);
  batch.last = std::min(batch.last, batch.first + size);
  waiting.dealt += size;
  waiting.left.first = batch.last;
  if (batch.last == waiting.left.last) {
    queue_.erase(queue_.begin() + static_cast<std::ptrdiff_t>(turn_));
  } else {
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
  while (const std::optional<Batch> batch = next(size)) add(*batch, play(*batch));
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

const Ruleset& Study::rules_with(const Change& change) const {
  if (change.variants.empty() && change.overrides.empty() && probes_.empty()) return base_rules();
  std::vector<std::string> key = change.variants;
  key.emplace_back();
  key.insert(key.end(), change.overrides.begin(), change.overrides.end());

  const std::lock_guard lock(loading_);
  if (const auto found = loaded_.find(key); found != loaded_.end()) return found->second;
  LoadOptions options = setup_.ruleset->options;
  options.variants.insert(options.variants.end(), change.variants.begin(), change.variants.end());
  options.overrides.insert(options.overrides.end(), change.overrides.begin(),
                           change.overrides.end());
  options.probes = probes_;
  const auto changed = load_ruleset_tree(setup_.ruleset->written, options);

  const std::vector<SideKind>& sides = changed->rules.sides;
  const auto same_id = [](const SideKind& a, const SideKind& b) { return a.id == b.id; };
  if (!std::equal(sides.begin(), sides.end(), base_rules().sides.begin(), base_rules().sides.end(),
                  same_id)) {
    throw Error("option", fill_in("{} changes the sides, so its games cannot be set beside others",
                                  {printable(run_together(key, " "), 100)}));
  }
  return loaded_.emplace(std::move(key), compile(changed->rules)).first->second;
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

}  // namespace attrition::engine
