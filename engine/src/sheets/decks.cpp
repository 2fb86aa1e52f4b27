#include "sheets/decks.hpp"

#include <algorithm>

#include "attrition/error.hpp"
#include "document/english.hpp"
#include "document/strings.hpp"
#include "sheets/card_types.hpp"
#include "sheets/cells.hpp"
#include "sheets/letters.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::size_t max_decks = 500;  ///< As in a ruleset.
/// Kinds of card, summed over the decks. A ruleset could not hold many more.
constexpr std::size_t max_neutral_entries = 100'000;

void add_copies(Node& deck, const std::string& card, std::int64_t copies) {
  if (copies > 0) deck.set(card, deck[card].integer() + copies);
}

bool is_a_type(const SheetDeck& deck) {
  return is_unit_type(deck.name) || is_lasting_type(deck.name) || is_one_shot_type(deck.name) ||
         has_type(deck.name,
                  "item equipment weapon trap land resource treasure common uncommon rare sheet "
                  "tier level");
}

}  // namespace

SheetDeck& SheetDecks::deck_called(std::string_view name) {
  std::string id = id_from_name(name);
  if (id.starts_with("card_")) id.replace(0, 4, "deck");
  for (SheetDeck& deck : named) {
    if (deck.id != id) continue;
    if (++deck.spellings[std::string(name)] > deck.spellings[deck.name]) deck.name = name;
    return deck;
  }
  if (named.size() == max_decks)
    throw Error("sheet", fill_in("too many decks: the limit is {}", {max_decks}));
  const bool is_neutral =
      is_among(id, "neutral general generic any all shared colorless colourless");
  return named.emplace_back(
      SheetDeck{id, std::string(name), Node::table(), {{std::string(name), 1}}, is_neutral});
}

std::vector<std::string> SheetDecks::add(const std::string& card, std::int32_t copies,
                                         std::string_view deck) {
  add_copies(all, card, copies);
  std::string names(deck);
  const auto separates = [](char c) { return c == ';' || c == '/' || c == '+' || c == '\n'; };
  std::replace_if(names.begin(), names.end(), separates, ',');
  std::vector<std::string> ids;
  for (const std::string_view part : are_from_headings ? std::vector{deck} : split_at(',', names)) {
    const std::string_view name = trimmed(part);
    if (name.empty() || means_none(name)) continue;
    SheetDeck& found = deck_called(name);
    add_copies(found.cards, card, copies);
    ids.push_back(found.id);
  }
  if (ids.empty()) add_copies(undealt_, card, copies);
  return ids;
}

void SheetDecks::add_to(std::string_view deck, const std::string& card, std::int32_t copies,
                        bool counts_in_all) {
  SheetDeck& found = deck_called(deck);
  found.is_neutral = false;
  add_copies(found.cards, card, copies);
  if (counts_in_all) add_copies(all, card, copies);
}

std::size_t SheetDecks::share_neutral_cards() {
  if (rivals().empty()) return 0;
  for (const SheetDeck& deck : named) {
    if (!deck.is_neutral) continue;
    for (const Member& card : deck.cards.members())
      add_copies(undealt_, card.key, card.value.integer());
  }
  if (undealt_.members().size() * named.size() > max_neutral_entries) {
    throw Error("sheet",
                fill_in("too many neutral cards, counted once for each deck: the limit is {}",
                        {with_commas(max_neutral_entries)}));
  }
  for (SheetDeck& deck : named) {
    if (deck.is_neutral) continue;
    for (const Member& card : undealt_.members())
      add_copies(deck.cards, card.key, card.value.integer());
  }
  return undealt_.members().size();
}

std::vector<const SheetDeck*> SheetDecks::rivals() const {
  std::vector<const SheetDeck*> decks;
  if (are_from_headings && std::any_of(named.begin(), named.end(), is_a_type)) return decks;
  for (const SheetDeck& deck : named) {
    if (!deck.is_neutral && !deck.cards.members().empty()) decks.push_back(&deck);
  }
  return decks;
}

Node at_most(int limit, const Node& deck) {
  Node kept = Node::table();
  std::int64_t room = limit;
  for (const Member& card : deck.members()) {
    if (room > 0) kept.add(card.key, std::min(room, card.value.integer()));
    room -= card.value.integer();
  }
  return kept;
}

std::int64_t size_of(const Node& deck) {
  std::int64_t size = 0;
  for (const Member& card : deck.members()) size += card.value.integer();
  return size;
}

}  // namespace attrition::engine::sheet
