// Dealing out what an observation hides, to make one game that it could be.

#include <algorithm>
#include <utility>

#include "document/algorithms.hpp"
#include "observe/observation.hpp"
#include "state/luck.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

/// 2 if such a card could lie face down for that much mana, 1 if only at another price, else 0.
int face_down_likeness(const CardKind& kind, int paid) {
  const auto fits = [paid](const Play& play) {
    return play.stays && (!play.cost.is_constant() || play.cost.is(paid));
  };
  return !kind.face_down ? 0 : any_of(kind.plays, fits) ? 2 : 1;
}

/// Turns a copy face down, with the price and arrival that the same record has in `real`.
void turn_down_like(Game& game, Card card, const Game& real) {
  const std::vector<Play>& plays = game.kind(card).plays;
  const auto play =
      std::find_if(plays.begin(), plays.end(), [](const Play& it) { return it.stays; });
  const auto mode =
      static_cast<std::uint8_t>(game.rules.plan.has_mode_rules ? play - plays.begin() + 1 : 0);
  *game.copy_of(card) = {.charges = play->charges > 0 ? play->charges : game.kind(card).charges,
                         .mode = mode,
                         .face_down = true,
                         .paid = real.copy_of(card)->paid};
  if (const int place = game.rules.plan.copies.entered; place >= 0)
    game.copy_numbers(card)[place] = real.copy_numbers(card)[place];
  for (Frame& frame : game.frames()) {
    auto* const staged = std::get_if<PlayFrame>(&frame);
    if (staged != nullptr && staged->card == card) staged->mode = play->mode;
  }
}

}  // namespace

/// Gives each other side one of the missions that this side does not hold.
void Observation::deal_missions(Game& game, std::uint64_t seed) const {
  const auto count = static_cast<std::uint32_t>(rules().missions.size());
  if (count < 2 || !rules().end.hidden_missions) return;
  Generator generator(seed);
  const std::uint32_t own = side_ != no_side ? game.side(side_).mission : 0;
  for (SideId other = 0; other < game.side_count(); ++other) {
    if (other == side_) continue;
    game.side(other).mission =
        static_cast<std::uint8_t>((own + 1 + generator.below(count - 1)) % count);
  }
}

/// Makes each face-down card of these stretches one of the pool's that it could be, and takes that
/// out of the pool. Its record stays where it is, since frames may refer to it. Returns the pool's
/// new size.
std::uint32_t Observation::lay_face_down(Game& game, std::span<Card> pool,
                                         std::span<const Stretch> stretches,
                                         Generator& generator) const {
  for (const Stretch& stretch : stretches) {
    if (!can_lie_face_down(stretch.spot.pile)) continue;
    for (const Card laid : cards_at(known_, stretch.spot).subspan(stretch.first, stretch.size)) {
      const int paid = known_.copy_of(laid)->paid;
      const auto likeness = [&](Card card) { return face_down_likeness(game.kind(card), paid); };
      int best = 0;
      std::uint32_t count = 0;
      for (const Card card : pool) {
        if (likeness(card) > best) count = 0;
        best = std::max(best, likeness(card));
        count += likeness(card) == best ? 1 : 0;
      }
      auto picked = pool.begin();
      for (std::uint32_t left = generator.below(count); likeness(*picked) != best || left-- > 0;)
        ++picked;
      game.swap_copies(laid, *picked);
      std::iter_swap(picked, std::find(pool.begin(), pool.end(), laid));
      std::rotate(picked, picked + 1, pool.end());
      pool = pool.first(pool.size() - 1);
      turn_down_like(game, laid, known_);
    }
  }
  for (const Card card : pool) {
    if (Copy* copy = game.copy_of(card); copy != nullptr && copy->face_down)
      *copy = {.charges = game.kind(card).charges};
  }
  return static_cast<std::uint32_t>(pool.size());
}

void Observation::sample(Game& game, std::uint64_t seed) const {
  Generator generator(seed);
  game.restore(known_);
  game.seed = generator.next();
  game.scanned = 0;
  Card* pool = scratch_.data();
  std::copy_n(hidden_.data(), hidden_count_, pool);
  auto stretch = stretches_.begin();
  for (std::uint32_t size : pool_sizes_) {
    const auto first = stretch;
    while (stretch != stretches_.end() && stretch->pool == first->pool) ++stretch;
    const std::span<const Stretch> parts(&*first, static_cast<std::size_t>(stretch - first));
    Card* next = pool;
    pool += size;
    if (rules().plan.has_face_down) size = lay_face_down(game, {next, size}, parts, generator);
    for (std::uint32_t left = size; left > 1; --left)
      std::swap(next[left - 1], next[generator.below(left)]);
    for (const Stretch& part : parts) {
      if (can_lie_face_down(part.spot.pile)) continue;
      std::copy_n(next, part.size, cards_at(game, part.spot).begin() + part.first);
      next += part.size;
    }
  }
  deal_missions(game, generator.next());
}

}  // namespace attrition::engine
