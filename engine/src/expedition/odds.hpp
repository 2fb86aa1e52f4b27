#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "expedition/expedition.hpp"
#include "state/luck.hpp"

namespace attrition::engine {

/// The rows of a table that suit this expedition's themes and age, ready to be rolled on many
/// times.
class Odds {
 public:
  Odds() = default;
  Odds(const Game& game, const RollTable& rows) { weigh(game, rows); }

  void weigh(const Game& game, const RollTable& rows) {
    const SettingMask themes = expedition_of(game).themes;
    const Entry age = expedition_of(game).age;
    std::uint32_t count = 0;
    std::uint32_t total = 0;
    // Every row is written down but only one that suits is kept, which needs no branch.
    for (const WeightedRow& row : rows) {
      const std::uint32_t suits = row.suits(themes, age);
      total += suits * row.weight;
      totals_[count] = total;
      entries_[count] = row.entry;
      count += suits;
    }
    std::fill_n(&totals_[count], rows_at_once, total);
    count_ = count;
    total_ = total;
  }

  /// A row by weight, or `no_entry` if none suits.
  Entry roll(Luck& luck) const {
    if (count_ == 0) return no_entry;
    if (luck.has_oracle()) [[unlikely]]
      return entries_[luck.below(count_)];
    const std::uint32_t lot = luck.below(total_);
    std::size_t first = 0;
    while (lot >= totals_[first + rows_at_once - 1]) first += rows_at_once;
    std::size_t index = first;
    for (std::size_t row = 0; row + 1 < rows_at_once; ++row)
      index += lot >= totals_[first + row] ? 1 : 0;
    return entries_[index];
  }

 private:
  /// A roll compares its lot with this many rows without a branch. Few tables have more.
  static constexpr std::size_t rows_at_once = 8;

  std::uint32_t count_;
  std::uint32_t total_;
  std::array<std::uint32_t, no_entry + rows_at_once> totals_;  ///< Of the weights up to each row.
  std::array<Entry, no_entry> entries_;
};

}  // namespace attrition::engine
