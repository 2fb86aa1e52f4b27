// The last round of a game that its own rules end, whatever the players do.

#include "document/algorithms.hpp"
#include "stall/summary/summarizer.hpp"

namespace attrition::engine::proof {

/// Follows the game's own counters from round to round, until no way leads on.
std::optional<std::int32_t> Summarizer::find_last_round() {
  constexpr std::int32_t longest_clock = 2'000;
  std::optional<std::int32_t> last;
  if (rules_.end.rounds < limits::result) last = std::max(1, rules_.end.rounds);
  bool reads_round = false;
  for (RuleId id = 0; id < rules_.rules.size(); ++id)
    reads_round |= is_of_round(id) && footprints_[id].reads.has(Fact::round);
  const bool can_end =
      possible_.uses(Verb::win) || possible_.uses(Verb::lose) || possible_.uses(Verb::tie);
  if (has_campaign(rules_) || !can_end) return last;

  Paths paths(1);
  for (const auto& [counter, start] : starts_) {
    if (counter.scope == Scope::game) paths.front().context.known[counter] = start;
  }
  const std::int64_t give_up_at = effort_.left - effort_.left / 8;
  for (std::int32_t round = 1; round < last.value_or(longest_clock) && effort_.left > give_up_at;
       ++round) {
    for (Path& path : paths) path.context.known[Counter{}] = Range::just(round);
    Paths next = run_round_rules(run_round_rules(paths, Trigger::round_start), Trigger::round_end);
    if (next.empty()) return round;
    const auto is_same = [](const Path& a, const Path& b) {
      return a.context.known == b.context.known;
    };
    if (!reads_round && std::equal(next.begin(), next.end(), paths.begin(), paths.end(), is_same))
      break;
    paths = std::move(next);
  }
  return last;
}

Paths Summarizer::run_round_rules(Paths paths, Trigger on) {
  // Before each rule, anything else may have moved a counter in the ways that it can.
  const auto allow_other_changes = [&](AbstractContext& context) {
    std::erase_if(context.known,
                  [](const auto& it) { return it.first.kind == Counter::Kind::pile; });
    for (auto& [counter, range] : context.known) {
      const auto ways = other_changes_.find(counter);
      if (counter.kind == Counter::Kind::round) continue;
      const Range usual = possible_.range(counter);
      if (ways != other_changes_.end() && ways->second.least < 0) range.least = usual.least;
      if (ways != other_changes_.end() && ways->second.most > 0) range.most = usual.most;
    }
  };
  const auto is_over = [&](const Path& path) {
    return any_of(path.context.known, [&](const auto& entry) {
      const std::vector<Mark>& marks = marks_[entry.first];
      return any_of(marks, [&](const Mark& mark) {
        return mark.limit == Mark::Limit::fatal && entry.second.within(mark.past());
      });
    });
  };
  for (const RuleId id : by_channel_[channel(on)]) {
    if (!is_of_round(id)) continue;
    for (Path& path : std::exchange(paths, {})) {
      Path next{.context = context_of(id, no_role, {}), .is_round_rule = true};
      next.context.known = std::move(path.context.known);
      allow_other_changes(next.context);
      Paths after = run_rule(std::move(next), id);
      std::erase_if(after, is_over);
      for (Path& each : after) each.changes.clear();
      gather(paths, std::move(after));
    }
  }
  return paths;
}

}  // namespace attrition::engine::proof
