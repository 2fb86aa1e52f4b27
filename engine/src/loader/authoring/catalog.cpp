#include "loader/catalog.hpp"

#include "loader/describing/listed_controls.hpp"
#include "loader/load.hpp"
#include "loader/sections/mechanics.hpp"
#include "ruleset/reading/conform.hpp"

namespace attrition::engine {

std::vector<CatalogEntry> mechanic_catalog() {
  const Node mechanics = all_shipped_mechanics(authoring_hooks());
  const KeySchema keys(mechanics);
  std::vector<CatalogEntry> catalog;
  for (const Key& section : keys.root().parts()) {
    if (!section.has(Key::from_mechanic)) continue;
    catalog.push_back({section.name, section.label, section.help, {}});
    for (const Member& setting : mechanics[section.name]["keys"].members()) {
      const Key& key = *section.part(setting.key);
      const Node fallback = default_of(key);
      catalog.back().keys.push_back(
          control_for(key, section.name + ('.' + setting.key), fallback, fallback));
    }
  }
  return catalog;
}

}  // namespace attrition::engine
