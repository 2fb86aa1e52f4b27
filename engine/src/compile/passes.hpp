#pragma once

#include "compile/assembler.hpp"

// The passes of compile(), in order. Each fills in its part of `rules.plan`.

namespace attrition::engine {

/// Which of the costlier parts of the language the ruleset uses, and what copies must keep for
/// them.
void plan_features(Ruleset& rules);

/// Where values, piles and copies are kept, and how much room they need.
void plan_table(Ruleset& rules);

/// Program::steps, and the tracks' gains.
void plan_effects(Ruleset& rules, Assembler& assembler);

/// Which rules hear which events.
void plan_handlers(Ruleset& rules, Assembler& assembler);

void plan_plays(Ruleset& rules, Assembler& assembler);

/// Puts the plays on pages.
void plan_pages(Ruleset& rules);

void plan_roles(Ruleset& rules, Assembler& assembler);

// Shared between passes.

Routine routine_of(const Ruleset& rules, Effect effect);

/// How the tracks of a scope start: for an actor of this kind and side, if that is the scope.
TrackStarts track_starts(const Ruleset& rules, Scope scope, ActorId actor = no_id,
                         SideId side = no_side);

}  // namespace attrition::engine
