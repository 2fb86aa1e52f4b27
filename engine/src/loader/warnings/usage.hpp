#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "loader/sections/loader.hpp"

namespace attrition::engine {

/// What the effects of a loaded ruleset can read and do, erring on the side of "can".
struct Usage {
  Usage(Loader& loaded, const Node& written);

  Loader& loader;
  const Ruleset& rules;
  std::bitset<256> read;     ///< By Value; paying and watching count.
  std::bitset<256> changed;  ///< By Value; paying counts.
  std::bitset<256> filled;   ///< By Pile: some effect puts cards there.
  std::bitset<256> verbs;
  std::bitset<256> triggers;
  std::vector<bool> kinds;          ///< By Word: something is dealt or gained `as` it.
  std::vector<bool> created;        ///< By CardId: created, or in a declared pile.
  std::vector<std::uint8_t> seats;  ///< By ActorId: a bit for each side that it can be on.
  bool reads_cost = false;
  bool changes_cost = false;
  bool trades_cards = false;  ///< A card can leave the actor who starts with it.
  /// Every word in the variants and, if there are any, in the decks and sides that they replace.
  NameIndex variant_words;

  [[nodiscard]] bool reads(Value value) const { return read[static_cast<int>(value)]; }
  [[nodiscard]] bool changes(Value value) const { return changed[static_cast<int>(value)]; }
  [[nodiscard]] bool fills(Pile pile) const { return filled[static_cast<int>(pile)]; }
  [[nodiscard]] bool has(Verb verb) const { return verbs[static_cast<int>(verb)]; }
  [[nodiscard]] bool has(Trigger on) const { return triggers[static_cast<int>(on)]; }
  /// Whether an actor of this kind can be a member.
  [[nodiscard]] bool may_include(ActorSetId actor_set, ActorId actor) const {
    return (rules.actor_sets[actor_set].sides[actor] & seats[actor]) != 0;
  }
  [[nodiscard]] bool is_empty(ActorSetId actor_set) const {
    return rules.actor_sets[actor_set].empty();
  }
  /// Whether some copy of the card can lie where its rules and auras apply.
  [[nodiscard]] bool can_be_in_play(const CardKind& card) const;
  /// Null for a mechanic's.
  [[nodiscard]] const Member* own_keyword(KeywordId id) const;

  /// Warns, unless a variant mentions `word` and so may give the thing its purpose.
  void warn(std::string_view word, Place place, std::string message) const;
};

}  // namespace attrition::engine
