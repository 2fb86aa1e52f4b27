#include "sheets/placing.hpp"

#include <algorithm>

#include "ruleset/reading/spelling.hpp"
#include "toml/toml.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::string_view duel = R"(
name = "My game"
description = "Spend mana on cards to bring your rival to 0 hp. An empty deck hurts more with each draw."
sides = [{ id = "red", actors = ["player"] }, { id = "blue", actors = ["rival"], bot = "greedy", player = true }]
mana = { start = 3, growth = 1, max = 10 }
draw = { opening = 3, hand_limit = 10, when_empty = "fatigue" }
actors = { player = { hp = 20 }, rival = { hp = 20 } }
)";

}  // namespace

Node& table_at(Node& tree, std::string_view key) {
  Node* found = tree.find(key);
  return found != nullptr ? *found : tree.add(key, Node::table());
}

void place_cards(Node& tree, const Import& import, const std::vector<std::string>& actors) {
  for (const std::string& id : actors) {
    Node& actor = table_at(table_at(tree, "actors"), id);
    actor.erase("tiers");
    if (actor["deck"].is(Node::Type::string)) actor.erase("deck");
    actor.set("cards", import.deck);
  }
  Node& cards = table_at(tree, "cards");
  for (const Member& card : import.cards.members()) {
    // A rank that is as its family makes it needs no entry.
    if (!card.value.members().empty()) cards.set(card.key, card.value);
  }
}

Node empty_duel() { return read_toml(duel); }

Node duel_with(const Import& import) {
  Node tree = empty_duel();
  place_cards(tree, import, {"player", "rival"});
  Node& mana = table_at(tree, "mana");
  for (const Member& card : import.cards.members()) {
    mana.set("max", std::max(mana["max"].integer(), card.value["cost"].integer()));
  }
  return tree;
}

const ActorKind& actor_called(const Ruleset& rules, std::string_view id) {
  Nearest nearest(id);
  for (const ActorKind& actor : rules.actors) {
    if (actor.id == id) return actor;
    nearest.among(actor.id);
  }
  throw Error("option", nearest.unknown("actor"));
}

}  // namespace attrition::engine::sheet
