#include "document/utf8.hpp"

#include "document/messages.hpp"

#include <array>

namespace attrition::engine {
namespace {

std::string code_point_name(char32_t code) {
  std::string digits;
  for (; code != 0 || digits.size() < 4; code >>= 4) {
    digits.insert(digits.begin(), "0123456789ABCDEF"[code & 15]);
  }
  return "U+" + digits;
}

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1, true};
  const std::size_t bytes = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc0 || lead > 0xf4 || text.size() < bytes) return {};
  char32_t code = lead & (0x7fU >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    if (!is_continuation_byte(text[i])) return {};
    code = code << 6 | (static_cast<unsigned char>(text[i]) & 0x3fU);
  }
  constexpr std::array<char32_t, 5> lowest{0, 0, 0x80, 0x800, 0x10000};
  if (code < lowest[bytes] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return {};
  return {code, bytes, true};
}

void append_character(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xff80U >> trailing | code >> (6 * trailing));
  for (int i = trailing - 1; i >= 0; --i)
    text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3f));
}

Place place_after(std::string_view text, Place start) {
  for (const char byte : text) {
    if (byte == '\n') {
      ++start.line;
      start.column = 1;
    } else if (!is_continuation_byte(byte)) {
      ++start.column;
    }
  }
  return start;
}

std::string printable(std::string_view text, std::size_t limit) {
  std::string shown;
  for (std::size_t count = 0; !text.empty() && count < limit; ++count) {
    const auto [code, bytes, valid] = first_character(text);
    const bool blank = code == '\t' || code == '\n';
    append_character(shown, blank ? U' ' : acts_on_display(code) ? replacement_character : code);
    text.remove_prefix(bytes);
  }
  return text.empty() ? shown : shown + "…";
}

std::string in_quotes(std::string_view word) {
  if (!has_messages) return {};
  return '"' + printable(word, 48) + '"';
}

std::string stray_character_message(char32_t code) {
  if (!has_messages) return {};
  std::string character;
  append_character(character, code);
  if (is_curly_quote(code)) {
    return character +
           " is a curly (smart) quote, as word processors write; use a straight \" or '";
  }
  if (code == 0xa0) return "this is a no-break space (U+00A0); use an ordinary space";
  if (acts_on_display(code)) return "unexpected control character " + code_point_name(code);
  return "unexpected character " + in_quotes(character) +
         (code < 0x80 ? "" : " (" + code_point_name(code) + ")");
}

}  // namespace attrition::engine
