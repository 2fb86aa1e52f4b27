#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace attrition::engine {

/// A hash table from the key of each position met so far to a number, in bounded memory.
class VisitedPositions {
 public:
  static constexpr std::size_t most_positions = std::size_t{1} << 21;

  [[nodiscard]] const std::int32_t* find(std::uint64_t key) const {
    const Entry& entry = entries_[place_of(key)];
    return entry.key == key ? &entry.number : nullptr;
  }

  void set(std::uint64_t key, std::int32_t number) {
    if (2 * size_ == entries_.size() && find(key) == nullptr) grow();
    Entry& entry = entries_[place_of(key)];
    size_ += entry.key == 0 ? 1 : 0;
    entry = {key, number};
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool full() const { return size_ >= most_positions; }

 private:
  struct Entry {
    std::uint64_t key = 0;
    std::int32_t number = 0;
  };

  [[nodiscard]] std::size_t place_of(std::uint64_t key) const {
    const std::size_t mask = entries_.size() - 1;
    auto place = static_cast<std::size_t>(key >> 32) & mask;
    while (entries_[place].key != key && entries_[place].key != 0) place = (place + 1) & mask;
    return place;
  }

  void grow() {
    std::vector<Entry> old(2 * entries_.size());
    old.swap(entries_);
    for (const Entry& entry : old) {
      if (entry.key != 0) entries_[place_of(entry.key)] = entry;
    }
  }

  std::vector<Entry> entries_ = std::vector<Entry>(256);
  std::size_t size_ = 0;
};

}  // namespace attrition::engine
