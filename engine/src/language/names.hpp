#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "ruleset/reading/findings.hpp"
#include "ruleset/reading/spelling.hpp"
#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// The second spelling of Op::kind_is, which asks about the mode of a play.
inline constexpr std::string_view mode_test_word = "mode_is";

/// The statements, functions, groups, values and piles of the language, for an editor to offer.
std::vector<std::string_view> words_to_complete();
/// The one actor or the group that a word of the language stands for.
std::optional<Who::Kind> who_word(std::string_view word);
/// Every word that can start a WHO and that no ruleset can shadow.
std::span<const std::string_view> who_words();
/// A value or keyword of the language, which no track, param or `let` may be named.
bool is_reserved(std::string_view word);
/// A statement that no named effect can shadow, since `draw(2)` already means `draw 2`.
bool is_reserved_statement(std::string_view word);
bool is_shipped_mechanic(std::string_view word);
/// `base_strength` and its like, which read a stat without Karta or auras.
bool is_base_stat(std::string_view word);
/// "strength" for `base_strength`; any other word is unchanged.
std::string_view without_base(std::string_view word);

std::optional<Value> built_in_value(std::string_view word);
std::optional<Pile> built_in_pile(std::string_view word);

/// What a ruleset has named. Groups, card sets and words join the Ruleset when first used.
class Names {
 public:
  Names(Ruleset& rules, Findings& findings);

  // Each gives the position in the Ruleset's list of the same name.
  NameIndex sides;
  NameIndex actors;
  NameIndex cards;
  NameIndex abilities;
  NameIndex tracks;
  NameIndex piles;
  NameIndex effects;
  NameIndex keywords;
  NameIndex phases;
  NameIndex card_values;

  NameIndex groups;       ///< Sides, actors and tags; see `join`.
  NameIndex card_groups;  ///< Cards and their tags; likewise.
  NameIndex of_units;     ///< Those of the `card_groups` that a unit's card is in.
  NameIndex modes;
  NameIndex room_words;      ///< What `room_is` may ask about.
  NameIndex params;          ///< To its value.
  NameIndex list_params;     ///< To its place in Code::lists.
  NameIndex dormant_tracks;  ///< Of mechanics that are off; to the number that it reads as.
  NameIndex dormant_abilities;

  /// Puts an actor in one of the `groups`, or a card in one of the `card_groups`.
  void join(NameIndex& index, std::string_view group, int member);

  /// Adds the two sets that every ruleset has. The actors must have been declared.
  void start_actor_sets();
  /// An empty set.
  [[nodiscard]] ActorSet empty_actor_set(std::string name) const;
  ActorSetId add_actor_set(ActorSet actor_set, Place place);
  /// The side, actor or tag of this name, which must be among `groups`.
  ActorSetId actor_set(std::string_view name, Place place);
  /// The card or tag of this name, which must be among `card_groups`.
  std::uint32_t card_set(std::string_view name, Place place);
  Word word(std::string_view text, Place place);
  [[nodiscard]] std::optional<Value> value(std::string_view name) const;

  /// The number of `id`, or -1. From then on it counts as used.
  int use(const NameIndex& index, std::string_view id);
  [[nodiscard]] bool is_used(const NameIndex& index, std::string_view id) const;
  /// As `use`, with an error that calls an unknown id a `what`.
  int look_up(const NameIndex& index, std::string_view id, Place place, std::string_view what);

 private:
  Ruleset& rules_;
  Findings& findings_;
  NameIndex actor_sets_;
  NameIndex card_sets_;
  NameIndex words_;
  std::vector<std::vector<int>> members_{1};  ///< Of groups; the first, for sides, is empty.
  std::set<const std::string*> used_;
};

/// A mechanic, as the effects inside it see it.
struct MechanicScope {
  std::string id;
  const Node* definition = nullptr;
  const Node* section = nullptr;            ///< With its defaults; a null node if it has none.
  std::vector<const Node*> actor_sections;  ///< By ActorId; likewise.
  bool on = false;
  ActorSetId who = nobody_at_all;
  ActorSetId foes = nobody_at_all;
  NameIndex lists;  ///< The keys that are in Code::lists so far.
};

}  // namespace attrition::engine
