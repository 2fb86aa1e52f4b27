#include "ruleset/reading/spelling.hpp"

#include <algorithm>
#include <array>

#include "document/english.hpp"
#include "document/messages.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"

namespace attrition::engine {
namespace {

/// Only so much of a word is compared, which bounds the cost of a suggestion.
constexpr std::size_t compared_letters = 24;

/// Letters added, dropped, changed or swapped with a neighbour; `bound` if it is at least that.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t bound) {
  std::array<std::array<std::size_t, compared_letters + 1>, 3> rows{};
  for (std::size_t j = 0; j <= b.size(); ++j) rows[0][j] = j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    const char letter = lower_letter(a[i - 1]);
    std::size_t least = row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (letter == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && letter == b[j - 2] && lower_letter(a[i - 2]) == b[j - 1]) {
        row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
      }
      least = std::min(least, row[j]);
    }
    if (least >= bound) return bound;
  }
  return rows[a.size() % 3][b.size()];
}

}  // namespace

int number_of(const NameIndex& index, std::string_view name) {
  const auto found = index.find(name);
  return found == index.end() ? -1 : found->second;
}

bool is_id(std::string_view word) {
  return !word.empty() && word[0] >= 'a' && word[0] <= 'z' &&
         word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

std::string name_from_id(std::string_view id) {
  return is_id(id) ? with_capital(id_as_words(id)) : id_as_words(id);
}

std::string cut_short(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  while (bytes > 0 && is_continuation_byte(text[bytes])) --bytes;
  return std::string(text.substr(0, bytes)) + "…";
}

Nearest Nearest::idle(std::string_view word) {
  Nearest nearest(word);
  nearest.effort_ = 0;
  return nearest;
}

Nearest& Nearest::among(std::string_view candidate) {
  if (!has_messages || candidate.empty() || effort_ <= 0) return *this;
  const std::string_view wrong = std::string_view(word_).substr(0, compared_letters);
  const std::string_view right = candidate.substr(0, compared_letters);
  effort_ -= static_cast<int>((wrong.size() + 1) * (right.size() + 1));
  const std::size_t distance = edit_distance(wrong, right, distance_);
  if (distance < distance_) {
    distance_ = distance;
    best_ = candidate;
  }
  return *this;
}

Nearest& Nearest::among(std::span<const std::string_view> candidates) {
  if (!has_messages) return *this;
  for (const std::string_view candidate : candidates) among(candidate);
  return *this;
}

Nearest& Nearest::among(const NameIndex& candidates) {
  if (!has_messages) return *this;
  for (const auto& [candidate, number] : candidates) {
    if (effort_ <= 0) break;
    among(candidate);
  }
  return *this;
}

bool Nearest::is_close() const {
  return has_messages && distance_ <= std::min<std::size_t>((word_.size() + 1) / 3, 3);
}

std::string Nearest::unknown(std::string_view what, std::string_view where) const {
  if (!has_messages) return {};
  std::string message =
      "unknown " + std::string(what) + " " + in_quotes(word_) + std::string(where);
  if (best_.empty()) return effort_ > 0 ? message + "; the ruleset has none" : message;
  return message + (is_close() ? "; did you mean " + in_quotes(best_) + "?"
                               : "; the nearest is " + in_quotes(best_));
}

}  // namespace attrition::engine
