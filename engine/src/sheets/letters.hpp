#pragma once

#include <string>
#include <string_view>

// What people type into cells, made comparable.

namespace attrition::engine::sheet {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }

/// Trimmed, with ordinary spaces and composed accents, and without control or colour codes.
std::string tidied(std::string_view text);

/// In lower case, without accents, and with ASCII for full-width letters and for dashes.
std::string folded(std::string_view text);

/// Only the folded letters and digits: "cardname" for "Card Name" and for "card_name".
std::string squeezed(std::string_view text);

int word_count(std::string_view text);

/// Whether `word` is one of `words`, which have `separator` between them.
bool is_among(std::string_view word, std::string_view words, char separator = ' ');

/// "epee_storm" for "Épée Storm". A name in another script gets an id from its hash.
std::string id_from_name(std::string_view name);

}  // namespace attrition::engine::sheet
