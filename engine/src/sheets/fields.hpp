#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a column can hold, and what designers call it.

namespace attrition::engine::sheet {

enum class Field : std::uint8_t {
  id,
  name,
  count,
  cost,
  effect,
  text,
  lost,
  tags,
  image,
  type,
  deck,
  attack,
  health,
  stats,  ///< Attack and health together: "2/3".
  keywords,
  flavor,
  pay,         ///< A cost in the track that its header names.
  number,      ///< One of the card's `values`.
  flag,        ///< Yes or no, for the keyword that its header names.
  deck_count,  ///< "Copies in Fire".
  note,        ///< Kept, and no part of the game.
};

inline constexpr auto field_names = std::to_array<std::string_view>(
    {"id",       "name",   "count", "cost",   "effect", "text",       "lost",
     "tags",     "image",  "type",  "deck",   "attack", "health",     "stats",
     "keywords", "flavor", "pay",   "number", "flag",   "deck_count", "note"});

constexpr std::string_view name_of(Field field) { return field_names[static_cast<int>(field)]; }

/// Whether several columns can have it.
constexpr bool is_repeatable(Field field) {
  return field == Field::text || field == Field::tags || field == Field::type ||
         field >= Field::keywords;
}

/// Ends the header of an unknown column that would otherwise be taken for a field.
inline constexpr std::string_view extra_suffix = " (extra)";
inline constexpr std::string_view number_suffix = " (number)";
inline constexpr std::string_view deck_count_prefix = "Copies in ";

struct HeaderMeaning {
  std::optional<Field> field;
  bool is_sure = false;  ///< A loose name gives way to a sure one.
};

/// By the common names for each field, in any spelling.
HeaderMeaning meaning_of(std::string_view header);
inline std::optional<Field> field_called(std::string_view header) {
  return meaning_of(header).field;
}

/// "stamina" and "cost" for "StaminaCost" and for "stamina_cost".
std::vector<std::string> words_in_header(std::string_view header);
/// Whether one of those is among `words`, which have spaces between them.
bool header_has(std::string_view header, std::string_view words);
/// The others, with spaces between them.
std::string header_without(std::string_view header, std::string_view words);

/// "Text (fr)", "rules_en".
bool names_a_language(std::string_view header);

/// Whether the header is about making the cards and not about playing them: art, notes, versions.
bool is_bookkeeping(std::string_view header);

inline constexpr std::string_view cost_words = "cost costs price";
inline constexpr std::string_view text_words =
    "text effect effects ability abilities rules rule description desc";

}  // namespace attrition::engine::sheet
