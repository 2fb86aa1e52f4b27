#pragma once

#include <vector>

#include "ruleset/footprint.hpp"
#include "state/game.hpp"

namespace attrition::engine {

/// A play or a rule, and an actor that has it.
struct Asset {
  Slot holder = nobody;
  const Play* play = nullptr;
  const Rule* rule = nullptr;
  Card card = Card::none;
  int among = 1;   ///< How many plays its holder has to choose from.
  ValueSet reads;  ///< Paying with a value or watching it counts.
};

/// Every play and rule that the actors at a table have, and what each reads.
class Repertoire {
 public:
  explicit Repertoire(const Game& table);

  [[nodiscard]] std::vector<const Asset*> readers_of(Value value) const;
  /// Whether some play pays with this value, or looks at it and takes from it.
  [[nodiscard]] bool spends(Value value) const;
  /// See Worths::purses.
  [[nodiscard]] std::vector<Value> purses() const;

 private:
  void gather(const Game& table, Slot slot);

  const Ruleset& rules_;
  std::vector<Asset> assets_;
};

}  // namespace attrition::engine
