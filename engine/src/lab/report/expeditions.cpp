#include <array>

#include "document/english.hpp"
#include "expedition/expedition.hpp"
#include "lab/report/sections.hpp"
#include "lab/statistics.hpp"

// How expeditions end, and what they cost.

namespace attrition::engine {
namespace {

class ExpeditionCounter final : public Counter {
 public:
  explicit ExpeditionCounter(Tally& tally) {
    for (std::size_t fate = 0; fate < shares_.size(); ++fate) {
      shares_[fate] = &tally.bars(fill_in("expeditions.{}", {fate_names[fate]}));
    }
    fates_ = &tally.bars("expeditions.fates");
    fights_ = &tally.bars("expeditions.fights_won");
    losses_ = &tally.bars("expeditions.heroes_lost");
  }

  void finish(const Game& game, std::uint64_t number) override {
    const ExpeditionCounts& counts = expedition_of(game).counts;
    const auto& [completed, retreated, wiped] = counts.fates;
    for (std::size_t fate = 0; fate < shares_.size(); ++fate) {
      const std::uint32_t count = counts.fates[fate];
      // A campaign's expeditions are not independent, so each game counts as one pool.
      PooledRate::add(*shares_[fate], count, completed + retreated + wiped);
      if (count > 0) fates_->add(static_cast<std::int64_t>(fate), number, count);
    }
    fights_->add(counts.fights_won, number);
    losses_->add(counts.heroes_lost, number);
  }

 private:
  std::array<Bars*, fate_names.size()> shares_{};
  Bars* fates_;
  Bars* fights_;
  Bars* losses_;
};

std::unique_ptr<Counter> count_expeditions(const Ruleset& rules, Tally& tally) {
  return rules.dungeon ? std::make_unique<ExpeditionCounter>(tally) : nullptr;
}

/// A table of how many games had each number of something, and the mean.
Estimate write_count_table(Answer& answer, const Tally& tally, const char* id, const char* title) {
  const Bars& bars = tally.bars(fill_in("expeditions.{}", {id}));
  answer.table(id, title);
  for (const Bar& bar : bars.all()) {
    answer.row({{id, bar.key},
                {"games", bar.count},
                {"share", rate_of(bar.count, bars.total()).to_node()},
                {"examples", examples_of(bar)}});
  }
  return mean_of(bars);
}

void write_expeditions(const Ruleset& rules, const Tally& tally, Answer& answer) {
  if (!rules.dungeon) return;
  constexpr std::array ids{"completed", "retreated", "wiped_out"};
  constexpr std::array names{"Completed", "Retreated", "Wiped out"};
  Node figures = Node::table();
  std::array<Estimate, ids.size()> shares;
  answer.table("expeditions", "How expeditions end");
  for (std::size_t fate = 0; fate < ids.size(); ++fate) {
    const Bar bar = tally.bars("expeditions.fates")[static_cast<std::int64_t>(fate)];
    shares[fate] = PooledRate::of(tally.bars(fill_in("expeditions.{}", {fate_names[fate]})));
    figures.add(ids[fate], bar.count);
    answer.row({{"id", ids[fate]},
                {"name", names[fate]},
                {"expeditions", bar.count},
                {"share", shares[fate].to_node()},
                {"examples", examples_of(bar)}});
  }
  const Estimate fights = write_count_table(answer, tally, "fights_won", "Fights won in a game");
  const Estimate losses = write_count_table(answer, tally, "heroes_lost", "Heroes lost in a game");
  figures.add("fights_won", fights.to_node());
  figures.add("heroes_lost", losses.to_node());
  answer.field("expeditions", std::move(figures));
  if (!shares[0].is_known()) return;
  answer.finding(
      fill_in("Of the expeditions, {} are completed, {} end in retreat and {} are wiped out.",
              {shares[0].text(), shares[1].text(), shares[2].text()}));
  answer.finding(fill_in("On average a game sees {} fights won and {} heroes lost.",
                         {fights.text(), losses.text()}));
}

}  // namespace

ReportSection expeditions_section() { return {count_expeditions, write_expeditions}; }

}  // namespace attrition::engine
