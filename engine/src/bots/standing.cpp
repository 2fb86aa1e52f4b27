#include "bots/standing.hpp"

#include <algorithm>

#include "bots/likelihood.hpp"
#include "expedition/expedition.hpp"
#include "machine/evaluator.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/fatigue.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

constexpr std::int32_t last_hp = 5;       // These count double, so kill and heal the weakest first.
constexpr std::int32_t draws_ahead = 10;  // In turns.

std::int64_t square_root(std::int64_t number) {
  std::int64_t root = 0;
  for (std::int64_t bit = 1 << 15; bit > 0; bit >>= 1) {
    if ((root + bit) * (root + bit) <= number) root += bit;
  }
  return root;
}

Worth of_body(const Actor& actor) {
  const std::int32_t useful_armor = std::min(actor[Value::armor], actor[Value::max_hp]);
  return hp_worth * (actor[Value::hp] + std::min(actor[Value::hp], last_hp)) +
         hp_worth / 4 * actor[Value::max_hp] +
         armor_worth * (3 * useful_armor + actor[Value::armor]) / 4;
}

/// What the deck running out will cost in the next few turns.
Worth of_empty_deck(const Game& game, const Worths& worths, Slot slot) {
  const WhenEmpty policy = when_empty(game, slot);
  if (policy != WhenEmpty::fatigue && policy != WhenEmpty::lose) return 0;
  const ActorKind& kind = game.kind(slot);
  const Worth draws = draws_ahead * std::clamp(read(game, kind.draw.per_turn, slot), 0, 20);
  const Worth failed = draws - game.count(slot, Pile::deck);
  if (failed <= 0) return 0;
  if (policy == WhenEmpty::lose) return -worths.stake * failed / draws / 2;
  const Worth step = read(game, kind.fatigue.step, slot);
  return -hp_worth / 2 *
         saturate(failed * next_fatigue(game, slot) + step * failed * (failed - 1) / 2,
                  limits::stored);
}

/// Turns of stamina go as the square of the cards that are left, so their root prices each card
/// alike, and makes the last few turns the dearest.
Worth of_stamina(const Game& game, const Worths& worths, Slot slot) {
  const ActorKind& kind = game.kind(slot);
  const Worth spent = game.count(slot, Pile::discard);
  const Worth held = game.count(slot, Pile::hand) + game.count(slot, Pile::committed) +
                     game.count(slot, Pile::deck);
  const Worth cards = held + spent + (kind.turn.hold_plays ? game.count(slot, Pile::active) : 0);
  const Worth lose = std::clamp(read(game, kind.rest.lose, slot), 1, limits::cards_per_actor);
  const bool must_play = !kind.turn.min_plays.is(0) || !kind.turn.commit.is(0);
  const Worth twice_plays =
      std::max<Worth>(0, cards * (cards - lose)) + 2 * lose * (must_play ? held : cards);
  constexpr Worth precision = 32;
  return worths.actors[game.actor(slot).kind].lost_card() *
         square_root(twice_plays * precision * precision) / precision;
}

Worth of_cards(const Game& game, const Worths& worths, Slot slot) {
  const Actor& actor = game.actor(slot);
  const auto sum = [&](Pile pile, Worth par) {
    Worth total = 0;
    for (const Card card : game.cards(slot, pile)) {
      total += std::max<Worth>(0, worths.cards[game.kind_of(card)].played) - par;
    }
    return total;
  };
  const ActorKind& kind = game.kind(slot);
  const Worth hand = sum(Pile::hand, 0) + sum(Pile::committed, 0);
  if (actor.has_rest) return of_stamina(game, worths, slot) + (hand + sum(Pile::discard, 0)) / 8;

  // A card in hand must be worth less than playing it, and far less if it is about to be discarded.
  Worth worth = hand / (kind.draw.discard_hand ? 8 : 3);
  if (when_empty(game, slot) >= WhenEmpty::reshuffle) {
    // In a deck that comes round again, a poor card only keeps better ones away.
    const Worth par = worths.actors[actor.kind].card * 3 / 4;
    for (const Pile pile : {Pile::hand, Pile::committed, Pile::deck, Pile::discard, Pile::active}) {
      worth += sum(pile, par) / 2;
    }
  }
  return worth;
}

Worth of_cards_in_play(const Game& game, const Worths& worths, Slot slot) {
  Worth worth = 0;
  for (const Pile pile : {Pile::active, Pile::equipped}) {
    for (const Card card : game.cards(slot, pile)) {
      const CardKind& kind = game.kind(card);
      const Copy* copy = game.copy_of(card);
      const int uses = kind.charges > 0 ? std::min(copy->charges, lasting_rounds) : lasting_rounds;
      worth += worths.cards[game.kind_of(card)].in_play * uses / lasting_rounds;
      if (pile == Pile::equipped && kind.karta && kind.karta->shield > 0) {
        worth += armor_worth * (kind.karta->shield - copy->wear);
      }
    }
  }
  return worth;
}

