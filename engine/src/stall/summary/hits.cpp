#include "stall/summary/summarizer.hpp"

namespace attrition::engine::proof {

void Summarizer::hit(Path& path, Range amount, Word kind, Word as_kind) {
  if (amount.most <= 0) return;
  const RoleId self = path.context.self;
  const Occasion occasion = path.context.occasion;
  const bool is_by_effect = kind == Word::damage || kind == Word::pierce;
  const EventDetails details{.kinds = {{kind, as_kind}},
                             .has_no_target = kind == Word::fatigue || kind == Word::bleed};
  fire(path, Trigger::taking, self, maybe, details);
  if (is_by_effect && rules_.plan.answers_hits)
    call(path, reactions(Trigger::taking), Times::up_to(limits::actors_in_play));
  if (is_by_effect && can_negate(self)) {
    const auto ways = [this, self](Path way) {
      way.add(hit_reduction(Key("negated", self)), 1);
      Paths both{way, way};
      call_surely(both[0], route(self, Pile::hand, Pile::lost), 1, 1);
      call_surely(both[1], route(self, Pile::discard, Pile::lost), 2, 2);
      return both;
    };
    call(path, routine(Key("negation", self), ways), maybe);
  }
  if (kind == Word::damage && possible_.in_set(rules_.karta_for, self).may_hold()) {
    move_all(path, self, Pile::equipped, Pile::discard);
    may_set(path, Counter::of(self, Value::bleeding), Range::just(1));
  }
  may_add(path, Counter::of(self, Value::armor), Range::up_to(0));
  may_add(path, Counter::of(self, Value::hp), Range::up_to(0));

  // Only a hit that takes hp from an actor who has some fires `damaged`.
  if (rules_.plan.heard[channel(Trigger::damaged)]) {
    const auto wound = [this, self, occasion, details](Path way) {
      way.context.occasion = occasion;
      way.add(hp_to_lose(self), -1);
      fire(way, Trigger::damaged, self, once, details);
      return Paths{way};
    };
    call(path, routine(Key("wound", self, occasion, kind, as_kind), wound), maybe);
  }
  if (is_whole_game() && amount.least > 0 && !possible_.kind(self).is_unit()) {
    const std::int32_t least = std::min(amount.least, limits::stored / 2);
    const auto ways = [this, self, occasion, least, kind, as_kind](Path way) {
      way.context = context_of(self, occasion);
      return land_sure_hit(std::move(way), least, kind, as_kind);
    };
    call(path, routine(Key("sure hit", self, occasion, least, kind, as_kind), ways), once);
  }
}

/// A hit that is sure to come takes hp or armor, or leaves no hp, or is reduced. One that takes
/// some of each is a mixture of the first two, so whatever holds for both holds for it.
Paths Summarizer::land_sure_hit(Path path, std::int32_t least, Word kind, Word as_kind) {
  const RoleId self = path.context.self;
  const Counter hp = Counter::of(self, Value::hp);
  Paths ways;
  const auto way_of = [&](QuantityId used, Amount count) {
    ways.emplace_back(path).add(used, -count);
  };
  if (kind == Word::damage && possible_.in_set(rules_.karta_for, self).may_hold()) return {path};
  way_of(distance(hp, 0, true), least);
  const Counter armor = Counter::of(self, Value::armor);
  const bool meets_armor =
      kind == Word::damage || (kind == Word::fatigue && !possible_.kind(self).fatigue.pierce);
  if (meets_armor && possible_.range(armor).most > 0) way_of(distance(armor, 0, true), least);

  const bool is_by_effect = kind == Word::damage || kind == Word::pierce;
  if (is_by_effect && can_negate(self)) way_of(hit_reduction(Key("negated", self)), 1);
  if (is_by_effect && rules_.plan.answers_hits) way_of(hit_reduction(Key("answered")), 1);
  const EventDetails details{.kinds = {{kind, as_kind}},
                             .has_no_target = !is_by_effect && kind != Word::redraw};
  std::vector<RuleId> reducers;
  const auto look_through = [&](Trigger on, RoleId subject) {
    for (const Listening& it : listeners(channel(on), subject)) {
      if (may_lower(it.rule, it.self, details, least)) insert(reducers, it.rule);
    }
  };
  look_through(Trigger::taking, self);
  for (const RoleId dealer : is_by_effect ? possible_.everyone() : Roles{})
    look_through(Trigger::dealing, dealer);
  for (const RuleId rule : reducers) way_of(hit_reduction(Key("modified", rule)), 1);

  if (const Mark* const limit = limit_at(hp, 0); limit == nullptr || overstep(path, hp, *limit))
    ways.push_back(std::move(path));
  return ways;
}

QuantityId Summarizer::hit_reduction(Key key) {
  return quantity(std::move(key), {.gain = "softens hits"});
}

bool Summarizer::can_negate(RoleId role) const {
  return has_rests(role) && possible_.kind(role).rest.negate;
}

/// Whether a modifier can take an `amount` of at least `least` below that.
bool Summarizer::may_lower(RuleId rule, RoleId self, const EventDetails& details,
                           std::int32_t least) {
  AbstractContext context = context_of(rule, self, details);
  context.amount = Range::from(least);
  if (!in(context)(rules_.rules[rule].condition).may_hold()) return false;
  // These may differ from one statement to the next.
  context.card.reset();
  context.target = possible_.anyone_or_nobody();

  const bool has_loops = footprints_[rule].writes.has(Fact::self);
  return code_.any_statement(rules_.rules[rule].effect, [&](const Statement& it) {
    return it.verb == Verb::set_amount && (has_loops || in(context)(it.amount).least < least);
  });
}

void Summarizer::heal(Path& path, Range amount) {
  if (amount.most <= 0) return;
  const RoleId self = path.context.self;
  fire(path, Trigger::healing, self, maybe);
  const bool may_grow = !listeners(channel(Trigger::healing), self).empty();
  may_add(path, Counter::of(self, Value::hp), {0, may_grow ? limits::result : amount.most});
  fire(path, Trigger::healed, self, maybe);
}

/// Auras can come and go with any change at all, so what they give is free to be had again.
void Summarizer::write_auras() {
  if (!rules_.plan.has_auras) return;
  Path path;
  const auto spread = [&](const std::vector<Aura>& auras, RoleId bearer) {
    for (const Aura& aura : auras) {
      AbstractContext context = context_of(bearer, Occasion::any);
      context.target = in(context)(aura.to).possible;
      std::erase(context.target, no_role);
      if (context.target.empty() || !assume(context, aura.condition)) continue;
      for (const RoleId role : context.target) {
        for (const KeywordCount keyword : aura.keywords)
          possible_.note(Flag::has_keyword, role, keyword.id);
        if (aura.raises.back().is(0)) continue;
        may_add(path, Counter::of(role, Value::max_hp), {});
        may_add(path, Counter::of(role, Value::hp), {});
      }
    }
  };
  static_assert(aura_values.back() == Value::max_hp);
  for (const RoleId bearer : Roles(possible_.everyone())) {
    spread(possible_.kind(bearer).auras, bearer);
    for (int id = 0; const Keyword& keyword : rules_.keywords) {
      if (possible_.has(Flag::has_keyword, bearer, id++)) spread(keyword.auras, bearer);
    }
    for (const Pile pile : {Pile::active, Pile::equipped}) {
      for (const CardId card : possible_.kinds_in(Counter::of(bearer, pile)))
        spread(rules_.cards[card].auras, bearer);
    }
  }
  write_step(path, false);
}

}  // namespace attrition::engine::proof
