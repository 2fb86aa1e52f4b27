#pragma once

#include "document/algorithms.hpp"
#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// Whether nothing is written on it that the rules could run or read.
inline bool is_blank(const CardKind& card) {
  const auto does_something = [](const Play& play) { return !play.effect.empty() || play.stays; };
  const auto is_set = [](std::int32_t value) { return value != 0; };
  return card.rules.empty() && !card.karta && !card.is_unit() && card.formulas.empty() &&
         card.keywords.empty() && none_of(card.plays, does_something) &&
         none_of(card.values, is_set);
}

/// Whether it is meant to be played, unlike a card that only scores or clogs a deck.
inline bool is_for_playing(const CardKind& card) {
  return card.karta || card.is_unit() || any_of(card.plays, [](const Play& play) {
           return !play.condition.is(0) &&
                  (!play.effect.empty() || play.stays || !play.cost.is(0) || !play.pay.empty());
         });
}

}  // namespace attrition::engine
