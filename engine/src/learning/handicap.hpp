#pragma once

#include <vector>

#include "state/action.hpp"
#include "state/game.hpp"

namespace attrition::engine {

/// A game without one card, to show what that card is worth.
struct Handicap {
  enum class Kind : std::uint8_t {
    none,
    blank,         ///< One of the side's own copies is a blank.
    shared_blank,  ///< One copy in a shared pile is.
    ban,           ///< The side may not take it from a market.
  };

  Kind kind = Kind::none;
  SideId side = 0;
  CardId card = no_id;
  CardId blank = no_id;

  [[nodiscard]] CardId banned_for(SideId asked) const {
    return kind == Kind::ban && asked == side ? card : no_id;
  }
};

/// One for each card that a side starts with, or that players can come by. `blank` is a kind of
/// card that does nothing.
std::vector<Handicap> handicaps_of(const Ruleset& rules, CardId blank);

/// Puts in the blank, in a game that has just started. It lies where the card lay, so all other
/// luck stays as it was.
void put_in_blank(Game& game, const Handicap& handicap);

/// Drops the actions that would gain the card, and returns false, changing nothing, if that is all
/// of them.
bool drop_banned(const Game& game, CardId banned, std::vector<Action>& actions);
/// Whether the action takes that card from a declared pile, or is an ability that creates it.
bool gains_card(const Game& game, Action action, CardId card);

}  // namespace attrition::engine
