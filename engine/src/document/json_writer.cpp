#include "document/english.hpp"
#include "document/json.hpp"
#include "document/json_real.hpp"
#include "document/utf8.hpp"

namespace attrition::engine {
namespace {

void write_json_string(std::string& out, std::string_view text) {
  out += '"';
  while (!text.empty()) {
    const auto [code, bytes, valid] = first_character(text);
    if (code == '"' || code == '\\') {
      out += {'\\', static_cast<char>(code)};
    } else if (code == '\n') {
      out += "\\n";
    } else if (acts_on_display(code)) {
      out += "\\u" + hex_digits(code).substr(12);
    } else {
      append_character(out, code);
    }
    text.remove_prefix(bytes);
  }
  out += '"';
}

class JsonWriter {
 public:
  explicit JsonWriter(JsonStyle style) : indented_(style == JsonStyle::indented) {}

  std::string take() { return std::move(out_); }

  void write(const Node& node) {
    switch (node.type()) {
      case Node::Type::null: out_ += "null"; break;
      case Node::Type::boolean: out_ += node.boolean() ? "true" : "false"; break;
      case Node::Type::integer: out_ += std::to_string(node.integer()); break;
      case Node::Type::real: out_ += json_real(node.real()); break;
      case Node::Type::string: write_json_string(out_, node.string()); break;
      case Node::Type::list: write_list(node.items()); break;
      case Node::Type::table: write_table(node.members()); break;
    }
  }

 private:
  static constexpr std::size_t short_list_width = 80;

  void new_line() {
    if (indented_) out_.append(1, '\n').append(2 * depth_, ' ');
  }

  bool try_one_line(const std::vector<Node>& items) {
    const std::size_t start = out_.size();
    out_ += '[';
    for (const Node& item : items) {
      if (&item != items.data()) out_ += ", ";
      const bool scalar = item.items().empty() && item.members().empty();
      if (scalar) write(item);
      if (!scalar || out_.size() - start > short_list_width) {
        out_.resize(start);
        return false;
      }
    }
    out_ += ']';
    return true;
  }

  void write_list(const std::vector<Node>& items) {
    if (indented_ && try_one_line(items)) return;
    out_ += '[';
    ++depth_;
    for (const Node& item : items) {
      if (&item != items.data()) out_ += ',';
      new_line();
      write(item);
    }
    --depth_;
    new_line();
    out_ += ']';
  }

  void write_table(const std::vector<Member>& members) {
    out_ += '{';
    ++depth_;
    for (const Member& member : members) {
      if (&member != members.data()) out_ += ',';
      new_line();
      write_json_string(out_, member.key);
      out_ += indented_ ? ": " : ":";
      write(member.value);
    }
    --depth_;
    if (!members.empty()) new_line();
    out_ += '}';
  }

  bool indented_;
  std::size_t depth_ = 0;
  std::string out_;
};

}  // namespace

std::string write_json(const Node& node, JsonStyle style) {
  JsonWriter writer(style);
  writer.write(node);
  return writer.take();
}

}  // namespace attrition::engine
