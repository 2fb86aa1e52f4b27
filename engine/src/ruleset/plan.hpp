#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ruleset/flat.hpp"
#include "ruleset/vocabulary.hpp"

namespace attrition::engine {

struct Ruleset;

/// What rules can listen to: a trigger, or the changes of one value.
using Channel = std::uint8_t;

constexpr Channel channel(Trigger on) { return static_cast<Channel>(on); }
constexpr Channel channel(Value value) { return trigger_count + static_cast<Channel>(value); }

/// Who listens to one channel, so that an event looks only where it can be heard.
struct Audience {
  std::vector<RuleId> common;  ///< The mechanics' rules, then the ruleset's.
  bool actors = false;         ///< Some actor has such a rule.
  bool cards = false;          ///< Some card has.
  bool bystanders = false;     ///< One of those has an `of`.

  /// The bounds of a value's thresholds; empty if any of them is not a constant.
  std::vector<std::int32_t> bounds;

  /// False only if a change from `before` to `now` certainly makes no threshold true.
  [[nodiscard]] bool may_cross(std::int32_t before, std::int32_t now) const {
    bool spans_one = bounds.empty();
    for (const std::int32_t bound : bounds)
      spans_one |= (std::int64_t{before} - bound) * (std::int64_t{now} - bound) <= 0;
    return spans_one;
  }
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

  std::array<bool, 128> heard{};    ///< By Channel.
  std::vector<Audience> audiences;  ///< By Channel.
  std::vector<Channel> channels;    ///< By RuleId.
  std::vector<int> once_bits;       ///< By RuleId.

  /// Where a track or a pile lies among an actor's, or among the shared ones; a side's lie
  /// together.
  std::vector<int> track_places;  ///< By index in Ruleset::tracks.
  std::vector<int> pile_places;   ///< By Pile.

  std::vector<bool> has_record;  ///< By CardId: its copies can differ, so each is a Copy.

  Capacity capacity;
  Salts salts;
  FlatRules flat;
};

Plan make_plan(const Ruleset& rules);

}  // namespace attrition::engine
