#include <array>

#include "loader/sections/loader.hpp"

namespace attrition::engine {

// The sections, in the order in which they are declared, read, written out and documented.
// The entry NAME stands for `NAME_section`, defined in NAME.cpp.
// clang-format off
#define ATTRITION_SECTIONS(X)                                                                   \
  X(heading) X(sides) X(actors) X(cards) X(turn) X(mana) X(draw) X(rest) X(speed) X(karta)      \
  X(end) X(params) X(mechanics) X(tracks) X(piles) X(abilities) X(keywords) X(rules) X(missions) X(bounds) \
  X(decks) X(effects) X(units) X(timing) X(dungeon) X(campaign) X(strategies) X(tests)
// clang-format on
#define ATTRITION_DECLARE(name) extern const Section name##_section;
#define ATTRITION_ADDRESS(name) &name##_section,

ATTRITION_SECTIONS(ATTRITION_DECLARE)

std::span<const Section* const> sections() {
  static constexpr std::array all{ATTRITION_SECTIONS(ATTRITION_ADDRESS)};
  return all;
}

}  // namespace attrition::engine
