#include "bots/standing.hpp"

#include <algorithm>
#include <bit>

#include "bots/card_standing.hpp"
#include "bots/likelihood.hpp"
#include "expedition/expedition.hpp"
#include "machine/evaluator.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

constexpr std::int32_t last_hp = 5;  // These count double, so kill and heal the weakest first.

Worth of_body(const Actor& actor) {
  const std::int32_t useful_armor = std::min(actor[Value::armor], actor[Value::max_hp]);
  return hp_worth * (actor[Value::hp] + std::min(actor[Value::hp], last_hp)) +
         hp_worth / 4 * actor[Value::max_hp] +
         armor_worth * (3 * useful_armor + actor[Value::armor]) / 4;
}

Worth of_tempo(const Game& game, const Actor& actor, Worth turn) {
  Worth worth = 0;
  if ((actor[Value::extra_turns] | actor[Value::skips]) != 0) [[unlikely]] {
    worth = turn *
            (std::clamp(actor[Value::extra_turns], 0, 8) - std::clamp(actor[Value::skips], 0, 8));
  }
  if (!actor.has_speed) return worth;
  const SpeedSettings& speed = game.rules.speed;
  const std::int32_t lap = speed.system == SpeedSettings::System::marker  ? speed.track
                           : speed.system == SpeedSettings::System::lanes ? speed.lanes.front()
                                                                          : speed.threshold;
  return worth + turn * saturate(actor[Value::act], lap) / std::max(1, lap);
}

Worth of_tracks(const Game& game, const Worths& worths, Slot slot) {
  const std::int32_t* numbers = game.numbers(slot);
  Worth worth = 0;
  for (const Worths::Weighed& track : worths.sides[game.actor(slot).side].actor_tracks) {
    if (game.in_set(track.who, slot)) worth += track.curve.at(numbers[track.place]);
  }
  return worth;
}

bool has_cards_in_play(const Game& game, Slot slot) {
  return !game.row(slot).from_to(Pile::active, Pile::equipped).empty();
}

/// `cards` is what `of_cards` gives for it.
Worth of_actor(const Game& game, const Worths& worths, Slot slot, Worth cards) {
  const Actor& actor = game.actor(slot);
  Worth worth = cards + of_tracks(game, worths, slot);
  if (has_cards_in_play(game, slot)) worth += of_cards_in_play(game, worths, slot);
  if (actor[Value::bleeding] > 0 && actor.has_karta)
    worth -= hp_worth * lasting_rounds * read(game, game.kind(slot).karta.bleed, slot);
  if (actor.role->carries_mana) worth += purse_worth / 4 * actor[Value::mana];
  const Worths::OfActor& own = worths.actors[actor.kind];
  worth += of_tempo(game, actor, own.turn);
  const Worth body = of_body(actor) + own.life + own.vital_hp * actor[Value::hp];
  // However badly off it is, it is better alive.
  return saturate(std::max(body + worth, body / 4));
}

/// A bot that wants a long game wants no side to make progress.
int sympathy_for_progress(const Worths& worths, SideId side, SideId other) {
  return side == other && worths.ambition == Ambition::win ? 1 : -1;
}

/// How near each side is to winning by its mission, or on points when time is called.
[[gnu::noinline]] Worth of_progress(const Game& game, const Worths& worths, SideId side) {
  const Ruleset& rules = game.rules;
  Worth sum = 0;
  for (SideId other = 0; other < game.side_count(); ++other) {
    Worth worth = points_of(game, worths, other);
    if (const Slots members = game.living_of(other); !rules.missions.empty() && members != 0) {
      const Evaluator read(game, Context::of(game.first_of(members)));
      const Expr condition = rules.missions[game.side(other).mission].condition;
      worth += 2 * worths.stake * likelihood(rules.code, read, condition) / certain;
    }
    sum += worth * sympathy_for_progress(worths, side, other);
  }
  return sum;
}

