#pragma once

#include "state/game.hpp"

namespace attrition::engine {

// Keywords on actors. An actor's number of one is its own, plus what auras give it.

inline std::int32_t keyword_number(const Game& game, Slot slot, KeywordId keyword) {
  return game.numbers(slot)[game.rules.plan.cells.keyword(keyword)];
}

/// Whether it has any of some keywords, a bit for each.
bool has_any_keyword(const Game& game, Slot slot, std::uint64_t keywords);

/// Changes its own number, which stays at 0 or more, and returns by how much.
std::int32_t add_to_keyword(Game& game, Slot slot, KeywordId keyword, std::int32_t amount);

void give_keyword(Game& game, Slot slot, KeywordId keyword, std::int32_t amount, Until until);
void remove_keyword(Game& game, Slot slot, KeywordId keyword);

/// It loses its own keywords, rules and auras, and effects' changes to its stats and `max_hp`.
void silence(Game& game, Slot slot);

}  // namespace attrition::engine
