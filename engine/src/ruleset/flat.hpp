#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "ruleset/vocabulary.hpp"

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
  CardId card = 0;
  bool lost = false;
  bool aims = false;
};

/// Some of the kinds in a FlatDeck, a bit for each.
using CardMask = std::uint64_t;

/// An actor's own kinds of card that have a flat play, numbered in the ruleset's order.
struct FlatDeck {
  static constexpr int dearest = 15;         ///< The highest cost of a flat play.
  static constexpr std::uint8_t other = 63;  ///< The number of every other kind.

  std::vector<FlatPlay> plays;                     ///< By number.
  std::vector<std::uint8_t> numbers;               ///< By CardId.
  std::array<CardMask, dearest + 1> affordable{};  ///< By mana.
};

/// Where a ruleset is plain enough for rules/flat_duel.cpp to go round the general machinery.
struct FlatRules {
  /// By ActorId, or empty. Null unless its turn offers only its cards and `end`, and hits on it
  /// meet only armor.
  std::vector<std::shared_ptr<const FlatDeck>> decks;
  /// No rule hears a turn or a round pass, and turns just follow the seats.
  bool quiet_turns = false;
};

/// `has_records`: some copies of a card can differ.
FlatRules flatten(const Ruleset& rules, bool has_records);

}  // namespace attrition::engine
