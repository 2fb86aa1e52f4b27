
#include "document/algorithms.hpp"
#include "text/narrator.hpp"

namespace attrition::engine {
namespace {

/// With `played_to = "active"`, a card that never stays is on its way to the discard.
bool is_only_held(const Ruleset& rules, const Event& put_away) {
  return put_away.to.pile == Pile::active && !rules.cards[put_away.card].has_staying_play();
}

/// A unit that acts in its owner's turn.
bool shares_turn(const Ruleset& rules, ActorName actor) {
  const std::vector<ActorId>& seated = rules.sides[actor.side].actors;
  const auto is_unit = [&](ActorId kind) { return rules.actors[kind].is_unit(); };
  return is_unit(actor.kind) && rules.order.kind == OrderSettings::Kind::side &&
         !all_of(seated, is_unit);
}

bool is_worth_telling(const Ruleset& rules, const Event& event, Viewer viewer) {
  using Type = Event::Type;
  switch (event.type) {
    case Type::turn: return !shares_turn(rules, event.actor);
    case Type::put_away:
      return event.to.pile != Pile::discard && event.seen_by == all_sides &&
             !is_only_held(rules, event);
    // How many hidden cards have changed would tell what they are.
    case Type::change_card: return viewer.sees(event.seen_by);
    case Type::modify: return event.amount != event.now;
    case Type::gain:
      return event.amount != event.now && rules.track(event.value).show != Track::Show::never;
    case Type::change:
      return event.amount != 0 &&
             (!is_track(event.value) || rules.track(event.value).show != Track::Show::never);
    default: return true;
  }
}

/// Whether the line for `told` already says what the next event would.
bool implies(const Ruleset& rules, const Event& told, const Event& next) {
  using Type = Event::Type;
  if (told.type == Type::play || told.type == Type::react) return is_own_arrival(rules, next);
  if (next.type != Type::move) return false;
  // The Karta that a hit has broken.
  if (told.type == Type::shield) return told.now == 0;
  // The card of a unit that has gone out, left or changed sides.
  return (told.type == Type::out || told.type == Type::dismiss || told.type == Type::convert) &&
         next.from.pile == Pile::active && rules.cards[next.card].is_unit() &&
         (next.to.pile == Pile::discard || next.to.pile == Pile::active);
}

bool continues_run(const Event& first, const Event& next) {
  using Type = Event::Type;
  const Type type = first.type;
  const bool runs = type == Type::deal || type == Type::draw || type == Type::burn ||
                    type == Type::move || type == Type::create || type == Type::commit ||
                    type == Type::reveal || type == Type::empty_draw || type == Type::look ||
                    type == Type::change_card;
  return runs && next.type == type && next.actor.slot == first.actor.slot &&
         next.from == first.from && next.to == first.to && next.word == first.word &&
         (type != Type::move || next.amount == first.amount) &&
         (type != Type::change_card || next.seen_by == first.seen_by) &&
         next.until == first.until && next.origin.kind == first.origin.kind &&
         next.origin.id == first.origin.id;
}

}  // namespace

std::vector<Passage> passages_of(const Ruleset& rules, const Log& log, Viewer viewer) {
  std::vector<Passage> passages;
  const Passage events = log.events;
  std::size_t cause = 0;
  for (std::size_t first = 0, last = 1; first < events.size(); first = last++) {
    if (first > 0 && implies(rules, events[cause], events[first])) {
      // Several units may fall together, but a Karta or an arrival is one event.
      if (events[cause].type != Event::Type::out) cause = first;
      continue;
    }
    while (last < events.size() && continues_run(events[first], events[last])) ++last;
    cause = last - 1;
    if (is_worth_telling(rules, events[first], viewer)) {
      passages.push_back(events.subspan(first, last - first));
    }
  }
  return passages;
}

bool reveals_card(const Ruleset& rules, const Event& event) {
  using Type = Event::Type;
  if (event.type != Type::move) {
    return event.type == Type::draw || event.type == Type::burn || event.type == Type::stake ||
           event.type == Type::reveal || event.type == Type::look || event.type == Type::turn_up;
  }
  const auto hides = [&](Pile pile) {
    return is_declared(pile) ? rules.pile(pile).hidden == DeclaredPile::Hidden::everyone
                             : pile == Pile::deck;
  };
  return hides(event.from.pile) && !hides(event.to.pile);
}

bool is_own_arrival(const Ruleset& rules, const Event& event) {
  return event.type == Event::Type::summon && event.origin.kind == Origin::Kind::card &&
         event.origin.id == rules.actors[event.actor.kind].card;
}

Origin origin_of(const Log& log, const Event& event) {
  using Type = Event::Type;
  switch (event.type) {
    case Type::over:
      return event.word == Word::runaway ? log.decider : Origin{};
      // The course of the game, and what players choose, are no card's or rule's doing.
    case Type::round:
    case Type::turn:
    case Type::bonus_turn:
    case Type::skip:
    case Type::marker:
    case Type::phase:
    case Type::out:
    case Type::expedition:
    case Type::play:
    case Type::equip:
    case Type::sacrifice:
    case Type::use:
    case Type::react:
    case Type::turn_up:
    case Type::commit:
    case Type::reveal:
    case Type::rest:
    case Type::stake:
    case Type::redraw:
    case Type::negate:
    case Type::put_away: return {};
    case Type::dismiss: return event.amount != 0 ? Origin{} : event.origin;
    default: return event.origin;
  }
}

}  // namespace attrition::engine
