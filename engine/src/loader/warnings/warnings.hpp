#pragma once

#include "loader/warnings/usage.hpp"

// Warnings of the parts of a valid ruleset that can have no effect. Each is given only when it is
// certain, and none is about the inside of a mechanic.

namespace attrition::engine {

/// Things that are defined and never used.
void warn_of_unused(const Usage& usage);
/// Costs that are ignored or that nobody can pay, and phases that never come.
void warn_of_costs(const Usage& usage);
/// Rules that can never fire, and tests that can never hold.
void warn_of_dead_rules(const Usage& usage);
/// Keys that the rest of the ruleset makes pointless.
void warn_of_idle_keys(const Usage& usage);
/// Units that are treated as if they had cards or mana.
void warn_of_units(const Usage& usage);
/// Games that are over before they begin, or that nobody can win.
void warn_of_endings(const Usage& usage);

inline void warn_of_idle_parts(Loader& loader, const Node& written) {
  const Usage usage(loader, written);
  for (const auto check : {warn_of_unused, warn_of_costs, warn_of_dead_rules, warn_of_idle_keys,
                           warn_of_units, warn_of_endings})
    check(usage);
}

}  // namespace attrition::engine
