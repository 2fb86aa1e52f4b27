#pragma once

#include <cstddef>
#include <cstdint>

#include "state/action.hpp"
#include "state/frames.hpp"
#include "state/objection.hpp"

namespace attrition::engine {

class Game;
class Menu;
struct Ruleset;

/// The points at which a larger game, such as an expedition, is attached to the ordinary rounds and
/// turns. Plan::hooks is null where there is none, so each point then costs one test.
class Hooks {
 public:
  /// What came of settle().
  enum class Settled : std::uint8_t {
    yes,
    not_yet,      ///< Something has happened, which must settle in its turn.
    interrupted,  ///< The frames that were under way are gone.
  };

  // Its part of the state.

  [[nodiscard]] virtual std::size_t state_bytes(const Ruleset& rules) const = 0;
  /// All of it that can influence play.
  [[nodiscard]] virtual std::uint64_t hash(const Game& game) const = 0;
  /// Blanks what no side knows.
  virtual void hide_secrets(Game& game) const = 0;
  [[nodiscard]] virtual bool room_is(const Game& game, Word word) const = 0;
  /// Actors who are not in play, but keep their slots.
  [[nodiscard]] virtual Slots absent(const Game& game) const = 0;

  // The course of the game.

  /// Once `game_start` has fired.
  virtual void start(Game& game) const = 0;
  virtual void after_seating(Game& game, Slot summoned) const = 0;
  /// It may end the turn instead.
  virtual void before_asking(Game& game) const = 0;
  virtual void after_round(Game& game) const = 0;
  /// When nothing else is left to settle. It decides who has won, in place of the last side left.
  virtual Settled settle(Game& game) const = 0;
  virtual Flow resume(Game& game, TownFrame& town) const = 0;

  // Actions of its own, and all actions while a TownFrame is on top.

  [[nodiscard]] virtual Slot asked_in_town(const Game& game) const = 0;
  [[nodiscard]] virtual Objection objection(const Game& game, Action action) const = 0;
  virtual void offer(const Game& game, Menu& menu) const = 0;
  virtual void take(Game& game, Action action) const = 0;

 protected:
  ~Hooks() = default;
};

}  // namespace attrition::engine
