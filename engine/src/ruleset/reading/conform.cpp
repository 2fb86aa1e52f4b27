#include "ruleset/reading/conform.hpp"

#include <algorithm>
#include <utility>

#include "document/algorithms.hpp"
#include "document/json.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "ruleset/reading/spelling.hpp"

namespace attrition::engine {
namespace {

std::string path_to(const std::string& path, std::string_view key) {
  return (path.empty() ? "" : path + '.') + printable(key, 48);
}

std::string found_in_words(const Node& node) {
  if (node.is(Node::Type::list)) return "a list";
  if (node.is(Node::Type::table)) return "a table";
  if (node.is(Node::Type::real)) return "a decimal or a number this large";
  if (!node.is(Node::Type::string)) return write_json(node);
  const std::string& text = node.string();
  const bool is_figure = !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
  return "the text " + in_quotes(text) + (is_figure ? "; write a number without quotes" : "");
}

bool refuse_value(const Node& node, const Key& key, const std::string& path, Findings& findings) {
  findings.error(node.place, (path.empty() ? "a ruleset" : path) + " must be " +
                                 type_in_words(key) + ", not " + found_in_words(node));
  return false;
}

/// Returns the id that effects will know it by.
std::string checked_id(const std::string& word, Place place, Findings& findings) {
  if (is_id(word)) return word;
  findings.error(place, in_quotes(word) +
                            " is not a valid id: use lower-case letters, digits and _, "
                            "starting with a letter");
  return lower_case(word);
}

bool conform_choice(Node& node, const Key& key, const std::string& path, Findings& findings) {
  const std::vector<std::string_view> choices = split_at(' ', key.choices);
  if (contains(choices, node.string())) return true;
  Nearest nearest(node.string());
  if (!nearest.among(choices).is_close()) return refuse_value(node, key, path, findings);
  findings.error(node.place, nearest.unknown("word", " for " + path));
  node.replace_value(nearest.best());
  return true;
}

/// Going on past a limit could take any time, and dropping entries would cause false errors.
void check_size(const Node& node, std::size_t size, const Key& key, const std::string& path,
                Findings& findings) {
  findings.require_within_limit(node.place, size, key.max, "entries in " + path);
}

bool conform_list(Node& node, const Key& key, const std::string& path, Findings& findings) {
  std::vector<Node>& items = node.items();
  check_size(node, items.size(), key, path, findings);
  if (items.size() < static_cast<std::size_t>(key.min)) {
    findings.error(node.place, path + " must not be empty");
    return false;
  }
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!conform(items[i], key.parts()[0], path + '.' + std::to_string(i), findings)) items[i] = {};
  }
  std::erase_if(items, [](const Node& item) { return item.is(Node::Type::null); });
  return items.size() >= static_cast<std::size_t>(key.min);
}

bool conform_entries(Node& node, const Key& key, const std::string& path, Findings& findings) {
  check_size(node, node.members().size(), key, path, findings);
  NameIndex order;
  for (Member& entry : node.members()) {
    if (key.type == Key::Type::by_id) entry.key = checked_id(entry.key, entry.key_place, findings);
    // A bad entry stays as a null node: its id is still declared.
    if (!conform(entry.value, key.parts()[0], path_to(path, entry.key), findings)) entry.value = {};
    order.emplace(entry.key, static_cast<int>(&entry - node.members().data()));
  }
  std::vector<Member> sorted;
  sorted.reserve(order.size());
  for (const auto& [name, index] : order) sorted.push_back(std::move(node.members()[index]));
  node.members() = std::move(sorted);
  return true;
}

/// Reports an unknown key. A plain slip is then read as the key that was meant.
void mend_key(Member& member, const Node& node, const Key& table, const std::string& path,
              Findings& findings) {
  Nearest nearest(member.key);
  for (const Key& field : table.parts()) nearest.among(field.name);
  findings.error(member.key_place, nearest.unknown("key", path.empty() ? "" : " in " + path));
  if (nearest.is_close() && node.find(nearest.best()) == nullptr &&
      table.part(nearest.best())->takes(member.value)) {
    member.key = nearest.best();
  }
}

bool conform_table(Node& node, const Key& key, const std::string& path, Findings& findings) {
  for (Member& member : node.members()) {
    if (key.part(member.key) == nullptr) mend_key(member, node, key, path, findings);
  }
  std::vector<Member> fields;
  for (const Key& field : key.parts()) {
    const auto written =
        std::find_if(node.members().begin(), node.members().end(), [&](const Member& member) {
          return member.key == field.name && !member.value.is(Node::Type::null);
        });
    if (written != node.members().end()) {
      if (conform(written->value, field, path_to(path, field.name), findings)) {
        fields.push_back(std::move(*written));
        continue;
      }
    } else if (field.has(Key::required)) {
      findings.error(node.place, (path.empty() ? "a ruleset" : path) + " needs " +
                                     in_quotes(field.name) + ". " + field.help);
    }
    if (field.fallback == nullptr) continue;
    Node fallback = default_of(field);
    fallback.place = node.place;
    if (fallback.is(Node::Type::table)) conform(fallback, field, field.name, findings);
    fields.push_back({field.name, std::move(fallback), node.place});
  }
  node.members() = std::move(fields);
  return true;
}

}  // namespace

Node default_of(const Key& key) {
  return key.fallback == nullptr ? Node() : read_json(key.fallback);
}

bool conform(Node& node, const Key& key, const std::string& path, Findings& findings) {
  if (!key.takes(node)) return refuse_value(node, key, path, findings);
  switch (key.type) {
    case Key::Type::number:
    case Key::Type::amount:
      return node.is(Node::Type::string) ||
             (node.integer() >= key.min && node.integer() <= key.max) ||
             refuse_value(node, key, path, findings);
    case Key::Type::misplaced: findings.error(node.place, path + " " + key.help); return false;
    case Key::Type::id:
      node.replace_value(checked_id(node.string(), node.place, findings));
      return true;
    case Key::Type::choice: return conform_choice(node, key, path, findings);
    case Key::Type::list: return conform_list(node, key, path, findings);
    case Key::Type::by_id:
    case Key::Type::by_name: return conform_entries(node, key, path, findings);
    case Key::Type::table: return conform_table(node, key, path, findings);
    case Key::Type::any_of: return conform(node, key.form_for(node), path, findings);
    default: return true;
  }
}

}  // namespace attrition::engine
