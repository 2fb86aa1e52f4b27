#include "document/strings.hpp"

#include <algorithm>

namespace attrition::engine {

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = lower_letter(letter);
  return lower;
}

std::string_view trimmed(std::string_view text, std::string_view spaces) {
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string replace_all(std::string text, std::string_view old, std::string_view now) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += now.size())
    text.replace(at, old.size(), now);
  return text;
}

std::vector<std::string_view> split_at(char separator, std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size() && !text.empty();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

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

}  // namespace attrition::engine
