#include "sheets/own_keys.hpp"

#include "document/json.hpp"
#include "loader/cards/inheritance.hpp"

namespace attrition::engine::sheet {

Node own_keys(const Node& written, const Node& before, const Node& after) {
  // Leaving a key out would inherit it, so an emptied cell has to be spelt out.
  const Node blanks = Node::table({{"cost", 0},
                                   {"effect", ""},
                                   {"text", ""},
                                   {"image", ""},
                                   {"type", ""},
                                   {"flavor", ""},
                                   {"unread", Node::list()},
                                   {"tags", Node::list()},
                                   {"lost", false},
                                   {"if", true},
                                   {"target", "enemy"}});
  Node changes = Node::table();
  for (const Member& key : after.members()) {
    if (write_json(key.value) != write_json(before[key.key])) changes.add(key.key, key.value);
  }
  for (const Member& blank : blanks.members()) {
    const Node* old = before.find(blank.key);
    const bool was_set = old != nullptr && write_json(*old) != write_json(blank.value);
    if (was_set && after.find(blank.key) == nullptr) changes.add(blank.key, blank.value);
  }
  const Node inherited = with_inherited_keys(before, changes);
  for (const Member& key : after.members()) {
    if (inherited.find(key.key) == nullptr) changes.add(key.key, key.value);
  }
  Node own = written.is(Node::Type::table) ? written : Node::table();
  for (const Member& change : changes.members()) own.set(change.key, change.value);
  return own;
}

}  // namespace attrition::engine::sheet
