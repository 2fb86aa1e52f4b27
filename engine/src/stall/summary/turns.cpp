#include "expedition/expedition.hpp"
#include "stall/summary/summarizer.hpp"

namespace attrition::engine::proof {

void Summarizer::write_start() {
  const QuantityId start = quantity(Key("start"), {.start = 1});
  Path path{.changes = {{start, -1}}, .permit = start};
  start_counter(path, Counter{}, Range::just(0));
  for (SideId side = 0; const SideKind& seated : rules_.sides) {
    for (const ActorId kind : seated.actors)
      call(path, arrival(possible_.add_role(kind, side)), maybe);
    start_scope(path, Scope::side, side++);
  }
  start_scope(path, Scope::game, 0);
  announce(path, Trigger::game_start, maybe);
  if (has_campaign(rules_)) {
    // Unless something changes its count of weeks, a campaign has only so many.
    const Value weeks = rules_.dungeon->track(Gauge::week);
    const bool is_fixed =
        !footprint_of(code_, Effect{0, static_cast<std::uint32_t>(code_.statements.size())})
             .writes_value(weeks) &&
        !is_paid(weeks);
    path.add(week().permit, rules_.dungeon->campaign.value_or(Campaign{}).weeks + 1);
    if (!is_fixed) write_steps({{.changes = {{week().permit, 1}}}});
  } else if (rules_.dungeon) {
    embark(path);
  }
  write_steps({path});
  finish_routines();
}

/// The tracks and declared piles of an actor, a side or the game.
void Summarizer::start_scope(Path& path, Scope scope, std::uint16_t holder) {
  const RoleId role = scope == Scope::actor ? holder : no_role;
  for (const Value value : rules_.plan[scope].tracks) {
    const Track& track = rules_.track(value);
    const Counter counter{Counter::Kind::value, static_cast<std::uint8_t>(value), scope, holder};
    const Range has_it = scope == Scope::actor ? possible_.in_set(track.who, role) : Range::just(1);
    if (!has_it.may_hold()) continue;
    Expr start = track.start;
    for (const TrackStart& own :
         role != no_role ? possible_.kind(role).tracks : std::vector<TrackStart>{}) {
      if (own.track == value) start = {own.start};
    }
    // It may be read before other tracks have their numbers, or for a side that has nobody.
    const bool reads_tracks = (footprint_of(code_, start).values_read >> value_count).any();
    Range range =
        scope == Scope::side || reads_tracks ? range_of(code_, start) : key_of(role, start);
    if (scope == Scope::side && !start.is_constant()) range = range | Range::just(0);
    range = bounds_of(counter).keep(range);
    start_counter(path, counter, has_it.holds() ? range : range | Range::just(0));
  }
  for (const Pile pile : rules_.plan[scope].piles) {
    const DeclaredPile& declared = rules_.pile(pile);
    if (scope == Scope::actor &&
        (possible_.kind(role).is_unit() || !possible_.in_set(declared.who, role).may_hold())) {
      continue;
    }
    for (const CardId card : declared.cards)
      put(path, {Counter::Kind::pile, static_cast<std::uint8_t>(pile), scope, holder}, card, true);
  }
}

Routine Summarizer::arrival(RoleId role) {
  return routine(
      Key("arrival", role),
      [this, role](Path path) {
        const ActorKind& kind = possible_.kind(role);
        path.add(living(role), 1);
        if (kind.hp <= 0) allow_going_out(path, role);
        std::array<Range, value_count> values;
        values.fill(Range::just(0));
        const auto start_at = [&](Value value, Range range) {
          values[static_cast<int>(value)] = range;
        };
        start_at(Value::hp, Range::just(kind.hp));
        start_at(Value::max_hp, Range::just(kind.hp));
        start_at(Value::armor, Range::just(kind.armor));
        for (std::size_t stat = 0; stat < kind.stats.size(); ++stat)
          start_at(aura_values[stat], Range::just(kind.stats[stat]));
        start_at(Value::act, storable);
        start_at(Value::plays, {0, limits::stored});
        for (int value = 0; value < value_count; ++value)
          start_counter(path, Counter::of(role, static_cast<Value>(value)), values[value]);
        for (const KeywordCount keyword : kind.keywords)
          possible_.note(Flag::has_keyword, role, keyword.id);

        for (const CardId card : kind.equipped)
          put(path, Counter::of(role, Pile::equipped), card, true);
        for (const std::vector<CardId>& tier : kind.tiers) {
          for (const CardId card : tier) put(path, Counter::of(role, Pile::deck), card, true);
        }
        start_scope(path, Scope::actor, role);
        deal(path, role);
        for (RuleId id = 0; id < rules_.rules.size(); ++id) {
          if (rules_.rules[id].once) path.add(once_left(id, role), 1);
          if (const int period = period_of(id); period > 0)
            path.add(rounds_to_wait(id, role), period - 1);
        }
        return Paths{path};
      },
      "brings in actors");
}

void Summarizer::deal(Path& path, RoleId role) {
  const DrawSettings& draw = possible_.kind(role).draw;
  call(path, route(role, Pile::deck, Pile::hand),
       Times::up_to(std::min(draw.opening, rules_.plan.capacity.actor_cards)));
  if (draw.skip_first) path.add(missed_draws(role), 1);
  if (is_whole_game()) path.add(cards_handled(role), 1);
}

QuantityId Summarizer::living(RoleId role) {
  return quantity(Key("living", role), {Quantity::Kind::actors, Counter::of(role, Value::hp)});
}

void Summarizer::allow_going_out(Path& path, RoleId role, Amount count) {
  path.add(quantity(Key("may go out", role), {}), count);
}

QuantityId Summarizer::missed_draws(RoleId role) {
  using Kind = Quantity::Kind;
  return quantity(Key("missed draws", role),
                  {.kind = possible_.kind(role).draw.skip_first ? Kind::allowance : Kind::permit,
                   .gain = "ends a turn before its draw"});
}

void Summarizer::bring_in(Path& path, RoleId role, Amount count) {
  possible_.note(Flag::arrives, role);
  const auto ways = [this, role, occasion = path.context.occasion](Path way) {
    way.context.occasion = occasion;
    call(way, arrival(role), maybe);
    call(way, share_of_round(role, false), maybe);
    fire(way, Trigger::summoned, role, maybe);
    if (rules_.dungeon && (possible_.sides(role) & only_side(monster_side)) != 0)
      call(way, fight(), maybe);
    return Paths{way};
  };
  call(path, routine(Key("summon", role, path.context.occasion), ways, "brings in actors"),
       Times::up_to(count));
}

void Summarizer::write_role(RoleId role) {
  for (const Value value : {Value::hp, Value::max_hp, Value::armor})
    note_mark(Counter::of(role, value), 0, true);
  write_going_out(role);
  if (!possible_.kind(role).is_unit()) write_plays(role);
  const Counter extra_turns = Counter::of(role, Value::extra_turns);
  if (Path path{.context = context_of(role, Occasion::any)};
      assume(path.context, extra_turns, Op::greater, Range::just(0))) {
    for (Path& owed : add(path, extra_turns, Range::just(-1)))
      write_steps(turn(std::move(owed), false, true));
  }
  // Its turns are written now, since they may bring in other roles.
  share_of_round(role, true);
}

void Summarizer::write_going_out(RoleId role) {
  if (is_whole_game() && possible_.is_essential(role)) return;
  Path path;
  path.add(living(role), -1);
  // One who is never replaced needs no reason, since it can go out only once.
  if (!possible_.is_unique(role)) allow_going_out(path, role, -1);
  for (const RoleId dependant : possible_.roles_on(possible_.sides(role), false)) {
    if (possible_.kind(role).vital && !possible_.is_unique(dependant))
      allow_going_out(path, dependant, possible_.most_alive(dependant));
  }
  count_recovery_if(path, [&](Counter counter, const Mark& /*mark*/) {
    return counter.scope == Scope::actor && counter.holder == role;
  });
  if (possible_.kind(role).is_unit()) {
    put_away_units(path, {role}, {}, 1);
  } else {
    call(path, share_of_round(role, false), maybe);
    put_away_units(path, possible_.roles_on(possible_.sides(role), true), {},
                   limits::actors_in_play);
  }
  path.context.occasion = Occasion::out;
  fire(path, Trigger::out, role, maybe);
  write_steps({path});
}

void Summarizer::write_round() {
  const auto ways = [this](Path start) {
    Paths all;
    start.context.occasion = Occasion::round;
    for (Path& counted : add(start, Counter{}, Range::just(1))) {
      for (Path& whole : whole_round(counted)) all.push_back(std::move(whole));
      if (has_campaign(rules_)) all.push_back(round_cut_short(std::move(counted)));
    }
    return all;
  };
  // Within a round, that round is the only one. Otherwise nothing but its duties holds one back.
  const QuantityId only_one = quantity(Key("this round"), {.start = 1});
  Path path{.permit = only_one};
  if (!is_whole_game()) path.add(only_one, -1);
  call(path, routine(Key("round"), ways), once);
  write_step(path, true);
}

Paths Summarizer::whole_round(Path path) {
  for (const Trigger on : {Trigger::round_start, Trigger::round_end}) fire(path, on, no_role, once);
  for (const RoleId role : possible_.everyone())
    call(path, share_of_round(role, true), Times::up_to(possible_.most_alive(role)));
  if (is_whole_game()) {
    for (std::size_t group = 0; group < possible_.standing().size(); ++group)
      path.add(duty(Key("stands", group)), -1);
    if (!must_play_.empty()) count_activity(path, no_role, -1);
    // On the tick clock a round gives someone a turn, but not everyone.
    if (runs_on_ticks()) path.add(duty(Key("anyone's turn")), -1);
  }
  if (!rules_.dungeon) return {std::move(path)};
  explore(path);
  const Counter stay = game_counter(rules_.dungeon->track(Gauge::stay));
  return add(path, stay, Range::just(1));
}

/// An actor's share of a round. It is whole if the actor is in the game from start to end.
Routine Summarizer::share_of_round(RoleId role, bool is_whole) {
  const bool is_sure = is_whole && !possible_.kind(role).is_unit();
  const auto regular_turn = [this, role, is_sure](Path path) {
    path.context = context_of(role, Occasion::any);
    if (is_whole_game() && runs_on_ticks() && is_sure) path.add(duty(Key("anyone's turn")), 1);
    Paths ways = turn(path, is_sure, false);
    const Counter skips = Counter::of(role, Value::skips);
    if (!assume(path.context, skips, Op::greater, Range::just(0))) return ways;
    count_activity(path);
    count_unchecked(path, role);
    for (Path& skipped : add(path, skips, Range::just(-1))) ways.push_back(std::move(skipped));
    return ways;
  };
  const auto ways = [this, role, is_whole, is_sure, regular_turn](Path path) {
    path.context.occasion = Occasion::round;
    if (has_rests(role)) allow_going_out(path, role);
    for (const Trigger on : {Trigger::round_start, Trigger::round_end})
      fire(path, on, role, Times::once_if(is_sure));
    call(path, routine(Key("regular turn", role, is_sure), regular_turn),
         Times::once_if(is_sure && !runs_on_ticks()));
    if (has_rests(role) && possible_.kind(role).rest.long_rest && rules_.plan.commits)
      call(path, long_rest(role), maybe);
    if (!is_whole_game()) return Paths{path};
    for (std::size_t group = 0; group < possible_.standing().size(); ++group) {
      if (includes(possible_.standing()[group].roles, role))
        path.add(duty(Key("stands", group)), 1);
    }
    if (!is_whole) count_activity(path);
    if (!is_sure) {
      if (runs_on_ticks()) path.add(duty(Key("anyone's turn")), 1);
      count_unchecked(path, role);
    }
    return Paths{path};
  };
  const Routine share = routine(Key("share of round", role, is_whole), ways);
  if (!possible_.arrives(role)) draft_.most_a_round[share.permit] = possible_.seats(role);
  return share;
}

/// Only in a turn that `is_sure` does anything have to happen.
Paths Summarizer::turn(Path path, bool is_sure, bool is_bonus) {
  const RoleId self = path.context.self;
  const ActorKind& kind = possible_.kind(self);
  const Times step = Times::once_if(is_sure);
  AbstractContext& context = path.context;
  forget(context, Forget::everything);
  if (!kind.is_unit() && possible_.in_set(rules_.mana_for, self).holds()) {
    const Range turns = possible_.range(Counter::of(self, Value::turns));
    const Range income =
        range_of(Op::min, key_of(self, kind.mana.max),
                 key_of(self, kind.mana.start) +
                     range_of(Op::multiply, key_of(self, kind.mana.growth), turns));
    (this->*(kind.mana.carry ? &Summarizer::may_add : &Summarizer::may_set))(
        path, Counter::of(self, Value::mana), income);
  }
  if (!kind.turn.max_plays.is(limits::result))
    path.add(plays_left(self), Times::of(key_of(self, kind.turn.max_plays)).most);
  for (const Role::Ability& ability : abilities_of(self))
    call(path, uses_of(self, ability.id), Times::up_to(std::max(ability.per_turn, 0)));
  if (has_rests(self) && is_bonus) allow_going_out(path, self);
  if (has_rests(self) && kind.rest.long_rest) call(path, long_rest(self), maybe);
  if (is_sure && is_whole_game()) owe_an_action(path);

  context.occasion = Occasion::turn_start;
  if (possible_.in_set(rules_.karta_for, self).may_hold())
    hit(path, key_of(self, kind.karta.bleed) | Range::just(0), Word::bleed);
  fire(path, Trigger::turn_start, self, step);
  const auto draws = [this, self, is_sure](Path way) {
    way.context = context_of(self, Occasion::turn_draw);
    return turn_draw(std::move(way), is_sure);
  };
  if (!kind.is_unit()) call(path, routine(Key("turn draw", self, is_sure), draws), step);
  context.occasion = Occasion::action;
  std::size_t phases = 0;
  for (const RoleId role : possible_.everyone())
    phases = std::max(phases, possible_.kind(role).turn.phases.size());
  fire(path, Trigger::phase, self, Times::up_to(static_cast<Amount>(phases)));
  context.occasion = Occasion::turn_end;
  fire(path, Trigger::turn_end, self, step);
  // This only notes the marks that `[end] if` compares with.
  if (AbstractContext after = context_of(self, Occasion::turn_end); rules_.end.condition)
    assume(after, *rules_.end.condition, false);

  if (kind.turn.hold_plays) {
    CardKinds held = possible_.kinds_in(Counter::of(self, Pile::active));
    std::erase_if(held, [&](CardId card) { return rules_.plan.can_stay[card]; });
    call(path, route(self, Pile::active, Pile::discard, held),
         Times::up_to(rules_.plan.capacity.actor_cards));
  }
  if (kind.draw.discard_hand) move_all(path, self, Pile::hand, Pile::discard);
  if (!is_bonus && !runs_on_ticks() && possible_.in_set(rules_.speed_for, self).may_hold())
    may_add(path, Counter::of(self, Value::extra_turns), {0, 1});
  const Counter count = Counter::of(self, is_bonus ? Value::bonus_turns : Value::turns);
  if (is_sure) return add(path, count, Range::just(1));
  may_add(path, count, {0, 1});
  return {std::move(path)};
}

Paths Summarizer::turn_draw(Path path, bool is_sure) {
  const RoleId self = path.context.self;
  const DrawSettings& settings = possible_.kind(self).draw;
  Times count = Times::of(key_of(self, settings.per_turn));
  if (!is_sure) count.least = 0;
  Path missed = path;
  call(path, draw(self, Occasion::turn_draw), count);
  if (!is_sure || !is_whole_game()) return {std::move(path)};

  // One who discards its hand finds something to draw, unless that has come into its hand since.
  if (count.least > 0 && settings.discard_hand && !rules_.speed.actions_only &&
      possible_.is_unique(self) && has_a_cycling_card(self)) {
    path.add(cards_handled(self), -1);
  }
  count_activity(missed, self);
  if (!has_rests(self)) count_as_acting(missed, self, Acting::for_min_plays);
  missed.add(missed_draws(self), -1);
  return {std::move(path), std::move(missed)};
}

}  // namespace attrition::engine::proof
