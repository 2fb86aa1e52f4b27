#include "ruleset/reading/paths.hpp"

#include <charconv>
#include <utility>

namespace attrition::engine {

const Node* step_into(const Node& parent, std::string_view step) {
  if (!parent.is(Node::Type::list)) return parent.find(step);
  if (step.empty()) return nullptr;
  for (const char* label : {"id", "name"}) {
    for (const Node& item : parent.items()) {
      if (item[label].string() == step) return &item;
    }
  }
  std::size_t position = 0;
  const auto [end, error] = std::from_chars(step.data(), step.data() + step.size(), position);
  const bool is_position = error == std::errc() && end == step.data() + step.size();
  return is_position && position < parent.items().size() ? &parent.items()[position] : nullptr;
}

Node* step_into(Node& parent, std::string_view step) {
  return const_cast<Node*>(step_into(std::as_const(parent), step));
}

}  // namespace attrition::engine
