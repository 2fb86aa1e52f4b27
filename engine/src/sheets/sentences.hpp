#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace attrition::engine::sheet {

/// Without HTML's tags for bold, breaks and the like. Any other tag may be an icon with a meaning.
std::string without_formatting(std::string_view text);

/// A card's text, without formatting tags, cut at full stops and at lines that do not run on.
std::vector<std::string> sentences_of(std::string_view text);

/// Folded words and single signs, without the brackets and stars that mark keywords.
std::vector<std::string> words_of(std::string_view sentence);

}  // namespace attrition::engine::sheet
