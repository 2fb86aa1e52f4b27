#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The game's fixed words, as the integers that a compiled ruleset uses for them.

namespace attrition::engine {

using SideId = std::uint8_t;
using ActorId = std::uint16_t;  ///< A kind of actor, `orc`; each one in play has a Slot.
using CardId = std::uint16_t;   ///< A kind of card, `strike`; each copy in play is a Card.
using AbilityId = std::uint16_t;
using RuleId = std::uint16_t;
using ActorSetId = std::uint16_t;
using KeywordId = std::uint8_t;
using PhaseId = std::uint8_t;

inline constexpr SideId no_side = 0xff;
inline constexpr std::uint16_t no_id = 0xffff;

/// A number that every actor stores. A ruleset's tracks are numbered on from `first_track`.
enum class Value : std::uint8_t {
  hp,
  max_hp,
  armor,
  strength,
  spirit,
  speed,
  mana,
  fatigue,
  act,
  bleeding,
  extra_turns,
  skips,
  turns,
  bonus_turns,
  plays,
  rests,
  reshuffles,
  first_track,
};

inline constexpr int value_count = static_cast<int>(Value::first_track);
inline constexpr std::array<std::string_view, value_count> value_names{
    "hp",    "max_hp",      "armor", "strength", "spirit",      "speed",
    "mana",  "fatigue",     "act",   "bleeding", "extra_turns", "skips",
    "turns", "bonus_turns", "plays", "rests",    "reshuffles"};

constexpr bool is_stat(Value value) {
  return value == Value::strength || value == Value::spirit || value == Value::speed;
}
/// The game counts these up by itself, and effects can only read them.
constexpr bool is_read_only(Value value) {
  return value == Value::turns || value == Value::bonus_turns || value == Value::plays ||
         value == Value::rests || value == Value::reshuffles;
}
constexpr bool is_track(Value value) { return value >= Value::first_track; }
constexpr bool is_changeable(Value value) { return !is_read_only(value); }
constexpr int track_index(Value value) { return static_cast<int>(value) - value_count; }
constexpr Value track_value(int index) { return static_cast<Value>(value_count + index); }

/// An actor's piles, in the order in which they lie in its row of cards: neighbours trade cards
/// most cheaply. A ruleset's own piles are numbered on from `first_declared`.
enum class Pile : std::uint8_t {
  lost,
  active,
  equipped,
  committed,  ///< Chosen in secret for this round, with `[turn] commit`.
  discard,
  playing,  ///< The card whose effect is resolving. No effect can name this pile.
  hand,
  deck,
  first_declared,
};

inline constexpr int pile_count = static_cast<int>(Pile::first_declared);
inline constexpr std::array<std::string_view, pile_count> pile_names{
    "lost", "active", "equipped", "committed", "discard", "playing", "hand", "deck"};

constexpr bool is_declared(Pile pile) { return pile >= Pile::first_declared; }
constexpr int declared_index(Pile pile) { return static_cast<int>(pile) - pile_count; }
constexpr Pile declared_pile(int index) { return static_cast<Pile>(pile_count + index); }

/// A cause of going out or of an ending, a kind of hit or rest, or the name of a mode.
/// A ruleset's own words are numbered on from `first_own`.
enum class Word : std::uint16_t {
  none,
  damage,
  pierce,
  fatigue,
  bleed,
  redraw,
  decked,
  exhaustion,
  effect,
  time,
  timeout,
  mission,
  stalled,
  runaway,
  short_rest,
  long_rest,
  first_own,
};

inline constexpr std::array<std::string_view, static_cast<int>(Word::first_own)> word_names{
    "",       "damage", "pierce",  "fatigue", "bleed",   "redraw",  "decked", "exhaustion",
    "effect", "time",   "timeout", "mission", "stalled", "runaway", "short",  "long"};

/// What a rule listens for.
enum class Trigger : std::uint8_t {
  game_start,
  round_start,
  round_end,
  beat,  ///< Each `round_end`, and each step of an expedition.
  embark,
  enter,
  fight,
  victory,
  retreat,
  town,
  week,
  turn_start,
  turn_end,
  rest,
  reshuffle,
  empty_draw,
  out,
  summoned,
  play,
  draw,
  damaged,
  healed,
  discarded,
  lost,
  shuffled,
  phase,
  playing,
  dealing,
  taking,
  healing,
  paying,
  threshold,  ///< Written as a comparison, not by name.
};

inline constexpr int trigger_count = static_cast<int>(Trigger::threshold) + 1;
inline constexpr std::array<std::string_view, trigger_count - 1> trigger_names{
    "game_start", "round_start", "round_end", "beat",     "embark",     "enter",    "fight",
    "victory",    "retreat",     "town",      "week",     "turn_start", "turn_end", "rest",
    "reshuffle",  "empty_draw",  "out",       "summoned", "play",       "draw",     "damaged",
    "healed",     "discarded",   "lost",      "shuffled", "phase",      "playing",  "dealing",
    "taking",     "healing",     "paying"};

enum class TriggerKind : std::uint8_t {
  clock,       ///< An event of the game, which has no actor.
  expedition,  ///< Likewise, but only where there is a dungeon.
  actor,       ///< An event of one actor.
  play,        ///< Its rules run before a card resolves, and may cancel it.
  modifier,    ///< Its rules run at once, and may change `amount`.
  threshold,
};

constexpr TriggerKind trigger_kind(Trigger on) {
  switch (on) {
    case Trigger::game_start:
    case Trigger::round_start:
    case Trigger::round_end:
    case Trigger::beat: return TriggerKind::clock;
    case Trigger::embark:
    case Trigger::enter:
    case Trigger::fight:
    case Trigger::victory:
    case Trigger::retreat:
    case Trigger::town:
    case Trigger::week: return TriggerKind::expedition;
    case Trigger::turn_start:
    case Trigger::turn_end:
    case Trigger::rest:
    case Trigger::reshuffle:
    case Trigger::empty_draw:
    case Trigger::out:
    case Trigger::summoned:
    case Trigger::play:
    case Trigger::draw:
    case Trigger::damaged:
    case Trigger::healed:
    case Trigger::discarded:
    case Trigger::lost:
    case Trigger::shuffled:
    case Trigger::phase: return TriggerKind::actor;
    case Trigger::playing: return TriggerKind::play;
    case Trigger::dealing:
    case Trigger::taking:
    case Trigger::healing:
    case Trigger::paying: return TriggerKind::modifier;
    case Trigger::threshold: break;
  }
  return TriggerKind::threshold;
}

constexpr bool is_game_event(Trigger on) {
  return trigger_kind(on) == TriggerKind::clock || trigger_kind(on) == TriggerKind::expedition;
}
constexpr bool is_modifier(Trigger on) { return trigger_kind(on) == TriggerKind::modifier; }

/// When a boost is taken back.
enum class Until : std::uint8_t { never, turn_end, round_end, turn_start };

inline constexpr std::array<std::string_view, 4> until_names{"", "turn_end", "round_end",
                                                             "turn_start"};

/// Whom a play may target.
enum class Aim : std::uint8_t { none, enemy, ally, any };

/// Who has a copy of a track or a pile.
enum class Scope : std::uint8_t { actor, side, game };

}  // namespace attrition::engine
