#pragma once

#include "learning/counts.hpp"
#include "learning/course.hpp"
#include "learning/knowledge.hpp"

namespace attrition::engine {

/// Plays some trial games, and makes an input of every count that varies in them. What `earlier`
/// knew is kept if it fits this ruleset. The nets get no weights for the new inputs.
Knowledge survey(const Ruleset& rules, const Course& course, const Knowledge* earlier);

}  // namespace attrition::engine
