#pragma once

#include "expedition/expedition.hpp"
#include "expedition/happening.hpp"

// Monsters coming to the table, and the beginning and end of a fight.

namespace attrition::engine {

/// The row's monsters join the second side, and the row moves on a tier.
void meet_encounter(Game& game, Entry encounter);

/// Rolls for a patrol or a respawn, at a percent chance. True if it comes.
bool meet_wanderers(Game& game, Expr chance, Happening kind);

/// If the party has been loud enough, the monsters behind open doors come in.
void check_noise(Game& game);

/// Notices that a fight has begun or has been won. True if so.
bool follow_fight(Game& game);

}  // namespace attrition::engine
