#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "lab/summary.hpp"

// What the lab keeps of the games it has played. It is all integer sums and lowest game numbers, so
// any split of a run, merged in any order, comes to the same.

namespace attrition::engine {

/// How often one thing happened, and the first few games in which it did.
struct Bar {
  static constexpr std::uint64_t no_game = UINT64_MAX;

  std::int64_t key = 0;
  std::uint64_t count = 0;
  std::array<std::uint64_t, 3> examples{no_game, no_game, no_game};  ///< Rising.

  void cite(std::uint64_t game);
};

/// A bar chart, in the order of its keys. It suits what happens a few times in a game.
class Bars {
 public:
  void add(std::int64_t key, std::uint64_t game, std::uint64_t count = 1);
  void add(const Bar& bar);

  /// An empty one, if there is none.
  [[nodiscard]] Bar operator[](std::int64_t key) const;
  [[nodiscard]] const std::vector<Bar>& all() const { return bars_; }
  [[nodiscard]] std::uint64_t total() const;

 private:
  Bar& reach(std::int64_t key);

  std::vector<Bar> bars_;
};

/// How often each number came up, for what happens many times in a game. Numbers past ±255 are
/// rounded towards zero, by less than 1%, which bounds its size.
class Spread {
 public:
  void add(std::int32_t number) {
    const auto index = static_cast<std::uint32_t>(number - first_);
    ++(index < exact_ ? counts_[index] : cell(number));
  }
  void add(const Bar& bar);
  void merge(const Spread& other);
  [[nodiscard]] bool empty() const { return counts_.empty(); }
  /// With no examples.
  [[nodiscard]] Bars bars() const;

 private:
  /// Makes room for a count at this place.
  void reach(std::int32_t place);
  std::uint64_t& cell(std::int32_t number);

  std::int32_t first_ = 0;   ///< The place of the first count.
  std::uint32_t exact_ = 0;  ///< How many counts, from the first, are at their own number's place.
  std::vector<std::uint64_t> counts_;
};

/// A spread for each of some numbered things, such as rounds or cards.
struct Sheet {
  Spread& operator[](std::size_t row) {
    if (row >= rows.size()) [[unlikely]]
      rows.resize(row + 1);
    return rows[row];
  }
  /// Empty for a row that was never reached.
  [[nodiscard]] Bars bars(std::size_t row) const {
    return row < rows.size() ? rows[row].bars() : Bars();
  }

  std::vector<Spread> rows;
};

/// Everything counted under one ruleset. Counters look up their bars and sheets by name once, and
/// keep the references, which stay valid.
class Tally {
 public:
  Bars& bars(const std::string& name) { return bars_[name]; }
  Sheet& sheet(const std::string& name) { return sheets_[name]; }
  /// Empty, if there is none.
  [[nodiscard]] const Bars& bars(std::string_view name) const;
  [[nodiscard]] const Sheet& sheet(std::string_view name) const;

  /// The summary's games by the round in which they ended, with no examples.
  [[nodiscard]] Bars lengths() const;

  /// Of the texts that are offered under a name, it keeps the one of lowest rank. `make` is called
  /// only for one that is lowest so far.
  void offer(const std::string& name, std::uint64_t rank, const std::function<std::string()>& make);
  /// Empty, if there is none.
  [[nodiscard]] std::string_view text(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> names_of_texts() const;

  void merge(const Tally& other);

  /// For the trip from a worker or another machine. Reading accepts any node.
  [[nodiscard]] Node to_node() const;
  static Tally from_node(const Node& node);

  Summary summary;
  /// By their keys in the bars `causes`, for a reader who does not have the ruleset that was
  /// played.
  std::map<std::int64_t, std::string> cause_names;

 private:
  std::map<std::string, Bars, std::less<>> bars_;
  std::map<std::string, Sheet, std::less<>> sheets_;
  std::map<std::string, std::string, std::less<>> texts_;  ///< Each after its rank, in hex digits.
};

}  // namespace attrition::engine
