#pragma once

#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// Tests play without short cuts too, and compare.
enum class ShortCuts : std::uint8_t { none, all };

/// Works out everything about a checked design that play would otherwise have to.
Ruleset compile(Design design, ShortCuts short_cuts = ShortCuts::all);

}  // namespace attrition::engine
