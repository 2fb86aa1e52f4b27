#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "bots/curve.hpp"
#include "state/game.hpp"

namespace attrition::engine {

inline constexpr Worth hp_worth = 100;
inline constexpr Worth armor_worth = 80;  ///< It may never be needed, and does not stop a pierce.
inline constexpr Worth purse_worth = 60;  ///< A point of mana, or the like, gained for this turn.
inline constexpr int lasting_rounds = 3;  ///< How often something that lasts is taken to apply.
inline constexpr int plays_a_turn = 2;    ///< How many cards an actor is taken to play.

inline constexpr Worth least_lost_card = hp_worth * 5 / 2;

/// What a bot is after.
enum class Ambition : std::uint8_t { win, prolong };

/// What the things of one ruleset are worth, worked out once from its compiled rules.
struct Worths {
  struct OfCard {
    Worth played = 0;   ///< By its best mode, with whatever stays in play.
    Worth in_play = 0;  ///< Its rules, while it is active or equipped.
    bool is_blank = false;
  };
  struct OfActor {
    Worth card = 0;  ///< The mean of its starting cards.
    Worth par = 0;   ///< A card that is worth less makes its deck poorer.
    Worth turn = 0;
    Worth life = 0;      ///< Of being in play at all, besides its hp.
    Worth vital_hp = 0;  ///< What each of its hp is worth beyond the usual.
    Worth lost_card =
        least_lost_card;             ///< What it costs an actor who rests to lose a card for good.
    bool has_constant_keys = false;  ///< So its worth depends on nothing but itself.
  };

  /// A stat or a track that has a curve for some side.
  struct Weighed {
    Value value = Value::hp;
    ActorSetId who = 0;
    int place = 0;  ///< In State::numbers.
    int sympathy = 1;
    Curve curve;
  };
  /// Those that count for one side.
  struct OfSide {
    std::vector<Weighed> stats;
    std::vector<Weighed> actor_tracks;
    std::vector<Weighed> shared_tracks;  ///< The game's, and those of every side.
  };

  /// To its owner's side; a game's track has a curve for each side.
  [[nodiscard]] const Curve& curve(Value value, SideId side) const {
    return curves[static_cast<int>(value) * limits::sides + side];
  }
  [[nodiscard]] bool is_purse(Value value) const {
    return std::find(purses.begin(), purses.end(), value) != purses.end();
  }
  /// Whether what is good for side `other` is good (1) or bad (-1) for `side`.
  [[nodiscard]] int sympathy(SideId side, SideId other) const {
    return side == other || ambition == Ambition::prolong ? 1 : -1;
  }

  Ambition ambition = Ambition::win;
  Worth stake = 0;  ///< Of the whole game: what the strongest side starts with.
  std::vector<OfCard> cards;
  bool has_blanks = false;
  std::vector<Worth> held;  ///< By CardId: `played`, or 0 if it is better left unplayed.
  std::vector<OfActor> actors;
  std::array<OfSide, limits::sides> sides;
  std::vector<Curve> curves;
  std::vector<Value> purses;  ///< Mana, and tracks like it: spent on plays, and reset each turn.
};

Worths find_worths(const Ruleset& rules, Ambition ambition);

}  // namespace attrition::engine
