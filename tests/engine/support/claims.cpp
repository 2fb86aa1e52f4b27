#include "support/claims.hpp"

#include <algorithm>

#include "document/json.hpp"
#include "document/strings.hpp"

namespace attrition::test {
namespace {

using engine::Node;
using engine::trimmed;

const Node* child(const Node& node, const std::string& key) {
  if (!node.is(Node::Type::list)) return node.find(key);
  const std::ptrdiff_t size = std::ssize(node.items());
  std::ptrdiff_t index = std::stoi(key);
  if (index < 0) index += size;
  return index >= 0 && index < size ? &node.items()[index] : nullptr;
}

std::string spelt(const Node& node) {
  if (node.is(Node::Type::string)) return node.string();
  if (!node.is(Node::Type::list)) return write_json(node);
  std::string items;
  for (const Node& item : node.items()) items += (items.empty() ? "" : ", ") + spelt(item);
  return "[" + items + "]";
}

std::vector<std::string> sorted_items(std::string_view bracketed) {
  std::vector<std::string> items = split(bracketed.substr(1, bracketed.size() - 2), ',');
  std::sort(items.begin(), items.end());
  return items;
}

}  // namespace

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    std::string part(trimmed(text.substr(start, end - start)));
    if (!part.empty()) parts.push_back(std::move(part));
    start = end + 1;
  }
  return parts;
}

std::string value_at(const Node& view, std::string_view path) {
  constexpr std::string_view size_of = "size ";
  const bool wants_size = path.starts_with(size_of);
  const std::vector<std::string> keys = split(path.substr(wants_size ? size_of.size() : 0), '.');
  const Node* node = view.find(keys.at(0)) != nullptr ? &view : &view["actors"];
  for (const std::string& key : keys) {
    node = child(*node, key);
    if (node == nullptr) return "absent";
  }
  return wants_size ? std::to_string(node->items().size() + node->members().size()) : spelt(*node);
}

std::string contradiction(const Node& view, std::string_view claim) {
  const std::size_t sign = claim.find_first_of("=~");
  if (sign == std::string_view::npos) return "a claim needs = or ~";
  const std::string path(trimmed(claim.substr(0, sign)));
  const std::string wanted(trimmed(claim.substr(sign + 1)));
  const std::string found = value_at(view, path);

  bool holds = found == wanted;
  if (claim[sign] == '~') {
    holds = found.find(wanted) != std::string::npos;
  } else if (wanted.starts_with('{') && found.starts_with('[')) {
    holds = sorted_items(found) == sorted_items(wanted);
  }
  return holds ? "" : path + " = " + found;
}

}  // namespace attrition::test
