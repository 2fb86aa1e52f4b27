#include "document/algorithms.hpp"
#include "expedition/expedition.hpp"
#include "stall/summary/summarizer.hpp"

// The map is left out: any room may come next, with anything in it.

namespace attrition::engine::proof {

/// The expedition keeps these itself. Only `stay` is followed more closely.
void Summarizer::set_gauges_to_anything(Path& path) {
  const Dungeon& dungeon = *rules_.dungeon;
  const std::size_t count = dungeon.campaign ? gauge_names.size() : static_cast<int>(Gauge::gold);
  for (std::size_t gauge = 0; gauge < count; ++gauge) {
    if (static_cast<Gauge>(gauge) == Gauge::stay) continue;
    const Counter counter = game_counter(dungeon.gauges[gauge]);
    may_set(path, counter, storable);
  }
}

bool Summarizer::is_paid(Value value) const {
  const auto pays = [&](const Play& play) {
    return any_of(play.pay, [&](Payment it) { return it.value == value; });
  };

  const auto asks = [&](const Fixture& fixture) { return pays(fixture.terms); };
  const Dungeon& dungeon = *rules_.dungeon;
  return any_of(rules_.cards, [&](const CardKind& card) { return any_of(card.plays, pays); }) ||
         any_of(rules_.abilities, [&](const Ability& it) { return pays(it.play); }) ||
         any_of(dungeon.features, asks) || any_of(dungeon.obstacles, asks) ||
         any_of(dungeon.retreat.cost, [&](Payment it) { return it.value == value; }) ||
         any_of(dungeon.retreat.items, [&](Value it) { return it == value; });
}

/// Some hero meets a feature or an obstacle, or enters a drawn room.
void Summarizer::meet(Path& path, RuleId rule, const std::vector<Payment>& price, Amount count) {
  const auto ways = [this, rule, price](const Path& start) {
    Paths all;
    for (const RoleId hero : possible_.roles_on(only_side(hero_side), true)) {
      Path& way = all.emplace_back(start);
      for (const auto& [value, amount] : price) {
        for (const Counter counter : possible_.counters(hero, value))
          may_add(way, counter, -key_of(hero, amount).clamped(not_negative));
      }
      if (rule != no_id) call(way, rule_routine(rule, hero, Occasion::any), maybe);
    }
    return all;
  };
  if (rule == no_id && price.empty()) return;
  const Routine meeting =
      routine(Key("meeting", rule, price.empty() ? 0 : draft_.ledger.quantities.size()), ways);
  call(path, meeting, Times::up_to(count));
}

void Summarizer::meet_encounters(Path& path, Amount count) {
  std::map<RoleId, Amount> most;
  for (const Encounter& encounter : rules_.dungeon->encounters) {
    for (const std::vector<ActorId>& tier : encounter.tiers) {
      for (const ActorId kind : tier) {
        Amount& kept = most[possible_.add_role(kind, monster_side)];
        kept = std::max<Amount>(kept, std::count(tier.begin(), tier.end(), kind));
      }
    }
  }
  possible_.note(Flag::refilled, monster_side);
  for (const auto& [role, number] : most) bring_in(path, role, number * count);
}

/// What can happen only once in each room, or once in the whole expedition.
void Summarizer::embark(Path& path) {
  const Dungeon& dungeon = *rules_.dungeon;
  const Amount rooms = dungeon.room_count;
  path.context.occasion = Occasion::any;
  for (const DrawnRoom& room : dungeon.drawn) meet(path, room.rule, {}, 1);
  for (const Feature& feature : dungeon.features)
    meet(path, feature.rule, feature.trades() ? feature.terms.pay : std::vector<Payment>{},
         rooms * Room::most_features);
  meet_encounters(path, rooms);
  call(path, fight(), maybe);  // Monsters can be seated from the start.
  for (const RoleId hero : possible_.roles_on(only_side(hero_side), true)) {
    allow_going_out(path, hero, possible_.most_alive(hero));  // A retreat can leave it behind.
    if (dungeon.has_secrets) count_as_acting(path, hero, Acting::both, rooms);
    for (const auto& [value, amount] : dungeon.retreat.cost) {
      for (const Counter counter : possible_.counters(hero, value)) set_to_anything(path, counter);
    }
    for (const Value item : dungeon.retreat.items) {
      for (const Counter counter : possible_.counters(hero, item)) set_to_anything(path, counter);
    }
  }
  for (const Trigger on : {Trigger::embark, Trigger::enter, Trigger::retreat})
    announce(path, on, maybe);
  // Spoils are taken whenever a room is safe.
  const auto spoils = [this](Path way) {
    set_gauges_to_anything(way);
    return Paths{way};
  };
  call(path, routine(Key("spoils"), spoils), Times::up_to(rooms + 1));
}

/// Each of its holder's actors may be given any number.
void Summarizer::set_to_anything(Path& path, Counter counter) {
  const auto ways = [this, counter](Path way) {
    may_set(way, counter, storable);
    return Paths{way};
  };
  call(path, routine(Key("anything", counter), ways), Times::up_to(limits::actors_in_play));
}

/// What can happen in every round.
void Summarizer::explore(Path& path) {
  const Dungeon& dungeon = *rules_.dungeon;
  path.context.occasion = Occasion::any;
  set_gauges_to_anything(path);
  announce(path, Trigger::enter, maybe);
  for (const Feature& feature : dungeon.features) {
    const bool acts_again =
        !feature.trades() && !feature.is_spoil() && feature.kind != Feature::Kind::trap;
    if (acts_again) meet(path, feature.rule, {}, Room::most_features);
  }
  for (const Obstacle& obstacle : dungeon.obstacles)
    meet(path, obstacle.rule, obstacle.terms.pay, 1);
  const bool has_wanderers = !dungeon.patrol.is(0) || !dungeon.respawn.is(0);
  if (has_wanderers) meet_encounters(path, 2);
}

Routine Summarizer::fight() {
  return routine(Key("fight"), [this](Path path) {
    for (const Trigger on : {Trigger::fight, Trigger::victory}) {
      announce(path, on, maybe);
      set_gauges_to_anything(path);
    }
    // A fight makes the party choose its way again.
    for (const Obstacle& obstacle : rules_.dungeon->obstacles)
      meet(path, obstacle.rule, obstacle.terms.pay, 1);
    return Paths{path};
  });
}

QuantityId Summarizer::homecomings() { return allowance(Key("homecomings")); }

Path Summarizer::round_cut_short(Path path) {
  path.add(homecomings(), -1);
  for (const Trigger on : {Trigger::round_start, Trigger::round_end})
    fire(path, on, no_role, maybe);
  for (const RoleId role : possible_.everyone())
    call(path, share_of_round(role, false), Times::up_to(possible_.most_alive(role)));
  explore(path);
  may_add(path, game_counter(rules_.dungeon->track(Gauge::stay)), {0, 1});
  return path;
}

/// A week in town, with its expedition and the way home.
Routine Summarizer::week() {
  return routine(Key("week"), [this](Path path) {
    const Campaign campaign = rules_.dungeon->campaign.value_or(Campaign{});
    path.add(homecomings(), 1);
    count_recovery_if(path, [](Counter /*counter*/, const Mark& /*mark*/) { return true; });
    for (const Trigger on : {Trigger::town, Trigger::week}) announce(path, on, maybe);
    may_set(path, game_counter(rules_.dungeon->track(Gauge::stay)), Range::just(0));
    for (const Value gauge : rules_.dungeon->gauges) {
      if (gauge != rules_.dungeon->track(Gauge::stay)) set_to_anything(path, game_counter(gauge));
    }
    for (const ActorId kind : campaign.recruits)
      bring_in(path, possible_.add_role(kind, hero_side), campaign.recruits_per_week);
    for (const RoleId hero : possible_.roles_on(only_side(hero_side), true)) {
      for (const Service& service : campaign.services) {
        const auto ways = [this, hero, id = service.ability](Path way) {
          way.context = context_of(hero, Occasion::any);
          return use(std::move(way), id, false);
        };
        call(path, routine(Key("service", hero, service.ability), ways),
             Times::up_to(service.slots));
      }
      const auto home = [this, hero](Path way) {
        way.context = context_of(hero, Occasion::any);
        return come_home(std::move(way));
      };
      call(path, routine(Key("home", hero), home), Times::up_to(possible_.most_alive(hero)));
    }
    embark(path);
    return Paths{path};
  });
}

Paths Summarizer::come_home(Path path) {
  const RoleId self = path.context.self;
  may_set(path, Counter::of(self, Value::hp), storable);
  may_set(path, Counter::of(self, Value::armor), Range::just(possible_.kind(self).armor));
  for (int value = static_cast<int>(Value::mana); value < value_count; ++value)
    may_set(path, Counter::of(self, static_cast<Value>(value)), Range::just(0));
  for (const Pile pile : {Pile::hand, Pile::active, Pile::discard, Pile::lost})
    move_all(path, self, pile, Pile::deck);
  deal(path, self);
  return {std::move(path)};
}

}  // namespace attrition::engine::proof
