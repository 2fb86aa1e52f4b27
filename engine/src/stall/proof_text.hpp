#pragma once

#include <string>
#include <vector>

#include "document/node.hpp"
#include "stall/end_proof.hpp"

// A proof that a game ends, or the lack of one, in a designer's words.

namespace attrition::engine {

/// In a sentence. The proof must hold, here and for the next.
std::string why_it_ends(const Ruleset& rules, const EndProof& proof);

/// `{last_round, text, game, round}`: see docs/stall.md.
Node certificate_of(const Ruleset& rules, const EndProof& proof);

/// What stands in the way of a proof that does not hold, a sentence each. Never empty.
std::vector<std::string> obstacles_to(const Ruleset& rules, const EndProof& proof,
                                      proof::Effort effort);

}  // namespace attrition::engine
