// What the table module leaves out. A game either does without one of these, or stops the module,
// and the page then loads the whole engine.

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compile/short_cuts.hpp"
#include "document/json.hpp"
#include "document/toml.hpp"
#include "loader/warnings/warnings.hpp"
#include "ruleset/reading/findings.hpp"

// Each name and signature here is another's.
// NOLINTBEGIN(performance-unnecessary-value-param,readability-identifier-naming)

namespace attrition::engine {

/// The page turns files into JSON. Only an override, `v=VALUE`, comes here.
Node read_toml(std::string_view text, std::uint32_t source) {
  Node table = Node::table();
  table.add("v", read_json(text.substr(text.find('=') + 1), source));
  return table;
}

// The words of a refusal. Since these never return, the compiler drops whatever would follow.
void Findings::error(Place /*place*/, std::string /*message*/) { __builtin_trap(); }
void Findings::refuse() const { __builtin_trap(); }
Place Findings::place_in(const Node& string, std::size_t /*offset*/) const { return string.place; }
std::vector<Diagnostic> Findings::diagnostics() const { return {}; }

bool Findings::within_limit(Place /*place*/, std::size_t count, int limit,
                            std::string_view /*things*/) {
  if (count > static_cast<std::size_t>(limit)) refuse();
  return true;
}

std::uint32_t Findings::add_source(std::string file, std::string text) {
  sources_.push_back({std::move(file), std::move(text), {}});
  return static_cast<std::uint32_t>(sources_.size() - 1);
}

// Short cuts, which one game at a time is quick enough without.
void find_short_cuts(const Ruleset& /*rules*/, Plan& /*plan*/) {}

// Warnings, which a figure does not show.
void Findings::warn(Place /*place*/, std::string /*message*/) {}
Usage::Usage(Loader& loaded, const Node& /*written*/) : loader(loaded), rules(loaded.rules) {}
void warn_of_unused(const Usage& /*usage*/) {}
void warn_of_costs(const Usage& /*usage*/) {}
void warn_of_silent_rules(const Usage& /*usage*/) {}
void warn_of_idle_keys(const Usage& /*usage*/) {}

}  // namespace attrition::engine

// A throw starts here, before its message is put together. Newer Emscriptens bring their own.
extern "C" [[gnu::weak]] void* __cxa_allocate_exception(std::size_t /*size*/) noexcept {
  __builtin_trap();
}

// Rules have no fractions, and reading and writing them is a large part of the C library.
// The linker's --wrap sends their calls here.
extern "C" {
double __wrap_strtod(const char* /*text*/, char** /*end*/) { __builtin_trap(); }
int __wrap_snprintf(char* /*text*/, std::size_t /*size*/, const char* /*format*/, ...) {
  __builtin_trap();
}
}

// NOLINTEND(performance-unnecessary-value-param,readability-identifier-naming)
