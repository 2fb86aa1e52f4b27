#include "document/json.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "document/document.hpp"
#include "document/utf8.hpp"

#define JSON_NO_IO
#include <nlohmann/json.hpp>

namespace attrition::engine {
namespace {

/// Builds Nodes from nlohmann's SAX events. Those carry no positions, so it steps through the
/// text beside the parser, one token for each event.
class JsonBuilder {
 public:
  JsonBuilder(std::string_view text, std::uint32_t source) : text_(text), place_{source, 1, 1} {}

  Node take() { return std::move(root_); }

  bool null() { return put(Node()); }
  bool boolean(bool value) { return put(value); }
  bool number_integer(std::int64_t value) { return put(value); }
  bool number_unsigned(std::uint64_t value) {
    return value > INT64_MAX ? put(static_cast<double>(value)) : put(value);
  }
  bool number_float(double value, const std::string& /*written*/) { return put(value); }
  bool string(std::string& value) { return put(std::move(value)); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return put(Node::table()); }
  bool start_array(std::size_t /*size*/) { return put(Node::list()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    const Place place = next_token();
    if (!open_.back().keys.insert(name).second) {
      throw SyntaxError{place, "invalid JSON: duplicate key " + in_quotes(name)};
    }
    open_.back().node->members().push_back({std::move(name), Node(), place});
    return true;
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const nlohmann::json::exception& error) {
    const std::size_t at = std::min(std::max<std::size_t>(bytes_read, 1) - 1, text_.size());
    const Place place = place_after(text_.substr(0, at), {place_.source, 1, 1});
    const char32_t found = at < text_.size() ? first_character(text_.substr(at)).code : 0;
    if (is_curly_quote(found) || found == 0xa0) {
      throw SyntaxError{place, stray_character_message(found)};
    }
    const std::string_view rest = text_.substr(at);
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#'))
      throw SyntaxError{place, "invalid JSON: it cannot hold comments; remove this one"};
    // Of "[id] parse error at …: … - CAUSE; last read: …", only the cause is kept.
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
    throw SyntaxError{place, "invalid JSON: " + printable(cause, 120)};
  }

 private:
  struct Open {
    Node* node = nullptr;
    std::set<std::string> keys;
  };

  Place next_token() {
    const std::size_t start = text_.find_first_not_of(" \t\r\n,:\xef\xbb\xbf", at_);
    std::size_t end = start + 1;
    if (text_[start] == '"') {
      while (text_[end] != '"') end += text_[end] == '\\' ? 2 : 1;
      ++end;
    } else if (std::string_view("[]{}").find(text_[start]) == std::string_view::npos) {
      end = std::min(text_.find_first_of(" \t\r\n,]}", start), text_.size());
    }
    const Place place = place_after(text_.substr(at_, start - at_), place_);
    place_ = place_after(text_.substr(start, end - start), place);
    at_ = end;
    return place;
  }

  bool put(Node value) {
    value.place = next_token();
    Node* slot = &root_;
    if (!open_.empty()) {
      Node& parent = *open_.back().node;
      slot = parent.is(Node::Type::list) ? &parent.push({}) : &parent.members().back().value;
    }
    *slot = std::move(value);
    if (slot->is(Node::Type::list) || slot->is(Node::Type::table)) {
      if (open_.size() == document_nesting) throw nested_too_deep(slot->place);
      open_.push_back({slot, {}});
    }
    return true;
  }

  bool close() {
    next_token();
    open_.pop_back();
    return true;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  Place place_;
  Node root_;
  std::vector<Open> open_;
};

}  // namespace

Node read_json(std::string_view text, std::uint32_t source) {
  JsonBuilder builder(text, source);
  nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &builder);
  return builder.take();
}

Node read_json_value(std::string_view text, Place start) {
  return read_json(std::string(start.column - 1, ' ').append(text), start.source);
}

}  // namespace attrition::engine
