// Stands in for document/json.cpp and json_real.cpp. The page parses the text
// (web/src/embed/engines/host-json.ts), and this takes the tree from it part by part. No node that
// is read has a place, and none is a decimal.

#include <string>

#include "document/document.hpp"
#include "document/json.hpp"
#include "document/json_real.hpp"

extern "C" {
/// Stops the module at anything that the whole engine might read otherwise.
[[clang::import_module("json"), clang::import_name("parse")]] void host_parse(const char* text,
                                                                              std::size_t bytes);
/// Makes the number's JSON the next part.
[[clang::import_module("json"), clang::import_name("spell")]] void host_spell(double number);
/// The next part, if it is a number, or else its length in bytes.
[[clang::import_module("json"), clang::import_name("next")]] double host_next();
/// Writes out the text whose length was just given.
[[clang::import_module("json"), clang::import_name("copy")]] void host_copy(char* to);
}

namespace attrition::engine {
namespace {

std::int64_t next_number() { return static_cast<std::int64_t>(host_next()); }

std::string next_text() {
  std::string text(next_number(), '\0');
  host_copy(text.data());
  return text;
}

Node next_node(int depth) {
  const auto type = static_cast<Node::Type>(next_number());
  if (type == Node::Type::null) return {};
  if (type == Node::Type::boolean) return next_number() != 0;
  if (type == Node::Type::integer) return next_number();
  if (type == Node::Type::string) return next_text();
  if (depth == document_nesting) throw nested_too_deep({});
  Node node = type == Node::Type::list ? Node::list() : Node::table();
  for (std::int64_t left = next_number(); left > 0; --left) {
    Node& part = type == Node::Type::list ? node.push({}) : node.add(next_text(), {});
    part = next_node(depth + 1);
  }
  return node;
}

}  // namespace

Node read_json(std::string_view text, std::uint32_t /*source*/) {
  host_parse(text.data(), text.size());
  return next_node(0);
}

Node read_json_value(std::string_view text, Place /*start*/) { return read_json(text); }

std::string json_real(double number) {
  host_spell(number);
  return next_text();
}

}  // namespace attrition::engine
