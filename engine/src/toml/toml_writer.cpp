#include <map>
#include <vector>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "toml/toml.hpp"

namespace attrition::engine {
namespace {

/// A table inside an entry, such as a card's `pay`, stays on one line up to this length.
constexpr std::size_t longest_inline_table = 80;

std::string toml_key(const std::string& key) {
  const bool is_bare = all_of(key, [](char c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9') || c == '_';
  });
  return is_bare && !key.empty() ? key : write_json(key);
}

bool needs_header(const Node& node, int depth) {
  const auto is_table = [](const Node& item) { return item.is(Node::Type::table); };
  const std::vector<Node>& items = node.items();
  if (!items.empty()) return depth == 0 && all_of(items, is_table);
  return is_table(node) && (depth < 2 || toml_value(node).size() > longest_inline_table);
}

/// A header, or a key with its value.
struct Statement {
  std::string text;
  std::uint32_t line = 0;  ///< Where it was read; 0 if it is new.
  std::string comments{};
};

void add_table(std::vector<Statement>& out, const Node& table, const std::string& path,
               std::uint32_t line, int depth, bool is_item) {
  std::vector<Statement> pairs;
  std::vector<const Member*> sections;
  for (const Member& member : table.members()) {
    if (needs_header(member.value, depth)) {
      sections.push_back(&member);
    } else if (!member.value.is(Node::Type::null)) {
      pairs.push_back(
          {toml_key(member.key) + " = " + toml_value(member.value), member.key_place.line});
    }
  }
  if (depth > 0 && (is_item || !pairs.empty() || sections.empty())) {
    out.push_back({fill_in(is_item ? "[[{}]]" : "[{}]", {path}), line});
  }
  out.insert(out.end(), pairs.begin(), pairs.end());
  for (const Member* section : sections) {
    const std::string inner = run_together({path, toml_key(section->key)}, ".");
    const Node& value = section->value;
    if (value.is(Node::Type::table)) {
      add_table(out, value, inner, section->key_place.line, depth + 1, false);
    }
    for (const Node& item : value.items()) {
      add_table(out, item, inner, item.place.line, depth + 2, true);
    }
  }
}

/// A comment on a line of its own is about what follows, and any other about what it follows.
/// Returns the comments at the end of the text, which belong to no key.
std::string attach(const std::vector<TomlComment>& comments, std::vector<Statement>& statements) {
  std::map<std::uint32_t, Statement*> by_line;
  for (Statement& statement : statements) by_line.emplace(statement.line, &statement);
  by_line.erase(0);
  std::string last;
  for (const TomlComment& comment : comments) {
    auto subject = by_line.upper_bound(comment.line);
    if (!comment.stands_alone && subject != by_line.begin()) --subject;
    (subject != by_line.end() ? subject->second->comments : last) += comment.text + '\n';
  }
  return last;
}

}  // namespace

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

std::string write_toml(const Node& table, const std::vector<TomlComment>& comments) {
  std::vector<Statement> statements;
  add_table(statements, table, "", 0, 0, false);
  const std::string last_comments = attach(comments, statements);
  std::string out;
  for (const Statement& statement : statements) {
    if (!out.empty() && statement.text.starts_with('[')) out += '\n';
    out += statement.comments + statement.text + '\n';
  }
  return out + last_comments;
}

}  // namespace attrition::engine
