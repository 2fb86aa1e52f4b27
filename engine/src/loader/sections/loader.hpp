#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "language/compiler.hpp"
#include "language/names.hpp"
#include "ruleset/reading/findings.hpp"
#include "ruleset/reading/key.hpp"
#include "ruleset/ruleset.hpp"

namespace attrition::engine {

/// A track or an ability, of the ruleset or of a mechanic.
struct Definition {
  const Member* entry = nullptr;
  MechanicScope* mechanic = nullptr;
};

/// The `actors` of a tree and the `unit` of each card, by id; a null node if no card has one.
Node actors_with_units(const Node& tree, Findings& findings);

/// What the sections share while they turn a conformed tree into a Ruleset. The entries of a
/// table in the tree and of the Ruleset's list of the same name are in the same order.
struct Loader {
  Loader(const Node& conformed, Ruleset& made, Findings& found)
      : tree(conformed),
        with_units(actors_with_units(conformed, found)),
        actors((with_units.is(Node::Type::null) ? conformed["actors"] : with_units).members()),
        rules(made),
        findings(found),
        names(made, found),
        compile{made, names, found} {}

  const Node& tree;
  const Node with_units;              ///< Null if there are none.
  const std::vector<Member>& actors;  ///< By ActorId, with the cards' units.
  Ruleset& rules;
  Findings& findings;
  Names names;
  Compiler compile;
  std::vector<MechanicScope> mechanics;  ///< On or off, in the order in which they run.
  std::vector<const Node*> rule_nodes;   ///< By RuleId.

  /// The `tracks` or `abilities` of the ruleset and of the mechanics that are on, by id.
  std::vector<Definition> definitions(std::string_view table);
  /// A key of the ruleset or of an actor that a mechanic of the same name may have replaced. It is
  /// then a null node.
  [[nodiscard]] const Node& unless_shadowed(const Node& holder, std::string_view key) const;

  /// A `who`: one name or a list. `otherwise` if it is not written.
  ActorSetId read_who(const Node& who, ActorSetId otherwise,
                      const MechanicScope* mechanic = nullptr);
  /// Whom an optional section is on for, at the top level or under actors.
  ActorSetId read_section_who(std::string_view section, ActorSetId otherwise);
  /// A list of card ids, or a table of `id = copies`; a family's id is each of its ranks. It
  /// stops at `limit` cards with an error.
  std::vector<CardId> read_cards(const Node& cards, int limit, std::string_view where);
};

/// One part of the ruleset format. Every section declares its ids before any section is read.
struct Section {
  std::span<const Key> keys;  ///< Its keys at the top level.
  void (*declare)(Loader&) = nullptr;
  void (*read)(Loader&) = nullptr;
};

std::span<const Section* const> sections();

/// The `name` of an entry, or one made from its id.
std::string name_of(const Node& entry, std::string_view id);
/// The items of a list, or a lone value as a list of one.
std::span<const Node> one_or_many(const Node& node);
/// Whether a section under an actor is there, and does not say `enabled = false`.
bool turns_on(const Node& section);
inline std::int32_t int_of(const Node& node) { return static_cast<std::int32_t>(node.integer()); }

/// The position of a node's word among a key's choices, which are in the order of some enum.
int choice_position(const Node& node, const Key& key);
template <class Enum>
Enum choice_of(const Node& node, const Key& key) {
  return static_cast<Enum>(choice_position(node, key));
}

}  // namespace attrition::engine
