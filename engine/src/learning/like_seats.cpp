#include "learning/like_seats.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

namespace attrition::engine {

namespace {

constexpr std::size_t least_percent_shared = 80;

/// Its cards, and its abilities as numbers below 0, in order.
std::vector<int> kit_of(const ActorKind& actor) {
  std::vector<int> kit(actor.equipped.begin(), actor.equipped.end());
  for (const std::vector<CardId>& tier : actor.tiers)
    kit.insert(kit.end(), tier.begin(), tier.end());
  for (const AbilityId ability : actor.abilities) kit.push_back(-1 - ability);
  std::sort(kit.begin(), kit.end());
  return kit;
}

bool are_alike(const Ruleset& rules, const SideKind& one, const SideKind& other) {
  const auto start_alike = [&](ActorId first, ActorId second) {
    const std::vector<int> ours = kit_of(rules.actors[first]);
    const std::vector<int> theirs = kit_of(rules.actors[second]);
    std::vector<int> shared;
    std::set_intersection(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                          std::back_inserter(shared));
    return 100 * shared.size() >= least_percent_shared * std::max(ours.size(), theirs.size());
  };
  return one.player && other.player && one.goal.has_value() == other.goal.has_value() &&
         std::equal(one.actors.begin(), one.actors.end(), other.actors.begin(), other.actors.end(),
                    start_alike);
}

}  // namespace

LikeSeats::LikeSeats(const Ruleset& rules) {
  for (SideId side = 1; side < rules.sides.size(); ++side) {
    for (SideId earlier = 0; earlier < side && first_[side] == side; ++earlier) {
      if (are_alike(rules, rules.sides[earlier], rules.sides[side])) first_[side] = first_[earlier];
    }
  }
}

int LikeSeats::place_of(SideId side) const {
  return static_cast<int>(std::count(first_.begin(), first_.begin() + side, first_[side]));
}

SideId LikeSeats::seen_by(SideId viewer, SideId other) const {
  if (first_[other] != first_[viewer]) return other;
  std::vector<SideId> alike;
  for (SideId side = 0; side < limits::sides; ++side) {
    if (first_[side] == first_[viewer]) alike.push_back(side);
  }
  return alike[(alike.size() + place_of(other) - place_of(viewer)) % alike.size()];
}

}  // namespace attrition::engine
