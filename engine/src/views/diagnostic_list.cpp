#include "views/diagnostic_list.hpp"

#include "document/messages.hpp"

namespace attrition::engine {

Node diagnostic_list(const std::vector<Diagnostic>& diagnostics) {
  Node list = Node::list();
  if (!has_messages) return list;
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
