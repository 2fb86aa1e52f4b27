#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "stall/pieces_in_use.hpp"
#include "stall/proof/ledger.hpp"
#include "stall/summary/range.hpp"
#include "state/pieces.hpp"

namespace attrition::engine::proof {

/// Sorted. It may include `no_role`, for nobody.
using Roles = std::vector<RoleId>;
/// Sorted. It may include `no_id`, for no card.
using CardKinds = std::vector<CardId>;

template <class Id>
bool includes(const std::vector<Id>& sorted, Id id) {
  return std::binary_search(sorted.begin(), sorted.end(), id);
}
/// False if it was there already.
template <class Id>
bool insert(std::vector<Id>& sorted, Id id) {
  const auto place = std::lower_bound(sorted.begin(), sorted.end(), id);
  const bool is_new = place == sorted.end() || *place != id;
  if (is_new) sorted.insert(place, id);
  return is_new;
}
template <class Id>
std::vector<Id> joined(const std::vector<Id>& a, const std::vector<Id>& b) {
  std::vector<Id> both;
  std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
  return both;
}

/// The pile that a card is counted in: committed cards count as still in the hand.
constexpr Counter as_counted(Counter pile) {
  return pile.pile() == Pile::committed ? Counter::of(pile.holder, Pile::hand) : pile;
}

/// Roles of which some actor is alive as each round begins, for as long as the game goes on.
struct StandingGroup {
  Roles roles;
  bool never_empties = false;  ///< Nor can it lose them all in the middle of a round, and go on.
};

/// All that can ever be so in a game: the actors, the cards in each pile, the range of each value.
/// It only grows, and is complete once a pass over the rules has added nothing.
class Possibilities {
 public:
  explicit Possibilities(const Ruleset& ruleset);

  // Roles.
  RoleId add_role(ActorId kind, SideId side);
  [[nodiscard]] const std::vector<RoleName>& role_names() const { return names_; }
  [[nodiscard]] const Roles& everyone() const { return everyone_; }
  [[nodiscard]] Roles anyone_or_nobody() const { return joined({no_role}, everyone_); }
  [[nodiscard]] const ActorKind& kind(RoleId role) const { return rules.actors[names_[role].kind]; }
  [[nodiscard]] Sides sides(RoleId role) const { return names_[role].sides; }
  [[nodiscard]] Range in_set(ActorSetId actor_set, RoleId role) const;
  /// How many begin the game.
  [[nodiscard]] int seats(RoleId role) const;
  [[nodiscard]] int most_alive(RoleId role) const;
  /// Whether it is the only actor of its role that there ever is.
  [[nodiscard]] bool is_unique(RoleId role) const { return seats(role) == 1 && !arrives(role); }
  [[nodiscard]] bool arrives(RoleId role) const { return has(Flag::arrives, role); }

  // Sides.
  [[nodiscard]] Roles roles_on(Sides some, bool with_units) const;
  /// Whether a side whose actors all go out can be given another before the game has settled.
  [[nodiscard]] bool can_be_refilled(SideId side, bool by_any_play) const;
  /// Whether the game, or in a campaign the expedition, ends once these sides have nobody left.
  [[nodiscard]] bool ends_without(Sides beaten) const;
  /// Whether the game ends when an actor of this role goes out.
  [[nodiscard]] bool is_essential(RoleId role) const;
  /// The smallest first.
  [[nodiscard]] const std::vector<StandingGroup>& standing() const { return standing_; }

  // Counters.
  /// Those that `self` may mean by a value or a pile: none if it lacks the track.
  [[nodiscard]] std::vector<Counter> counters(RoleId self, Value value) const;
  [[nodiscard]] std::vector<Counter> counters(RoleId self, Pile pile) const;
  [[nodiscard]] Range range(Counter counter) const;
  /// What it can be given other than by its holder's own plays.
  [[nodiscard]] std::optional<Range> range_before_playing(Counter counter) const;
  void lower_ceiling(Counter counter, std::int32_t most) {
    Range& all = spans_.at(counter).all;
    all.most = std::clamp(most, all.least, all.most);
  }
  void widen(Counter counter, Range range, bool by_own_play);

  // Cards.
  [[nodiscard]] const CardKinds& kinds_in(Counter pile) const;
  [[nodiscard]] const CardKinds& kinds_in_game() const { return kinds_in_game_; }
  [[nodiscard]] const std::map<Counter, CardKinds>& piles() const { return piles_; }
  void add_kind(Counter pile, CardId kind);
  /// That one actor of the role can hold.
  [[nodiscard]] int most_copies(RoleId role, CardId card) const;
  [[nodiscard]] int capacity(Counter pile) const;
  /// Whether there is room in it for every card of the game.
  [[nodiscard]] bool has_room_for_all(Counter pile) const;

  enum class Flag : std::uint8_t {
    arrives,          ///< Of a role: after the start.
    refilled,         ///< Of a side: by a rule or a reaction.
    has_keyword,      ///< Of a role and a keyword.
    gives_cards,      ///< Of a role: its cards can leave its own piles.
    has_extra_cards,  ///< Of a kind: copies are made, or pass from one holder to another.
  };
  [[nodiscard]] bool has(Flag flag, int id, int second = 0) const {
    return flags_.count({flag, id, second}) != 0;
  }
  void note(Flag flag, int id, int second = 0) {
    has_grown_ |= flags_.insert({flag, id, second}).second;
  }

  [[nodiscard]] bool uses(Verb verb) const { return verbs_[static_cast<int>(verb)]; }

  /// Whether anything has been added since it was last asked.
  bool has_grown();
  /// Until it is called again, these piles of every living actor read as empty.
  void suppose_empty(std::vector<Counter> piles) { supposed_empty_ = std::move(piles); }
  /// From now on the ranges of counters stay as they are.
  void settle() { is_settled_ = true; }

  const Ruleset& rules;

 private:
  struct Span {
    Range all;
    std::optional<Range> before_playing;
    int growths = 0;
  };

  [[nodiscard]] std::vector<Counter> counters(RoleId self, Counter model) const;
  [[nodiscard]] bool has_leader(SideId side) const;
  void find_standing_groups();

  std::vector<RoleName> names_{RoleName{}};
  Roles everyone_;
  std::vector<StandingGroup> standing_;
  std::map<Counter, Span> spans_;
  std::map<Counter, CardKinds> piles_;
  CardKinds kinds_in_game_;
  std::set<std::tuple<Flag, int, int>> flags_;
  std::vector<bool> verbs_;
  std::vector<Counter> supposed_empty_;
  bool has_grown_ = false;
  bool is_settled_ = false;
};

}  // namespace attrition::engine::proof
