#include "toml/toml.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "document/document.hpp"
#include "document/utf8.hpp"
#include "toml/toml_library.hpp"

namespace attrition::engine {
namespace {

/// toml++ searches a list for each part of a dotted key or header, so their number is bounded.
constexpr int max_key_parts = 40'000;

/// The offset of the last byte of the string that opens at `start`.
std::size_t toml_string_end(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string_view triple = quote == '"' ? R"(""")" : "'''";
  const bool multiline = text.substr(start).starts_with(triple);
  for (std::size_t at = start + (multiline ? 3 : 1); at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (!multiline && (text[at] == quote || text[at] == '\n')) {
      return at;
    } else if (multiline && text.substr(at).starts_with(triple)) {
      return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
    }
  }
  return text.size();
}

/// The offset of the first byte from `at` on that is in no string and no comment.
std::size_t next_mark(std::string_view text, std::size_t at) {
  while (at < text.size() && (text[at] == '"' || text[at] == '\''))
    at = toml_string_end(text, at) + 1;
  return at < text.size() && text[at] == '#' ? text.find('\n', at) : at;
}

Place place_at(std::string_view text, std::size_t offset, std::uint32_t source) {
  return place_after(text.substr(0, offset), {source, 1, 1});
}

/// Counts keys and values as extent_of() does for JSON. Outside brackets no comma separates the
/// pairs, so there an `=` counts twice.
std::size_t parts_begun_by(char mark, int brackets) {
  if (mark == '=') return brackets == 0 ? 2 : 1;
  return mark == ',' || mark == '[' || mark == '{' ? 1 : 0;
}

/// Refuses what would take toml++ too deep or too long, and what it explains poorly.
void screen_toml(std::string_view text, std::uint32_t source) {
  int brackets = 0;
  int dots = 0;
  int key_parts = 0;
  std::size_t parts = 0;
  for (std::size_t at = next_mark(text, 0); at < text.size(); at = next_mark(text, at + 1)) {
    const auto here = [&] { return place_at(text, at, source); };
    switch (text[at]) {
      case '`': throw SyntaxError{here(), "a ` is not TOML; remove any ``` lines copied with it"};
      case '.': ++dots; break;
      case '[':
      case '{': ++brackets; break;
      case ']':
      case '}': brackets = std::max(brackets - 1, 0); [[fallthrough]];
      case '=': key_parts += dots; [[fallthrough]];
      case ',':
      case '\n': dots = 0; break;
      default:
        if (static_cast<unsigned char>(text[at]) < 0x80) break;
        throw SyntaxError{here(), stray_character_message(first_character(text.substr(at)).code)};
    }
    parts += parts_begun_by(text[at], brackets);
    if (parts > document_parts) throw too_many_parts(source);
    if (brackets > document_nesting || dots > document_nesting) throw nested_too_deep(here());
    if (brackets == 1 && text.substr(at).starts_with("[[")) ++key_parts;
    if (key_parts > max_key_parts) {
      throw SyntaxError{here(), "too many dotted keys and headers: the limit is 40,000 parts"};
    }
  }
}

/// toml++ reads numbers such as `0x1p4`, which only a draft of TOML 1.1 had.
void refuse_hex_floats(std::string_view text, std::uint32_t source) {
  std::string open;
  bool in_key = true;
  for (std::size_t at = next_mark(text, 0); at < text.size(); at = next_mark(text, at + 1)) {
    const char mark = text[at];
    if (mark == '[' || mark == '{') open += mark;
    if ((mark == ']' || mark == '}') && !open.empty()) open.pop_back();
    if (mark == '{' || mark == ',') in_key = open.ends_with('{');
    if (mark == '=') in_key = false;
    if (mark == '\n' && open.empty()) in_key = true;
    if (in_key || mark != '0' || text.find_first_not_of("xX", at + 1) != at + 2) continue;
    const std::size_t end = text.find_first_not_of("0123456789abcdefABCDEF_.", at + 2);
    if (end > at + 2 && end < text.size() && (text[end] == 'p' || text[end] == 'P'))
      throw SyntaxError{place_at(text, at, source), "invalid TOML: write this number in decimal"};
  }
}

std::optional<std::size_t> last_open_brace(std::string_view text) {
  std::vector<std::size_t> open;
  for (std::size_t at = next_mark(text, 0); at < text.size(); at = next_mark(text, at + 1)) {
    if (text[at] == '{') open.push_back(at);
    if (text[at] == '}' && !open.empty()) open.pop_back();
  }
  return open.empty() ? std::nullopt : std::optional(open.back());
}

/// A table in braces may run over lines, so toml++ misses its `}` only on some later line.
std::optional<std::size_t> unclosed_brace(std::string_view text, const toml::parse_error& error) {
  const auto says = [&](std::string_view words) {
    return error.description().find(words) != std::string_view::npos;
  };
  const std::optional<std::size_t> last = last_open_brace(text);
  if (!last || !says("inline table")) return std::nullopt;
  if (says("end-of-file")) return last;
  std::size_t line_start = 0;
  for (std::uint32_t line = 1; line < error.source().begin.line; ++line)
    line_start = text.find('\n', line_start) + 1;
  return last_open_brace(text.substr(0, line_start));
}

Place toml_place(const toml::source_region& region, std::uint32_t source) {
  return {source, region.begin.line, region.begin.column};
}

Node from_toml(const toml::node& from, std::uint32_t source, int depth);

Node from_toml_table(const toml::table& table, std::uint32_t source, int depth) {
  std::vector<toml::table::const_iterator> entries;
  std::vector<std::pair<std::uint64_t, std::size_t>> order;
  for (auto entry = table.begin(); entry != table.end(); ++entry) {
    const toml::source_position at = entry->first.source().begin;
    order.emplace_back(std::uint64_t{at.line} << 32 | at.column, entries.size());
    entries.push_back(entry);
  }
  std::sort(order.begin(), order.end());
  Node node = Node::table();
  node.members().reserve(order.size());
  for (const auto& [position, index] : order) {
    const auto& [key, value] = *entries[index];
    node.members().push_back({std::string(key.str()), from_toml(value, source, depth + 1),
                              toml_place(key.source(), source)});
  }
  return node;
}

Node from_toml(const toml::node& from, std::uint32_t source, int depth) {
  const Place place = toml_place(from.source(), source);
  if (depth > document_nesting) throw nested_too_deep(place);
  Node node;
  switch (from.type()) {
    case toml::node_type::table: node = from_toml_table(*from.as_table(), source, depth); break;
    case toml::node_type::array:
      node = Node::list();
      node.items().reserve(from.as_array()->size());
      for (const toml::node& item : *from.as_array()) node.push(from_toml(item, source, depth + 1));
      break;
    case toml::node_type::string: node = from.as_string()->get(); break;
    case toml::node_type::integer: node = from.as_integer()->get(); break;
    case toml::node_type::floating_point: node = from.as_floating_point()->get(); break;
    case toml::node_type::boolean: node = from.as_boolean()->get(); break;
    default: throw SyntaxError{place, "a date or a time must be in quotes"};
  }
  node.place = place;
  return node;
}

std::string explain_toml_error(std::string_view description) {
  const std::size_t colon = description.find(": ");
  const std::string_view cause =
      description.substr(colon == std::string_view::npos ? 0 : colon + 2);
  const bool bare_word = description.find("value type") != std::string_view::npos ||
                         description.find("parsing boolean") != std::string_view::npos ||
                         description.find("parsing floating") != std::string_view::npos;
  return "invalid TOML: " + printable(cause, 160) + (bare_word ? "; text must be in quotes" : "");
}

/// From the first thing that is neither space nor a comment, of TOML's kind or of JavaScript's.
std::string_view past_comments(std::string_view text) {
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    const bool is_block = text.starts_with("/*");
    if (!is_block && !text.starts_with("//") && !text.starts_with('#')) return text;
    const std::size_t end = is_block ? text.find("*/", 2) : text.find('\n');
    if (end == std::string_view::npos) return {};
    text.remove_prefix(end + (is_block ? 2 : 1));
  }
}

}  // namespace

Node read_toml(std::string_view text, std::uint32_t source) {
  screen_toml(text, source);
  refuse_hex_floats(text, source);
  try {
    return from_toml(toml::parse(text), source, 0);
  } catch (const toml::parse_error& error) {
    if (const std::optional<std::size_t> brace = unclosed_brace(text, error))
      throw SyntaxError{place_at(text, *brace, source), "invalid TOML: this { has no closing }"};
    throw SyntaxError{toml_place(error.source(), source), explain_toml_error(error.description())};
  }
}

Node read_toml_value(std::string_view text, Place start) {
  // Padded, so that its columns count from `start`.
  Node table =
      read_toml(("v" + std::string(start.column - 3, ' ') + "=").append(text), start.source);
  if (table.members().size() != 1) throw SyntaxError{start, "this is more than one value"};
  return std::move(table.members()[0].value);
}

Node read_document(std::string_view text, std::uint32_t source) {
  if (past_comments(text).starts_with('{')) return read_json_document(text, source);
  require_utf8(text, source);
  return read_toml(text, source);
}

std::vector<TomlComment> comments_in(std::string_view toml) {
  std::vector<TomlComment> comments;
  Place place{0, 1, 1};
  std::size_t placed = 0;
  for (std::size_t at = 0; at < toml.size(); ++at) {
    if (toml[at] == '"' || toml[at] == '\'') {
      at = toml_string_end(toml, at);
    } else if (toml[at] == '#') {
      const std::string_view before = toml.substr(placed, at - placed);
      const std::size_t last = before.find_last_not_of(" \t");
      const std::string_view text = toml.substr(at, toml.find('\n', at) - at);
      place = place_after(before, place);
      comments.push_back(
          {place.line, last == std::string_view::npos || before[last] == '\n', std::string(text)});
      placed = at += text.size();
    }
  }
  return comments;
}

}  // namespace attrition::engine
