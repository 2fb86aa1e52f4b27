#include "views/holdings.hpp"

#include <algorithm>

#include "machine/evaluator.hpp"
#include "rules/values.hpp"
#include "ruleset/sorting.hpp"
#include "state/piles.hpp"
#include "text/actions.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

bool rule_watches(const Game& game, const Rule& rule, Value track, Slot slot) {
  if (rule.on != Trigger::threshold || rule.threshold.value != track || rule.of) return false;
  if (rule.owner.kind == Origin::Kind::card) return false;
  if (slot == nobody) return rule.owner.kind != Origin::Kind::actor;
  if (rule.owner.kind == Origin::Kind::actor) return rule.owner.id == game.actor(slot).kind;
  return !rule.who || game.in_set(*rule.who, slot);
}

/// Whom a rule on a game's track is read for.
Slot first_listener(const Game& game, const Rule& rule) {
  for (const Slot slot : game.seats()) {
    if (rule.who && game.in_set(*rule.who, slot)) return slot;
  }
  return nobody;
}

Node range_node(const Game& game, Value value, Slot slot) {
  const Track& track = game.rules.track(value);
  const auto bound = [&](Expr expr, std::int32_t otherwise) {
    return is_readable(expr, track.scope, slot) ? read(game, expr, slot) : otherwise;
  };
  const std::int32_t max = bound(track.max, limits::stored);
  Node range = Node::table();
  range.add("min", bound(track.min, 0));
  range.add("max", max < limits::stored ? Node(max) : Node());
  Node& marks = range.add("marks", Node::list());
  for (const Rule& rule : game.rules.rules) {
    if (!rule_watches(game, rule, value, slot)) continue;
    const Op op = rule.threshold.comparison;
    const Slot self = slot != nobody ? slot : first_listener(game, rule);
    // A rule with a `who` is read for an actor, whatever the scope of its track.
    if (!is_readable(rule.threshold.bound, rule.who ? Scope::actor : track.scope, self)) continue;
    const int beyond = op == Op::greater ? 1 : op == Op::less ? -1 : 0;
    Node& mark = marks.push(Node::table());
    mark.add("at", read(game, rule.threshold.bound, self) + beyond);
    mark.add("name", rule.name);
  }
  return range;
}

}  // namespace

Sight::Sight(const Game& real, Viewer whom) : game(real), viewer(whom) {
  if (!viewer.sees_all()) observation_.emplace(real, viewer.side()).sample(game, 0);
}

bool Sight::sees(Spot spot, int index) const { return viewer.sees(viewers(game, spot, index)); }

bool Sight::knows(Card card) const {
  const auto place = game.copy_of(card) != nullptr ? where_is(game, card) : std::nullopt;
  return !place || sees(place->spot, place->index);
}

void Sight::add_holdings(Node& node, Scope scope, std::uint8_t owner) const {
  Node declared = Node::table();
  Node all_contents = Node::table();
  Node all_copies = Node::table();
  const auto add_pile = [&](Node& piles, Pile which) {
    if (game.rules.scope(which) != scope) return;
    const Spot spot{which, owner};
    const std::string_view id = game.rules.id(which);
    piles.add(id, pile(spot));
    if (Node list = contents(spot); !list.items().empty()) all_contents.add(id, std::move(list));
    if (Node list = copies(spot); !list.items().empty()) all_copies.add(id, std::move(list));
  };
  for (const Pile which : {Pile::deck, Pile::hand, Pile::discard, Pile::lost, Pile::active,
                           Pile::equipped, Pile::committed, Pile::playing}) {
    add_pile(node, which);
  }
  for (int index = 0; index < std::ssize(game.rules.piles); ++index) {
    add_pile(declared, declared_pile(index));
  }
  add_tracks(node, scope, owner);
  node.add("piles", std::move(declared));
  node.add("contents", std::move(all_contents));
  node.add("copies", std::move(all_copies));
}

void Sight::add_tracks(Node& node, Scope scope, std::uint8_t owner) const {
  Slot reader = scope == Scope::actor ? owner : nobody;
  if (scope == Scope::side) {
    const Slots living = game.living_of(owner);
    reader = game.first_of(living != 0 ? living : game.side(owner).members);
  }
  Node tracks = Node::table();
  Node ranges = Node::table();
  for (int index = 0; index < std::ssize(game.rules.tracks); ++index) {
    const Value value = track_value(index);
    const Track& track = game.rules.track(value);
    if (track.scope != scope) continue;
    const Slots members = scope == Scope::side ? game.side(owner).members : only(reader);
    bool has_it = members == 0;
    for (const Slot slot : game.each_of(members)) has_it = has_it || has_value(game, slot, value);
    if (!has_it) continue;
    tracks.add(track.id, track_cell(game, value, owner));
    ranges.add(track.id, range_node(game, value, reader));
  }
  node.add("tracks", std::move(tracks));
  node.add("ranges", std::move(ranges));
}

Node Sight::pile(Spot spot) const {
  Node list = Node::list();
  int index = 0;
  for (const Card card : cards_at(game, spot)) {
    list.push(sees(spot, index++) ? Node(game.kind(card).id) : Node());
  }
  return list;
}

Node Sight::contents(Spot spot) const {
  Node list = Node::list();
  const std::span<const Card> cards = cards_at(game, spot);
  // The referee is given those that no side can see.
  bool is_hidden = false;
  for (int index = 0; index < std::ssize(cards) && !is_hidden; ++index)
    is_hidden = observation_ ? !sees(spot, index) : viewers(game, spot, index) == 0;
  if (!is_hidden) return list;
  std::vector<CardId> kinds;
  if (observation_) {
    kinds = observation_->contents(spot);
  } else {
    for (const Card card : cards) kinds.push_back(game.kind_of(card));
    sort_range(kinds.begin(), kinds.end());
  }
  for (const CardId kind : kinds) list.push(game.rules.cards[kind].id);
  return list;
}

Node Sight::copy_node(Card card, bool is_seen) const {
  const Copy* copy = game.copy_of(card);
  const CardKind& kind = game.kind(card);
  const std::int32_t shield = is_seen && kind.karta ? kind.karta->shield : 0;
  Node node = Node::table();
  node.add("shield", is_seen ? shield - copy->wear : 0);
  node.add("wear", is_seen ? copy->wear : 0);
  node.add("charges", is_seen ? copy->charges : 0);
  const std::size_t usual = node.members().size();
  if (copy->face_down) node.add("paid", copy->paid);
  if (!is_seen) return copy->face_down ? node : Node();

  add_changes(node, game, card);
  for (const Slot unit : game.each_of(kind.is_unit() ? game.units() & game.living : 0)) {
    if (game.extras(unit).card == card) node.set("unit", actor_id(game.rules, game.name(unit)));
  }
  const bool wears_out = shield != 0 || kind.charges != 0 || copy->charges != 0;
  return wears_out || node.members().size() > usual ? node : Node();
}

Node Sight::copies(Spot spot) const {
  Node list = Node::list();
  bool any = false;
  for (int index = 0; const Card card : cards_at(game, spot)) {
    const bool is_seen = sees(spot, index++);
    any |= list.push(game.copy_of(card) != nullptr ? copy_node(card, is_seen) : Node())
               .is(Node::Type::table);
  }
  return any ? list : Node::list();
}

void add_changes(Node& node, const Game& game, Card card) {
  const std::vector<CardChange> changes = changes_to(game, card);
  if (changes.empty()) return;
  Node& table = node.add("changes", Node::table());
  for (const auto [id, amount] : changes) table.add(id, amount);
}

}  // namespace attrition::engine
