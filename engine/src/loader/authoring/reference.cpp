#include <algorithm>
#include <utility>
#include <vector>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "loader/load.hpp"
#include "loader/schema.hpp"
#include "loader/sections/key_book.hpp"
#include "loader/sections/mechanics.hpp"

namespace attrition::engine {
namespace {

constexpr std::string_view reference_introduction = R"(# Ruleset reference

<!-- Generated from the descriptions of the keys in engine/src/loader/sections/ and engine/library/mechanics/. -->

A ruleset is one TOML file, or the same tree as JSON, of up to 2 MB. Numbers are integers, within ±1,000,000 unless a range is given.
Ids match `[a-z][a-z0-9_]*`. Tracks and params share one set of names; sides, actors and tags another. The order of keys never matters; the
order of lists does. A key marked † also takes an [expression](effects.md#expressions) in quotes, evaluated for the actor each time it is needed.

`--variant NAME` merges a variant over the ruleset. `--set PATH=VALUE` is applied last: it replaces what is at PATH and creates what is
missing. VALUE is a TOML value, or else text. In a path, a side goes by its id, a rule by its name, and any item of a list by its position from 0.
)";

std::string range_in_brief(const Key& key) {
  const bool low = key.min > -limits::stored;
  const bool high = key.max < limits::stored;
  if (key.min == key.max) return with_commas(key.min);
  if (high) return (low ? with_commas(key.min) + " to " : "up to ") + with_commas(key.max);
  return low ? with_commas(key.min) + " or more" : "number";
}

std::string type_in_brief(const Key& key) {
  std::string words;
  switch (key.type) {
    case Key::Type::number:
    case Key::Type::amount: return range_in_brief(key);
    case Key::Type::condition: return "condition";
    case Key::Type::effect: return "[effect](effects.md)";
    case Key::Type::text: return "text";
    case Key::Type::id: return "id";
    case Key::Type::list: return "list";
    case Key::Type::by_id:
    case Key::Type::by_name:
    case Key::Type::table: return "table";
    case Key::Type::choice:
      for (const std::string_view word : split_at(' ', key.choices)) {
        words += (words.empty() ? "`\"" : ", `\"") + std::string(word) + "\"`";
      }
      return words;
    case Key::Type::any_of:
      for (const Key& form : key.parts())
        words += (words.empty() ? "" : "; ") + type_in_brief(form);
      return words;
    default: return type_in_words(key);
  }
}

/// The table of keys that `key` holds, however it holds it, or null.
const Key* table_within(const Key& key) {
  if (key.type == Key::Type::table) return &key;
  for (const Key& part : key.parts()) {
    if (const Key* table = table_within(part)) return table;
  }
  return nullptr;
}

class ReferenceWriter {
 public:
  std::string write(const Key& root) {
    page_ = reference_introduction;
    page_ += "\n## Top level\n";
    start_table();
    for (const Key& key : root.parts()) {
      if (table_within(key) == nullptr) write_row(key);
      if (const Key* table = table_within(key)) top_tables_.push_back(table->first_part);
    }
    bool in_library = false;
    for (const Key& key : root.parts()) {
      if (key.has(Key::from_mechanic) && !std::exchange(in_library, true)) {
        page_ +=
            "\n## Shipped mechanics\n\nEach is on when its section is present, and they run in "
            "this order. Like `[mana]`, each takes "
            "`enabled` and `who`, here the first side by default, and may be written under an "
            "actor.\n";
      }
      if (table_within(key) != nullptr) write_section(key, key.name, in_library ? "###" : "##");
    }
    return std::move(page_);
  }

 private:
  void start_table() { page_ += "\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n"; }

  void write_row(const Key& key) {
    std::string fallback = key.has(Key::required) ? "required" : "";
    if (key.fallback != nullptr) fallback = '`' + std::string(key.fallback) + '`';
    if (key.has(Key::illustrative)) fallback += " (illustrative)";
    std::string help = *key.help != '\0' ? key.help : key.label;
    std::replace(help.begin(), help.end(), '\n', ' ');
    page_ += "| `" + std::string(key.name) + (key.type == Key::Type::amount ? "` † | " : "` | ") +
             type_in_brief(key) + " | " + fallback + " | " + help + " |\n";
  }

  void write_section(const Key& key, std::string path, const std::string& level) {
    const Key& table = *table_within(key);
    const bool library = key.has(Key::from_mechanic);
    if (key.type == Key::Type::by_id) path += ".ID";
    page_ += '\n' + level +
             (key.type == Key::Type::list ? " `[[" + path + "]]`" : " `[" + path + "]`") + "\n\n" +
             key.help;
    if (key.has(Key::optional) && !library) page_ += " It is on when its section is present.";
    if (key.has(Key::per_actor) && !library) page_ += " It may be written under an actor.";
    if (key.type != Key::Type::table && key.max != limits::stored && key.min == 0) {
      page_ += " At most " + with_commas(key.max) + ".";
    }
    page_ += '\n';
    start_table();
    for (const Key& field : table.parts()) {
      const std::string_view name = field.name;
      if (!field.has(Key::per_actor) && !(library && (name == "enabled" || name == "who")))
        write_row(field);
    }
    for (const Key& field : table.parts()) {
      const Key* inner = field.has(Key::per_actor) ? nullptr : table_within(field);
      if (inner == nullptr ||
          std::count(top_tables_.begin(), top_tables_.end(), inner->first_part) > 0)
        continue;
      write_section(field, path + '.' + field.name, level + '#');
    }
  }

  std::string page_;
  /// Described once, at the top level, wherever else they appear.
  std::vector<const Key*> top_tables_;
};

}  // namespace

std::string reference_page() {
  return ReferenceWriter().write(KeyBook(all_shipped_mechanics(authoring_hooks())).root());
}

}  // namespace attrition::engine
