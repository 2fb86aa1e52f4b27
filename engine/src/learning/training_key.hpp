#pragma once

#include <memory>
#include <string>

#include "learning/course.hpp"
#include "loader/build.hpp"

namespace attrition::engine {

/// What the result of a course is cached under. Names and texts are no part of it.
std::string training_key(const LoadedRuleset& ruleset, Course course);

/// The ruleset without the overrides that only set a number, which training starts from. Null if
/// there are none.
std::shared_ptr<const LoadedRuleset> rules_before_small_changes(const LoadedRuleset& ruleset);

}  // namespace attrition::engine
