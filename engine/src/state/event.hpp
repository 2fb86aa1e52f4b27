#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "state/pieces.hpp"

namespace attrition::engine {

/// An actor as the log remembers it, since its slot may pass to another.
struct ActorName {
  ActorId kind = no_id;  ///< `no_id` for nobody.
  std::uint16_t copy = 0;
  Slot slot = nobody;
  SideId side = no_side;
};

/// Something that happened. Each type says which fields it fills, besides `actor`.
struct Event {
  enum class Type : std::uint8_t {
    // The course of the game.
    round,       ///< Round `amount` begins.
    turn,        ///< A regular turn begins, with `now` mana.
    bonus_turn,  ///< Likewise.
    skip,
    /// The Act marker moves to `now`; `amount` is 1 if that earned a bonus turn. `id` counts any
    /// ticks.
    marker,
    phase,    ///< Phase `id` begins.
    summon,   ///< `other` summoned it.
    dismiss,  ///< A unit leaves without going out; `amount` is 1 if that is with its side.
    convert,  ///< It has joined the side of `other`, its new owner.
    out,      ///< By the cause `word`.
    mission,  ///< Side `amount` is dealt mission `id`. Secret outside `seen_by`.
    over,     ///< By the cause `word`; the winner is side `amount`, or `no_side`. Always the last.
    expedition,  ///< The Happening `id`: see expedition/happening.hpp.
    // Actions. `other` is the target, `amount` the mana paid.
    play,  ///< `card` in mode `word`.
    equip,
    sacrifice,
    use,      ///< Ability `id`.
    react,    ///< With `card`.
    cancel,   ///< Its play of `card` is cancelled; or, without a card, a hit on it.
    resolve,  ///< The effect of `card` runs for it, without a play.
    decide,   ///< It picks the branch `word`, or the actor `other`; else `amount` is 1 for `yes`.
    commit,   ///< `card`, in secret.
    reveal,   ///< `card` was committed.
    rest,     ///< A rest of kind `word` begins.
    stake,    ///< A short rest would lose `card`. Secret outside `seen_by`.
    redraw,
    negate,  ///< A loss of `amount` hp is to be paid for from pile `from`.
    // Cards.
    deal,        ///< `card` is in the opening hand.
    draw,        ///< `card`.
    burn,        ///< `card` was drawn into a full hand.
    empty_draw,  ///< A draw fails; `word` is `decked` if that marks the actor.
    fatigue,     ///< A draw fails for the `now`th time, and hits for `amount`.
    reshuffle,   ///< `amount` discards become the deck, shuffled.
    flip,        ///< Likewise, in order.
    shuffle,     ///< Pile `to`.
    move,        ///< `card`, `from` a pile (`other`'s, if an actor's) `to` one (`actor`'s).
    put_away,    ///< A played `card` reaches `to`.
    create,      ///< `card` in `to`.
    look,        ///< It sees `card` in `from`, which is `other`'s, if an actor's.
    turn_up,     ///< Its face-down `card` is shown.
    /// Number `id` (see CopyPlan; `no_id` for charges) of its `card` changes by `amount`.
    change_card,
    overflow,  ///< No room for `card`, or, if that is `no_id`, for actor `id`.
    // Numbers. `other` is who did it.
    modify,   ///< A modifier on Trigger `id` turns `amount` into `now`.
    absorb,   ///< Armor stops `amount`, and `now` is left.
    shield,   ///< Karta `card` stops `amount`, and `now` is left; at 0 it breaks.
    damage,   ///< `amount` hp lost to a hit of kind `word`, as Word `id`; `now` is left.
    heal,     ///< `amount` hp gained, making `now`.
    change,   ///< `value` changes by `amount` to `now`. `actor` is the owner's, if shared.
    gain,     ///< Track `value` reshapes `amount` into `now`; `figures` fill in its `explain`.
    keyword,  ///< Its number of keyword `id` changes by `amount` to `now`.
    silence,
    say,  ///< Phrase `id`, with its `figures`.
  };

  Type type = Type::round;
  Sides seen_by = all_sides;  ///< The sides that know `card`.
  Value value = Value::hp;
  Until until = Until::never;  ///< Of a change that is to be taken back.
  Spot from;
  Spot to;
  ActorName actor;
  ActorName other;
  CardId card = no_id;
  Word word = Word::none;
  std::uint32_t id = 0;
  std::int32_t amount = 0;
  std::int32_t now = 0;
  std::uint32_t figures = 0;  ///< The first of them, in Log::figures.
  Origin origin;              ///< The card, ability or rule behind it.
};

/// What a piece of a Phrase, other than plain text, stood for when it was said.
struct Figure {
  std::int32_t number = 0;
  ActorName actor;
  CardId card = no_id;
};

/// Some types of event, a bit for each.
using EventTypes = std::uint64_t;
constexpr EventTypes only_type(Event::Type type) { return EventTypes{1} << static_cast<int>(type); }

class Game;

/// Hears events as they happen, in place of a list of them.
class EventSink {
 public:
  virtual void hear(const Game& game, const Event& event) = 0;

 protected:
  ~EventSink() = default;
};

struct EventSinks {
  void add(EventSink& sink, EventTypes types) {
    wanted |= types;
    for (std::size_t type = 0; type < by_type.size(); ++type) {
      if ((types >> type & 1) != 0) by_type[type].push_back(&sink);
    }
  }

  EventTypes wanted = 0;
  std::array<std::vector<EventSink*>, 64> by_type;
};

/// The events of a game. Playouts have none, and pay one test for each event they do not write.
struct Log {
  std::vector<Event> events;
  std::vector<Figure> figures;
  int allowance = 0;  ///< How many more events this action may write; the rest are dropped.
  Origin origin;      ///< What is running now.
  Origin decider;     ///< What was running when the game ended.
  Until until = Until::never;  ///< Of the boost that is being made.

  const EventSinks* sinks = nullptr;  ///< If set, nothing is kept.
  bool had_choice = false;  ///< More than one action was legal, since a sink last cleared this.

  [[nodiscard]] bool wants(Event::Type type) const {
    return sinks == nullptr || (sinks->wanted & only_type(type)) != 0;
  }

  /// Whoever picks the actions calls this before each one.
  void offer(std::size_t legal_actions) { had_choice |= legal_actions > 1; }

  /// No real action comes near the allowance. It bounds the memory that a runaway can take.
  void begin_action() {
    allowance = events.size() < 2'000'000 ? 4000 : 2;
    origin = {};
  }
};

}  // namespace attrition::engine
