#pragma once

#include <cstdint>
#include <optional>

#include "stall/cycle.hpp"
#include "stall/influence.hpp"

namespace attrition::engine {

/// What an action is, whoever of a kind takes it and whomever of a kind it is aimed at.
std::uint64_t signature_of(const Game& game, Action action);

enum class LuckHelps : bool { no, yes };

/// Looks for a cycle among habits, such as "heal, then end the turn", until `play` has spent
/// `until` nodes. It keeps the places that it reaches, and goes on from them with a habit that is a
/// little changed. If luck `helps`, it also goes on with another seed.
std::optional<Cycle> try_habits(UncappedPlay& play, const Influence& influence, std::uint64_t seed,
                                LuckHelps helps, std::int64_t until);

}  // namespace attrition::engine
