#pragma once

#include "ruleset/sections/loader.hpp"

namespace attrition::engine {

/// Warns of the parts of a valid ruleset that can have no effect. Whatever one of the variants in
/// `written` mentions is given the benefit of the doubt, and mechanics' insides are left alone.
void warn_of_idle_parts(Loader& loader, const Node& written);

}  // namespace attrition::engine
