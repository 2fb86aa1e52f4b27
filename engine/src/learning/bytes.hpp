#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "ruleset/mix.hpp"

namespace attrition::engine {

// Plain records as bytes, for the same build of the engine to read back.

class ByteWriter {
 public:
  template <class Record>
  void operator()(const Record& record) {
    static_assert(std::is_trivially_copyable_v<Record>);
    bytes_.append(reinterpret_cast<const char*>(&record), sizeof record);
  }

  template <class Record>
  void operator()(const std::vector<Record>& records) {
    (*this)(static_cast<std::uint32_t>(records.size()));
    bytes_.append(reinterpret_cast<const char*>(records.data()), records.size() * sizeof(Record));
  }

  std::string take() { return std::move(bytes_); }

 private:
  std::string bytes_;
};

class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : left_(bytes) {}

  template <class Record>
  void operator()(Record& record) {
    take(&record, sizeof record);
  }

  template <class Record>
  void operator()(std::vector<Record>& records) {
    std::uint32_t count = 0;
    (*this)(count);
    is_short_ |= count > left_.size() / sizeof(Record);
    records.resize(is_short_ ? 0 : count);
    take(records.data(), records.size() * sizeof(Record));
  }

  [[nodiscard]] bool has_more() const { return !is_short_ && !left_.empty(); }
  /// Whether the bytes were exactly enough.
  [[nodiscard]] bool has_read_all() const { return !is_short_ && left_.empty(); }

 private:
  void take(void* to, std::size_t size) {
    is_short_ |= size > left_.size();
    if (is_short_ || size == 0) return;
    std::memcpy(to, left_.data(), size);
    left_.remove_prefix(size);
  }

  std::string_view left_;
  bool is_short_ = false;
};

}  // namespace attrition::engine
