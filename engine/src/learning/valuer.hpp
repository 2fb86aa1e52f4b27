#pragma once

#include <memory>

#include "learning/counts.hpp"
#include "learning/knowledge.hpp"

namespace attrition::engine {

/// A net's output, times `value_scale`.
using NetValue = std::int32_t;
inline constexpr NetValue value_scale = 4096;

/// An input goes from one level to another. Levels are numbered through all the inputs.
struct LevelChange {
  std::uint16_t from = 0;
  std::uint16_t to = 0;
};

/// Knowledge laid out for speed: a row of weights for every level. Any number of threads can share
/// it.
struct ValueTables {
  ValueTables(const Ruleset& rules, const Knowledge& knowledge);

  struct Scale {
    std::int32_t lowest = 0;
    std::uint16_t first = 0;
    std::uint8_t shift = 0;
    std::uint8_t last = 0;

    [[nodiscard]] std::uint16_t level(std::int32_t number) const {
      return first + std::clamp<std::int32_t>((number - lowest) >> shift, 0, last);
    }
  };

  struct OfSide {
    std::vector<std::uint16_t> input_of;  ///< By count. Input 0 stands for those that no net reads.
    std::vector<Net::Row> levels;
    Net::Row empty_table{};  ///< The hidden units where every count is 0.
    Net::Row output{};
    float lead = 0;
  };

  Counts counts;
  RewardScale reward_scale;
  std::vector<Scale> scales;  ///< By input.
  std::vector<std::uint16_t> usual_levels;
  std::array<OfSide, limits::sides> sides;
};

/// Follows one side's inputs from position to position, and values others that lie near.
class Valuer {
 public:
  Valuer(const Ruleset& rules, SideId side) : side_(side), here_(rules) {}

  /// Goes back to an empty table, and takes up these tables, which must outlive their use.
  void reset(const ValueTables& tables);

  void move_to(const Game& game);

  NetValue value_of(const Game& game, bool has_ended = false);

  /// Of the inputs of the position that was last valued: 0 if they are just as they are here.
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

  /// Moves there without keeping its value, and adds how its levels differ from the last such
  /// position's; for the first, from the usual ones.
  void record(const Game& game, bool has_ended, std::vector<LevelChange>& changes);

  // For Counts::compare.
  void add(int count, int change) {
    const std::uint16_t input = input_of_[count];
    Entry& entry = entries_[input];
    entry.change += change;
    touched_[touched_count_] = input;
    touched_count_ += std::exchange(entry.is_touched, true) ? 0 : 1;
  }
  void set(int count, int number) {
    if (const int change = number - entries_[input_of_[count]].number; change != 0)
      add(count, change);
  }

 private:
  struct Entry {
    std::int32_t number = 0;
    std::int32_t change = 0;
    ValueTables::Scale scale;
    std::uint16_t level = 0;
    bool is_touched = false;
  };

  /// Calls `visit(Entry&, int number, int level)` for each input that differs in `game`.
  template <class Visit>
  void each_change(const Game& game, bool has_ended, Visit visit);

  SideId side_;
  const ValueTables* tables_ = nullptr;
  const std::uint16_t* input_of_ = nullptr;
  Game here_;
  Net::Row units_{};
  std::vector<Entry> entries_;
  std::vector<std::uint16_t> touched_;
  std::size_t touched_count_ = 0;
  std::uint64_t fingerprint_ = 0;
  bool has_recorded_ = false;
};

}  // namespace attrition::engine
