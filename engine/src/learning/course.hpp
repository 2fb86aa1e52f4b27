#pragma once

#include "learning/handicap.hpp"
#include "state/luck.hpp"

namespace attrition::engine {

/// What is to be learnt.
struct Course {
  Sides sides = 0;
  std::uint32_t games = 0;  ///< 0 for as many as a fixed effort pays for.
  std::uint32_t haste = 1;  ///< That effort is divided by this.
  CardId blank = no_id;     ///< If set, most of its games have a Handicap with this card.
};

/// Deals out the handicaps of a course's games.
class HandicapDealer {
 public:
  HandicapDealer(const Ruleset& rules, const Course& course)
      : all_(course.blank != no_id ? handicaps_of(rules, course.blank) : std::vector<Handicap>()) {}

  Handicap deal(Generator& generator) const {
    if (all_.empty() || generator.below(4) == 0) return {};
    return all_[generator.below(static_cast<std::uint32_t>(all_.size()))];
  }

 private:
  std::vector<Handicap> all_;
};

}  // namespace attrition::engine
