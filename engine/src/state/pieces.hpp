#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "ruleset/ruleset.hpp"

// The plain records that a game's state is made of. None points into the state.

namespace attrition::engine {

/// Where an actor in play is kept. Those seated at the start have their slots in seat order.
using Slot = std::uint8_t;
inline constexpr Slot nobody = 0xff;

/// Some actors in play, a bit for each slot.
using Slots = std::uint32_t;
/// The bit for `nobody` falls off the top.
constexpr Slots only(Slot slot) { return static_cast<Slots>(std::uint64_t{1} << slot % 64); }
constexpr bool holds(Slots slots, Slot slot) {
  return (std::uint64_t{slots} >> slot % 64 & 1) != 0;
}

/// Some sides, a bit for each.
using Sides = std::uint8_t;
inline constexpr Sides all_sides = 0xf;
constexpr Sides only_side(SideId side) { return static_cast<Sides>(1U << side); }

/// A card in a pile. Copies that cannot differ are just their CardId; the others are numbered on
/// from the last of those, and each has a Copy.
enum class Card : std::uint16_t { none = 0xffff };

struct Copy {
  std::int32_t wear = 0;
  std::int32_t charges = 0;
  std::uint8_t mode = 0;  ///< While a mode keeps it in play, one more than that mode's place.
  Sides known_to = 0;     ///< Those who have looked at it since it was last shuffled.
  bool face_down = false;
  std::uint8_t paid = 0;  ///< The mana paid for it, while it is face down.
};

/// One pile in play.
struct Spot {
  Pile pile = Pile::deck;
  std::uint8_t owner = 0;  ///< A Slot, a SideId or 0, as the pile's scope is actor, side or game.

  friend constexpr bool operator==(Spot, Spot) = default;
};

/// What a random draw is for. Each has its own stream, so more dice do not change the shuffles.
enum class Purpose : std::uint8_t { shuffle, roll, pick_card };
using Occurrences = std::array<std::uint32_t, 3>;  ///< Draws so far, by Purpose.

/// An actor in play. In the state, its tracks lie just before it, so that they and its values are
/// one array; its ability uses and cards follow it.
struct Actor {
  std::array<std::int32_t, value_count> values{};
  Triggers heard = 0;  ///< Role::heard.
  const Role* role = nullptr;
  /// A cache of the plays in its hand, as bits of Role::hand, which is valid while
  /// `hand_is_counted`. Draws and plays update it. Any other change to its cards clears the flag,
  /// and listing what is legal fills it in again.
  mutable Plays hand_plays = 0;
  std::int32_t income = 0;  ///< Of its last regular turn; a bonus turn gets the same.
  Occurrences luck{};
  ActorId kind = 0;
  std::uint16_t copy = 0;  ///< 2 for `orc#2`.
  Word mark = Word::none;  ///< The first reason it was given to go out.
  Word fall = Word::none;  ///< What last took its hp to 0 or less.
  SideId side = 0;
  mutable bool hand_is_counted = false;
  // Which mechanics are on for it.
  bool has_mana : 1 = false;
  bool has_rest : 1 = false;
  bool has_karta : 1 = false;
  bool has_speed : 1 = false;
  // With `[turn] commit`, until its turn is over.
  bool committed : 1 = false;  ///< It plays from `committed`, not from its hand.
  bool resting : 1 = false;    ///< It took a long rest in place of committing.

  std::int32_t& operator[](Value value) { return values[static_cast<int>(value)]; }
  std::int32_t operator[](Value value) const { return values[static_cast<int>(value)]; }
};

/// What an actor keeps only in a ruleset that needs it.
struct ActorExtras {
  std::uint32_t entered = 0;  ///< When it came into play, among actors and cards.
  bool is_silenced = false;
  // A unit's.
  Slot owner = 0;
  Card card = Card::none;
  std::int32_t waits_in = 0;  ///< The round that it arrived in, unless it has been made ready.
  std::int32_t left_in = 0;   ///< The round in which it left the table.
};

/// The same for the whole game.
struct TableExtras {
  std::uint32_t arrivals = 0;  ///< Actors and cards that have come into play.
  Slots newcomers = 0;         ///< Since the game last settled.
  std::uint16_t boosts = 0;
  std::uint16_t delays = 0;
};

/// A change that is to be taken back.
struct Boost {
  enum class Kind : std::uint8_t {
    value,    ///< `holder`'s Value `id`.
    keyword,  ///< `holder`'s keyword `id`.
    card,     ///< Place `id` among the numbers of `card`.
  };
  std::int32_t amount = 0;
  std::uint16_t id = 0;
  Card card = Card::none;
  Slot holder = nobody;
  Kind kind = Kind::value;
  Until until = Until::never;
};

struct Side {
  Slots members = 0;        ///< The fallen too.
  Word cause = Word::none;  ///< Of its last actor to go out.
  std::uint8_t mission = 0;
  std::uint8_t recency = 0;  ///< The highest is the side that lost an actor most recently.
};

struct Result {
  Word cause = Word::none;  ///< `none` while the game goes on.
  SideId winner = no_side;
};

/// What the words `self`, `target`, `card`, `amount` and their like mean just now.
struct Context {
  Slot self = nobody;
  Slot target = nobody;
  Slot source = nobody;
  Slot subject = nobody;
  Card card = Card::none;
  Card this_copy = Card::none;
  Word kind = Word::none;     ///< The kind of hit or rest, or the mode of a play.
  Word as_kind = Word::none;  ///< The effect's own word for it.
  std::int32_t amount = 0;

  [[nodiscard]] Slot operator[](Mention one) const {
    static_assert(offsetof(Context, subject) == static_cast<int>(Mention::subject));
    return reinterpret_cast<const Slot*>(this)[static_cast<int>(one)];
  }

  [[nodiscard]] constexpr bool is_kind(Word word) const { return word == kind || word == as_kind; }

  static constexpr Context of(Slot actor) {
    return {.self = actor, .source = actor, .subject = actor};
  }
};

/// A rule in the queue, with the rest of its batch: see RulePlan.
struct WaitingRule {
  RuleId rule = 0;
  Context context;
};

/// An `at` block that is waiting. In the state, the locals of its effect follow it.
struct Delayed {
  RuleId rule = 0;
  Origin origin;
  Context context;
  /// False for an `at play` until its actor pays for another card, or it would hear its own.
  bool is_listening = true;
};

/// An effect under way.
struct Run {
  Context context;
  Origin origin;
  std::uint32_t next = 0;  ///< In Program::steps.
  std::uint32_t end = 0;
  // While the statement before `next` is part done.
  Slots recipients = 0;
  std::int32_t amount = 0;
};

}  // namespace attrition::engine
