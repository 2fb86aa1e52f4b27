#include "stall/summary/summarizer.hpp"

namespace attrition::engine::proof {

QuantityId Summarizer::plays_left(RoleId role) { return quantity(Key("plays left", role), {}); }

bool Summarizer::has_rests(RoleId role) const {
  return !possible_.kind(role).is_unit() && possible_.in_set(rules_.rest_for, role).may_hold();
}

void Summarizer::write_plays(RoleId role) {
  const Plan& plan = rules_.plan;
  const Path start{.context = context_of(role, Occasion::action)};
  for (const CardId kind : CardKinds(possible_.kinds_in(Counter::of(role, Pile::hand)))) {
    const CardPlays& own = plan.from_hand[kind];
    for (const PlayPlan& way : std::span(plan.plays).subspan(own.first, own.count)) {
      if (way.is_listed) write_steps(play(start, way, false));
    }
    if (rules_.cards[kind].plays.front().react)
      write_steps(play(start, plan.plays[own.first], true));
  }
  for (const CardId kind : CardKinds(possible_.kinds_in(Counter::of(role, Pile::equipped)))) {
    if (rules_.cards[kind].karta)
      write_steps(play(start, plan.plays[plan.from_equipped[kind].first], false));
  }
  if (has_rests(role) && possible_.kind(role).rest.short_rest) write_steps(rest(start, false));
}

Paths Summarizer::play(Path path, const PlayPlan& plan, bool is_reaction) {
  using Way = PlayPlan::Way;
  AbstractContext& context = path.context;
  const RoleId self = context.self;
  const CardKind& card = rules_.cards[plan.id];
  const Play& written = card.plays[plan.mode];
  context.origin = {Origin::Kind::card, plan.id};
  context.this_copy = plan.id;
  context.card = {plan.id};
  context.amount = not_negative;
  if (is_reaction) {
    const Trigger on = written.react ? written.react->on : Trigger::playing;
    path.add(reactions(on).permit, -1);
    if (on == Trigger::taking && is_whole_game()) path.add(hit_reduction(Key("answered")), 1);
    context.occasion = Occasion::any;
  } else {
    if (!possible_.kind(self).turn.max_plays.is(limits::result)) {
      path.permit = plays_left(self);
      path.add(plays_left(self), -1);
    }
    context.cause = AbstractContext::Cause::card;
    context.self_has_played = true;
    context.kinds = {plan.mode_word, Word::none};
    aim(context, plan.aim);
    if (context.target.empty() || (plan.way == Way::play && !assume(context, written.condition)))
      return {};
  }
  count_as_acting(path, self, Acting::both);
  path.add(
      cards(Counter::of(self, plan.way == Way::sacrifice ? Pile::equipped : Pile::hand), plan.id),
      -1);

  Paths ways;
  for (Path& paid : plan.way == Way::sacrifice ? Paths{path} : pay(path, written, true)) {
    forget(paid.context, Forget::what_hits_change);
    if (is_reaction) {
      paid.context.subject = possible_.anyone_or_nobody();
      paid.context.card.reset();
      paid.context.amount = {};
    }
    if (rules_.plan.answers_plays) {
      fire(paid, Trigger::playing, self, maybe,
           {.card = plan.id, .kinds = {{plan.mode_word, Word::none}}});
      call(paid, reactions(Trigger::playing), Times::up_to(limits::actors_in_play));
      break_step(paid);
      forget(paid.context, Forget::everything);
      if (possible_.uses(Verb::cancel))
        put(ways.emplace_back(paid), Counter::of(self, Pile::discard), plan.id, false);
    }
    for (Path& done : run({resolve_play(std::move(paid), plan)}, effect_of(plan)))
      ways.push_back(std::move(done));
  }
  return ways;
}

/// The card is counted in its pile, and its `play` as fired, from the moment that it resolves.
Path Summarizer::resolve_play(Path path, const PlayPlan& plan) {
  const RoleId self = path.context.self;
  const CardKind& card = rules_.cards[plan.id];
  const bool is_held = possible_.kind(self).turn.hold_plays && plan.can_be_held;
  const Pile pile = is_held ? Pile::active : plan.destination;
  const bool stays = plan.destination == Pile::active || plan.destination == Pile::equipped;
  put(path, Counter::of(self, pile), plan.id, stays);
  if (pile == Pile::lost) fire(path, Trigger::lost, self, maybe, {.card = plan.id});
  path.destination = pile;
  path.context.this_is_playing = true;
  if (!stays && pile != Pile::lost && (card.charges > 0 || card.plays[plan.mode].charges > 0)) {
    // With its last charge it is lost instead.
    call(path, route(self, pile, Pile::lost, CardKinds{plan.id}), maybe);
    // One that an effect moves, or that brings a unit, can come back with none.
    if (counts_charges(plan.id) && card.rules.empty() && !card.is_unit() &&
        !possible_.has(Flag::has_extra_cards, plan.id))
      path.add(charges(plan.id), -1);
  }
  fire(path, Trigger::play, self, once, {.card = plan.id, .kinds = {{plan.mode_word, Word::none}}});
  return path;
}

Effect Summarizer::effect_of(const PlayPlan& plan) const {
  return plan.way == PlayPlan::Way::equip ? Effect{}
                                          : rules_.cards[plan.id].plays[plan.mode].effect;
}

void Summarizer::aim(AbstractContext& context, Aim aim) const {
  if (aim == Aim::none) return;
  context.target = in(context)(group_for(aim)).possible;
  context.target_lives = !possible_.uses(Verb::dismiss);
}

Paths Summarizer::pay(Path path, const Play& play, bool costs_mana) {
  AbstractContext& context = path.context;
  const RoleId self = context.self;
  std::vector<std::pair<Value, Range>> payments;
  for (const auto& [value, amount] : play.pay) payments.emplace_back(value, in(context)(amount));
  const bool is_unit = possible_.kind(self).is_unit();
  if (costs_mana && (is_unit || possible_.in_set(rules_.mana_for, self).holds())) {
    Range price = in(context)(play.cost);
    const EventDetails details{.card = context.this_copy != no_id ? std::optional(context.this_copy)
                                                                  : std::nullopt};
    for (const Listening& it : listeners(channel(Trigger::paying), self)) {
      price.most = limits::result;
      if (may_lower(it.rule, it.self, details, price.least)) price.least = 0;
    }
    if (context.this_copy != no_id && rules_.plan.copies.cost >= 0) price = {};
    const auto mana = std::find_if(payments.begin(), payments.end(),
                                   [](const auto& it) { return it.first == Value::mana; });
    // Both are asked for together, and `pay` may ask for less than nothing.
    if (mana == payments.end()) {
      payments.emplace_back(Value::mana, price);
    } else {
      mana->second = {mana->second.least + std::max(price.least, 0), limits::result};
    }
  }

  for (auto& [value, need] : payments) {
    need = need.clamped(not_negative);
    if (value == Value::mana && is_unit) {
      for (const RoleId owner : possible_.roles_on(possible_.sides(self), false))
        may_add(path, Counter::of(owner, value), -need);
    } else if (const std::optional<Counter> own = in(context).own(value); own && need.least > 0) {
      note_mark(*own, 0, true);
      const Range enough = in(context)(*own) & Range::from(need.least);
      if (enough.empty()) return {};
      context.known[*own] = enough;
    } else if (need.least > 0 && possible_.counters(self, value).empty()) {
      return {};
    }
  }
  Paths paths{path};
  for (const auto& [value, need] : payments) {
    if (need.most == 0) continue;
    for (Path& each : std::exchange(paths, {})) {
      if (const std::optional<Counter> own = in(each.context).own(value)) {
        gather(paths, add(each, *own, -need));
        continue;
      }
      for (const Counter counter : possible_.counters(self, value)) may_add(each, counter, -need);
      gather(paths, {each});
    }
  }
  return paths;
}

std::vector<Role::Ability> Summarizer::abilities_of(RoleId role) const {
  std::vector<Role::Ability> found;
  for (SideId side = 0; side < rules_.sides.size(); ++side) {
    if ((possible_.sides(role) & only_side(side)) == 0) continue;
    const std::size_t at = possible_.role_names()[role].kind * rules_.sides.size() + side;
    for (const Role::Ability& ability : rules_.plan.roles[at].abilities) {
      bool is_granted = ability.keywords == 0;
      for (int keyword = 0; keyword < limits::keywords; ++keyword) {
        is_granted |= (ability.keywords >> keyword & 1) != 0 &&
                      possible_.has(Flag::has_keyword, role, keyword);
      }
      if (is_granted) found.push_back(ability);
    }
  }
  return found;
}

Routine Summarizer::uses_of(RoleId role, AbilityId id) {
  const auto ways = [this, role, id](Path path) {
    // The game does not count this many uses, so they are taken to be free.
    if (rules_.abilities[id].per_turn > UINT16_MAX) path.changes.clear();
    path.context = context_of(role, Occasion::action);
    path.context.cause = AbstractContext::Cause::ability;
    count_as_acting(path, role, Acting::for_end_if);
    return use(std::move(path), id, true);
  };
  return routine(Key("use", role, id), ways);
}

Paths Summarizer::use(Path path, AbilityId id, bool is_in_turn) {
  const Play& play = rules_.abilities[id].play;
  AbstractContext& context = path.context;
  context.origin = {Origin::Kind::ability, id};
  context.amount = not_negative;
  if (is_in_turn) aim(context, play.aim);
  if (context.target.empty() || !assume(context, play.condition)) return {};
  return run(pay(std::move(path), play, is_in_turn), play.effect);
}

Routine Summarizer::long_rest(RoleId role) {
  return routine(Key("long rest", role), [this, role](Path path) {
    path.context = context_of(role, Occasion::action);
    if (rules_.plan.commits) path.add(missed_draws(role), 1);
    return rest(std::move(path), true);
  });
}

Paths Summarizer::rest(Path path, bool is_long) {
  const RoleId self = path.context.self;
  const RestSettings& settings = possible_.kind(self).rest;
  const Times losses = Times::of(key_of(self, settings.lose));
  const Amount discards = Times::of(key_of(self, settings.min_discard)).least;
  const int all = rules_.plan.capacity.actor_cards;
  const Routine lose = route(self, Pile::discard, Pile::lost);
  const Routine regain = route(self, Pile::discard, Pile::hand);
  call_surely(path, lose, std::min(losses.least, discards), std::min<Amount>(losses.most, all));
  call_surely(path, regain, std::max<Amount>(0, discards - losses.most), all);
  count_as_acting(path, self, Acting::both);
  const Word kind = is_long ? Word::long_rest : Word::short_rest;
  fire(path, Trigger::rest, self, once, {.kinds = {{kind, Word::none}}});
  if (is_long) {
    heal(path, key_of(self, settings.long_heal));
  } else if (settings.redraw) {
    hit(path, key_of(self, settings.redraw_damage) | Range::just(0), Word::redraw);
  }
  return add(path, Counter::of(self, Value::rests), Range::just(1));
}

void Summarizer::resolve(Path& path) {
  AbstractContext& context = path.context;
  const auto ways = [this, self = context.self, lives = context.self_lives,
                     occasion = context.occasion, kinds = context.card](const Path& start) {
    Paths all;
    for (const CardId kind : kinds.value_or(possible_.kinds_in_game())) {
      if (kind == no_id || rules_.cards[kind].plays.front().mode != Word::none) continue;
      Path way = start;
      way.context = context_of(self, occasion);
      way.context.self_lives = lives;
      way.context.origin = {Origin::Kind::card, kind};
      way.context.this_copy = kind;
      way.context.card = {kind};
      Effect effect = rules_.cards[kind].plays.front().effect;
      effect.begin += rules_.cards[kind].is_unit() ? 1 : 0;
      for (Path& done : run({way}, effect)) all.push_back(std::move(done));
    }
    return all;
  };
  if (context.self != no_role) {
    const Key key("resolve", context.self, context.self_lives, context.occasion, context.card);
    call(path, routine(key, ways, "resolves cards"), maybe);
  }
  break_step(path);
  forget(context, Forget::everything);
}

}  // namespace attrition::engine::proof
