#include "document/utf8.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array pile_card_forms{keys::ids, keys::by_name(keys::copies)};
constexpr std::array hidden_forms{keys::flag, keys::choice("others")};

constexpr std::array pile_fields{
    keys::name,
    keys::scope,
    keys::who_list.named("who", "Who",
                         "Whose copy starts with `cards`. Anyone else's starts empty."),
    keys::any_of(pile_card_forms)
        .named("cards", "Cards", "A list, front first, or a table of `id = copies`."),
    keys::any_of(hidden_forms)
        .named("hidden", "Hidden",
               "`true` hides it from everyone, like a deck; `\"others\"` from other sides, like a "
               "hand.")
        .by_default("false"),
    keys::flag.named(
        "shuffle", "Shuffle",
        "It is shuffled at the start. By default, a pile that is hidden from everyone is."),
    keys::number(0, limits::shared_cards)
        .named("size", "Size",
               "It is topped up to this many cards from `refill_from`, like a market.")
        .by_default("0"),
    keys::text.named("refill_from", "Refill from",
                     "The pile that tops it up. Without a `size`, that pile is shuffled into this "
                     "one when it runs out."),
};
constexpr Key pile_key = keys::table(pile_fields);
constexpr std::array piles_keys{
    keys::by_id(pile_key, limits::declared_piles)
        .named("piles", "Piles", "Piles that the ruleset invents, such as a market."),
};

void declare_piles(Loader& loader) {
  for (const auto& [id, node, place] : loader.tree["piles"].members()) {
    if (built_in_pile(id) && is_reserved(id)) {
      loader.findings.error(
          place, "every actor already has a pile " + in_quotes(id) + "; give this one another id");
    }
    loader.names.piles.emplace(id, static_cast<int>(loader.rules.piles.size()));
    DeclaredPile& pile = loader.rules.piles.emplace_back();
    pile.id = id;
    pile.name = name_of(node, id);
    pile.scope = choice_of<Scope>(node["scope"], keys::scope);
  }
}

void read_refill(Loader& loader, const Node& from, DeclaredPile& pile) {
  const int own = number_of(loader.names.piles, from.string());
  pile.refill_from = own >= 0 ? declared_pile(own) : built_in_pile(from.string());
  if (!pile.refill_from) {
    loader.findings.error(from.place, Nearest(from.string())
                                          .among(loader.names.piles)
                                          .among("deck")
                                          .among("discard")
                                          .unknown("pile"));
  } else if (from.string() == pile.id) {
    loader.findings.error(from.place, "a pile cannot refill from itself");
  } else if (loader.rules.scope(*pile.refill_from) < pile.scope) {
    loader.findings.error(from.place, "a shared pile cannot refill from " +
                                          in_quotes(from.string()) +
                                          ", which has a narrower scope");
  }
}

void read_each_pile(Loader& loader) {
  using Hidden = DeclaredPile::Hidden;
  std::size_t shared = 0;
  auto pile = loader.rules.piles.begin();
  for (const auto& [id, node, place] : loader.tree["piles"].members()) {
    const bool personal = pile->scope == Scope::actor;
    pile->who = loader.read_who(node["who"], everybody);
    pile->hidden = node["hidden"].boolean()                ? Hidden::everyone
                   : node["hidden"].is(Node::Type::string) ? Hidden::others
                                                           : Hidden::no;
    pile->shuffle = (node.find("shuffle") != nullptr ? node["shuffle"] : node["hidden"]).boolean();
    pile->cards =
        loader.read_cards(node["cards"], personal ? limits::cards_per_actor : limits::shared_cards,
                          "in " + in_quotes(id));
    pile->size = int_of(node["size"]);
    if (const Node* from = node.find("refill_from")) {
      read_refill(loader, *from, *pile);
    } else if (pile->size > 0) {
      loader.findings.warn(node["size"].place, R"("size" does nothing without "refill_from")");
      pile->size = 0;
    }
    if (!personal)
      shared += pile->cards.size() * (pile->scope == Scope::side ? loader.rules.sides.size() : 1);
    if (!loader.findings.within_limit(place, shared, limits::shared_cards, "cards in shared piles"))
      shared = 0;
    ++pile;
  }
}

/// An actor's copies of the declared piles count towards its cards.
void check_cards_in_all_piles(Loader& loader) {
  const Ruleset& rules = loader.rules;
  for (std::size_t id = 0; id < rules.actors.size(); ++id) {
    std::size_t own = rules.actors[id].card_count();
    if (own > limits::cards_per_actor) continue;  // That has been reported.
    for (const DeclaredPile& pile : rules.piles) {
      if (pile.scope == Scope::actor && rules.actor_sets[pile.who].may_have(id))
        own += pile.cards.size();
    }
    loader.findings.within_limit(
        loader.actors[id].key_place, own, limits::cards_per_actor,
        "cards for " + in_quotes(rules.actors[id].id) + ", with its piles");
  }
}

void read_piles(Loader& loader) {
  read_each_pile(loader);
  check_cards_in_all_piles(loader);
}

}  // namespace

extern const Section piles_section{piles_keys, declare_piles, read_piles};

}  // namespace attrition::engine
