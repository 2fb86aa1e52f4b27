#include "lab/report/measures.hpp"

#include <bit>
#include "document/english.hpp"
#include "lab/study.hpp"
#include "machine/evaluator.hpp"

namespace attrition::engine {

namespace {

std::string bars_of_measure(std::size_t index) { return fill_in("measure.{}", {index}); }

/// To its first twelve bits, which bounds how many different numbers a tally keeps.
std::int32_t roughly(std::int32_t number) {
  const std::int32_t step =
      1 << std::max(
          0, static_cast<int>(std::bit_width(static_cast<std::uint32_t>(std::abs(number)))) - 12);
  return (number + (number < 0 ? -step : step) / 2) / step * step;
}

class MeasureCounter final : public Counter {
 public:
  MeasureCounter(const Ruleset& rules, Tally& tally) {
    for (std::size_t index = 0; first_measure + index < rules.probes.size(); ++index)
      bars_.push_back(&tally.bars(bars_of_measure(index)));
  }

  void finish(const Game& game, std::uint64_t number) override {
    for (std::size_t probe = first_measure; Bars * bars : bars_)
      bars->add(roughly(read_with_the_fallen(game, game.rules.probes[probe++])), number);
  }

 private:
  std::vector<Bars*> bars_;
};

}  // namespace

std::unique_ptr<Counter> count_measures(const Ruleset& rules, Tally& tally) {
  return rules.probes.size() > first_measure ? make_counter<MeasureCounter>(rules, tally) : nullptr;
}

Estimate mean_of_measure(const Tally& tally, std::size_t index) {
  return mean_of(tally.bars(bars_of_measure(index)));
}

void write_measures(const std::vector<std::string>& expressions, const Tally& tally,
                    Answer& answer) {
  MeasureList measures(expressions);
  measures.add(tally);
  for (std::size_t index = 0; index < measures.list().items().size(); ++index)
    answer.finding(fill_in("At the end, {} is {} on average.",
                           {expressions[index], mean_of_measure(tally, index).text()}));
  measures.write(answer);
}

void MeasureList::add(const Tally& tally, const Member* lead) {
  for (std::size_t index = 0; index < expressions_.size() && tally.summary.games > 0; ++index) {
    const Bars& bars = tally.bars(bars_of_measure(index));
    const Node mean = mean_of(bars).to_node();
    Node row = lead != nullptr ? Node::table({*lead}) : Node::table();
    row.add("expression", expressions_[index]);
    Node& entry = list_.push(row);
    for (const Member& part : mean.members()) entry.add(part.key, part.value);
    row.add("mean", mean);
    for (const auto& [key, rank] : {std::pair{"p5", 5}, {"median", 50}, {"p95", 95}}) {
      entry.add(key, percentile(bars, rank));
      row.add(key, percentile(bars, rank));
    }
    rows_.push(std::move(row));
  }
}

void MeasureList::write(Answer& answer) const {
  if (expressions_.empty()) return;
  answer.field("measures", list_);
  answer.table("measures", "Your measures, at the end of the game");
  for (const Node& row : rows_.items()) answer.row({}) = row;
}

}  // namespace attrition::engine
