#include <algorithm>
#include <vector>

#include "document/english.hpp"
#include "document/toml.hpp"

namespace attrition::engine {
namespace {

/// A table inside an entry, such as a card's `pay`, stays on one line up to this length.
constexpr std::size_t longest_inline_table = 80;

std::string toml_key(const std::string& key) {
  const bool is_bare = std::all_of(key.begin(), key.end(), [](char c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9') || c == '_';
  });
  return is_bare && !key.empty() ? key : write_json(key);
}

std::string toml_value(const Node& node) {
  std::vector<std::string> parts;
  for (const Node& item : node.items()) parts.push_back(toml_value(item));
  for (const Member& member : node.members()) {
    if (member.value.is(Node::Type::null)) continue;
    parts.push_back(toml_key(member.key) + " = " + toml_value(member.value));
  }
  if (node.is(Node::Type::list)) return '[' + run_together(parts, ", ") + ']';
  if (!node.is(Node::Type::table)) return write_json(node);
  return parts.empty() ? "{}" : "{ " + run_together(parts, ", ") + " }";
}

bool needs_header(const Node& node, int depth) {
  const auto is_table = [](const Node& item) { return item.is(Node::Type::table); };
  const std::vector<Node>& items = node.items();
  if (!items.empty()) return depth == 0 && std::all_of(items.begin(), items.end(), is_table);
  return is_table(node) && (depth < 2 || toml_value(node).size() > longest_inline_table);
}

void write_toml_table(std::string& out, const Node& table, const std::string& path, int depth,
                      bool is_item) {
  std::string lines;
  std::vector<const Member*> sections;
  for (const Member& member : table.members()) {
    if (needs_header(member.value, depth)) {
      sections.push_back(&member);
    } else if (!member.value.is(Node::Type::null)) {
      lines += toml_key(member.key) + " = " + toml_value(member.value) + '\n';
    }
  }
  if (depth > 0 && (is_item || !lines.empty() || sections.empty())) {
    out += fill_in(is_item ? "{}[[{}]]\n" : "{}[{}]\n", {out.empty() ? "" : "\n", path});
  }
  out += lines;
  for (const Member* section : sections) {
    const std::string inner = run_together({path, toml_key(section->key)}, ".");
    const Node& value = section->value;
    if (value.is(Node::Type::table)) write_toml_table(out, value, inner, depth + 1, false);
    for (const Node& item : value.items()) write_toml_table(out, item, inner, depth + 2, true);
  }
}

}  // namespace

std::string write_toml(const Node& table) {
  std::string out;
  write_toml_table(out, table, "", 0, false);
  return out;
}

}  // namespace attrition::engine
