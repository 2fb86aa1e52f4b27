#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace attrition::engine {

struct Token {
  enum class Kind : std::uint8_t {
    end,
    word,
    key,  ///< `$limit`; `text` has no dollar sign.
    number,
    dice,
    string,
    symbol,   ///< A line break that separates statements is the symbol `;`.
    invalid,  ///< `text` says why.
  };

  Kind kind = Kind::end;
  std::uint32_t offset = 0;
  std::uint32_t closer = 0;  ///< For `(`, the index of its `)`.
  std::int32_t number = 0;
  std::int32_t faces = 0;
  std::string text;  ///< A word is in lower case.

  /// Whether it is this word or symbol.
  [[nodiscard]] bool is(std::string_view spelling) const {
    return (kind == Kind::word || kind == Kind::symbol) && text == spelling;
  }
};

/// Line breaks separate statements only where `statements` is set, and never inside brackets or
/// after an operator. The last token is an `end`.
std::vector<Token> tokenize(std::string_view text, bool statements);

}  // namespace attrition::engine
