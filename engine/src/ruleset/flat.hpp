#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace attrition::engine {

struct Ruleset;

/// A card's play with nothing left to decide or look up: against a lone enemy, its effect comes to
/// these amounts, in this order.
struct FlatPlay {
  std::int32_t cost = 0;
  std::int32_t damage = 0;
  std::int32_t pierce = 0;
  std::int32_t own_damage = 0;
  std::int32_t armor = 0;
  std::int32_t heal = 0;
  std::int32_t draw = 0;
  std::uint16_t work = 0;  ///< What the interpreter would spend, apart from the draws.
  bool lost = false;
};

/// Some of the first 64 kinds of card, a bit for each.
using CardMask = std::uint64_t;

/// Where a ruleset is plain enough for game/playout.cpp to go round the general machinery.
struct FlatRules {
  static constexpr int dearest = 15;  ///< The highest cost of a flat play.

  /// By ActorId: its turn offers only its cards and `end`, and hits on it meet only armor.
  std::vector<std::uint8_t> plain_actors;
  /// No rule hears a turn or a round pass, and turns just follow the seats.
  bool quiet_turns = false;

  CardMask cards = 0;                              ///< Those with a flat play.
  std::vector<FlatPlay> plays;                     ///< By CardId.
  std::array<CardMask, dearest + 1> affordable{};  ///< By mana.
};

/// `has_records`: some copies of a card can differ.
FlatRules flatten(const Ruleset& rules, bool has_records);

}  // namespace attrition::engine
