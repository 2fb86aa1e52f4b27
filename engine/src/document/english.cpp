#include "document/english.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace attrition::engine {

std::string fill_in(std::string_view pattern, std::initializer_list<Filler> fillers) {
  std::string text;
  for (const Filler& filler : fillers) {
    const std::size_t gap = pattern.find("{}");
    assert(gap != std::string_view::npos);
    text += pattern.substr(0, gap);
    text += filler.is_number ? std::to_string(filler.number) : filler.text;
    pattern.remove_prefix(gap + 2);
  }
  return text += pattern;
}

std::string count_of(std::int64_t count, std::string_view noun) {
  return fill_in("{} {}{}", {count, noun, count == 1 ? "" : "s"});
}

std::string with_commas(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t shortest = number < 0 ? 4 : 3;
  for (std::size_t at = digits.size(); at > shortest; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

std::string series(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) text += index + 1 < items.size() ? ", " : fill_in(" {} ", {conjunction});
    text += items[index];
  }
  return text;
}

std::string run_together(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) {
    if (!text.empty() && !item.empty()) text += separator;
    text += item;
  }
  return text;
}

std::string as_sentence(std::string clause) {
  const bool is_ended = clause.ends_with('.') || clause.ends_with('!') || clause.ends_with(".)");
  if (!clause.empty() && !is_ended) clause += '.';
  return with_capital(std::move(clause));
}

std::string with_capital(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
  return text;
}

std::string id_as_words(std::string_view id) {
  std::string words(id);
  std::replace(words.begin(), words.end(), '_', ' ');
  return words;
}

std::string hex_digits(std::uint64_t number) {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[number >> shift & 15];
  return digits;
}

}  // namespace attrition::engine
