#include "expedition/town.hpp"

#include <algorithm>
#include <utility>

#include "expedition/charting.hpp"
#include "expedition/course.hpp"
#include "expedition/happening.hpp"
#include "expedition/rooms.hpp"
#include "machine/delays.hpp"
#include "machine/effects.hpp"
#include "machine/evaluator.hpp"
#include "machine/triggers.hpp"
#include "rules/mechanics/auras.hpp"
#include "rules/mechanics/boosts.hpp"
#include "rules/mechanics/charges.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/speed.hpp"
#include "rules/seating.hpp"
#include "rules/settle.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

/// Every card but those equipped goes back into the deck, and a new hand is dealt.
void gather_cards(Game& game, Slot hero) {
  Row row = game.row(hero);
  for (const Pile pile : {Pile::hand, Pile::committed, Pile::active, Pile::discard, Pile::lost}) {
    row.move_all(pile, Pile::deck);
  }
  for (const Card card : row.all()) {
    if (Copy* copy = game.copy_of(card)) *copy = {};
    recharge(game, card);
  }
  if (game.kind(hero).draw.shuffle) shuffle_pile(game, {Pile::deck, hero});
  deal(game, hero);
}

/// Its stats stay as they are, since afflictions change them.
void restore(Game& game, Slot hero) {
  Actor& actor = game.actor(hero);
  actor[Value::hp] = actor[Value::max_hp];
  actor[Value::armor] = game.kind(hero).armor;
  std::fill(&actor[Value::mana], actor.values.data() + value_count, 0);
  actor.committed = actor.resting = false;
  if (actor.has_speed) place_marker(game, hero);
  gather_cards(game, hero);
}

/// Monsters, whatever the heroes summoned and all that was to wear off stay behind.
void leave_the_dungeon(Game& game) {
  Expedition& state = expedition_of(game);
  const Slots party = state.roster & game.living;
  Log* const log = std::exchange(game.log, nullptr);
  end_all_boosts(game);
  drop_delays_of_the_dungeon(game);
  game.living = state.roster;
  game.waiting = game.turn = game.acting = 0;
  game.committing = false;
  state.benched = 0;
  state.phase = Phase::town;
  state.heading = no_room;
  state.leader = nobody;
  state.wandering = false;
  clear_away_fallen(game);
  update_auras(game);
  for (const Slot hero : game.each_of(party)) restore(game, hero);
  game.log = log;
}

void begin_week(Game& game) {
  Expedition& state = expedition_of(game);
  state.sent = state.busy = 0;
  state.recruited = 0;
  for (std::uint8_t& uses : service_uses(game)) uses = 0;
  set_gauge(game, Gauge::week, gauge(game, Gauge::week) + 1);
  tell(game, Happening::week, gauge(game, Gauge::week));
  chart_dungeon(game);
}

void check_campaign(Game& game) {
  if (gauge(game, Gauge::completed) >= campaign_of(game).expeditions) {
    game.finish(dungeon_of(game).words.fates[static_cast<int>(Fate::completed)], hero_side);
  } else if (gauge(game, Gauge::week) >= campaign_of(game).weeks) {
    game.finish(Word::time, monster_side);
  }
}

}  // namespace

void open_town(Game& game) {
  set_gauge(game, Gauge::gold, gauge(game, Gauge::gold) + campaign_of(game).gold);
  begin_week(game);
  game.push(TownFrame{});
}

void come_home(Game& game, Fate fate) {
  leave_the_dungeon(game);
  std::int64_t earned = fate == Fate::wiped ? 0 : gauge(game, Gauge::loot);
  if (fate == Fate::completed) {
    earned += roll(game, campaign_of(game).reward, leader_of(game));
    set_gauge(game, Gauge::completed, gauge(game, Gauge::completed) + 1);
  }
  tell(game, Happening::homecoming, saturate(earned), static_cast<int>(fate));
  set_gauge(game, Gauge::gold, gauge(game, Gauge::gold) + earned);
  for (const Gauge spent : {Gauge::stay, Gauge::fighting, Gauge::loot, Gauge::noise}) {
    set_gauge(game, spent, 0);
  }
  announce(game, Trigger::town, dungeon_of(game).words.fates[static_cast<int>(fate)]);
  game.depth = 0;
  game.push(RoundFrame{});
  game.push(TownFrame{TownFrame::Step::end_week});
}

Flow pass_weeks(Game& game, TownFrame& town) {
  using Step = TownFrame::Step;
  if (!settle(game)) return Flow::on;
  switch (town.step) {
    case Step::plan: return Flow::ask;
    case Step::end_week:
      town.step = Step::next_week;
      announce(game, Trigger::week);
      break;
    case Step::next_week:
      town.step = Step::plan;
      game.round_actions = 0;
      check_campaign(game);
      if (!game.over()) begin_week(game);
  }
  return Flow::on;
}

int service_index(const Game& game, AbilityId ability) {
  const std::vector<Service>& services = campaign_of(game).services;
  const auto found = std::find_if(services.begin(), services.end(), [&](const Service& service) {
    return service.ability == ability;
  });
  return found == services.end() ? -1 : static_cast<int>(found - services.begin());
}

void use_service(Game& game, Slot hero, AbilityId ability) {
  const int index = service_index(game, ability);
  const Play& play = game.rules.abilities[ability].play;
  ++service_uses(game)[index];
  if (campaign_of(game).services[index].stay) expedition_of(game).busy |= only(hero);
  if (game.logs(Event::Type::use)) {
    game.note({.type = Event::Type::use, .actor = game.name(hero), .id = ability});
  }
  const Origin origin{Origin::Kind::ability, ability};
  game.credit(origin);
  pay_price(game, play, hero);
  run_effect(game, game.rules.plan.plays[ability].effect, Context::of(hero), origin);
}

void recruit(Game& game, ActorId kind) {
  const std::int32_t cost = read(game, campaign_of(game).recruit_cost, leader_of(game));
  decrease(game, nobody, dungeon_of(game).track(Gauge::gold), std::max(cost, 0));
  ++expedition_of(game).recruited;
  expedition_of(game).roster |= only(summon(game, kind, hero_side, {}));
}

void send(Game& game, Slot hero) {
  expedition_of(game).sent |= only(hero);
  tell(game, Happening::send, 0, 0, hero);
}

void embark(Game& game) {
  Expedition& state = expedition_of(game);
  state.benched = state.roster & ~state.sent;
  game.living &= ~state.benched;
  game.pop();
  set_out(game);
}

void stay_home(Game& game) { game.top_if<TownFrame>()->step = TownFrame::Step::end_week; }

}  // namespace attrition::engine
