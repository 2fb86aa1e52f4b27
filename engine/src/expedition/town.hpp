#pragma once

#include "expedition/expedition.hpp"
#include "state/action.hpp"

// A campaign's town. Hit points and cards come back free here; tracks and the dead do not.

namespace attrition::engine {

inline const Campaign& campaign_of(const Game& game) { return *dungeon_of(game).campaign; }

/// The hero who acts for the whole roster.
inline Slot asked_in_town(const Game& game) { return game.first_of(game.living_of(hero_side)); }

/// The first week of a campaign.
void open_town(Game& game);

/// Ends an expedition: whatever was under way is dropped, and the week ends.
void come_home(Game& game, Fate fate);

Flow pass_weeks(Game& game, TownFrame& town);

/// The place of an ability in Campaign::services, or -1.
int service_index(const Game& game, AbilityId ability);

// The actions, which must be legal.
void use_service(Game& game, Slot hero, AbilityId ability);
void recruit(Game& game, ActorId kind);
void send(Game& game, Slot hero);
void embark(Game& game);
void stay_home(Game& game);

}  // namespace attrition::engine
