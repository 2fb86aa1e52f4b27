#include "document/algorithms.hpp"
#include "stall/summary/summarizer.hpp"

// Turns that cannot just be ended: `min_plays` and `end_if`.

namespace attrition::engine::proof {

QuantityId Summarizer::acted(RoleId role, Acting demand) {
  return duty(Key("acted", role, demand));
}

void Summarizer::count_as_acting(Path& path, RoleId role, Acting demand, Amount count) {
  if (demand != Acting::for_end_if) count_activity(path, role, count);
  for (const Acting each : {Acting::for_min_plays, Acting::for_end_if}) {
    if (is_whole_game() && (demand == each || demand == Acting::both))
      path.add(acted(role, each), count);
  }
}

/// As a regular turn is about to ask for its first play: what only the actor's own plays change is
/// still as the turn, or a rule of every round, has left it.
AbstractContext Summarizer::context_before_playing(RoleId role) {
  AbstractContext context = context_of(role, Occasion::action);
  context.known[Counter::of(role, Value::plays)] = Range::just(0);
  std::vector<Trigger> triggers{Trigger::turn_start};
  if (!rules_.speed.actions_only) triggers.push_back(Trigger::turn_end);
  if (!has_campaign(rules_))
    triggers.insert(triggers.end(), {Trigger::round_start, Trigger::round_end});
  const auto is_fresh = [&](Counter counter) {
    if (const std::optional<Range> range = possible_.range_before_playing(counter))
      context.known[counter] = *range;
  };
  if (possible_.in_set(rules_.mana_for, role).holds()) is_fresh(Counter::of(role, Value::mana));
  for (const Trigger on : triggers) {
    for (const Listening& it : listeners(channel(on), role)) {
      const Rule& rule = rules_.rules[it.rule];
      if (it.times.least == 0 || rule.once || !key_of(role, rule.condition).holds()) continue;
      for (const Statement& statement : code_.statements_of(rule.effect)) {
        if (row_of(statement.verb).is(Trait::opens_block)) break;
        if (statement.verb == Verb::set && statement.who.kind == Who::Kind::self &&
            rules_.scope(statement.value) == Scope::actor) {
          is_fresh(Counter::of(role, statement.value));
        }
      }
    }
  }
  return context;
}

bool Summarizer::is_always_legal(AbstractContext context, const Play& play, CardId card) {
  const RoleId self = context.self;
  const TurnSettings& turn = possible_.kind(self).turn;
  context.this_copy = card;
  context.card = {card};
  context.kinds = {play.mode, Word::none};
  const Estimator read = in(context);
  const auto can_pay = [&](Value value, Expr amount) {
    const std::optional<Counter> own = read.own(value);
    return read(amount).most <= std::max(0, own ? read(*own).least : 0);
  };
  const bool has_fixed_price =
      !rules_.plan.heard[channel(Trigger::paying)] && rules_.plan.copies.cost < 0;
  if (possible_.in_set(rules_.mana_for, self).may_hold() &&
      (!has_fixed_price || !can_pay(Value::mana, play.cost))) {
    return false;
  }
  const bool has_enemy = !rules_.dungeon && rules_.sides.size() > 1 && rules_.end.last_side;
  return play.phases == 0 && !play.is_only_a_reaction() && read(play.condition).holds() &&
         (card == no_id || read(turn.play_if).holds()) &&
         (play.aim == Aim::none || read(turn.target_if).holds()) &&
         (play.aim != Aim::enemy || has_enemy) && all_of(play.pay, [&](const Payment& it) {
           return it.value != Value::mana && can_pay(it.value, it.amount);
         });
}

/// Whether an actor that holds a card, and has played none, may not end its regular turn.
bool Summarizer::must_play_what_it_holds(RoleId role) {
  const ActorKind& kind = possible_.kind(role);
  if (kind.is_unit() || kind.turn.min_plays.is(0)) return false;
  const AbstractContext context = context_before_playing(role);
  const auto is_stuck = [&](CardId id) {
    const CardKind& card = rules_.cards[id];
    return card.karta || card.is_unit() || !any_of(card.plays, [&](const Play& play) {
             return is_always_legal(context, play, id);
           });
  };
  const auto takes_committed = [](const Move& it) {
    return it.from.pile == Pile::committed || it.pick == Move::Pick::that_card;
  };
  const auto refills = [](const DeclaredPile& it) { return it.refill_from == Pile::committed; };
  const bool loses_commitment =
      any_of(code_.moves, takes_committed) || any_of(rules_.piles, refills);
  return in(context)(kind.turn.min_plays).least > 0 && in(context)(kind.turn.max_plays).least > 0 &&
         !(rules_.plan.commits && loses_commitment) &&
         !any_of(possible_.kinds_in(Counter::of(role, Pile::hand)), is_stuck);
}

/// Whether, as its turn begins, some card of its own is always in its deck, hand or discard.
bool Summarizer::has_a_cycling_card(RoleId role) const {
  const ActorKind& kind = possible_.kind(role);
  const auto puts_in_play = [&](const Statement& it) {
    return it.verb == Verb::move && code_.moves[it.id].to.pile == Pile::active;
  };
  const bool clears_active = kind.turn.hold_plays && !rules_.plan.answers_plays &&
                             !rules_.plan.answers_hits && !any_of(code_.statements, puts_in_play);
  const auto cycles = [&](CardId card) {
    return !any_of(possible_.piles(), [&](const auto& entry) {
      const Pile pile = entry.first.pile();
      return entry.first.scope == Scope::actor && entry.first.holder == role &&
             includes(entry.second, card) &&
             !EnumSet{Pile::deck, Pile::hand, Pile::discard}.has(pile) &&
             (pile != Pile::active || !clears_active || rules_.plan.can_stay[card]);
    });
  };
  return recycles(kind.draw.when_empty) && !rules_.plan.commits &&
         !possible_.has(Flag::gives_cards, role) &&
         any_of(kind.tiers, [&](const std::vector<CardId>& tier) { return any_of(tier, cycles); });
}

bool Summarizer::draws_to_an_empty_hand(RoleId role) const {
  AbstractContext context = context_of(role, Occasion::turn_draw);
  context.known[Counter::of(role, Pile::hand)] = Range::just(0);
  return in(context)(possible_.kind(role).draw.per_turn).least > 0;
}

void Summarizer::owe_an_action(Path& path) {
  const RoleId self = path.context.self;
  const ActorKind& kind = possible_.kind(self);
  if (!kind.turn.end_if.is(1)) {
    const AbstractContext context = context_before_playing(self);
    const auto is_usable = [&](const Role::Ability& it) {
      return it.keywords == 0 && it.per_turn > 0 &&
             is_always_legal(context, rules_.abilities[it.id].play, no_id);
    };
    if (!in(context)(kind.turn.end_if).may_hold() && any_of(abilities_of(self), is_usable))
      path.add(acted(self, Acting::for_end_if), -1);
  }

  // With rests, one who holds too few cards must rest or go out, unless it has none at all.
  // Without, it must be sure to have drawn one, and then losing that counts as acting.
  const auto has_some = [](const std::vector<CardId>& tier) { return !tier.empty(); };
  const bool holds_a_card =
      has_rests(self) ? !possible_.has(Flag::gives_cards, self) && any_of(kind.tiers, has_some)
                      : has_a_cycling_card(self) && draws_to_an_empty_hand(self) &&
                            kind.draw.max_reshuffles == limits::result;
  if (holds_a_card && must_play_what_it_holds(self))
    path.add(acted(self, Acting::for_min_plays), -1);
}

void Summarizer::count_activity(Path& path, RoleId role, Amount count) {
  if (is_whole_game() && (role == no_role || includes(must_play_, role)))
    path.add(duty(Key("activity")), count);
}

/// In a round in which none of their cards moves, those who must play what they hold have no hand,
/// and nothing to draw. If the game then surely ends, some card has to move in every round.
void Summarizer::find_empty_hand_ending() {
  if (rules_.plan.commits || runs_on_ticks()) return;
  std::vector<Counter> empty_piles;
  for (const RoleId role : possible_.everyone()) {
    if (!must_play_what_it_holds(role)) continue;
    must_play_.push_back(role);
    insert(empty_piles, Counter::of(role, Pile::hand));
    if (draws_to_an_empty_hand(role)) insert(empty_piles, Counter::of(role, Pile::deck));
  }
  possible_.suppose_empty(empty_piles);
  const auto ends_it = [&](RoleId role) {
    if (role != no_role && rules_.end.condition && key_of(role, *rules_.end.condition).holds())
      return true;
    return any_of(sure_rules(role), [&](RuleId rule) {
      return run_rule({.context = context_of(rule, role, {})}, rule).empty() && effort_.left > 0;
    });
  };
  const auto all_end_it = [&](const Roles& group) { return all_of(group, ends_it); };
  if (must_play_.empty() || !any_of(possible_checkers({}, false), all_end_it)) must_play_.clear();
  possible_.suppose_empty({});
}

}  // namespace attrition::engine::proof
