#pragma once

#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// Works out everything about a checked design that play would otherwise have to.
Ruleset compile(Design design);

}  // namespace attrition::engine
