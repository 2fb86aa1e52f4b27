#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "document/node.hpp"
#include "ruleset/limits.hpp"

namespace attrition::engine {

/// The one description of a key. It drives checking, error messages, defaults, the JSON Schema,
/// the reference page and the controls. Each section describes its keys beside its reader.
struct Key {
  enum class Type : std::uint8_t {
    anything,
    misplaced,  ///< Never valid here; `help` says why.
    flag,
    number,
    amount,     ///< A number, or an expression in quotes: a † key.
    condition,  ///< An expression in quotes, or true or false.
    effect,
    text,
    id,
    choice,
    list,     ///< Of `parts[0]`.
    by_id,    ///< A table of `parts[0]`, whose keys are ids.
    by_name,  ///< The same, with any keys.
    table,    ///< `parts` are its keys.
    any_of,   ///< The first of `parts` that takes this type of node.
  };

  enum Trait : std::uint8_t {
    required = 1,
    per_actor = 2,   ///< A section that may also be written under an actor.
    whole_game = 4,  ///< A key of such a section that may not.
    optional = 8,    ///< A section that turns a mechanic on by being there.
    main = 16,       ///< Among the controls that a page shows by default.
    illustrative = 32,
    from_mechanic = 64,  ///< The section of a `[mechanics.NAME]`.
  };

  Type type = Type::anything;
  std::uint8_t traits = 0;
  std::uint16_t part_count = 0;
  const Key* first_part = nullptr;
  const char* name = "";
  const char* label = "";
  const char* help = "";
  const char* fallback = nullptr;  ///< The default, as JSON.
  const char* choices = "";        ///< Separated by spaces.
  std::int32_t min = 0;            ///< Of a number. With `max`, of the size of a list or table.
  std::int32_t max = limits::stored;

  [[nodiscard]] constexpr std::span<const Key> parts() const { return {first_part, part_count}; }
  [[nodiscard]] constexpr bool has(Trait trait) const { return (traits & trait) != 0; }
  [[nodiscard]] const Key* part(std::string_view part_name) const;
  /// Whether `node` is of the right type, whatever its value.
  [[nodiscard]] bool takes(const Node& node) const;
  /// The alternative that takes `node`, for `any_of`; otherwise this key.
  [[nodiscard]] const Key& form_for(const Node& node) const;

  [[nodiscard]] constexpr Key named(const char* key, const char* title, const char* meaning) const {
    Key copy = *this;
    copy.name = key;
    copy.label = title;
#ifdef ATTRITION_TABLE
    // The embeds' small module shows help only under a slider, a switch, a menu or a list.
    if (type != Type::flag && type != Type::number && type != Type::amount &&
        type != Type::choice && type != Type::list && type != Type::any_of) {
      return copy;
    }
#endif
    copy.help = meaning;
    return copy;
  }
  [[nodiscard]] constexpr Key by_default(const char* json) const {
    Key copy = *this;
    copy.fallback = json;
    return copy;
  }
  [[nodiscard]] constexpr Key with(Trait trait) const {
    Key copy = *this;
    copy.traits |= trait;
    return copy;
  }
};

/// The types of keys, to be finished with `named`: `keys::number(1).named("hp", …)`.
namespace keys {

inline constexpr Key anything{};
inline constexpr Key misplaced{.type = Key::Type::misplaced};
inline constexpr Key flag{.type = Key::Type::flag};
inline constexpr Key condition{.type = Key::Type::condition};
inline constexpr Key effect{.type = Key::Type::effect};
inline constexpr Key text{.type = Key::Type::text};
inline constexpr Key id{.type = Key::Type::id};

constexpr Key number(std::int32_t min = 0, std::int32_t max = limits::stored) {
  return {.type = Key::Type::number, .min = min, .max = max};
}
constexpr Key amount(std::int32_t min = 0, std::int32_t max = limits::stored) {
  return {.type = Key::Type::amount, .min = min, .max = max};
}
constexpr Key choice(const char* choices) {
  return {.type = Key::Type::choice, .choices = choices};
}

constexpr Key list_of(const Key& item, std::int32_t min = 0, std::int32_t max = limits::stored) {
  return {.type = Key::Type::list, .part_count = 1, .first_part = &item, .min = min, .max = max};
}
constexpr Key by_id(const Key& entry, std::int32_t max = limits::stored) {
  return {.type = Key::Type::by_id, .part_count = 1, .first_part = &entry, .max = max};
}
constexpr Key by_name(const Key& entry) {
  return {.type = Key::Type::by_name, .part_count = 1, .first_part = &entry};
}
constexpr Key made_of(Key::Type type, std::span<const Key> parts) {
  return {.type = type,
          .part_count = static_cast<std::uint16_t>(parts.size()),
          .first_part = parts.data()};
}
constexpr Key table(std::span<const Key> fields) { return made_of(Key::Type::table, fields); }
constexpr Key any_of(std::span<const Key> forms) { return made_of(Key::Type::any_of, forms); }

}  // namespace keys

/// What a key takes, in words: "a whole number from 1 to 8".
std::string type_in_words(const Key& key);

}  // namespace attrition::engine
