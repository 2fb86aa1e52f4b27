#include "stall/summary/summarizer.hpp"

// The statements that are done to each of some actors.

namespace attrition::engine::proof {
namespace {

/// What a statement does for its recipients that could keep a game going.
std::string_view gain_of(const Statement& statement) {
  switch (statement.operation()) {
    case Verb::heal: return "heals";
    case Verb::draw: return "draws cards";
    case Verb::set: return "sets {}";
    case Verb::add: return "raises {}";
    case Verb::subtract: return "lowers {}";
    case Verb::dismiss: return "returns units";
    case Verb::convert: return "converts units";
    default: return {};
  }
}

}  // namespace

void Summarizer::call_for_each(Path& path, Members members,
                               const std::function<Routine(const Roles&)>& routine_for) {
  std::erase(members.possible, no_role);
  std::erase(members.surely_one, no_role);
  if (members.possible.empty()) return;
  const bool is_sure = !members.surely_one.empty();
  if (members.is_single) return call(path, routine_for(members.possible), Times::once_if(is_sure));
  Times together{1, 0};
  for (const RoleId role : members.possible) {
    if (includes(members.surely_one, role)) {
      together.most += possible_.most_alive(role);
    } else {
      call(path, routine_for({role}), Times::up_to(possible_.most_alive(role)));
    }
  }
  if (is_sure) call(path, routine_for(members.surely_one), together);
}

Paths Summarizer::apply_to_all(Path path, const Statement& statement, Range amount) {
  AbstractContext& context = path.context;
  const Members members = in(context)(statement.who);
  const bool is_self = statement.who.kind == Who::Kind::self;
  const bool assigns = is_assignment(statement.verb);
  if (assigns && rules_.scope(statement.value) != Scope::actor) {
    if (const std::optional<Counter> own = in(context).own(statement.value); own && is_self)
      return assign(std::move(path), *own, statement, amount, true);
    std::vector<Counter> counters;
    for (const RoleId role : members.possible)
      counters = joined(counters, possible_.counters(role, statement.value));
    for (const Counter counter : counters)
      path = std::move(assign(std::move(path), counter, statement, amount, false).front());
    return {std::move(path)};
  }

  const bool hits = statement.verb == Verb::damage || statement.verb == Verb::pierce;
  if (hits) {
    const Word kind = statement.verb == Verb::damage ? Word::damage : Word::pierce;
    for (const RoleId dealer :
         statement.by ? in(context)(*statement.by).possible : context.source) {
      if (dealer == no_role) continue;
      fire(path, Trigger::dealing, dealer,
           Times::up_to(members.is_single ? 1 : limits::actors_in_play),
           {.kinds = {{kind, statement.word}}});
    }
  }
  Paths paths;
  if (is_self && context.self_lives) {
    paths = apply_to_self(std::move(path), statement, amount);
  } else {
    const auto routine_for = [&, occasion = context.occasion](const Roles& recipients) {
      const Key key("serve", statement.verb, statement.value, statement.word, statement.id,
                    statement.sign, statement.pile.pile, amount, recipients, occasion);
      const auto ways = [this, &statement, amount, recipients, occasion](Path way) {
        Paths all;
        for (const RoleId recipient : recipients) {
          way.context = context_of(recipient, occasion);
          for (Path& done : apply_to_self(way, statement, amount)) all.push_back(std::move(done));
        }
        return all;
      };
      return routine(key, ways, gain_of(statement), Counter::of(no_role, statement.value));
    };
    call_for_each(path, members, routine_for);
    if (assigns) forget(context, Counter::of(context.self, statement.value));
    paths.push_back(std::move(path));
  }
  for (Path& each : paths) {
    const bool is_plain =
        assigns && statement.verb != Verb::boost && statement.value != Value::max_hp;
    if (!is_plain)
      forget(each.context,
             statement.verb == Verb::convert ? Forget::everything : Forget::what_hits_change);
    if (hits && rules_.plan.answers_hits) break_step(each);
  }
  return paths;
}

Paths Summarizer::apply_to_self(Path path, const Statement& statement, Range amount) {
  const RoleId self = path.context.self;
  const ActorKind& kind = possible_.kind(self);
  switch (statement.verb) {
    case Verb::damage: hit(path, amount, Word::damage, statement.word); break;
    case Verb::pierce: hit(path, amount, Word::pierce, statement.word); break;
    case Verb::heal: heal(path, amount); break;
    case Verb::draw:
      if (!kind.is_unit()) call(path, draw(self, path.context.occasion), Times::of(amount));
      break;
    case Verb::kill:
      if (!mark_self(path)) return {};
      break;
    case Verb::give: possible_.note(Flag::has_keyword, self, static_cast<int>(statement.id)); break;
    case Verb::remove: break;
    case Verb::silence:
      for (std::size_t stat = 0; stat < kind.stats.size(); ++stat)
        may_set(path, Counter::of(self, aura_values[stat]), Range::just(kind.stats[stat]));
      may_set(path, Counter::of(self, Value::max_hp), Range::just(kind.hp));
      break;
    case Verb::dismiss:
      if (kind.is_unit()) put_away_units(path, {self}, statement.pile.pile, 1);
      break;
    case Verb::convert:
      if (kind.is_unit()) convert(path);
      break;
    default:
      for (const Counter counter : possible_.counters(self, statement.value))
        return assign(path, counter, statement, amount,
                      in(path.context).own(statement.value).has_value());
  }
  return {std::move(path)};
}

Paths Summarizer::assign(Path path, Counter counter, const Statement& statement, Range amount,
                         bool is_sure) {
  const bool is_boost = statement.verb == Verb::boost;
  const Verb sign = statement.operation();
  Range by = sign == Verb::subtract ? -amount : amount;
  if (sign == Verb::add && amount.most > 0 && rules_.plan[counter.value()].has_gain) {
    AbstractContext owner =
        context_of(counter.scope == Scope::actor ? counter.holder : no_role, {});
    owner.amount = amount & Range::from(1);
    owner.kinds = {Word::none, statement.word};
    const Expr gain = rules_.track(counter.value()).gain.value_or(Expr{});
    by = counter.scope == Scope::side ? range_of(code_, gain) : in(owner)(gain);
    if (amount.least <= 0) by = by | Range{amount.least, 0};
  }

  if (is_sure && !is_boost) {
    if (sign != Verb::set) return add(path, counter, by);
    const bool is_on_trial = trial_ && trial_->counter == counter;
    if (is_on_trial && (bounds_of(counter).keep(amount) & trial_->past).empty()) return {};
    set(path, counter, amount);
    return {std::move(path)};
  }
  sign == Verb::set ? may_set(path, counter, amount) : may_add(path, counter, by);
  if (is_boost) {
    // Taking it back is counted now, though it can come at any time.
    const Occasion occasion = std::exchange(path.context.occasion, Occasion::any);
    const bool is_round_rule = std::exchange(path.is_round_rule, false);
    const auto [floor, ceiling] = bounds_of(counter);
    const bool is_known = sign != Verb::set && floor.is_exact() && ceiling.is_exact();
    may_add(path, counter, is_known ? -by | Range::just(0) : Range{});
    path.context.occasion = occasion;
    path.is_round_rule = is_round_rule;
  }
  return {std::move(path)};
}

}  // namespace attrition::engine::proof
