#pragma once

#include "lab/study.hpp"

namespace attrition::engine {

// Whether a report's bots play well enough for its figures to say anything about the game.

/// The sides whose bots are put to the test: those of players, which are meant to try.
std::vector<SideId> sides_on_trial(const Setup& setup);

/// Adds, for each of those sides, a simulator in which `random` has its seat.
void set_up_random_stand_ins(const Setup& setup, Simulators& simulators);

/// If this is one of the first games of the run, plays it again with each stand-in. They follow the
/// first of `simulators`.
void try_random_stand_ins(const Game& played, std::uint64_t number, std::span<const SideId> sides,
                          Simulators& simulators, Tally& tally);

void write_trust(const Setup& setup, const Tally& tally, Answer& answer);

/// From games played both ways, with -1, 0 or 1 for each: whether the gain could well be nothing.
bool is_no_gain(const Bars& changes);
/// 1 if the side did better in `game` than in `other`, -1 if worse, and otherwise 0.
int lead_for(SideId side, const Game& game, const Game& other);

}  // namespace attrition::engine
