#include "sheets/reader/sentences.hpp"

#include <algorithm>
#include <utility>

#include "document/strings.hpp"
#include "sheets/letters.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t longest_tag = 80;
constexpr std::size_t longest_opening = 60;
constexpr std::size_t longest_remark = 400;
constexpr std::string_view bullet = "•";

/// Markup at the front of a text, and what it stands for.
struct Markup {
  std::size_t bytes = 0;
  std::string_view meaning{};
};

Markup markup_at(std::string_view text) {
  if (text.starts_with("&nbsp;")) return {6, " "};
  if (text.starts_with("\\n")) return {2, "\n"};
  if (text[0] != '<' && text[0] != '[') return {};
  const std::size_t close = text.substr(0, longest_tag).find(text[0] == '<' ? '>' : ']');
  if (close == std::string_view::npos) return {};
  const std::string_view tag = text.substr(0, close);
  const std::string name = squeezed(tag.substr(0, tag.find_first_of(" =")));
  // "[B]" and "[U]" may be icons for mana.
  if (text[0] == '[')
    return {is_among(tag.substr(1), "b /b i /i") || name == "color" ? close + 1 : 0};
  if (is_among(name, "br p div")) return {close + 1, "\n"};
  return {is_among(name, "b i u em strong span font color") ? close + 1 : 0};
}

/// The length of the remark in brackets that `text` starts with, if no sentence goes on after it.
std::size_t closing_remark(std::string_view text) {
  if (text[0] != '(') return 0;
  const std::size_t end = text.substr(0, longest_remark).find(')');
  if (end == std::string_view::npos) return 0;
  const std::string_view after = trimmed(text.substr(end + 1, 4), " ");
  return after.find_first_of(".\n") == 0 || text[end - 1] == '.' ? end + 1 : 0;
}

/// Whether a sentence is the second half of the one before, which is then read whole or not at all.
bool goes_on(std::string_view before, std::string_view sentence) {
  const std::string start = folded(sentence.substr(0, 20)) + ' ';
  const auto opens = [&](std::initializer_list<std::string_view> openings) {
    return std::any_of(openings.begin(), openings.end(),
                       [&](std::string_view opening) { return start.starts_with(opening); });
  };
  return opens({"if you do,", "if you do ", "otherwise", "if heads"}) ||
         (opens({"put ", "add ", "discard the "}) &&
          folded(before.substr(0, longest_opening)).find("look at") != before.npos);
}

}  // namespace

std::string without_formatting(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Markup markup = markup_at(text);
    const std::string_view words =
        text.substr(0, markup.bytes > 0 ? 0 : text.find_first_of("<[&\\", 1));
    plain.append(markup.meaning).append(words);
    text.remove_prefix(markup.bytes + words.size());
  }
  return plain;
}

std::vector<Sentence> sentences_of(std::string_view text) {
  const std::string plain = without_formatting(text) + '.';
  std::vector<Sentence> sentences;
  Sentence open{"", true};
  const auto close = [&](bool ends_line) {
    std::string_view words = trimmed(open.text);
    if (words.starts_with("- ")) words.remove_prefix(2);
    const bool is_blank = words_of(words).empty();
    if (!sentences.empty() && goes_on(sentences.back().text, words)) {
      sentences.back().text.append(". ").append(words);
    } else if (!is_blank) {
      sentences.push_back({std::string(words), open.starts_line});
    }
    open = {"", ends_line || (is_blank && open.starts_line)};
  };
  for (std::string_view rest = plain; !rest.empty();) {
    if (rest.starts_with("(s)")) {
      open.text += 's';
      rest.remove_prefix(3);
    } else if (const std::size_t remark = closing_remark(rest); remark > 0) {
      close(false);
      open.text = rest.substr(0, remark);
      close(false);
      rest.remove_prefix(remark);
    } else if (rest.starts_with(bullet)) {
      close(true);
      rest.remove_prefix(bullet.size());
    } else {
      const char c = rest[0];
      rest.remove_prefix(1);
      const char next = rest.empty() ? ' ' : rest[0];
      const bool runs_on = is_small_letter(next) || is_digit(next);
      const bool ends = c == '\n' ? !is_small_letter(next) && !trimmed(open.text).ends_with(',')
                                  : (c == '.' || c == '!') && !runs_on;
      if (ends) close(c == '\n');
      if (!ends) open.text += c == '\n' ? ' ' : c;
    }
  }
  return sentences;
}

std::vector<std::string> words_of(std::string_view sentence) {
  std::vector<std::string> words;
  bool in_word = false;
  for (const char c : folded(sentence)) {
    const bool is_letter = is_small_letter(c) || is_digit(c) || (c & 0x80) != 0;
    const bool is_icon_after_number = in_word && (c & 0x80) != 0 && is_digit(words.back().back());
    if (is_letter && in_word && !is_icon_after_number) {
      words.back() += c;
    } else if (std::string_view(" *_[]{}`").find(c) == std::string_view::npos) {
      words.emplace_back(1, c);
    }
    in_word = is_letter;
  }
  return words;
}

std::string text_of(Words words) {
  std::string text;
  for (const std::string& word : words) {
    const bool is_joined = text.empty() || is_among(word, ", ; : ' / ) % .") ||
                           std::string_view("'/(+.").find(text.back()) != std::string_view::npos;
    text += (is_joined ? "" : " ") + word;
  }
  return text;
}

bool is_form_of(std::string_view word, std::string_view other) {
  if (word.size() > other.size()) std::swap(word, other);
  if (word.size() < 2 || word[0] != other[0]) return word == other;
  if (other.starts_with(word)) {
    const std::string_view ending = other.substr(word.size());
    return ending.empty() || ending == "s" || ending == "es";
  }
  const std::string_view stem = word.substr(0, word.size() - 1);
  if (!other.starts_with(stem)) return false;
  const std::string_view ending = other.substr(stem.size());
  return (word.back() == 'y' && ending == "ies") || (word.back() == 'f' && ending == "ves");
}

}  // namespace attrition::engine::sheet
