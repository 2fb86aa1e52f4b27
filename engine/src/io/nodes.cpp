#include "io/nodes.hpp"

namespace attrition::engine {

Node string_list(const std::vector<std::string>& strings) {
  Node list = Node::list();
  list.items().reserve(strings.size());
  for (const std::string& string : strings) list.push(string);
  return list;
}

std::vector<std::string> strings_in(const Node& list) {
  std::vector<std::string> strings;
  strings.reserve(list.items().size());
  for (const Node& item : list.items()) strings.push_back(item.string());
  return strings;
}

Node diagnostic_list(const std::vector<Diagnostic>& diagnostics) {
  Node list = Node::list();
  for (const Diagnostic& diagnostic : diagnostics) {
    Node& node = list.push(Node::table());
    node.add("severity", diagnostic.severity == Diagnostic::Severity::error ? "error" : "warning");
    node.add("file", diagnostic.file);
    node.add("line", diagnostic.line);
    node.add("column", diagnostic.column);
    node.add("message", diagnostic.message);
    node.add("excerpt", diagnostic.excerpt);
  }
  return list;
}

}  // namespace attrition::engine
