#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "state/game.hpp"

namespace attrition::engine {

/// What bots weigh everything in: hundredths of a hit point.
using Worth = std::int64_t;

inline constexpr Worth hp_worth = 100;
inline constexpr Worth armor_worth = 80;  ///< It may never be needed, and does not stop a pierce.
inline constexpr Worth purse_worth = 60;  ///< A point of mana, or the like, gained for this turn.
inline constexpr int lasting_rounds = 3;  ///< How often something that lasts is taken to apply.
inline constexpr int plays_a_turn = 2;    ///< How many cards an actor is taken to play.

/// What a bot is after.
enum class Ambition : std::uint8_t { win, prolong };

/// The worth of a stat or a track at each level: straight between its knots, and flat beyond them.
struct Curve {
  struct Knot {
    std::int32_t level = 0;
    Worth worth = 0;
  };

  [[nodiscard]] Worth at(std::int64_t level) const {
    if (knots.empty()) return 0;
    const auto above = std::find_if(knots.begin(), knots.end(),
                                    [&](const Knot& knot) { return knot.level >= level; });
    if (above == knots.end()) return knots.back().worth;
    if (above == knots.begin() || above->level == level) return above->worth;
    const Knot below = *(above - 1);
    return below.worth +
           (above->worth - below.worth) * (level - below.level) / (above->level - below.level);
  }

  std::vector<Knot> knots;  ///< Rising in level.
};

/// What the things of one ruleset are worth, worked out once from its compiled rules.
struct Worths {
  struct OfCard {
    Worth played = 0;   ///< By its best mode, with whatever stays in play.
    Worth in_play = 0;  ///< Its rules, while it is active or equipped.
  };
  struct OfActor {
    Worth card = 0;  ///< The mean of its starting cards.
    Worth turn = 0;
    Worth life = 0;  ///< Of being in play at all, besides its hp.

    /// What it costs an actor who rests to lose a card for good.
    [[nodiscard]] Worth lost_card() const { return std::max(card, 2 * hp_worth) * 5 / 4; }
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
  std::vector<OfActor> actors;
  std::vector<Curve> curves;
  std::vector<Value> weighed;  ///< The stats and tracks that have a curve.
  std::vector<Value> purses;   ///< Mana, and tracks like it: spent on plays, and reset each turn.
};

Worths find_worths(const Ruleset& rules, Ambition ambition);

}  // namespace attrition::engine
