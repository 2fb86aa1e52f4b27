#include "sheets/encoding.hpp"

#include <algorithm>

#include "document/document.hpp"
#include "document/utf8.hpp"
#include "ruleset/limits.hpp"

namespace attrition::engine::sheet {
namespace {

/// Western words do not have this many accented letters in a row; other scripts' words do.
constexpr int foreign_run = 4;

[[noreturn]] void refuse_encoding(std::string_view text, std::size_t at, const char* cause) {
  throw SyntaxError{place_after(text.substr(0, at), {0, 1, 1}),
                    std::string(cause) + "; save the sheet as CSV in UTF-8"};
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u16string_view from_0x80 = u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
  std::string text;
  int run = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const auto byte = static_cast<unsigned char>(bytes[at]);
    const char32_t code = byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
    run = byte > 0xa0 ? run + 1 : 0;
    if (run == foreign_run || code == replacement_character) {
      refuse_encoding(bytes, at, "the encoding is not UTF-8, UTF-16 or Windows-1252");
    }
    append_character(text, code);
  }
  return text;
}

void require_text(std::string_view bytes, std::string_view text) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
    throw SyntaxError{
        {},
        "this is a workbook, not text; the command and the Import page open xlsx, and "
        "any other kind must be saved as that or as CSV"};
  }
  // Fixed-width exports pad a few cells with zero bytes; other files are full of them.
  if (std::count(text.begin(), text.end(), '\0') > std::ssize(text) / 8) {
    throw SyntaxError{{}, "this is not a text file; save the sheet as CSV in UTF-8"};
  }
}

}  // namespace

Decoded decode(std::string_view bytes) {
  if (bytes.size() > limits::source_bytes) {
    throw SyntaxError{{}, "this sheet is too large: the limit is 2 MB"};
  }
  std::string text = plain_text(bytes);
  require_text(bytes, text);
  if (bytes.substr(0, 4).find('\0') != std::string_view::npos) return {std::move(text), "UTF-16"};

  std::size_t first_stray = 0;
  int strays = 0;
  int sequences = 0;
  for (std::size_t at = 0; at < text.size();) {
    const Character next = first_character(std::string_view(text).substr(at));
    if (!next.valid && strays++ == 0) first_stray = at;
    if (next.bytes > 1) ++sequences;
    at += next.bytes;
  }
  if (strays == 0) return {std::move(text)};
  if (sequences >= strays) refuse_encoding(text, first_stray, "the file mixes two encodings");
  return {from_windows_1252(text), "Windows-1252"};
}

}  // namespace attrition::engine::sheet
