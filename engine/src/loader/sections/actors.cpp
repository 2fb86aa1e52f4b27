#include <algorithm>

#include "document/algorithms.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "loader/cards/ranks.hpp"
#include "loader/sections/loader.hpp"
#include "loader/sections/shared_keys.hpp"

namespace attrition::engine {
namespace {

constexpr std::array deck_forms{keys::ids, keys::by_name(keys::own_copies)};
constexpr Key deck_key = keys::any_of(deck_forms);
constexpr Key revealed_key = keys::choice("hand top");
constexpr std::array reveal_forms{revealed_key, keys::list_of(revealed_key)};
constexpr Key track_start_key =
    keys::signed_number.named("", "Start", "The track's starting value for this actor.");

constexpr std::array actor_fields{
    keys::name,
    keys::tags,
    keys::number(1).named("hp", "Hit points", "Starting and maximum hit points.").by_default("30"),
    keys::number()
        .named("armor", "Armor",
               "Absorbs hits point for point and is used up. It never resets by itself.")
        .by_default("0"),
    keys::signed_number
        .named("strength", "Strength",
               "Counts only where an effect reads it: `damage strength + 1`.")
        .by_default("0"),
    keys::signed_number.named("spirit", "Spirit", "Counts only where an effect reads it.")
        .by_default("0"),
    keys::signed_number.named("speed", "Speed", "Earns bonus turns where `[speed]` is on.")
        .by_default("1"),
    keys::flag
        .named("vital", "Vital", "When it goes out, its whole side does, with the same cause.")
        .by_default("false"),
    keys::any_of(reveal_forms)
        .named("reveal", "Reveal", "Everyone sees its hand, or its deck's top card."),
    deck_key.named("cards", "Deck",
                   "A list, top card first, or a table of `id = copies`, in alphabetical order."),
    keys::text.named("deck", "Named deck", "In place of `cards`: the id of one of the `[decks]`."),
    keys::list_of(deck_key, 0, limits::cards_per_actor)
        .named("tiers", "Tiers",
               "In place of `cards`: several such decks, each shuffled apart, the first on top."),
    keys::ids.named("abilities", "Abilities", "Ability ids."),
    keys::ids.named("equipped", "Equipped",
                    "Extra cards in play as Karta at the start, front first."),
    keys::by_name(track_start_key).named("tracks", "Tracks", "Starting values of its own tracks."),
    keys::keyword_list,
    keys::auras,
    keys::rule_list.named("rules", "Rules", "Rules that hear this actor's events and the game's."),
};
constexpr Key actor_key = keys::table(actor_fields);
constexpr std::array actors_keys{
    keys::by_id(actor_key, limits::actor_kinds)
        .named("actors", "Actors",
               "Those who take turns. One in no side exists only to be summoned. A section written "
               "under an actor overrides those keys for it, and turns the mechanic on for it."),
};

void join_group(Loader& loader, const std::string& id, Place place, int actor, bool is_tag) {
  const bool is_side = loader.names.sides.contains(id);
  if (!is_side && !(is_tag && loader.names.actors.contains(id))) {
    return loader.names.join(loader.names.groups, id, actor);
  }
  loader.findings.error(place, in_quotes(id) + " is already the id of " +
                                   (is_side ? "a side" : "an actor") +
                                   "; sides, actors and tags share one set of names");
}

void declare_actors(Loader& loader) {
  const std::vector<Member>& entries = loader.actors;
  for (const auto& [id, node, place] : entries) {
    join_group(loader, id, place, static_cast<int>(loader.rules.actors.size()), false);
    loader.names.actors.emplace(id, static_cast<int>(loader.rules.actors.size()));
    ActorKind& actor = loader.rules.actors.emplace_back();
    actor.id = id;
    actor.name = name_of(node, id);
    actor.tags = strings_in(node["tags"]);
    actor.ready = node["ready"].boolean();
  }
  for (const Member& entry : entries) {
    const int actor = number_of(loader.names.actors, entry.key);
    for (const Node& tag : entry.value["tags"].items()) {
      join_group(loader, tag.string(), tag.place, actor, true);
    }
  }
  loader.names.start_actor_sets();
}

void read_deck_by_name(Loader& loader, const Node& node, ActorKind& actor) {
  const Node& id = node["deck"];
  for (const char* other : {"cards", "tiers"}) {
    if (node.find(other) == nullptr) continue;
    return loader.findings.error(id.place,
                                 R"(an actor has "deck" or )" + in_quotes(other) + ", not both");
  }
  const std::vector<NamedDeck>& decks = loader.rules.decks;
  const auto deck = std::find_if(decks.begin(), decks.end(),
                                 [&](const NamedDeck& each) { return each.id == id.string(); });
  if (deck == decks.end()) {
    Nearest nearest(id.string());
    for (const NamedDeck& each : decks) nearest.among(each.id);
    return loader.findings.error(id.place, nearest.unknown("deck"));
  }
  actor.tiers.push_back(deck->cards);
  loader.findings.within_limit(id.place, actor.equipped.size() + deck->cards.size(),
                               limits::cards_per_actor, "cards for " + in_quotes(actor.id));
}

void read_actor_cards(Loader& loader, const Node& node, ActorKind& actor) {
  if (actor.is_unit()) return;
  if (node.find("cards") != nullptr && node.find("tiers") != nullptr) {
    loader.findings.error(node["tiers"].place, R"(an actor has "cards" or "tiers", not both)");
  }
  const std::string where = "for " + in_quotes(actor.id);
  actor.equipped = loader.read_cards(node["equipped"], limits::cards_per_actor, where);
  for (const Node& id : node["equipped"].items()) {
    std::vector<std::string_view> meant{id.string()};
    if (!loader.names.cards.contains(id.string()))
      meant = ids_in_family(loader.tree["cards"], id.string());
    const auto is_karta = [&](std::string_view card) {
      return loader.rules.cards[number_of(loader.names.cards, card)].karta.has_value();
    };
    if (all_of(meant, is_karta)) continue;
    loader.findings.error(id.place,
                          in_quotes(id.string()) + R"( cannot be equipped: it has no "karta")");
  }
  if (node["deck"].is(Node::Type::string)) return read_deck_by_name(loader, node, actor);
  std::size_t total = actor.equipped.size();
  const Node* cards = node.find("cards");
  for (const Node& tier :
       cards != nullptr ? std::span(cards, 1) : std::span(node["tiers"].items())) {
    total +=
        actor.tiers.emplace_back(loader.read_cards(tier, limits::cards_per_actor, where)).size();
    if (!loader.findings.within_limit(tier.place, total, limits::cards_per_actor, "cards " + where))
      return;
  }
}

void read_track_starts(Loader& loader, const Node& starts, ActorKind& actor) {
  for (const auto& [id, start, place] : starts.members()) {
    if (loader.names.dormant_tracks.contains(id)) continue;
    const int track = loader.names.look_up(loader.names.tracks, id, place, "track");
    if (track < 0) continue;
    if (loader.rules.tracks[track].scope != Scope::actor) {
      loader.findings.error(
          place, in_quotes(id) + R"( is a shared track, so only its own "start" can set it)");
    }
    actor.tracks.push_back({track_value(track), int_of(start)});
  }
}

void read_actor(Loader& loader, const Node& node, ActorKind& actor) {
  actor.hp = int_of(node["hp"]);
  actor.armor = int_of(node["armor"]);
  actor.stats = {int_of(node["strength"]), int_of(node["spirit"]), int_of(node["speed"])};
  actor.vital = node["vital"].boolean();
  for (const Node& shown : one_or_many(node["reveal"])) {
    (shown.string() == "hand" ? actor.reveals_hand : actor.reveals_top) = true;
  }
  read_actor_cards(loader, node, actor);
  read_track_starts(loader, node["tracks"], actor);
  std::vector<bool> listed(loader.rules.abilities.size());
  for (const Node& id : node["abilities"].items()) {
    if (loader.names.dormant_abilities.contains(id.string())) continue;
    const int ability =
        loader.names.look_up(loader.names.abilities, id.string(), id.place, "ability");
    if (ability < 0 || listed[ability]) continue;
    listed[ability] = true;
    actor.abilities.push_back(static_cast<AbilityId>(ability));
  }
}

void read_actors(Loader& loader) {
  auto actor = loader.rules.actors.begin();
  for (const Member& entry : loader.actors) read_actor(loader, entry.value, *actor++);
}

}  // namespace

extern const Section actors_section{actors_keys, declare_actors, read_actors};

}  // namespace attrition::engine
