#pragma once

#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// Whether the proofs in this folder take account of every word in the code. If they do not, no
/// verdict can be trusted.
bool knows_every_word(const Code& code);
/// Likewise, with the keys that the proofs cannot follow.
bool knows_every_word(const Design& rules);

}  // namespace attrition::engine
