#include "learning/valuer.hpp"

#include "ruleset/mix.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {

namespace {

/// Sums wrap round, so their order never matters.
void swap_row(Net::Row& units, const Net::Row& from, const Net::Row& to) {
  for (int unit = 0; unit < net_width; ++unit)
    units[unit] = static_cast<std::int16_t>(units[unit] - from[unit] + to[unit]);
}

void add_levels(std::span<const Net::Row> knots, std::vector<Net::Row>& levels) {
  levels.push_back(knots.front());
  for (std::size_t knot = 1; knot < knots.size(); ++knot) {
    const int steps = knot_levels[knot] - knot_levels[knot - 1];
    for (int step = 1; step <= steps; ++step) {
      const int share = 1024 * step / steps;
      Net::Row& row = levels.emplace_back();
      for (int unit = 0; unit < net_width; ++unit)
        row[unit] = static_cast<std::int16_t>(
            (knots[knot - 1][unit] * (1024 - share) + knots[knot][unit] * share + 512) >> 10);
    }
  }
}

}  // namespace

ValueTables::ValueTables(const Ruleset& rules, const Knowledge& knowledge)
    : counts(rules), yardstick(knowledge.yardstick), scales(1), usual_levels(1) {
  std::vector<std::uint16_t> input_of(counts.size());
  std::uint16_t levels = 0;
  for (const Input& input : knowledge.inputs) {
    input_of[input.count] = static_cast<std::uint16_t>(scales.size());
    scales.push_back(
        {input.lowest, levels, input.shift, static_cast<std::uint8_t>(input.levels() - 1)});
    usual_levels.push_back(levels + knot_levels[input.usual]);
    levels += input.levels();
  }
  for (SideId id = 0; id < rules.sides.size(); ++id) {
    const Net& net = knowledge.nets[id];
    OfSide& side = sides[id] = {{}, {}, net.bias, net.output, net.lead};
    for (const int count : counts.seen_by(id)) side.input_of.push_back(input_of[count]);
    if (net.knots.empty()) continue;
    side.levels.reserve(levels);
    for (std::size_t first = 0; const Input& input : knowledge.inputs)
      add_levels(
          std::span(net.knots).subspan(std::exchange(first, first + input.knots), input.knots),
          side.levels);
    for (const Scale& scale : std::span(scales).subspan(1))
      swap_row(side.empty_table, {}, side.levels[scale.level(0)]);
  }
}

void Valuer::reset(const ValueTables& tables) {
  tables_ = &tables;
  input_of_ = tables.sides[side_].input_of.data();
  here_.clear();
  units_ = tables.sides[side_].empty_table;
  entries_.clear();
  for (const ValueTables::Scale& scale : tables.scales)
    entries_.push_back({.scale = scale, .level = scale.level(0)});
  entries_[0].is_touched = true;  // So it is never listed.
  touched_.resize(entries_.size());
  has_recorded_ = false;
}

template <class Visit>
void Valuer::each_change(const Game& game, bool has_ended, Visit visit) {
  touched_count_ = 0;
  tables_->counts.compare(here_, game, side_, has_ended, *this);
  entries_[0].change = 0;
  for (const std::uint16_t input : std::span(touched_).first(touched_count_)) {
    Entry& entry = entries_[input];
    entry.is_touched = false;
    if (entry.change == 0) continue;
    const std::int32_t number = entry.number + std::exchange(entry.change, 0);
    visit(entry, number, entry.scale.level(number));
  }
}

ATTRITION_FLATTEN void Valuer::move_to(const Game& game) {
  const Net::Row* const rows = tables_->sides[side_].levels.data();
  Net::Row units = units_;
  each_change(game, false, [&](Entry& entry, std::int32_t number, std::uint16_t level) {
    swap_row(units, rows[entry.level], rows[level]);
    entry.number = number;
    entry.level = level;
  });
  units_ = units;
  here_.restore(game);
}

ATTRITION_FLATTEN NetValue Valuer::value_of(const Game& game, bool has_ended) {
  const ValueTables::OfSide& net = tables_->sides[side_];
  const Net::Row* const rows = net.levels.data();
  Net::Row units = units_;
  std::uint64_t fingerprint = 0;
  each_change(game, has_ended, [&](const Entry& entry, std::int32_t number, std::uint16_t level) {
    swap_row(units, rows[entry.level], rows[level]);
    fingerprint += mix(std::uint64_t{entry.scale.first} << 32 ^ static_cast<std::uint32_t>(number) ^
                       golden_step);
  });
  fingerprint_ = fingerprint;

  static constexpr Net::Row floors{INT16_MIN};
  std::int32_t sum = 0;
  for (int unit = 0; unit < net_width; ++unit)
    sum += std::max(units[unit], floors[unit]) * net.output[unit];
  return sum / (Net::unit_scale * Net::output_scale / value_scale);
}

void Valuer::record(const Game& game, bool has_ended, std::vector<LevelChange>& changes) {
  each_change(game, has_ended, [&](Entry& entry, std::int32_t number, std::uint16_t level) {
    if (has_recorded_ && level != entry.level) changes.push_back({entry.level, level});
    entry.number = number;
    entry.level = level;
  });
  here_.restore(game);
  if (std::exchange(has_recorded_, true)) return;
  for (std::size_t input = 1; input < entries_.size(); ++input) {
    const LevelChange change{tables_->usual_levels[input], entries_[input].level};
    if (change.from != change.to) changes.push_back(change);
  }
}

}  // namespace attrition::engine
