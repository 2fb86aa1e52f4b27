#include "loader/sections/settings_reader.hpp"

namespace attrition::engine {

void SettingsReader::flag(std::string_view key, bool& setting) const {
  if (const Node* node = section.find(key)) setting = node->boolean();
}

void SettingsReader::number(std::string_view key, std::int32_t& setting) const {
  if (const Node* node = section.find(key)) setting = int_of(*node);
}

void SettingsReader::expression(std::string_view key, Expr& setting, unsigned has) const {
  const Node* node = section.find(key);
  if (node == nullptr) return;
  setting = loader.compile.expression(
      *node, {std::string(name) + '.' + std::string(key), Surroundings::actor | has});
}

}  // namespace attrition::engine
