// What the table module leaves out. Whatever needs one of these stops it, as a refusal does, and
// the page then loads the whole engine.

#include <cstddef>
#include <string_view>

#include "document/json.hpp"
#include "document/toml.hpp"
#include "ruleset/expedition/dungeon_reader.hpp"
#include "ruleset/warnings/warnings.hpp"

namespace attrition::engine {

/// The page turns files into JSON. Only an override, `v=VALUE`, comes here.
Node read_toml(std::string_view text, std::uint32_t source) {
  Node table = Node::table();
  table.add("v", read_json(text.substr(text.find('=') + 1), source));
  return table;
}

// Expeditions. Their sections have no keys here, so a ruleset that writes one is refused.
extern const Section dungeon_section{};
extern const Section campaign_section{};
void add_expedition_tracks(Node& /*tree*/) {}

// Warnings, which a figure does not show.
Usage::Usage(Loader& loaded, const Node& /*written*/) : loader(loaded), rules(loaded.rules) {}
void warn_of_unused(const Usage& /*usage*/) {}
void warn_of_costs(const Usage& /*usage*/) {}
void warn_of_silent_rules(const Usage& /*usage*/) {}
void warn_of_idle_keys(const Usage& /*usage*/) {}

}  // namespace attrition::engine

// Rules have no fractions, and reading and writing them is a large part of the C library.
// The linker's --wrap sends their calls here.
extern "C" {
double __wrap_strtod(const char* /*text*/, char** /*end*/) { __builtin_trap(); }
int __wrap_snprintf(char* /*text*/, std::size_t /*size*/, const char* /*format*/, ...) {
  __builtin_trap();
}
}
