#include "document/node.hpp"

#include <utility>

namespace attrition::engine {

Node::Node() = default;
Node::Node(bool value) : type_(Type::boolean), integer_(value ? 1 : 0) {}
Node::Node(std::int64_t value) : type_(Type::integer), integer_(value) {}
Node::Node(double value) : type_(Type::real), real_(value) {}
Node::Node(std::string value) : type_(Type::string), string_(std::move(value)) {}
Node::Node(std::string_view value) : Node(std::string(value)) {}
Node::Node(const char* value) : Node(std::string(value)) {}

Node::Node(const Node& other) = default;
Node::Node(Node&& other) noexcept = default;
Node& Node::operator=(const Node& other) = default;
Node& Node::operator=(Node&& other) noexcept = default;
Node::~Node() = default;

const Node& Node::none() {
  static const Node null;
  return null;
}

Node Node::list() {
  Node node;
  node.type_ = Type::list;
  return node;
}

Node Node::table(std::initializer_list<Member> members) {
  Node node;
  node.type_ = Type::table;
  node.members_ = members;
  return node;
}

const Node* Node::find(std::string_view key) const {
  for (const Member& member : members_) {
    if (member.key == key) return &member.value;
  }
  return nullptr;
}

Node* Node::find(std::string_view key) { return const_cast<Node*>(std::as_const(*this).find(key)); }

const Node& Node::operator[](std::string_view key) const {
  const Node* found = find(key);
  return found != nullptr ? *found : none();
}

Node& Node::push(Node item) { return items_.emplace_back(std::move(item)); }

Node& Node::add(std::string_view key, Node value) {
  members_.push_back({std::string(key), std::move(value)});
  return members_.back().value;
}

Node& Node::set(std::string_view key, Node value) {
  Node* found = find(key);
  return found != nullptr ? *found = std::move(value) : add(key, std::move(value));
}

void Node::replace_value(Node value) {
  value.place = place;
  *this = std::move(value);
}

bool Node::erase(std::string_view key) {
  return std::erase_if(members_, [key](const Member& member) { return member.key == key; }) > 0;
}

}  // namespace attrition::engine
