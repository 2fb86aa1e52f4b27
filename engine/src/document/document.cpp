#include "document/document.hpp"

#include <algorithm>

#include "document/json_extent.hpp"
#include "document/utf8.hpp"

namespace attrition::engine {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return replacement_character;
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if (code >> 10 == 0x36 && unit(at + 2) >> 10 == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
    }
    append_character(text, code >> 11 == 0x1b ? replacement_character : code);
  }
  return text;
}

/// Without a byte-order mark, UTF-16 shows in the zero halves of its first ASCII characters.
std::string to_utf8(std::string_view bytes) {
  const auto zero_halves = [&](std::size_t half) {
    return bytes.size() >= 4 && bytes[half] == 0 && bytes[half + 2] == 0 && bytes[1 - half] != 0;
  };
  if (bytes.starts_with("\xff\xfe") || zero_halves(1)) return from_utf16(bytes, false);
  if (bytes.starts_with("\xfe\xff") || zero_halves(0)) return from_utf16(bytes, true);
  return std::string(bytes);
}

}  // namespace

SyntaxError nested_too_deep(Place place) {
  return {place, "nested too deeply: the limit is " + std::to_string(document_nesting) + " levels"};
}

SyntaxError too_many_parts(std::uint32_t source) {
  return {{source}, "too many keys and values: the limit is 300,000"};
}

std::string plain_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

void require_utf8(std::string_view text, std::uint32_t source) {
  for (std::size_t at = 0; at < text.size();) {
    const Character character = first_character(text.substr(at));
    if (!character.valid || character.code == 0) {
      throw SyntaxError{place_after(text.substr(0, at), {source, 1, 1}),
                        character.valid ? "this is not a text file: it holds a zero byte"
                                        : "this is not valid UTF-8; save the file as UTF-8"};
    }
    at += character.bytes;
  }
}

Node read_json_document(std::string_view text, std::uint32_t source) {
  require_utf8(text, source);
  if (extent_of(text).parts > document_parts) throw too_many_parts(source);
  return read_json(text, source);
}

}  // namespace attrition::engine
