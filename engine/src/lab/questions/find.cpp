#include <algorithm>
#include <span>

#include "document/english.hpp"
#include "lab/questions/questions.hpp"
#include "lab/report/report.hpp"
#include "lab/report/reporter.hpp"

namespace attrition::engine {
namespace {

/// Games are handed out in order, so once there are enough matches, and every batch that was out is
/// back, the first of them are known. Each fact about a match is a bar whose key is its number.
class GameSearch final : public Study {
 public:
  GameSearch(Setup given, const Condition& condition, std::uint64_t count)
      : Study(std::move(given), condition.probes()),
        ruleset_(ruleset_with({})),
        rules_(ruleset_->rules),
        condition_(condition),
        count_(count) {
    schedule({0, 0, setup().games});
  }

  void set_up(std::uint64_t /*trial*/, Simulators& simulators) const override {
    simulators.emplace_back(ruleset_, setup());
  }

  [[nodiscard]] Tallies play(const Batch& batch, Simulators& simulators) const override {
    Tallies tallies(1);
    Tally& found = tallies[0];
    Simulation& simulation = simulators[0].simulation;
    Reporter reporter(rules_, found, Reporter::Detail::summary);
    Matcher matcher(condition_);
    reporter.attach(matcher);
    std::uint64_t matches = 0;
    for (std::uint64_t number = batch.first; number < batch.last && matches < count_; ++number) {
      const Game& game = reporter.play(simulation, number);
      if (!matcher.match) continue;
      ++matches;
      const auto keep = [&](const char* fact, std::uint64_t value) {
        found.bars(fact).add({static_cast<std::int64_t>(number), value});
      };
      keep("rounds", game.round);
      keep("winner", game.result.winner);
      keep("cause", static_cast<std::uint64_t>(game.result.cause));
      keep("since", *matcher.match);
    }
    return tallies;
  }

  [[nodiscard]] Node answer() const override {
    const std::span<const Bar> all = matches();
    const std::span<const Bar> first = all.first(std::min<std::uint64_t>(all.size(), count_));
    const std::uint64_t searched = first.size() == count_ ? first.back().key + 1 : games_played();
    Answer answer;
    answer.finding(fill_in("Of {}{}, {} {}{}.",
                           {searched > 1 ? "the first " : "", games_text(searched),
                            first.empty() ? "none" : std::to_string(first.size()),
                            first.size() == 1 ? "ends" : "end", condition_.ending_text(rules_)}));
    answer.field("games", searched);
    write_caveats(rules_, 0, answer);
    sign(answer);

    answer.table("found", "Games found");
    for (const Bar& match : first) {
      const auto fact = [&](const char* name) { return tally(0).bars(name)[match.key].count; };
      Node& row = answer.row(
          {{"game", match.key},
           {"seed", std::to_string(game_seed(setup().seed, match.key))},
           {"winner", fact("winner") == no_side ? Node() : rules_.sides[fact("winner")].id},
           {"cause", rules_.words[fact("cause")]},
           {"rounds", match.count}});
      if (!condition_.ever.empty()) row.add("reached_in", fact("since"));
    }
    return answer.take();
  }

 private:
  [[nodiscard]] const std::vector<Bar>& matches() const { return tally(0).bars("rounds").all(); }

  void plan_ahead() override {
    if (matches().size() >= count_) stop();
  }

  std::shared_ptr<const LoadedRuleset> ruleset_;
  const Ruleset& rules_;
  Condition condition_;
  std::uint64_t count_;
};

}  // namespace

std::unique_ptr<Study> make_finding(Setup setup, const Condition& condition, std::uint64_t count) {
  return std::make_unique<GameSearch>(std::move(setup), condition, count);
}

}  // namespace attrition::engine
