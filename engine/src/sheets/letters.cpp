#include "sheets/letters.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "document/strings.hpp"
#include "document/utf8.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t longest_id = 48;

struct Accent {
  char32_t mark;  ///< The combining character; 0 for letters that have none.
  std::string_view bare;
  std::u16string_view marked;
};

constexpr std::array<Accent, 14> accents{{
    {0x300, "AEIOUaeiou", u"ÀÈÌÒÙàèìòù"},
    {0x301, "ACEILNORSUYZaceilnorsuyz", u"ÁĆÉÍĹŃÓŔŚÚÝŹáćéíĺńóŕśúýź"},
    {0x302, "AEIOUWYaeiouwy", u"ÂÊÎÔÛŴŶâêîôûŵŷ"},
    {0x303, "AINOUainou", u"ÃĨÑÕŨãĩñõũ"},
    {0x304, "AEIOUaeiou", u"ĀĒĪŌŪāēīōū"},
    {0x306, "AGUagu", u"ĂĞŬăğŭ"},
    {0x307, "EIZez", u"ĖİŻėż"},
    {0x308, "AEIOUYaeiouy", u"ÄËÏÖÜŸäëïöüÿ"},
    {0x30a, "AUau", u"ÅŮåů"},
    {0x30b, "OUou", u"ŐŰőű"},
    {0x30c, "CDENRSTZcdenrstz", u"ČĎĚŇŘŠŤŽčďěňřšťž"},
    {0x327, "CSTcst", u"ÇŞŢçşţ"},
    {0x328, "AEIUaeiu", u"ĄĘĮŲąęįų"},
    {0, "OoDdDdLliSsTt---x''\"\"", u"ØøĐđÐðŁłıȘșȚț–—−×‘’“”"},
}};

constexpr std::u16string_view ligatures = u"ßÆæŒœÞþ";
constexpr std::string_view ligatures_spelt = "ssaeaeoeoethth";

std::size_t position_in(std::u16string_view letters, char32_t code) {
  return letters.find(static_cast<char16_t>(code));
}

/// Most cells are, and then need no decoding.
bool is_plain_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

bool is_wide_space(char32_t code) {
  return code == '\t' || code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f ||
         code == 0x3000;
}

bool is_invisible(char32_t code) {
  return (acts_on_display(code) && code != '\n') || code == 0xad || code == 0x200b ||
         code == 0xfeff;
}

/// Puts `mark` on the last letter of `text`, if one character stands for the two.
bool compose(std::string& text, char32_t mark) {
  for (const Accent& accent : accents) {
    if (accent.mark != mark || text.empty()) continue;
    const std::size_t at = accent.bare.find(text.back());
    if (at == std::string_view::npos) break;
    text.pop_back();
    append_character(text, accent.marked[at]);
    return true;
  }
  return false;
}

void append_folded(std::string& text, char32_t code) {
  if (code >= 0xff01 && code <= 0xff5e) code -= 0xff01 - '!';
  if (code < 0x80) return append_character(text, code);
  if ((code >= 0x300 && code < 0x370) || code == 0xfe0f) return;
  const bool is_latin_or_sign = code < 0x250 || (code >= 0x2000 && code < 0x2300);
  if (!is_latin_or_sign) return append_character(text, code);
  if (const std::size_t at = position_in(ligatures, code); at != std::string_view::npos) {
    text += ligatures_spelt.substr(2 * at, 2);
    return;
  }
  for (const Accent& accent : accents) {
    const std::size_t at = position_in(accent.marked, code);
    if (at != std::string_view::npos) return append_character(text, accent.bare[at]);
  }
  append_character(text, code);
}

std::string hash_of(std::string_view name) {
  std::uint32_t hash = 2166136261U;  // FNV-1a
  for (const char byte : name) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return std::to_string(hash % 1'000'000);
}

}  // namespace

std::string tidied(std::string_view text) {
  if (is_plain_ascii(text)) return std::string(trimmed(text));
  std::string tidy;
  while (!text.empty()) {
    if (text.starts_with("\x1b[")) {
      const std::size_t end = text.find_first_not_of("0123456789;", 2);
      text.remove_prefix(std::min(end, text.size() - 1) + 1);
      continue;
    }
    const auto [code, bytes, valid] = first_character(text);
    text.remove_prefix(bytes);
    if (is_wide_space(code)) {
      tidy += ' ';
    } else if (!is_invisible(code) && (code < 0x300 || !compose(tidy, code))) {
      append_character(tidy, code);
    }
  }
  return std::string(trimmed(tidy));
}

std::string folded(std::string_view text) {
  if (is_plain_ascii(text)) return lower_case(text);
  std::string plain;
  while (!text.empty()) {
    const Character next = first_character(text);
    append_folded(plain, next.code);
    text.remove_prefix(next.bytes);
  }
  return lower_case(plain);
}

std::string squeezed(std::string_view text) {
  std::string letters = folded(text);
  std::erase_if(letters, [](char c) { return !is_small_letter(c) && !is_digit(c); });
  return letters;
}

int word_count(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || c == '\n'; };
  return text.empty() ? 0 : 1 + static_cast<int>(std::count_if(text.begin(), text.end(), is_space));
}

bool is_among(std::string_view word, std::string_view words, char separator) {
  if (word.empty()) return false;
  // Reading a sheet is mostly this, so it makes one pass and calls nothing.
  std::size_t matched = 0;
  for (const char letter : words) {
    if (letter == separator && matched == word.size()) return true;
    const bool goes_on = matched < word.size() && word[matched] == letter;
    matched = letter == separator ? 0 : goes_on ? matched + 1 : std::string_view::npos;
  }
  return matched == word.size();
}

std::string id_from_name(std::string_view name) {
  std::string id;
  bool is_foreign = false;
  const auto end_word = [&] {
    if (!id.empty() && id.back() != '_') id += '_';
  };
  for (const char c : folded(name)) {
    if (id.size() >= longest_id) break;
    is_foreign |= (c & 0x80) != 0;
    if (is_small_letter(c) || is_digit(c)) {
      id += c;
    } else if (c != '\'') {
      end_word();
      if (c == '+') id += "plus_";  // An upgraded card.
    }
  }
  if (id.empty() || (is_foreign && std::none_of(id.begin(), id.end(), is_small_letter))) {
    id = hash_of(name);
  }
  if (id.back() == '_') id.pop_back();
  return is_digit(id[0]) ? "card_" + id : id;
}

}  // namespace attrition::engine::sheet
