#include "sheets/placing.hpp"

#include <algorithm>
#include <array>

#include "document/english.hpp"
#include "document/json.hpp"
#include "language/names.hpp"
#include "ruleset/reading/spelling.hpp"
#include "sheets/card_types.hpp"
#include "sheets/templates.hpp"

namespace attrition::engine::sheet {
namespace {

/// Of each card in a supply, where the sheet gives no counts.
constexpr int usual_supply = 8;

bool is_declared(const Node& tree, std::string_view track) {
  if (built_in_value(track) || tree["tracks"].find(track) != nullptr) return true;
  const auto pays_it = [&](const Member& card) { return card.value["pay"].find(track) != nullptr; };
  return std::any_of(tree["cards"].members().begin(), tree["cards"].members().end(), pays_it);
}

/// Nobody could pay in a track that never rises, so it starts with an income to be changed.
void add_currency(Node& tree, const std::string& id, std::int64_t dearest) {
  table_at(tree, "tracks").add(id, Node::table({{"start", dearest}, {"show", "number"}}));
  if (tree.find("rules") == nullptr) tree.add("rules", Node::list());
  tree.find("rules")->push(Node::table(
      {{"name", name_from_id(id) + " income"}, {"on", "turn_start"}, {"do", id + " += 1"}}));
}

bool holds_mostly(const Node& deck, const Node& cards) {
  std::size_t kinds = 0;
  std::size_t listed = 0;
  for (const Member& entry : deck.members()) {
    kinds += entry.value.is(Node::Type::integer) ? 1 : 0;
    listed += entry.value.is(Node::Type::integer) && cards.find(entry.key) != nullptr ? 1 : 0;
  }
  return 2 * listed > kinds;
}

const SheetDeck* deck_for(const SheetDecks& decks, std::string_view words) {
  const auto found =
      std::find_if(decks.named.begin(), decks.named.end(),
                   [&](const SheetDeck& deck) { return has_type(deck.name, words); });
  return found == decks.named.end() ? nullptr : &*found;
}

void name_deck(Node& tree, const std::string& actor, const SheetDeck& deck) {
  Node& entry = table_at(table_at(tree, "actors"), actor);
  entry.erase("cards");
  entry.set("deck", deck.id);
}

constexpr std::string_view starter_words = "start starter starting basic";

Node supply_of(const SheetDecks& decks, bool has_counts) {
  Node supply = decks.all;
  if (const SheetDeck* starter = deck_for(decks, starter_words)) {
    for (const Member& card : starter->cards.members()) supply.erase(card.key);
  }
  const auto each = std::clamp<std::int64_t>(
      limits::shared_cards / std::max<std::int64_t>(size_of(supply), 1), 1, usual_supply);
  for (Member& card : supply.members()) {
    if (!has_counts) card.value = each;
  }
  return at_most(limits::shared_cards, supply);
}

void deal_supply(Node& tree, const SheetDecks& decks, bool has_counts) {
  table_at(table_at(tree, "piles"), "supply").set("cards", supply_of(decks, has_counts));
  const SheetDeck* starter = deck_for(decks, starter_words);
  if (starter == nullptr) return;
  for (const char* actor : {"player", "rival"}) name_deck(tree, actor, *starter);
}

/// Seats a hero for each deck, and names it after that. The monster's hp keeps in step.
void deal_to_heroes(Node& tree, const std::vector<const SheetDeck*>& decks) {
  constexpr std::array ids{"player", "partner", "third", "fourth"};
  const auto count = static_cast<std::int64_t>(std::min(ids.size(), decks.size()));
  Node& seats = *tree.find("sides")->items().front().find("actors");
  Node& actors = table_at(tree, "actors");
  table_at(actors, "boss")
      .set("hp", actors["boss"]["hp"].integer() * count / std::ssize(seats.items()));
  for (std::int64_t seat = 0; seat < count; ++seat) {
    if (seat == std::ssize(seats.items())) {
      seats.push(ids[seat]);
      actors.add(ids[seat], Node(actors[ids[0]]));
    }
    name_deck(tree, ids[seat], *decks[seat]);
    table_at(actors, ids[seat]).set("name", with_capital(decks[seat]->name));
  }
}

}  // namespace

Node& table_at(Node& tree, std::string_view key) {
  Node* found = tree.find(key);
  return found != nullptr ? *found : tree.add(key, Node::table());
}

std::vector<std::string> place_cards(Node& tree, const Node& cards) {
  Node dearest = Node::table();
  for (const Member& card : cards.members()) {
    for (const auto& [id, amount, place] : card.value["pay"].members()) {
      if (dearest.find(id) != nullptr || !is_declared(tree, id))
        dearest.set(id, std::max(dearest[id].integer(), amount.integer()));
    }
  }
  std::vector<std::string> tracks;
  for (const Member& track : dearest.members())
    add_currency(tree, tracks.emplace_back(track.key), track.value.integer());
  Node& placed = table_at(tree, "cards");
  for (const Member& card : cards.members()) {
    // A rank that is as its family makes it needs no entry.
    if (!card.value.members().empty()) placed.set(card.key, card.value);
  }
  return tracks;
}

void place_decks(Node& tree, const SheetDecks& decks, const Node& cards) {
  for (const SheetDeck& deck : decks.named) {
    Node& placed = table_at(table_at(tree, "decks"), deck.id);
    if (!placed.is(Node::Type::table)) placed = Node::table();
    const bool is_whole = holds_mostly(placed, cards);
    std::erase_if(placed.members(), [&](const Member& entry) {
      const bool is_dropped = is_whole || cards.find(entry.key) != nullptr;
      return entry.value.is(Node::Type::integer) && is_dropped &&
             deck.cards.find(entry.key) == nullptr;
    });
    if (placed.find("name") == nullptr && deck.name != deck.id &&
        deck.name != name_from_id(deck.id))
      placed.set("name", deck.name);
    const Node dealt = at_most(limits::cards_per_actor, deck.cards);
    for (const Member& card : dealt.members()) placed.set(card.key, card.value);
  }
}

void give_deck(Node& tree, const std::string& actor, const Node& deck) {
  Node& entry = table_at(table_at(tree, "actors"), actor);
  entry.erase("tiers");
  if (entry["deck"].is(Node::Type::string)) entry.erase("deck");
  entry.set("cards", at_most(limits::cards_per_actor, deck));
}

void deal_new_game(Node& tree, const SheetDecks& decks, bool has_counts) {
  if (tree["piles"].find("supply") != nullptr) return deal_supply(tree, decks, has_counts);
  std::vector<const SheetDeck*> rivals = decks.rivals();
  const bool is_coop = tree["actors"].find("boss") != nullptr;
  const auto monsters =
      std::find_if(decks.named.begin(), decks.named.end(),
                   [](const SheetDeck& deck) { return is_monsters_deck(deck.name); });
  if (is_coop && monsters != decks.named.end()) {
    name_deck(tree, "boss", *monsters);
    std::erase(rivals, &*monsters);
  }
  // A deck that is far smaller than another is more likely tokens, or a slip in one row.
  std::int64_t largest = 0;
  for (const SheetDeck* deck : rivals) largest = std::max(largest, size_of(deck->cards));
  std::erase_if(rivals, [&](const SheetDeck* deck) { return 8 * size_of(deck->cards) < largest; });
  std::size_t seat = 0;
  for (const char* actor : {"player", is_coop ? "partner" : "rival"}) {
    if (rivals.empty()) give_deck(tree, actor, decks.all);
    if (!rivals.empty()) name_deck(tree, actor, *rivals[seat++ % rivals.size()]);
  }
  if (is_coop && rivals.size() > 1) deal_to_heroes(tree, rivals);
  // Reports speak of sides, and the designer asks which faction wins.
  for (std::size_t side = 0; side < 2 && rivals.size() > 1 && !is_coop; ++side)
    tree.find("sides")->items()[side].set("name", with_capital(rivals[side]->name));
  Node* mana = tree.find("mana");
  if (mana == nullptr) return;
  const char* most = (*mana)["growth"].integer() > 0 ? "max" : "start";
  for (const Member& card : tree["cards"].members()) {
    for (const char* key : {most, "max"})
      mana->set(key, std::max((*mana)[key].integer(), card.value["cost"].integer()));
  }
}

void deal_again(Node& tree, const SheetDecks& decks, bool has_counts) {
  const bool has_supply = costs_are_prices(tree) && tree["piles"].find("supply") != nullptr;
  Node deck =
      has_supply ? supply_of(decks, has_counts) : at_most(limits::cards_per_actor, decks.all);
  std::vector<Node*> holders;
  for (Member& holder : table_at(tree, has_supply ? "piles" : "actors").members()) {
    Node* held = holder.value.find("cards");
    if (held != nullptr && holds_mostly(*held, deck)) holders.push_back(held);
  }
  const auto likeness = [&](const Node* held) {
    std::int64_t points = 0;
    for (const Member& card : held->members())
      points += deck.find(card.key) == nullptr                     ? -1
                : deck[card.key].integer() == card.value.integer() ? 2
                                                                   : 1;
    return points;
  };
  const auto likest = std::max_element(
      holders.begin(), holders.end(),
      [&](const Node* one, const Node* other) { return likeness(one) < likeness(other); });
  if (likest == holders.end()) return;
  const Node* first = *likest;
  const std::string before = write_json(*first);
  for (Member& card : deck.members()) {
    if (const Node* old = first->find(card.key); old != nullptr && !has_counts) card.value = *old;
  }
  for (Node* held : holders) {
    if (write_json(*held) != before) continue;
    std::erase_if(held->members(),
                  [&](const Member& card) { return deck.find(card.key) == nullptr; });
    for (const Member& card : deck.members()) held->set(card.key, card.value);
  }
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