Worth of_tempo(const Game& game, const Worths& worths, Slot slot) {
  const Actor& actor = game.actor(slot);
  const Worth turn = worths.actors[actor.kind].turn;
  Worth worth =
      turn * (std::clamp(actor[Value::extra_turns], 0, 8) - std::clamp(actor[Value::skips], 0, 8));
  if (!actor.has_speed) return worth;
  const SpeedSettings& speed = game.rules.speed;
  const std::int32_t lap = speed.system == SpeedSettings::System::marker  ? speed.track
                           : speed.system == SpeedSettings::System::lanes ? speed.lanes.front()
                                                                          : speed.threshold;
  return worth + turn * saturate(actor[Value::act], lap) / std::max(1, lap);
}

Worth of_actor(const Game& game, const Worths& worths, Slot slot) {
  const Actor& actor = game.actor(slot);
  const Worth body = of_body(actor) + worths.actors[actor.kind].life;
  Worth worth = body + of_empty_deck(game, worths, slot) + of_cards(game, worths, slot) +
                of_cards_in_play(game, worths, slot) + of_tempo(game, worths, slot);
  if (actor.has_karta && actor[Value::bleeding] > 0) {
    worth -= hp_worth * lasting_rounds * read(game, game.kind(slot).karta.bleed, slot);
  }
  if (game.kind(slot).mana.carry) worth += purse_worth / 4 * actor[Value::mana];
  for (const Value value : worths.weighed) {
    if (game.rules.scope(value) != Scope::actor || !has_value(game, slot, value)) continue;
    const auto level = is_stat(value) ? stat_of(game, slot, value) : value_of(game, slot, value);
    worth += worths.curve(value, actor.side).at(level);
  }
  // However badly off it is, it is better alive.
  return saturate(std::max(worth, body / 4));
}

Worth of_shared_tracks(const Game& game, const Worths& worths, Scope scope, SideId side) {
  Worth worth = 0;
  for (const Value value : worths.weighed) {
    if (game.rules.scope(value) != scope) continue;
    worth += worths.curve(value, side).at(track_cell(game, value, side));
  }
  return worth;
}

/// How near the side is to winning by its mission, or on points when time is called.
Worth of_progress(const Game& game, const Worths& worths, SideId side) {
  const Ruleset& rules = game.rules;
  const Slots members = game.living_of(side);
  Worth worth = 0;
  if (!rules.missions.empty() && members != 0) {
    const Evaluator read(game, Context::of(game.first_of(members)));
    const Expr condition = rules.missions[game.side(side).mission].condition;
    worth += 2 * worths.stake * likelihood(rules.code, read, condition) / certain;
  }
  if (rules.dungeon && side == hero_side) {
    // Whatever the end of a fight takes away, it has to be won.
    worth += worths.stake / 4 * saturate(expedition_of(game).exploits.fights_won, 1000);
  }
  return worths.ambition == Ambition::prolong ? -worth : worth + points_of(game, worths, side);
}

}  // namespace

Worth standing(const Game& game, const Worths& worths, SideId side) {
  Worth sum = of_shared_tracks(game, worths, Scope::game, side);
  for (SideId other = 0; other < game.side_count(); ++other) {
    Worth worth =
        of_shared_tracks(game, worths, Scope::side, other) + of_progress(game, worths, other);
    for (const Slot slot : game.each_of(game.living_of(other)))
      worth += of_actor(game, worths, slot);
    sum += worth * worths.sympathy(side, other);
  }
  return saturate(sum);
}

Worth points_of(const Game& game, const Worths& worths, SideId side) {
  const EndSettings& end = game.rules.end;
  if (!end.by_most || end.rounds == limits::result || worths.ambition != Ambition::win) return 0;
  Worth points = 0;
  for (const Slot slot : game.each_of(game.living_of(side))) points += read(game, end.most, slot);
  return 2 * hp_worth * saturate(points, limits::stored);
}

int outcome(const Game& game, const Worths& worths, SideId side) {
  if (!game.over()) return 0;
  if (worths.ambition == Ambition::prolong) return -1;
  if (game.result.winner != no_side) return game.result.winner == side ? 1 : -1;
  return game.side_count() == 1 && game.living == 0 ? -1 : 0;
}

std::int32_t goal_of(const Game& game, const Worths& worths, SideId side) {
  const auto& goal = game.rules.sides[side].goal;
  if (!goal || worths.ambition == Ambition::prolong) return 0;
  const Slot leader = game.first_of(game.living_of(side));
  return leader == nobody ? -limits::stored : saturate(read(game, *goal, leader), limits::stored);
}

Worth purse_of(const Game& game, const Worths& worths, Slot slot) {
  Worth worth = 0;
  for (const Value purse : worths.purses) worth += purse_worth * value_of(game, slot, purse);
  return worth;
}

}  // namespace attrition::engine
