#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"

namespace attrition::engine {

/// Only A to Z change, whatever the locale.
constexpr char lower_letter(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
std::string lower_case(std::string_view text);

std::string_view trimmed(std::string_view text, std::string_view spaces = " \n");

std::string replace_all(std::string text, std::string_view old, std::string_view now);

/// An empty text has no parts.
std::vector<std::string_view> split_at(char separator, std::string_view text);

Node string_list(const std::vector<std::string>& strings);
std::vector<std::string> strings_in(const Node& list);

}  // namespace attrition::engine
