#include "ruleset/reading/key.hpp"

#include "document/english.hpp"
#include "document/strings.hpp"

namespace attrition::engine {
namespace {

std::string plural_in_words(const Key& item) {
  switch (item.type) {
    case Key::Type::number:
    case Key::Type::amount: return "numbers";
    case Key::Type::text:
    case Key::Type::id:
    case Key::Type::choice: return "names";
    case Key::Type::table: return "tables";
    default: return "entries";
  }
}

}  // namespace

const Key* Key::part(std::string_view part_name) const {
  for (const Key& candidate : parts()) {
    if (candidate.name == part_name) return &candidate;
  }
  return nullptr;
}

bool Key::takes(const Node& node) const {
  const bool string = node.is(Node::Type::string);
  switch (type) {
    case Type::anything:
    case Type::misplaced: return true;
    case Type::flag: return node.is(Node::Type::boolean);
    case Type::number: return node.is(Node::Type::integer);
    case Type::amount: return string || node.is(Node::Type::integer);
    case Type::condition:
      return string || node.is(Node::Type::boolean) || node.is(Node::Type::integer);
    case Type::effect:
    case Type::text:
    case Type::id:
    case Type::choice: return string;
    case Type::list: return node.is(Node::Type::list);
    case Type::by_id:
    case Type::by_name:
    case Type::table: return node.is(Node::Type::table);
    case Type::any_of: return &form_for(node) != this;
  }
  return false;
}

const Key& Key::form_for(const Node& node) const {
  if (type != Type::any_of) return *this;
  for (const Key& form : parts()) {
    if (form.takes(node)) return form;
  }
  return *this;
}

std::string type_in_words(const Key& key) {
  std::string range = "a whole number from " + with_commas(key.min) + " to " + with_commas(key.max);
  std::vector<std::string> options;
  switch (key.type) {
    case Key::Type::anything:
    case Key::Type::misplaced: return "anything";
    case Key::Type::flag: return "true or false";
    case Key::Type::number: return range;
    case Key::Type::amount: return range + ", or an expression in quotes";
    case Key::Type::condition: return "a condition in quotes";
    case Key::Type::effect: return "an effect in quotes";
    case Key::Type::text: return "text in quotes";
    case Key::Type::id: return "an id in quotes";
    case Key::Type::list: return "a list of " + plural_in_words(key.parts()[0]);
    case Key::Type::by_id:
    case Key::Type::by_name: return "a table of " + plural_in_words(key.parts()[0]);
    case Key::Type::table: return "a table";
    case Key::Type::choice:
      for (const std::string_view word : split_at(' ', key.choices)) {
        options.push_back('"' + std::string(word) + '"');
      }
      break;
    case Key::Type::any_of:
      for (const Key& form : key.parts()) options.push_back(type_in_words(form));
      break;
  }
  return series(options, "or");
}

}  // namespace attrition::engine
