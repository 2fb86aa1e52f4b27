#include "loader/load.hpp"

#include <utility>

#include "loader/warnings/warnings.hpp"
#include "ruleset/library.hpp"
#include "toml/toml.hpp"

namespace attrition::engine {
namespace {

std::string_view shipped_mechanic_text(std::string_view name) {
  for (const LibraryFile& file : shipped_mechanics()) {
    if (file.name == name) return file.text;
  }
  return {};
}

}  // namespace

LoadHooks authoring_hooks() {
  return {read_document, read_toml_value, shipped_mechanic_text, warn_of_idle_parts};
}

std::shared_ptr<const LoadedRuleset> load_ruleset(std::string_view text,
                                                  const LoadOptions& options) {
  return build_ruleset(text, options, authoring_hooks());
}

std::shared_ptr<const LoadedRuleset> load_ruleset_tree(Node tree, const LoadOptions& options) {
  return build_ruleset_tree(std::move(tree), options, authoring_hooks());
}

}  // namespace attrition::engine
