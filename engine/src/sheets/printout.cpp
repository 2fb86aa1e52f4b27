#include "sheets/printout.hpp"

#include <algorithm>
#include <vector>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "text/rulebook.hpp"

namespace attrition::engine::sheet {
namespace {

class DeckList {
 public:
  explicit DeckList(const Ruleset& rules) : rules_(rules), is_listed_(rules.cards.size()) {}

  void add(const std::string& name, const std::vector<CardId>& cards, int sets) {
    if (cards.empty() || sets == 0) return;
    Node& deck = decks.push(Node::table());
    deck.add("name", name);
    Node& copies = deck.add("cards", Node::table());
    for (const CardId card : cards) {
      const std::string& id = rules_.cards[card].id;
      copies.set(id, copies[id].integer() + sets);
      is_listed_[card] = true;
    }
  }

  void add_spares() {
    std::vector<CardId> spares;
    for (std::size_t card = 0; card < is_listed_.size(); ++card) {
      if (!is_listed_[card]) spares.push_back(static_cast<CardId>(card));
    }
    add("In no deck", spares, 1);
  }

  Node decks = Node::list();

 private:
  const Ruleset& rules_;
  std::vector<bool> is_listed_;
};

/// How many piles start with these cards.
int owners_of(const Ruleset& rules, const DeclaredPile& pile) {
  if (pile.scope == Scope::game) return 1;
  int owners = 0;
  SideId side = 0;
  for (const SideKind& kind : rules.sides) {
    const auto members =
        static_cast<int>(std::count_if(kind.actors.begin(), kind.actors.end(), [&](ActorId actor) {
          return rules.casts[pile.who].has(actor, side);
        }));
    owners += pile.scope == Scope::side ? std::min(members, 1) : members;
    ++side;
  }
  return owners;
}

Node decks_of(const LoadedRuleset& ruleset) {
  const Ruleset& rules = ruleset.rules;
  std::vector<int> seats(rules.actors.size());
  for (const SideKind& side : rules.sides) {
    for (const ActorId actor : side.actors) ++seats[actor];
  }
  DeckList list(rules);
  for (const ActorKind& actor : rules.actors) {
    const int sets = std::max(seats[&actor - rules.actors.data()], 1);
    int tier = 0;
    for (const std::vector<CardId>& cards : actor.tiers) {
      const bool is_whole = actor.tiers.size() == 1;
      list.add(is_whole ? actor.name : fill_in("{}, tier {}", {actor.name, ++tier}), cards, sets);
    }
    list.add(actor.name + ", equipped", actor.equipped, sets);
  }
  const std::vector<Member>& actors = ruleset.resolved["actors"].members();
  for (const NamedDeck& deck : rules.decks) {
    const auto takes_it = [&](const Member& actor) {
      return actor.value["deck"].string() == deck.id;
    };
    if (std::none_of(actors.begin(), actors.end(), takes_it)) list.add(deck.name, deck.cards, 1);
  }
  for (const DeclaredPile& pile : rules.piles) {
    list.add(pile.name, pile.cards, owners_of(rules, pile));
  }
  list.add_spares();
  return list.decks;
}

}  // namespace

Node printout_of(const LoadedRuleset& ruleset) {
  Node printout = Node::table();
  Node& chapters = printout.add("rules", Node::list());
  for (const Chapter& chapter : rulebook(ruleset)) {
    Node& entry = chapters.push(Node::table());
    entry.add("title", chapter.title);
    entry.add("paragraphs", string_list(chapter.paragraphs));
  }
  printout.add("decks", decks_of(ruleset));
  return printout;
}

}  // namespace attrition::engine::sheet
