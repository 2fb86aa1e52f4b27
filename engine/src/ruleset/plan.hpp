#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "ruleset/flat.hpp"
#include "ruleset/formula.hpp"
#include "ruleset/guard.hpp"
#include "ruleset/vocabulary.hpp"

namespace attrition::engine {

struct Ruleset;

/// What rules can listen to: a trigger, or the changes of one value.
using Channel = std::uint8_t;

constexpr Channel channel(Trigger on) { return static_cast<Channel>(on); }
constexpr Channel channel(Value value) { return trigger_count + static_cast<Channel>(value); }

/// Some of the first few casts, a bit for each. The first of all is `everybody`.
using Casts = std::uint16_t;
inline constexpr CastId casts_with_a_bit = 16;

/// Who listens to one channel, so that an event looks only where it can be heard.
struct Audience {
  /// The mechanics' rules, then the ruleset's. Of those that wait together, only the first.
  std::vector<RuleId> common;
  bool actors = false;      ///< Some actor has such a rule.
  bool cards = false;       ///< Some card has.
  bool bystanders = false;  ///< One of those has an `of`.

  /// Where each of a value's thresholds holds; empty if any of their bounds is not a constant.
  std::vector<Interval> thresholds;

  /// False only if a change from `before` to `now` certainly makes no threshold true.
  [[nodiscard]] bool may_cross(std::int32_t before, std::int32_t now) const {
    bool enters_one = thresholds.empty();
    for (const Interval threshold : thresholds)
      enters_one |= threshold.has(now) > threshold.has(before);
    return enters_one;
  }
};

/// Rules that hear the same event of the same actors, one after another, wait together in one place
/// of the queue. A mechanic's dozen `turn_start` rules then cost one entry and a dozen guards.
struct RulePlan {
  Guard guard;
  RuleId next = no_id;        ///< The one that waits with it.
  std::uint16_t company = 1;  ///< How many do, from this one on.
  std::uint16_t once_bit = 0;
  CastId who = 0;
  Channel channel = 0;
  bool hears_others = false;  ///< It has an `of`.
};

/// What a change of a track needs to know, in a few bytes.
struct TrackPlan {
  std::int16_t place = 0;  ///< As in a Cell. The sides' copies lie together.
  Scope scope = Scope::actor;
  bool has_gain = false;
  CastId who = 0;
  bool has_fixed_bounds = false;  ///< They are `min` and `max`, and do not cross.
  bool starts_at_zero = false;    ///< Unless an actor has a start of its own.
  std::int32_t min = 0;
  std::int32_t max = 0;
};

/// How much of each thing a game can come to hold. The state is sized from it.
struct Capacity {
  int slots = 0;
  int frames = 0;
  int actor_cards = 0;
  int actor_piles = 0;
  int actor_tracks = 0;
  int actor_abilities = 0;
  int shared_cards = 0;
  int shared_piles = 0;
  int shared_tracks = 0;
  int once_rules = 0;
  int copies = 0;
};

/// Stand-ins for names in luck and hashes, each indexed like the thing it names.
struct Salts {
  std::vector<std::uint64_t> sides, actors, cards, abilities, values, piles, missions, words;
};

/// What is worked out from a ruleset once, so that play need not.
struct Plan {
  bool summons = false;
  bool interrupts = false;  ///< An effect can stop for a choice.
  bool commits = false;
  bool markets = false;  ///< Some pile is topped up to a size.

  /// By Channel: an actor's event goes unheard unless it is in one of these. 0 if no rule listens.
  std::array<Casts, 128> heard{};
  std::vector<Audience> audiences;  ///< By Channel.
  std::vector<RulePlan> rules;      ///< By RuleId.
  std::vector<TrackPlan> tracks;    ///< By index in Ruleset::tracks.

  /// By Pile: where it lies among an actor's, or among the shared ones; a side's lie together.
  std::vector<int> pile_places;

  std::vector<bool> has_record;  ///< By CardId: its copies can differ, so each is a Copy.

  Capacity capacity;
  Salts salts;

  // Short cuts, which never change how a game goes.
  Formulas formulas;
  std::vector<std::optional<FixedTerms>> card_terms;     ///< By CardId, where it has just one play.
  std::vector<std::optional<FixedTerms>> ability_terms;  ///< By AbilityId.
  FlatRules flat;

  [[nodiscard]] const TrackPlan& track(Value value) const { return tracks[track_index(value)]; }
};

}  // namespace attrition::engine
