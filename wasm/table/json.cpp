// Stands in for the engine's JSON reader, most of which is there to say what is wrong and where.
// The page has already parsed whatever comes here. What a ruleset cannot hold stops the module.

#include "document/json.hpp"

#include <set>
#include <string>

#include "document/document.hpp"
#include "document/utf8.hpp"

namespace attrition::engine {
namespace {

void require(bool holds) {
  if (!holds) __builtin_trap();
}

class PlainJson {
 public:
  explicit PlainJson(std::string_view text) : rest_(text) {}

  Node whole() {
    Node node = value(0);
    skip_space();
    require(rest_.empty());
    return node;
  }

 private:
  char next() {
    require(!rest_.empty());
    const char byte = rest_.front();
    rest_.remove_prefix(1);
    return byte;
  }

  void skip_space() {
    while (!rest_.empty() && static_cast<unsigned char>(rest_.front()) <= ' ') next();
  }

  bool accept(std::string_view token) {
    skip_space();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  Node value(int depth) {
    if (accept("\"")) return string();
    if (accept("[")) return list(depth);
    if (accept("{")) return table(depth);
    if (accept("true")) return true;
    if (accept("false")) return false;
    if (accept("null")) return {};
    return accept("-") ? -digits() : digits();
  }

  Node list(int depth) {
    require(depth <= document_nesting);
    Node node = Node::list();
    while (!accept("]")) {
      require(node.items().empty() || accept(","));
      node.push(value(depth + 1));
    }
    return node;
  }

  Node table(int depth) {
    require(depth <= document_nesting);
    Node node = Node::table();
    std::set<std::string> keys;
    while (!accept("}")) {
      require((keys.empty() || accept(",")) && accept("\""));
      const std::string key = string();
      require(keys.insert(key).second && accept(":"));
      node.add(key, value(depth + 1));
    }
    return node;
  }

  std::int64_t digits() {
    std::int64_t number = 0;
    int count = 0;
    for (; !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9'; ++count) {
      require(count < 18);
      number = 10 * number + (next() - '0');
    }
    require(count > 0);
    return number;
  }

  std::string string() {
    std::string text;
    for (char byte = next(); byte != '"'; byte = next()) {
      if (byte == '\\') {
        append_character(text, escape());
      } else {
        text += byte;
      }
    }
    return text;
  }

  char32_t escape() {
    const char letter = next();
    const std::size_t control = std::string_view("btn fr").find(letter);
    if (control != std::string_view::npos) return '\b' + control;
    if (letter != 'u') return letter;
    const char32_t high = code_unit();
    if (high >> 11 != 0x1b) return high;
    require(high >> 10 == 0x36 && next() == '\\' && next() == 'u');
    const char32_t low = code_unit();
    require(low >> 10 == 0x37);
    return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
  }

  char32_t code_unit() {
    char32_t unit = 0;
    for (int place = 0; place < 4; ++place) {
      const char digit = next();
      unit = 16 * unit + (digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10);
    }
    return unit;
  }

  std::string_view rest_;
};

}  // namespace

Node read_json(std::string_view text, std::uint32_t /*source*/) { return PlainJson(text).whole(); }

}  // namespace attrition::engine
