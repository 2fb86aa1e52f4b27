#include <algorithm>
#include <utility>
#include <vector>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "loader/load.hpp"
#include "loader/schema.hpp"
#include "loader/sections/key_schema.hpp"
#include "loader/sections/mechanics.hpp"
#include "loader/sections/shared_keys.hpp"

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
  std::string write(const Node& mechanics) {
    const KeySchema book(mechanics);
    const Key& root = book.root();
    actor_ = table_within(*root.part("actors"));
    page_ = reference_introduction;
    page_ += "\n## Top level\n";
    start_table();
    for (const Key& key : root.parts()) {
      if (table_within(key) == nullptr) write_row(key);
      if (const Key* table = table_within(key)) described_.push_back(table->first_part);
    }
    for (const Key& key : root.parts()) {
      if (key.has(Key::from_mechanic) && !std::exchange(in_library_, true)) {
        page_ +=
            "\n## Shipped mechanics\n\nEach is on when its section is present, and they run in "
            "this order. Like `[mana]`, each takes "
            "`enabled` and `who`, here the first side by default unless it says otherwise, and may "
            "be written under an "
            "actor.\n";
      }
      if (table_within(key) != nullptr) write_section(key, key.name, in_library_ ? "###" : "##");
      if (in_library_) write_keywords(mechanics[key.name]["keywords"]);
    }
    return std::move(page_);
  }

 private:
  void start_table() { page_ += "\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n"; }

  void write_row(const Key& key) {
    std::string fallback = key.has(Key::required) ? "required" : "";
    if (key.fallback != nullptr) fallback = '`' + std::string(key.fallback) + '`';
    if (key.has(Key::illustrative)) fallback += " (illustrative)";
    std::string help = key.help;
    if (fallback.empty() && key.type == Key::Type::flag && help.find("By default") == help.npos)
      fallback = "`false`";
    // A mechanic's help often continues its label.
    if (in_library_ || help.empty()) help = key.label + (help.empty() ? "" : ". " + help);
    std::replace(help.begin(), help.end(), '\n', ' ');
    page_ += "| `" + std::string(key.name) + (key.type == Key::Type::amount ? "` † | " : "` | ") +
             type_in_brief(key) + " | " + fallback + " | " + help + " |\n";
  }

  void write_keywords(const Node& keywords) {
    if (!keywords.members().empty()) page_ += "\n| Keyword | Meaning |\n|---|---|\n";
    for (const auto& [id, keyword, place] : keywords.members())
      page_ += fill_in("| `{}` | {} |\n", {id, keyword["text"].string()});
  }

  /// A unit has the keys of an actor, and only those in which it differs get a row.
  void write_unit(const Key& unit) {
    std::vector<std::string> barred;
    for (const Key& field : unit.parts()) {
      if (field.type == Key::Type::misplaced) barred.push_back(fill_in("`{}`", {field.name}));
    }
    page_ += fill_in(" It takes the keys of [an actor](#actorsid), except {}.\n", {series(barred)});
    start_table();
    for (const Key& field : unit.parts()) {
      if (field.has(Key::required) || actor_->part(field.name) == nullptr) write_row(field);
    }
  }

  void write_section(const Key& key, std::string path, const std::string& level) {
    const Key& table = *table_within(key);
    const bool library = key.has(Key::from_mechanic);
    const auto is_by_id = [](const Key& form) { return form.type == Key::Type::by_id; };
    if (is_by_id(key) || (key.type == Key::Type::any_of &&
                          std::any_of(key.parts().begin(), key.parts().end(), is_by_id)))
      path += ".ID";
    page_ += '\n' + level +
             (key.type == Key::Type::list ? " `[[" + path + "]]`" : " `[" + path + "]`") + "\n\n" +
             key.help;
    if (std::string_view(key.name) == "unit") return write_unit(table);
    if (library && std::string_view(table.part("who")->help) == keys::section_who.help)
      page_ += " By default it is on for everyone.";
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
      if (inner == nullptr || contains(described_, inner->first_part)) continue;
      described_.push_back(inner->first_part);
      write_section(field, path + '.' + field.name, level + '#');
    }
  }

  std::string page_;
  bool in_library_ = false;
  const Key* actor_ = nullptr;
  /// Each is described once: at the top level if it is there, and otherwise where it first appears.
  std::vector<const Key*> described_;
};

}  // namespace

std::string reference_page() {
  return ReferenceWriter().write(all_shipped_mechanics(authoring_hooks()));
}

}  // namespace attrition::engine