/// The part of a side's standing that does not come from any actor.
Worth of_table(const Game& game, const Worths& worths, SideId side) {
  const Ruleset& rules = game.rules;
  Worth sum = 0;
  for (const Worths::Weighed& track : worths.sides[side].shared_tracks)
    sum += track.curve.at(game.numbers(nobody)[track.place]) * track.sympathy;
  if (!rules.missions.empty() || !rules.end.scores.empty()) sum += of_progress(game, worths, side);
  if (rules.dungeon) {
    // Whatever the end of a fight takes away, it has to be won.
    sum += worths.stake / 4 * saturate(expedition_of(game).counts.fights_won, 1000) *
           sympathy_for_progress(worths, side, hero_side);
  }
  return sum;
}

Slot lowest_of(Slots slots) { return static_cast<Slot>(std::countr_zero(slots)); }

}  // namespace

Worth standing(const Game& game, const Worths& worths, SideId side) {
  Baseline baseline;
  return baseline.measure(game, worths, side);
}

Worth Baseline::measure(const Game& game, const Worths& worths, SideId side) {
  worths_ = &worths;
  side_ = side;
  measured_ = using_copies_ = 0;
  return measure_the_rest(game);
}

Worth Baseline::measure(const Game& game, const Baseline& other, Slots different) {
  worths_ = other.worths_;
  side_ = other.side_;
  measured_ = other.measured_ & ~different;
  using_copies_ = other.using_copies_;
  for (Slots left = measured_; left != 0; left &= left - 1)
    actors_[lowest_of(left)] = other.actors_[lowest_of(left)];
  return measure_the_rest(game);
}

ATTRITION_FLATTEN [[gnu::noinline]] Worth Baseline::measure_the_rest(const Game& game) {
  const Worths& worths = *worths_;
  game_ = &game;
  Worth sum = of_table(game, worths, side_);
  for (Slots left = game.living; left != 0; left &= left - 1) {
    const Slot slot = lowest_of(left);
    if (!holds(measured_, slot)) {
      const Actor& actor = game.actor(slot);
      const Worth cards = of_cards(game, worths, slot);
      actors_[slot] = {cards,
                       of_actor(game, worths, slot, cards) * worths.sympathy(side_, actor.side)};
      if (worths.actors[actor.kind].has_constant_keys) measured_ |= only(slot);
      if (game.copies_used != 0 && has_cards_in_play(game, slot)) using_copies_ |= only(slot);
    }
    sum += actors_[slot].total;
  }
  return saturate(sum);
}

ATTRITION_FLATTEN [[gnu::noinline]] Worth Baseline::standing_in(const Game& game) const {
  const Worths& worths = *worths_;
  // Only a summon can give a copy's number to another card.
  const bool has_same_copies = !game.rules.plan.summons || game.keeps_copies_of(*game_);
  const Slots comparable = has_same_copies ? measured_ : 0;
  Worth sum = of_table(game, worths, side_);
  for (Slots left = game.living; left != 0; left &= left - 1) {
    const Slot slot = lowest_of(left);
    const ActorComparison actor(game, *game_, slot);
    const bool same_piles = holds(comparable, slot) && actor.same_piles();
    if (same_piles && actor.same_numbers() && !holds(using_copies_, slot)) {
      sum += actors_[slot].total;
      continue;
    }
    const Worth cards = same_piles && has_same_card_values(actor) ? actors_[slot].cards
                                                                  : of_cards(game, worths, slot);
    sum += of_actor(game, worths, slot, cards) * worths.sympathy(side_, game.actor(slot).side);
  }
  return saturate(sum);
}

Worth points_of(const Game& game, const Worths& worths, SideId side) {
  const EndSettings& end = game.rules.end;
  const bool is_scored = end.rounds != limits::result || end.condition;
  if (!is_scored || worths.ambition != Ambition::win) return 0;
  Worth worth = 0;
  Worth point = 2 * hp_worth;
  for (const Score& score : end.scores) {
    Worth points = 0;
    for (const Slot slot : game.each_of(game.living_of(side)))
      points += read(game, score.measure, slot);
    worth += point * score.sign * saturate(points, limits::stored);
    point /= 8;  // The next only settles ties.
  }
  return worth;
}

}  // namespace attrition::engine
