#include "document/algorithms.hpp"
#include "stall/summary/summarizer.hpp"

namespace attrition::engine::proof {

Paths Summarizer::run(Paths paths, Effect effect) {
  // Every jump leads forward, since a loop is taken whole.
  Jumps next{{effect.begin, std::move(paths)}};
  while (!next.empty() && next.begin()->first < effect.end) {
    auto due = next.extract(next.begin());
    if (!effort_.spend(8 * due.mapped().size())) return {};
    for (Path& path : due.mapped()) take(std::move(path), due.key(), next);
  }
  return next.empty() ? Paths{} : std::move(next.begin()->second);
}

void Summarizer::take(Path path, std::uint32_t at, Jumps& next) {
  const Statement& statement = code_.statements[at];
  AbstractContext& context = path.context;
  const bool has_amount = row_of(statement.verb).takes(Operand::amount);
  const Range amount = has_amount ? in(context)(statement.amount) : Range::just(0);
  const auto go_to = [&](std::uint32_t place, Path way) { gather(next[place], {std::move(way)}); };
  const auto go_on = [&](Paths ways) { gather(next[at + 1], std::move(ways)); };

  switch (statement.verb) {
    case Verb::damage:
    case Verb::pierce:
    case Verb::heal:
    case Verb::draw:
    case Verb::set:
    case Verb::add:
    case Verb::subtract:
    case Verb::boost:
    case Verb::give:
    case Verb::remove:
    case Verb::silence:
    case Verb::dismiss:
    case Verb::convert:
    case Verb::kill: return go_on(apply_to_all(std::move(path), statement, amount));
    case Verb::move: {
      const auto rest = std::span(code_.statements).subspan(at + 1);
      const auto resolves = [](const Statement& it) { return it.verb == Verb::resolve; };
      const auto soon = rest.first(std::min<std::size_t>(rest.size(), 4));
      return go_on(move(std::move(path), statement, amount, any_of(soon, resolves)));
    }
    case Verb::create:
    case Verb::copy: create(path, statement, amount); break;
    case Verb::shuffle:
      for (const RoleId recipient : in(context)(statement.who).possible) {
        for (const Counter pile : piles_of(context, statement.pile, recipient)) {
          const Times count =
              Times::up_to(recipient != no_role ? possible_.most_alive(recipient) + 1 : 1);
          if (pile.scope == Scope::actor) fire(path, Trigger::shuffled, pile.holder, count);
        }
      }
      break;
    case Verb::lose:
      if (!lose(path, statement.who)) return;
      break;
    case Verb::win: {
      const Who who = statement.who;
      const bool is_a_side = rules_.side_named_by(who) != no_side;
      const bool is_self = who.kind == Who::Kind::self && context.self != no_role;
      if (is_a_side || is_self || (is_whole_game() && !in(context)(who).surely_one.empty())) return;
      break;
    }
    case Verb::tie: return;
    case Verb::arrive:
      // Its card stays in play, unless it finds no place.
      go_to(at + 1, path);
      if (path.destination) {
        path.add(cards(Counter::of(context.self, *path.destination), context.this_copy), -1);
        path.destination.reset();
      }
      put(path, Counter::of(context.self, Pile::active), context.this_copy, false);
      context.this_is_playing = false;
      [[fallthrough]];
    case Verb::summon: summon(path, statement); break;
    case Verb::change_card:
      // One that has no charges left is lost.
      for (const RoleId role : possible_.roles_on(all_sides, false)) {
        if (code_.terms[statement.id].op != Op::card_charges) break;
        for (const Pile pile : {Pile::active, Pile::equipped})
          call(path, route(role, pile, Pile::lost), maybe);
      }
      forget(context, Forget::what_hits_change);
      break;
    case Verb::resolve: resolve(path); break;
    case Verb::aim:
      context.target = joined({no_role}, in(context)(statement.who).possible);
      context.target_lives = false;
      break;
    case Verb::choose_actor:
    case Verb::keep:
      context.kept[statement.id] = in(context)(statement.who).possible;
      context.locals.erase(statement.id);
      break;
    case Verb::end_turn: end_turn(path, statement.who); break;
    case Verb::let: context.locals[statement.id] = amount; break;
    case Verb::set_amount: context.amount = amount; break;
    // No proof relies on a play or a hit that `cancel` could stop.
    case Verb::cancel:
    case Verb::say:
    case Verb::call: break;
    case Verb::branch:
      if (Path otherwise = path; assume(otherwise.context, statement.amount, false))
        go_to(statement.skip, std::move(otherwise));
      if (!assume(context, statement.amount)) return;
      break;
    case Verb::may: go_to(statement.skip, path); break;
    case Verb::pick:
    case Verb::choose: return take_options(path, at, next);
    case Verb::repeat:
    case Verb::each:
    case Verb::each_card: loop(path, at); [[fallthrough]];
    case Verb::jump: return go_to(statement.skip, std::move(path));
    case Verb::at:
      path.add(allowance(Key("waiting", statement.id), "sets up a later effect"), 1);
      return go_to(statement.skip, std::move(path));
    case Verb::recall:
      go_to(statement.skip, path);
      path.add(allowance(Key("waiting", statement.id), "sets up a later effect"), -1);
      break;
    // The openers of their blocks lead past these.
    case Verb::option:
    case Verb::again:
    case Verb::next:
    case Verb::next_card: break;
  }
  go_to(at + 1, std::move(path));
}

void Summarizer::take_options(const Path& path, std::uint32_t at, Jumps& next) {
  const Statement& block = code_.statements[at];
  bool takes_one = false;
  for (std::uint32_t option = at + 1; option < block.skip; option = code_.statements[option].skip) {
    const Expr test = code_.statements[option].amount;
    const Range range = in(path.context)(test);
    takes_one |=
        block.verb == Verb::pick ? range.least > 0 : range.holds() && path.context.self_lives;
    if (Path way = path; assume(way.context, test)) gather(next[option + 1], {std::move(way)});
  }
  if (!takes_one) gather(next[block.skip], {path});
}

void Summarizer::loop(Path& path, std::uint32_t at) {
  const Statement& opener = code_.statements[at];
  const Effect body{at + 1, opener.skip - 1};
  AbstractContext& context = path.context;
  const Range count = opener.verb == Verb::repeat ? in(context)(opener.amount) : Range{};
  const Members members = opener.verb == Verb::each ? in(context)(opener.who) : Members{};

  // Nothing is known of what the block can change, within it or after it.
  const Facts writes = footprint_of(code_, body).writes;
  forget(context, Forget::everything);
  if (writes.has(Fact::target)) context.target = possible_.anyone_or_nobody();
  context.target_lives &= !writes.has(Fact::target);
  if (writes.has(Fact::card)) context.card.reset();
  if (writes.has(Fact::amount)) context.amount = {};
  for (const Statement& it : code_.statements_of({at, body.end})) {
    const WordRow& row = row_of(it.verb);
    if (!row.takes(Operand::local) && !row.takes(Operand::actor)) continue;
    context.locals.erase(row.takes(Operand::local) ? it.id : it.local);
    context.kept.erase(row.takes(Operand::local) ? it.id : it.local);
  }

  AbstractContext inner = context;
  inner.known.clear();
  const auto block_for = [&](const Roles& selves) {
    Key key("block", at, inner, selves);
    return routine(std::move(key), [this, inner, body, selves](Path way) {
      Paths ways;
      for (const RoleId self : selves) {
        way.context = inner;
        way.context.self = self;
        if (self != inner.self) way.context.self_lives &= context_of(self, {}).self_lives;
        for (Path& done : run({way}, body)) ways.push_back(std::move(done));
      }
      return ways;
    });
  };
  if (opener.verb == Verb::each) {
    inner.self = no_role;
    inner.self_lives = members.is_single ? !members.surely_one.empty() : !members.may_be_fallen;
    inner.self_has_played = false;
    // At a full table, a block for each pair of actors would be too many.
    if (possible_.everyone().size() > 8)
      inner.source = inner.subject = possible_.anyone_or_nobody();
    call_for_each(path, members, block_for);
  } else if (opener.verb == Verb::repeat) {
    call(path, block_for({context.self}), Times::of(count));
  } else {
    inner.card.reset();
    call(path, block_for({context.self}), Times::up_to(limits::shared_cards));
  }
  break_step(path);
}

bool Summarizer::mark_self(Path& path) {
  const RoleId self = path.context.self;
  allow_going_out(path, self);
  if (trial_ && trial_->counter.scope == Scope::actor) return false;
  if (is_whole_game() && possible_.is_essential(self)) return false;
  const Counter unmarked{Counter::Kind::unmarked, 0, Scope::actor, self};
  const Mark* const limit = limit_at(unmarked, 0);
  return limit == nullptr || overstep(path, unmarked, *limit);
}

bool Summarizer::lose(Path& path, Who who) {
  const AbstractContext& context = path.context;
  const Members members = in(context)(who);
  Sides reached = 0;
  for (const RoleId role : members.possible) reached |= possible_.sides(role);
  for (const RoleId role : possible_.roles_on(reached, true))
    allow_going_out(path, role, possible_.most_alive(role));
  if (!is_whole_game()) return true;
  const bool is_self = who.kind == Who::Kind::self && context.self != no_role;
  Sides named = is_self ? possible_.sides(context.self) : 0;
  for (const RoleId role : members.surely_one) named |= possible_.sides(role);

  Sides beaten = 0;
  for (SideId side = 0; side < rules_.sides.size(); ++side) {
    const Roles roles = possible_.roles_on(only_side(side), false);
    const bool is_reached =
        named == only_side(side) ||
        std::includes(members.whole.begin(), members.whole.end(), roles.begin(), roles.end());
    if (is_reached &&
        !possible_.can_be_refilled(side, context.cause != AbstractContext::Cause::queued))
      beaten |= only_side(side);
  }
  if (possible_.ends_without(beaten) && (!has_campaign(rules_) || (trial_ && trial_->ends_at_home)))
    return false;
  return !is_self || !context.self_lives || mark_self(path);
}

void Summarizer::summon(Path& path, const Statement& statement) {
  AbstractContext& context = path.context;
  const Who who = statement.verb == Verb::arrive ? Who{} : statement.who;
  Sides sides = 0;
  for (const RoleId role : in(context)(who).possible) sides |= possible_.sides(role);
  if (const SideId named = rules_.side_named_by(who); named != no_side) sides = only_side(named);

  const auto kind = static_cast<ActorId>(statement.id);
  Roles newcomers;
  for (SideId side = 0; side < rules_.sides.size(); ++side) {
    if ((sides & only_side(side)) == 0) continue;
    insert(newcomers, possible_.add_role(kind, side));
    if (!context.is_an_action() && !rules_.actors[kind].is_unit())
      possible_.note(Flag::refilled, side);
  }
  for (const RoleId role : newcomers) bring_in(path, role, 1);
  if (rules_.actors[kind].is_unit()) {
    context.locals.erase(statement.local);
    context.kept[statement.local] = newcomers;
  }
  forget(context, Forget::what_hits_change);
}

void Summarizer::end_turn(Path& path, Who who) {
  const AbstractContext& context = path.context;
  const bool shares_turns = rules_.order.kind == OrderSettings::Kind::side;
  for (const RoleId role : in(context)(who).possible) {
    // In one actor's turn, nobody else is acting. A card that ends it is a play already.
    const bool is_own_action = context.is_an_action() && context.source == Roles{role};
    const bool is_in_other_turn = context.is_an_action() && !includes(context.source, role);
    if (role == no_role || (is_in_other_turn && !shares_turns)) continue;
    const int count = shares_turns ? possible_.most_alive(role) : 1;
    if (!is_own_action || count > 1) {
      count_as_acting(path, role, Acting::both, count);
    } else if (context.cause == AbstractContext::Cause::ability) {
      count_as_acting(path, role, Acting::for_min_plays, 1);
    }
    if (EnumSet{Occasion::turn_start, Occasion::out, Occasion::any}.has(context.occasion))
      path.add(missed_draws(role), count);
  }
}

}  // namespace attrition::engine::proof
