#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "document/node.hpp"

namespace attrition::engine {

inline constexpr char32_t replacement_character = 0xfffd;

struct Character {
  char32_t code = replacement_character;
  std::size_t bytes = 1;
  bool valid = false;
};

/// The character that a non-empty text starts with. A byte that is not UTF-8 reads as U+FFFD.
Character first_character(std::string_view text);
void append_character(std::string& text, char32_t code);

constexpr bool is_continuation_byte(char byte) { return (byte & 0xc0) == 0x80; }
constexpr bool is_curly_quote(char32_t code) { return code >= 0x2018 && code <= 0x201f; }

/// Control codes, line separators, and the marks that reverse the direction of text.
constexpr bool acts_on_display(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

/// The place that is reached from `start` by reading `text`.
Place place_after(std::string_view text, Place start);

/// At most `limit` characters and an ellipsis, with nothing that a terminal would act on.
/// Each character that is kept stays one character, so columns still count.
std::string printable(std::string_view text, std::size_t limit);

/// A word from the input, in quotes, fit for a message.
std::string in_quotes(std::string_view word);

/// Why a character has no place outside a string.
std::string stray_character_message(char32_t code);

}  // namespace attrition::engine
