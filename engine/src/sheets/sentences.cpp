#include "sheets/sentences.hpp"

#include "document/strings.hpp"
#include "sheets/letters.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t longest_tag = 80;

/// Markup at the front of a text, and what it stands for.
struct Markup {
  std::size_t bytes = 0;
  std::string_view meaning{};
};

Markup markup_at(std::string_view text) {
  if (text.starts_with("&nbsp;")) return {6, " "};
  if (text.starts_with("\\n")) return {2, "\n"};
  if (text[0] != '<') return {};
  const std::size_t close = text.substr(0, longest_tag).find('>');
  if (close == std::string_view::npos) return {};
  const std::string_view tag = text.substr(0, close);
  const std::string name = squeezed(tag.substr(0, tag.find_first_of(" =")));
  if (is_among(name, "br p div")) return {close + 1, "\n"};
  return {is_among(name, "b i u em strong span font color") ? close + 1 : 0};
}

}  // namespace

std::string without_formatting(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Markup markup = markup_at(text);
    const std::string_view words =
        text.substr(0, markup.bytes > 0 ? 0 : text.find_first_of("<&\\", 1));
    plain.append(markup.meaning).append(words);
    text.remove_prefix(markup.bytes + words.size());
  }
  return plain;
}

std::vector<std::string> sentences_of(std::string_view text) {
  const std::string plain = without_formatting(text) + '.';
  std::vector<std::string> sentences;
  std::string sentence;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const char c = plain[at];
    const char next = plain[at + 1];
    const bool runs_on = is_small_letter(next) || is_digit(next);
    const bool ends = c == '\n' ? !is_small_letter(next) && !trimmed(sentence).ends_with(',')
                                : (c == '.' || c == '!') && !runs_on;
    if (!ends) {
      sentence += c == '\n' ? ' ' : c;
      continue;
    }
    if (!words_of(sentence).empty()) sentences.emplace_back(trimmed(sentence));
    sentence.clear();
  }
  return sentences;
}

std::vector<std::string> words_of(std::string_view sentence) {
  std::vector<std::string> words;
  bool in_word = false;
  for (const char c : folded(sentence)) {
    const bool is_letter = is_small_letter(c) || is_digit(c) || (c & 0x80) != 0;
    if (is_letter && in_word) {
      words.back() += c;
    } else if (std::string_view(" *_[]{}`").find(c) == std::string_view::npos) {
      words.emplace_back(1, c);
    }
    in_word = is_letter;
  }
  return words;
}

}  // namespace attrition::engine::sheet
