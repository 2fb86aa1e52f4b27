#include "sheets/printout.hpp"

#include <algorithm>
#include <vector>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "sheets/card_rules.hpp"
#include "text/card_text.hpp"
#include "text/rulebook.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::int64_t most_spares = 36;

class DeckList {
 public:
  explicit DeckList(const Ruleset& rules) : rules_(rules), copies_(rules.cards.size()) {}

  void add(const std::string& name, const std::vector<CardId>& cards, int sets) {
    if (cards.empty() || sets == 0) return;
    Node& deck = decks.push(Node::table());
    deck.add("name", name);
    Node& copies = deck.add("cards", Node::table());
    for (const CardId card : cards) {
      const std::string& id = rules_.cards[card].id;
      copies.set(id, copies[id].integer() + sets);
      copies_[card] += sets;
    }
  }

  /// Enough for each copy of each card that creates or summons one to do so once.
  void add_spares() {
    std::vector<std::int64_t> wanted(copies_.size());
    for (std::size_t maker = 0; maker < rules_.cards.size(); ++maker) {
      for (const Play& play : rules_.cards[maker].plays) {
        for (const Statement& statement : rules_.code.statements_of(play.effect)) {
          if (statement.verb == Verb::create) {
            const Expr each = statement.amount;
            wanted[statement.id] += copies_[maker] * (each.is_constant() ? each.constant : 1);
          } else if (statement.verb == Verb::summon && rules_.actors[statement.id].is_unit()) {
            wanted[rules_.actors[statement.id].card] += copies_[maker];
          }
        }
      }
    }
    std::vector<CardId> spares;
    for (std::size_t card = 0; card < copies_.size(); ++card) {
      const std::int64_t least = copies_[card] == 0 ? 1 : 0;
      spares.insert(spares.end(), std::clamp(wanted[card], least, most_spares),
                    static_cast<CardId>(card));
    }
    add("In no deck", spares, 1);
  }

  Node decks = Node::list();

 private:
  const Ruleset& rules_;
  std::vector<std::int64_t> copies_;  ///< By card, in all the decks so far.
};

/// How many piles start with these cards.
int owners_of(const Ruleset& rules, const DeclaredPile& pile) {
  if (pile.scope == Scope::game) return 1;
  int owners = 0;
  SideId side = 0;
  for (const SideKind& kind : rules.sides) {
    const auto members =
        static_cast<int>(std::count_if(kind.actors.begin(), kind.actors.end(), [&](ActorId actor) {
          return rules.actor_sets[pile.who].has(actor, side);
        }));
    owners += pile.scope == Scope::side ? std::min(members, 1) : members;
    ++side;
  }
  return owners;
}

/// A game from a sheet is about its factions, and its actors are only Player and Rival.
const std::string& deck_name(const LoadedRuleset& ruleset, const ActorKind& actor) {
  const std::string& taken = ruleset.resolved["actors"][actor.id]["deck"].string();
  for (const NamedDeck& deck : ruleset.rules.decks) {
    if (deck.id == taken && ruleset.written.find("sheet") != nullptr) return deck.name;
  }
  return actor.name;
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
      list.add(is_whole ? deck_name(ruleset, actor) : fill_in("{}, tier {}", {actor.name, ++tier}),
               cards, sets);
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
  Node& notes = printout.add("small_print", Node::table());
  auto written = ruleset.resolved["cards"].members().begin();
  for (const CardKind& card : ruleset.rules.cards) {
    // The condition of an imported card came from its text.
    const Node& keys = (written++)->value;
    std::vector<std::string> lines{
        small_print(ruleset.rules, card, keys.find("simulated") == nullptr)};
    for (const std::string& cell : unread_cells_of(keys)) lines.push_back(as_sentence(cell));
    std::string text = run_together(lines, " ");
    if (!text.empty()) notes.add(card.id, std::move(text));
  }
  return printout;
}

}  // namespace attrition::engine::sheet
