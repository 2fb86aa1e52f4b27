#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace attrition::engine {

/// Where something was written. Lines and columns count from 1; line 0 means nowhere.
struct Place {
  std::uint32_t source = 0;  ///< Which of the texts read: the file, a mechanic, a `--set`.
  std::uint32_t line = 0;
  std::uint32_t column = 0;
};

struct Member;

/// The tree that TOML and JSON have in common, with the place where each part was written.
/// Everything the engine reads or writes passes through it, so only two files see the parsers.
class Node {
 public:
  enum class Type : std::uint8_t { null, boolean, integer, real, string, list, table };

  // Implicit, so that a table can be written as it reads: {{"hp", 30}, {"name", "Ada"}}.
  // NOLINTBEGIN(google-explicit-constructor)
  Node();
  Node(bool value);
  Node(std::int64_t value);
  Node(double value);
  Node(std::string value);
  Node(std::string_view value);
  Node(const char* value);
  template <std::integral Integer>
  Node(Integer value) : Node(static_cast<std::int64_t>(value)) {}
  // NOLINTEND(google-explicit-constructor)

  // Out of line: inlined at every use, these would be a third of the WebAssembly module.
  Node(const Node& other);
  Node(Node&& other) noexcept;
  Node& operator=(const Node& other);
  Node& operator=(Node&& other) noexcept;
  ~Node();

  /// A null node that lasts for ever, for a function that returns a reference.
  static const Node& none();
  static Node list();
  static Node table(std::initializer_list<Member> members = {});

  [[nodiscard]] Type type() const { return type_; }
  [[nodiscard]] bool is(Type type) const { return type_ == type; }

  /// A node of another type reads as false, 0 or empty.
  [[nodiscard]] bool boolean() const { return is(Type::boolean) && integer_ != 0; }
  [[nodiscard]] std::int64_t integer() const { return is(Type::integer) ? integer_ : 0; }
  [[nodiscard]] double real() const {
    return is(Type::real) ? real_ : static_cast<double>(integer());
  }
  [[nodiscard]] const std::string& string() const { return string_; }
  [[nodiscard]] const std::vector<Node>& items() const { return items_; }
  [[nodiscard]] std::vector<Node>& items() { return items_; }
  [[nodiscard]] const std::vector<Member>& members() const { return members_; }
  [[nodiscard]] std::vector<Member>& members() { return members_; }

  /// The member named `key`, or null. Takes time in proportion to the size of the table.
  [[nodiscard]] const Node* find(std::string_view key) const;
  [[nodiscard]] Node* find(std::string_view key);
  /// The member named `key`, or a null node.
  [[nodiscard]] const Node& operator[](std::string_view key) const;

  Node& push(Node item);
  /// Appends a member whose key the table does not have.
  Node& add(std::string_view key, Node value);
  /// Replaces the member named `key`, or appends it.
  Node& set(std::string_view key, Node value);
  bool erase(std::string_view key);
  /// Takes another value, and keeps its place.
  void replace_value(Node value);

  // The same for a plain value. Its Node is made and destroyed here, which keeps that code out of
  // hundreds of callers.
  template <std::convertible_to<Node> Value>
  [[gnu::noinline]] Node& push(Value&& item) {
    return push(Node(std::forward<Value>(item)));
  }
  template <std::convertible_to<Node> Value>
  [[gnu::noinline]] Node& add(std::string_view key, Value&& value) {
    return add(key, Node(std::forward<Value>(value)));
  }

  Place place;

 private:
  Type type_ = Type::null;
  std::int64_t integer_ = 0;
  double real_ = 0;
  std::string string_;
  std::vector<Node> items_;
  std::vector<Member> members_;
};

struct Member {
  std::string key;
  Node value;
  Place key_place{};
};

}  // namespace attrition::engine
