#include "document/utf8.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr int max_decks = 500;

// Text is only for the deck's `name`, which sits among the cards' ids.
constexpr std::array deck_entry_forms{keys::own_copies, keys::text};
constexpr Key deck_entry_key = keys::any_of(deck_entry_forms);
constexpr std::array named_deck_forms{keys::ids, keys::by_name(deck_entry_key)};
constexpr Key named_deck_key = keys::any_of(named_deck_forms);
constexpr std::array decks_keys{
    keys::by_id(named_deck_key, max_decks)
        .named("decks", "Decks",
               "Decks that an actor takes with `deck`. Each `[decks.ID]` is a table of `id = "
               "copies`, which may also hold a `name`, or a list, top card first."),
};

NamedDeck read_named_deck(Loader& loader, const std::string& id, Node cards) {
  NamedDeck deck{id, name_of(cards, id), {}};
  std::erase_if(cards.members(), [&](const Member& entry) {
    if (!entry.value.is(Node::Type::string)) return false;
    if (entry.key != "name") {
      loader.findings.error(entry.value.place, "the copies of " + in_quotes(entry.key) +
                                                   " must be a whole number, without quotes");
    }
    return true;
  });
  deck.cards = loader.read_cards(cards, limits::cards_per_actor, "in " + in_quotes(id));
  return deck;
}

/// Actors look decks up as they are read, and a deck needs only the ids of the cards.
void declare_decks(Loader& loader) {
  if (loader.tree["mechanics"].find("decks") != nullptr) return;
  for (const Member& entry : loader.tree["decks"].members())
    loader.rules.decks.push_back(read_named_deck(loader, entry.key, entry.value));
}

}  // namespace

extern const Section decks_section{decks_keys, declare_decks, nullptr};

}  // namespace attrition::engine
