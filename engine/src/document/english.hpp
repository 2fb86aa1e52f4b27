#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// The small parts that sentences are built from.

namespace attrition::engine {

/// Some text or a number, to take the place of a `{}` in fill_in().
struct Filler {
  // NOLINTBEGIN(google-explicit-constructor)
  Filler(std::string_view words) : text(words) {}
  Filler(const std::string& words) : text(words) {}
  Filler(const char* words) : text(words) {}
  template <std::integral Integer>
  Filler(Integer integer) : number(static_cast<std::int64_t>(integer)), is_number(true) {}
  // NOLINTEND(google-explicit-constructor)

  std::string_view text;
  std::int64_t number = 0;
  bool is_number = false;
};

/// Fills each `{}` in turn: `fill_in("{} takes {}", {name, 3})`.
std::string fill_in(std::string_view pattern, std::initializer_list<Filler> fillers);

/// "1 card", "2 cards".
std::string count_of(std::int64_t count, std::string_view noun);

/// "1,000,000".
std::string with_commas(std::int64_t number);

/// "a, b and c".
std::string series(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// The items that are not empty, with `separator` between them.
std::string run_together(const std::vector<std::string>& items, std::string_view separator);

/// With a capital and a full stop. An empty clause stays empty.
std::string as_sentence(std::string clause);
std::string with_capital(std::string text);

/// "deaths door" for `deaths_door`.
std::string id_as_words(std::string_view id);

/// Sixteen digits, since JSON's numbers cannot hold 64 bits.
std::string hex_digits(std::uint64_t number);

}  // namespace attrition::engine
