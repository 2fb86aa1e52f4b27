#pragma once

#include "ruleset/code.hpp"

namespace attrition::engine {

/// Whether the proofs in this folder take account of every word in the code. If they do not, no
/// verdict can be trusted.
bool knows_every_word(const Code& code);

}  // namespace attrition::engine
