#pragma once

#include <array>

#include "state/game.hpp"

// What one actor in a flat duel tells of its turns: the same events as the general machinery
// would, or, where nobody listens, nothing at all. Only in the middle of a card can the table look
// different, since a flat play lands all its hits before it draws.

namespace attrition::engine {

class Herald {
 public:
  /// A flat play is a sum, and cannot tell of its parts.
  static constexpr EventTypes untold =
      only_type(Event::Type::absorb) | only_type(Event::Type::damage) |
      only_type(Event::Type::heal) | only_type(Event::Type::change);

  /// The game's log must have sinks.
  Herald(const Game& game, Slot slot, Slot enemy)
      : game_(game),
        targets_{ActorName{}, game.name(enemy)},
        turn_{.type = Event::Type::turn, .actor = game.name(slot)},
        draw_{.type = Event::Type::draw, .actor = turn_.actor},
        play_{.type = Event::Type::play, .actor = turn_.actor},
        put_away_{.type = Event::Type::put_away, .to = {.owner = slot}, .actor = turn_.actor} {
    const ActorKind& kind = game.kind(slot);
    if (!kind.reveals_top && !kind.reveals_hand) draw_.seen_by = only_side(turn_.actor.side);
  }

  void offer(std::size_t legal_actions) const { game_.log->offer(legal_actions); }
  void round() const { game_.tell_sinks({.type = Event::Type::round, .amount = game_.round}); }

  void turn(std::int32_t mana) {
    turn_.now = mana;
    game_.tell_sinks(turn_);
  }

  void draw(Card card) {
    draw_.card = static_cast<CardId>(card);
    game_.tell_sinks(draw_);
  }

  void play(const FlatPlay& play, std::int32_t price) {
    play_.other = targets_[play.aims ? 1 : 0];
    play_.id = play_.card = play.card;
    play_.amount = price;
    game_.tell_sinks(play_);
  }

  void put_away(CardId card, Pile pile) {
    put_away_.card = card;
    put_away_.to.pile = pile;
    game_.tell_sinks(put_away_);
  }

 private:
  const Game& game_;
  std::array<ActorName, 2> targets_;  ///< Nobody, and the enemy.
  // Made once, since most of each is the same every time.
  Event turn_, draw_, play_, put_away_;
};

struct SilentHerald {
  SilentHerald(const Game& /*game*/, Slot /*slot*/, Slot /*enemy*/) {}

  void offer(std::size_t /*legal_actions*/) const {}
  void round() const {}
  void turn(std::int32_t /*mana*/) {}
  void draw(Card /*card*/) {}
  void play(const FlatPlay& /*play*/, std::int32_t /*price*/) {}
  void put_away(CardId /*card*/, Pile /*pile*/) {}
};

}  // namespace attrition::engine
