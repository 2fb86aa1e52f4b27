#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace attrition::engine::sheet {

using Words = std::span<const std::string>;

struct Sentence {
  std::string text;
  bool starts_line = false;
};

/// Without HTML's and BBCode's tags for bold and the like. Any other tag may be an icon with a
/// meaning.
std::string without_formatting(std::string_view text);

/// A card's text, without formatting tags, cut at full stops, at bullets, and at lines that do not
/// run on. A closing remark in brackets is a sentence of its own.
std::vector<Sentence> sentences_of(std::string_view text);

/// Folded words and single signs, without the brackets and stars that mark keywords.
std::vector<std::string> words_of(std::string_view sentence);

/// The words as a person would space them.
std::string text_of(Words words);

/// Whether they are the same word, in the singular or the plural.
bool is_form_of(std::string_view word, std::string_view other);

}  // namespace attrition::engine::sheet
