#include <algorithm>

#include "text/narrator.hpp"

namespace attrition::engine {
namespace {

/// With `played_to = "active"`, a card that never stays is on its way to the discard.
bool is_only_held(const Ruleset& rules, const Event& put_away) {
  const std::vector<Play>& plays = rules.cards[put_away.card].plays;
  return put_away.to.pile == Pile::active &&
         std::none_of(plays.begin(), plays.end(), [](const Play& play) { return play.stays; });
}

bool is_worth_telling(const Ruleset& rules, const Event& event) {
  using Type = Event::Type;
  switch (event.type) {
    case Type::put_away: return event.to.pile != Pile::discard && !is_only_held(rules, event);
    case Type::modify: return event.amount != event.now;
    case Type::gain:
      return event.amount != event.now && rules.track(event.value).show != Track::Show::never;
    case Type::change:
      return event.amount != 0 &&
             (!is_track(event.value) || rules.track(event.value).show != Track::Show::never);
    default: return true;
  }
}

/// Whether `next` only discards the Karta that `hit` broke.
bool breaks(const Event& hit, const Event& next) {
  return hit.type == Event::Type::shield && hit.now == 0 && next.type == Event::Type::move;
}

bool continues_run(const Event& first, const Event& next) {
  using Type = Event::Type;
  const Type type = first.type;
  const bool runs = type == Type::deal || type == Type::draw || type == Type::burn ||
                    type == Type::move || type == Type::create || type == Type::commit ||
                    type == Type::reveal || type == Type::empty_draw;
  return runs && next.type == type && next.actor.slot == first.actor.slot &&
         next.from == first.from && next.to == first.to && next.word == first.word &&
         next.origin.kind == first.origin.kind && next.origin.id == first.origin.id;
}

}  // namespace

std::vector<Passage> passages_of(const Ruleset& rules, const Log& log) {
  std::vector<Passage> passages;
  const Passage events = log.events;
  for (std::size_t first = 0, last = 1; first < events.size(); first = last++) {
    while (last < events.size() && continues_run(events[first], events[last])) ++last;
    const bool is_told = first > 0 && breaks(events[first - 1], events[first]);
    if (!is_told && is_worth_telling(rules, events[first])) {
      passages.push_back(events.subspan(first, last - first));
    }
  }
  return passages;
}

bool reveals_card(const Ruleset& rules, const Event& event) {
  using Type = Event::Type;
  if (event.type != Type::move) {
    return event.type == Type::draw || event.type == Type::burn || event.type == Type::stake ||
           event.type == Type::reveal;
  }
  const auto hides = [&](Pile pile) {
    return is_declared(pile) ? rules.pile(pile).hidden == DeclaredPile::Hidden::everyone
                             : pile == Pile::deck;
  };
  return hides(event.from.pile) && !hides(event.to.pile);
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
    case Type::out:
    case Type::expedition:
    case Type::play:
    case Type::equip:
    case Type::sacrifice:
    case Type::use:
    case Type::commit:
    case Type::reveal:
    case Type::rest:
    case Type::stake:
    case Type::redraw:
    case Type::negate:
    case Type::put_away: return {};
    default: return event.origin;
  }
}

}  // namespace attrition::engine
