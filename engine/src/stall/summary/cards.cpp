#include "document/algorithms.hpp"
#include "stall/summary/summarizer.hpp"

namespace attrition::engine::proof {
namespace {

bool is_own_pile(Counter pile) { return pile.scope == Scope::actor && !is_declared(pile.pile()); }

std::string_view gain_of_route(Pile from, Pile to) {
  if (to == Pile::lost) return {};
  return from == Pile::lost ? "brings lost cards back" : "puts cards into the {}";
}

}  // namespace

QuantityId Summarizer::cards(Counter pile, CardId kind) {
  // A card that reaches any other pile has only been played.
  const bool is_gain = pile.pile() == Pile::hand || pile.pile() == Pile::deck;
  return quantity(
      Key("cards", as_counted(pile), kind),
      {Quantity::Kind::cards, as_counted(pile), kind, 0, is_gain ? "puts cards into the {}" : ""});
}

QuantityId Summarizer::charges(CardId kind) {
  return quantity(Key("charges", kind),
                  {Quantity::Kind::charges, {}, kind, 0, "gives new charges"});
}

QuantityId Summarizer::cards_handled(RoleId role) { return allowance(Key("handled", role)); }

bool Summarizer::counts_charges(CardId kind) const {
  const CardKind& card = rules_.cards[kind];
  return card.charges > 0 && !possible_.uses(Verb::change_card) && !has_campaign(rules_) &&
         all_of(card.plays, [](const Play& play) { return play.charges == 0; });
}

void Summarizer::put(Path& path, Counter pile, CardId kind, bool is_recharged, Amount count) {
  possible_.add_kind(pile, kind);
  path.add(cards(pile, kind), count);
  if (is_recharged && counts_charges(kind))
    path.add(charges(kind), times(count, rules_.cards[kind].charges));
  if (pile.scope == Scope::actor) count_activity(path, pile.holder, count);
  if (const Mark* const limit = limit_at(pile, 0)) count_recovery(path, pile, *limit);
  if (as_counted(pile).pile() == Pile::hand && is_whole_game())
    path.add(cards_handled(pile.holder), count);
}

Paths Summarizer::moves_between(const Path& start, Counter from, Counter to,
                                const std::optional<CardKinds>& kinds) {
  Paths all;
  for (const CardId kind : CardKinds(possible_.kinds_in(from))) {
    if (kinds && !includes(*kinds, kind)) continue;
    Path& way = all.emplace_back(start);
    way.add(cards(from, kind), -1);
    put(way, to, kind, from.pile() == Pile::lost);
    if (from.scope == Scope::actor) count_activity(way, from.holder);
    if (from.pile() == Pile::hand && !has_rests(from.holder))
      count_as_acting(way, from.holder, Acting::for_min_plays);
    const bool changes_holder = from.scope != to.scope || from.holder != to.holder;
    if (changes_holder) possible_.note(Flag::has_extra_cards, kind);
    if (is_own_pile(from) && (changes_holder || !is_own_pile(to)))
      possible_.note(Flag::gives_cards, from.holder);
    if (to.pile() == Pile::lost) fire(way, Trigger::lost, to.holder, maybe, {.card = kind});
    if (from.pile() == Pile::hand && to.pile() == Pile::discard)
      fire(way, Trigger::discarded, from.holder, maybe, {.card = kind});
  }
  return all;
}

Routine Summarizer::route(Counter from, Counter to, const std::optional<CardKinds>& kinds) {
  from = as_counted(from);
  to = as_counted(to);
  const auto ways = [=, this](const Path& start) { return moves_between(start, from, to, kinds); };
  return routine(Key("route", from, to, kinds), ways, gain_of_route(from.pile(), to.pile()), to);
}

Routine Summarizer::route(RoleId role, Pile from, Pile to, const std::optional<CardKinds>& kinds) {
  return route(Counter::of(role, from), Counter::of(role, to), kinds);
}

void Summarizer::move_all(Path& path, RoleId role, Pile from, Pile to) {
  call(path, route(role, from, to), Times::up_to(rules_.plan.capacity.actor_cards));
}

std::vector<Counter> Summarizer::piles_of(const AbstractContext& context, const PileRef& ref,
                                          RoleId recipient) const {
  std::vector<Counter> piles;
  for (const RoleId owner : ref.owned ? in(context)(ref.owner).possible : Roles{recipient}) {
    const bool is_unit = owner != no_role && possible_.kind(owner).is_unit();
    if (!is_unit || rules_.scope(ref.pile) != Scope::actor)
      piles = joined(piles, possible_.counters(owner, ref.pile));
  }
  return rules_.scope(ref.pile) == Scope::game ? possible_.counters(no_role, ref.pile) : piles;
}

CardKinds Summarizer::movable(const AbstractContext& context, const Move& move, Counter from,
                              RoleId recipient) const {
  CardKinds kinds = possible_.kinds_in(from);
  AbstractContext filter = context;
  filter.self = recipient;
  filter.self_lives = false;
  filter.known.clear();
  std::erase_if(kinds, [&](CardId kind) {
    filter.card = {kind};
    return !in(filter)(move.where).may_hold();
  });

  // The only copy of a card cannot be in a pile while it is being played.
  if (context.this_is_playing && from.scope == Scope::actor &&
      context.source == Roles{from.holder} && possible_.is_unique(from.holder) &&
      possible_.most_copies(from.holder, context.this_copy) == 1 &&
      !possible_.has(Flag::has_extra_cards, context.this_copy)) {
    std::erase(kinds, context.this_copy);
  }
  return kinds;
}

Paths Summarizer::move(Path path, const Statement& statement, Range amount, bool is_resolved) {
  const Move& move = code_.moves[statement.id];
  AbstractContext& context = path.context;
  const std::optional<Counter> own = in(context).own(move.from.pile);
  const Range held = own ? in(context)(*own) : Range{};
  forget(context, Forget::what_hits_change);
  if (move.is_of_one_copy()) {
    move_one_copy(path, statement);
    return {std::move(path)};
  }

  const Members members = in(context)(statement.who);
  std::vector<Routine> routes;
  CardKinds moved;
  Times count = Times::of(amount);
  for (const RoleId recipient : members.possible) {
    const int recipients =
        members.is_single || recipient == no_role ? 1 : possible_.most_alive(recipient);
    for (const Counter from : piles_of(context, move.from, recipient)) {
      const CardKinds kinds = movable(context, move, from, recipient);
      moved = joined(moved, kinds);
      count.most = std::min<Amount>(count.most, 2 * limits::shared_cards);
      for (const Counter to : piles_of(context, move.to, recipient)) {
        if (move.from.owned || move.to.owned) {
          for (const CardId kind : kinds) possible_.note(Flag::has_extra_cards, kind);
          if (from.scope == Scope::actor) possible_.note(Flag::gives_cards, from.holder);
        }
        const bool is_all = kinds.size() == possible_.kinds_in(from).size();
        routes.push_back(route(from, to, is_all ? std::nullopt : std::optional(kinds)));
        const Amount most = rules_.plan[from.pile()].supply ? count.most : possible_.capacity(from);
        call(path, routes.back(), Times::up_to(std::min(count.most, most) * recipients));
      }
    }
  }
  context.card = joined(moved, {no_id});
  if (routes.size() != 1) return {std::move(path)};

  Path in_vain = path;
  if (is_whole_game() && count.least > 0 && own && is_forced(context, statement)) {
    // It takes all that it is told to, or leaves the pile empty.
    path.add(routes.front().duty, -count.least);
    const Mark* const limit = limit_at(*own, 0);
    if (held.least >= count.least || (limit != nullptr && !overstep(in_vain, *own, *limit)))
      return {std::move(path)};
  } else if (is_resolved && !moved.empty()) {
    // `resolve card` does something only if a card has been moved.
    path.add(routes.front().duty, -1);
    in_vain.context.card = {no_id};
  } else {
    return {std::move(path)};
  }
  return {std::move(path), std::move(in_vain)};
}

/// Whether nothing but a lack of cards can stop it.
bool Summarizer::is_forced(const AbstractContext& context, const Statement& statement) const {
  const Move& move = code_.moves[statement.id];
  const bool is_of_actor = rules_.scope(move.from.pile) == Scope::actor;
  const bool holds_cards = context.self_lives && !possible_.kind(context.self).is_unit();
  const Scope destination = rules_.scope(move.to.pile);
  const bool finds_room = is_of_actor == (destination == Scope::actor) ||
                          possible_.has_room_for_all({.scope = destination});
  const bool is_of_game =
      rules_.scope(move.from.pile) == Scope::game && rules_.scope(move.to.pile) == Scope::game;
  const bool is_apart =
      rules_.plan.commits && as_counted(Counter::of(0, move.from.pile)).pile() == Pile::hand;
  return statement.who.kind == Who::Kind::self && finds_room && !is_apart &&
         (holds_cards || (is_of_game && !move.asks())) && move.pick != Move::Pick::up_to &&
         move.where.is(1) && !move.top && !move.chooser && !move.from.owned && !move.to.owned &&
         move.from.pile != Pile::committed && !statement.amount.is(limits::result);
}

/// `move this` and `move card`.
void Summarizer::move_one_copy(Path& path, const Statement& statement) {
  const Move& move = code_.moves[statement.id];
  AbstractContext& context = path.context;
  const bool is_this = move.pick == Move::Pick::this_copy;
  const std::optional<CardKinds> kinds = move.of_this ? context.kinds_of_this() : context.card;
  const bool is_own = statement.who.kind == Who::Kind::self && !move.to.owned &&
                      context.source == Roles{context.self};
  bool is_in_play = context.cause == AbstractContext::Cause::queued &&
                    context.origin.kind == Origin::Kind::rule &&
                    rules_.rules[context.origin.id].owner.kind == Origin::Kind::card;
  if (is_this && is_own && path.destination && rules_.scope(move.to.pile) == Scope::actor) {
    path.add(cards(Counter::of(context.self, *path.destination), context.this_copy), -1);
    put(path, Counter::of(context.self, move.to.pile), context.this_copy, false);
    if (is_declared(move.to.pile)) possible_.note(Flag::gives_cards, context.self);
    if (move.to.pile == Pile::lost)
      fire(path, Trigger::lost, context.self, maybe, {.card = context.this_copy});
    path.destination.reset();
    is_in_play = true;
  }

  const Members members = in(context)(statement.who);
  const auto piles = possible_.piles();
  for (const auto& [from, held] : piles) {
    if (is_this && (from.scope != Scope::actor || !includes(context.source, from.holder))) continue;
    if (is_this && is_in_play && from.pile() != Pile::active && from.pile() != Pile::equipped)
      continue;
    for (const RoleId recipient : members.possible) {
      for (const Counter to : piles_of(context, move.to, recipient))
        call(path, route(from, to, kinds),
             Times::up_to(members.is_single ? 1 : limits::actors_in_play));
    }
    if (is_this && is_own && possible_.is_unique(context.self)) continue;
    for (const CardId kind : held) {
      if (kinds && !includes(*kinds, kind)) continue;
      possible_.note(Flag::has_extra_cards, kind);
      if (from.scope == Scope::actor) possible_.note(Flag::gives_cards, from.holder);
    }
  }
  // From now on, this kind can be found in a pile even while it is being played.
  if (is_this && kinds) possible_.note(Flag::has_extra_cards, context.this_copy);
  if (move.of_this) context.card = kinds ? std::optional(joined(*kinds, {no_id})) : std::nullopt;
}

void Summarizer::create(Path& path, const Statement& statement, Range amount) {
  AbstractContext& context = path.context;
  std::optional<CardKinds> kinds = CardKinds{static_cast<CardId>(statement.id)};
  if (statement.verb == Verb::copy) {
    kinds = statement.id == 0 ? context.card : context.kinds_of_this();
  }
  const Members members = in(context)(statement.who);
  for (const RoleId recipient : members.possible) {
    for (const Counter pile : piles_of(context, statement.pile, recipient)) {
      const auto ways = [this, pile, kinds](const Path& start) {
        Paths all;
        for (const CardId kind : kinds.value_or(possible_.kinds_in_game())) {
          if (kind == no_id) continue;
          possible_.note(Flag::has_extra_cards, kind);
          put(all.emplace_back(start), pile, kind, true);
        }
        return all;
      };
      const int recipients =
          members.is_single || recipient == no_role ? 1 : possible_.most_alive(recipient);
      const Times count = Times::up_to(times(Times::of(amount).most, recipients));
      call(path, routine(Key("create", pile, kinds), ways, "makes new cards"), count);
      if (pile.pile() == Pile::hand && possible_.kind(pile.holder).draw.limit_created)
        call(path, route(pile.holder, Pile::hand, Pile::lost, kinds), count);
    }
  }
  forget(context, Forget::what_hits_change);
}

void Summarizer::put_away_units(Path& path, const Roles& units, std::optional<Pile> to,
                                Amount count) {
  for (const RoleId unit : units) {
    const CardId card = possible_.kind(unit).card;
    if (card == no_id) continue;
    const Pile usual = rules_.cards[card].plays.front().lost ? Pile::lost : Pile::discard;
    const Pile pile = to && *to != Pile::active ? *to : usual;
    for (const RoleId owner : possible_.roles_on(possible_.sides(unit), false)) {
      for (const Counter destination : possible_.counters(owner, pile))
        call(path, route(Counter::of(owner, Pile::active), destination, CardKinds{card}),
             Times::up_to(count));
    }
  }
}

void Summarizer::convert(Path& path) {
  const RoleId unit = path.context.self;
  const CardId card = possible_.kind(unit).card;
  possible_.note(Flag::has_extra_cards, card);
  put_away_units(path, {unit}, {}, 1);
  const Roles owners = possible_.roles_on(all_sides, false);
  for (const RoleId from : owners) {
    possible_.note(Flag::gives_cards, from);
    for (const RoleId to : owners)
      call(path,
           route(Counter::of(from, Pile::active), Counter::of(to, Pile::active), CardKinds{card}),
           maybe);
  }
  for (const Value track : rules_.plan[Scope::actor].tracks) {
    if (!possible_.in_set(rules_.track(track).who, unit).holds())
      may_set(path, Counter::of(unit, track), Range::just(0));
  }
  call(path, share_of_round(unit, false), maybe);
  if (rules_.dungeon) call(path, fight(), maybe);
}

/// A pile with a `refill_from` takes cards from there whenever it needs them.
void Summarizer::write_refills() {
  for (int index = 0; const DeclaredPile& declared : rules_.piles) {
    const Pile pile = declared_pile(index++);
    if (!declared.refill_from) continue;
    std::vector<std::pair<Counter, Counter>> pairs;
    for (const RoleId holder : possible_.anyone_or_nobody()) {
      for (const Counter to : possible_.counters(holder, pile)) {
        for (const Counter from : possible_.counters(holder, *declared.refill_from))
          insert(pairs, std::pair(from, to));
      }
    }
    for (const auto& [from, to] : pairs) {
      // These are the steps of a route, but need no permit.
      for (Path& way : moves_between({}, as_counted(from), to, {})) {
        if (to.scope == Scope::actor) fire(way, Trigger::shuffled, to.holder, maybe);
        write_steps({way});
      }
    }
  }
}

}  // namespace attrition::engine::proof
