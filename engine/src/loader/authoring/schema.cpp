#include "loader/schema.hpp"

#include <utility>

#include "document/strings.hpp"
#include "language/names.hpp"
#include "loader/load.hpp"
#include "loader/sections/key_schema.hpp"
#include "loader/sections/mechanics.hpp"
#include "ruleset/reading/conform.hpp"

namespace attrition::engine {
namespace {

constexpr const char* id_pattern = "^[a-z][a-z0-9_]*$";

Node schema_of(const Key& key);

Node list_of(std::span<const std::string_view> words) {
  Node list = Node::list();
  for (const std::string_view word : words) list.push(word);
  return list;
}

Node list_of_words(std::string_view words) { return list_of(split_at(' ', words)); }

void describe_fields(const Key& table, Node& schema) {
  Node properties = Node::table();
  Node required = Node::list();
  for (const Key& field : table.parts()) {
    if (field.type != Key::Type::misplaced) properties.add(field.name, schema_of(field));
    if (field.has(Key::required)) required.push(field.name);
  }
  schema.add("type", "object");
  schema.add("properties", std::move(properties));
  if (!required.items().empty()) schema.add("required", std::move(required));
  // A ruleset and its actors may also have sections for mechanics of the ruleset's own.
  const bool has_sections = table.part("turn") != nullptr;
  schema.add("additionalProperties",
             has_sections ? Node::table({{"type", "object"}}) : Node(false));
}

void describe_type(const Key& key, Node& schema) {
  const bool bounded = key.max != limits::stored;
  switch (key.type) {
    case Key::Type::anything:
    case Key::Type::misplaced: break;
    case Key::Type::flag: schema.add("type", "boolean"); break;
    case Key::Type::number:
    case Key::Type::amount:
      schema.add("type",
                 key.type == Key::Type::number ? "integer" : list_of_words("integer string"));
      schema.add("minimum", key.min);
      schema.add("maximum", key.max);
      break;
    case Key::Type::condition: schema.add("type", list_of_words("string boolean integer")); break;
    case Key::Type::id: schema.add("pattern", id_pattern); [[fallthrough]];
    case Key::Type::effect:
    case Key::Type::text: schema.add("type", "string"); break;
    case Key::Type::choice:
      schema.add("type", "string");
      schema.add("enum", list_of_words(key.choices));
      break;
    case Key::Type::list:
      schema.add("type", "array");
      schema.add("items", schema_of(key.parts()[0]));
      if (key.min > 0) schema.add("minItems", key.min);
      if (bounded) schema.add("maxItems", key.max);
      break;
    case Key::Type::by_id:
      schema.add("propertyNames", Node::table({{"pattern", id_pattern}}));
      [[fallthrough]];
    case Key::Type::by_name:
      schema.add("type", "object");
      schema.add("additionalProperties", schema_of(key.parts()[0]));
      if (bounded) schema.add("maxProperties", key.max);
      break;
    case Key::Type::table: describe_fields(key, schema); break;
    case Key::Type::any_of: {
      Node& forms = schema.add("anyOf", Node::list());
      for (const Key& form : key.parts()) forms.push(schema_of(form));
    }
  }
}

Node schema_of(const Key& key) {
  Node schema = Node::table();
  if (*key.label != '\0') schema.add("title", key.label);
  if (*key.help != '\0') schema.add("description", key.help);
  describe_type(key, schema);
  // Not an `enum`, since a rule can also be on a comparison.
  if (std::string_view(key.name) == "on" && key.type != Key::Type::choice)
    schema.add("examples", list_of(trigger_names));
  if (key.fallback != nullptr && key.type != Key::Type::table)
    schema.add("default", default_of(key));
  return schema;
}

Node only_keys_of(const Key& table, const char* extra = nullptr) {
  Node names = Node::list();
  for (const Key& field : table.parts()) {
    if (field.type != Key::Type::misplaced) names.push(field.name);
  }
  if (extra != nullptr) names.push(extra);
  return Node::table({{"propertyNames", Node::table({{"enum", names}})}});
}

Node for_each_entry(Node schema) {
  return Node::table({{"additionalProperties", std::move(schema)}});
}

/// Only a mechanic of the ruleset's own can add a section. A schema cannot match the one with the
/// other, so a ruleset or a variant that has some may still misspell a section.
void refuse_unknown_sections(const Key& root, Node& schema, bool is_variant = false) {
  const Key& unit = *root.part("cards")->parts()[0].part("unit");
  const Node card = Node::table({{"properties", Node::table({{"unit", only_keys_of(unit)}})}});
  schema.add("if", Node::table({{"required", list_of_words("mechanics")}}));
  Node& parts = schema.add("else", only_keys_of(root, is_variant ? "unset" : nullptr))
                    .add("properties", Node::table());
  parts.add("actors", for_each_entry(only_keys_of(root.part("actors")->parts()[0])));
  parts.add("cards", for_each_entry(card));
  if (is_variant) return;
  Node variant = Node::table();
  refuse_unknown_sections(root, variant, true);
  parts.add("variants", for_each_entry(std::move(variant)));
}

/// A card that is `like` another may leave out what a `unit` or a `react` needs, so only the loader
/// can ask for that.
void let_cards_inherit(Node& schema) {
  Node& card = *schema.find("properties")->find("cards")->find("additionalProperties");
  for (const char* key : {"unit", "react"}) card.find("properties")->find(key)->erase("required");
}

}  // namespace

Node ruleset_schema() {
  Node schema = Node::table(
      {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Attrition ruleset"}});
  const KeySchema keys(all_shipped_mechanics(authoring_hooks()));
  describe_type(keys.root(), schema);
  refuse_unknown_sections(keys.root(), schema);
  let_cards_inherit(schema);
  // No key refers to this. It is for editors, to complete what is typed inside an effect.
  const Node word = Node::table({{"enum", list_of(words_to_complete())}});
  schema.add("definitions", Node::table({{"word", word}}));
  return schema;
}

}  // namespace attrition::engine
