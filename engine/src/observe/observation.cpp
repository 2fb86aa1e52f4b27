#include "observe/observation.hpp"

#include <algorithm>

#include "state/hooks.hpp"
#include "state/luck.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

bool can_hide(const Ruleset& rules, Pile pile) {
  if (is_declared(pile)) return rules.pile(pile).hidden != DeclaredPile::Hidden::no;
  return pile == Pile::deck || pile == Pile::hand || pile == Pile::committed;
}

/// Whether `test(from, to, changes_hands)` holds for any way from one hidden pile to another.
template <class Test>
bool any_hidden_way(const Ruleset& rules, Test test) {
  const auto fits = [&](Pile from, Pile to, bool owned) {
    const bool shared = rules.scope(from) != Scope::actor || rules.scope(to) != Scope::actor;
    return can_hide(rules, from) && can_hide(rules, to) && (owned || from != to) &&
           test(from, to, owned || shared);
  };
  for (const Move& move : rules.code.moves) {
    if (move.pick == Move::Pick::this_copy) continue;
    if (fits(move.from.pile, move.to.pile, move.from.owned || move.to.owned)) return true;
  }
  for (std::size_t index = 0; index < rules.piles.size(); ++index) {
    const auto& supply = rules.piles[index].refill_from;
    if (supply && fits(*supply, declared_pile(static_cast<int>(index)), false)) return true;
  }
  return false;
}

}  // namespace

Observation::Observation(const Ruleset& rules)
    : known_(rules),
      one_pool_(
          any_hidden_way(rules, [](Pile, Pile, bool changes_hands) { return changes_hands; })),
      moves_unseen_(
          std::any_of(rules.code.moves.begin(), rules.code.moves.end(), [&](const Move& move) {
            return move.pick != Move::Pick::this_copy && can_hide(rules, move.from.pile) &&
                   can_hide(rules, move.to.pile);
          })) {
  const Capacity& capacity = rules.plan.capacity;
  for (int index = 0; index < pile_count + static_cast<int>(rules.piles.size()); ++index) {
    const auto pile = static_cast<Pile>(index);
    const auto touches = [pile](Pile from, Pile to, bool) { return from == pile || to == pile; };
    apart_.push_back(is_declared(pile) && !any_hidden_way(rules, touches));
  }
  stretches_.reserve(capacity.slots * capacity.actor_piles + capacity.shared_piles);
  pool_.reserve(capacity.slots * capacity.actor_cards + capacity.shared_cards);
}

Observation::Observation(const Game& game, SideId side) : Observation(game.rules) {
  observe(game, side);
}

int Observation::pool_of(Spot spot) const {
  // Whoever is choosing from a pile has looked through it.
  const auto* choice = known_.top_if<ChoiceFrame>();
  const bool searched =
      choice != nullptr && choice->from == spot && known_.actor(choice->chooser).side == side_;
  const int pile = static_cast<int>(spot.pile);
  if (searched || apart_[pile]) return (pile + 1) * 256 + spot.owner;
  return one_pool_ ? 0 : spot.owner;
}

void Observation::find_stretches() {
  stretches_.clear();
  each_spot(known_, [&](Spot spot) {
    if (!can_hide(rules(), spot.pile)) return;
    // What shows of a pile is always at its front.
    const auto shows = [&](int index) { return (viewers(known_, spot, index) & eyes()) == eyes(); };
    const int first = shows(0) ? 1 : 0;
    const int size = static_cast<int>(cards_at(known_, spot).size()) - first;
    if (size <= 0 || shows(1)) return;
    const Stretch stretch{pool_of(spot), spot, first, size};
    const auto by_pool = [](const Stretch& a, const Stretch& b) { return a.pool < b.pool; };
    stretches_.insert(std::upper_bound(stretches_.begin(), stretches_.end(), stretch, by_pool),
                      stretch);
  });
}

/// Gathers each pool, lets `arrange` order it, and deals it back.
template <class Arrange>
void Observation::rearrange(Game& game, Arrange arrange) const {
  const auto cards_of = [&](const Stretch& stretch) {
    return cards_at(game, stretch.spot).subspan(stretch.first, stretch.size);
  };
  for (auto first = stretches_.begin(), last = first; first != stretches_.end();) {
    pool_.clear();
    for (; last != stretches_.end() && last->pool == first->pool; ++last) {
      const std::span<const Card> cards = cards_of(*last);
      pool_.insert(pool_.end(), cards.begin(), cards.end());
    }
    arrange(pool_);
    for (auto next = pool_.begin(); first != last; next += first->size, ++first) {
      std::copy_n(next, first->size, cards_of(*first).begin());
    }
  }
}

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

/// A waiting rule or a paused effect may be about a card that was drawn or moved out of sight.
/// What is forgotten depends only on where a card could have gone, never on which card it is.
void Observation::forget_cards_in_passing() {
  const auto hears_hidden_draw = [&](RuleId rule, const Context& context) {
    return rules().rules[rule].on == Trigger::draw &&
           (viewers(known_, {Pile::hand, context.subject}, 0) & eyes()) != eyes();
  };
  for (int index = 0; index < known_.queue_size; ++index) {
    auto& [rule, context] = known_.queued(index);
    if (hears_hidden_draw(rule, context)) context.card = Card::none;
  }
  for (const Frame& frame : known_.frames()) {
    if (!std::holds_alternative<EffectFrame>(frame)) continue;
    Run& run = known_.paused_run();
    const bool of_rule = run.origin.kind == Origin::Kind::rule;
    if (moves_unseen_ || (of_rule && hears_hidden_draw(run.origin.id, run.context))) {
      run.context.card = run.context.this_copy;
    }
  }
}

void Observation::observe(const Game& game, SideId side) {
  known_.restore(game);
  known_.seed = 0;
  side_ = side;
  find_stretches();
  rearrange(known_, [&](std::vector<Card>& pool) {
    std::sort(pool.begin(), pool.end(), [&](Card a, Card b) {
      return std::pair(known_.kind_of(a), a) < std::pair(known_.kind_of(b), b);
    });
  });
  deal_missions(known_, 0);
  forget_cards_in_passing();
  if (const Hooks* hooks = rules().plan.hooks) hooks->hide_secrets(known_);

  // Only the rester has seen which card a short rest would lose.
  auto* rest = known_.top_if<RestFrame>();
  if (rest != nullptr && known_.actor(rest->actor).side != side) {
    rest->at_stake = known_.cards(rest->actor, Pile::discard).front();
  }
}

void Observation::sample(Game& game, std::uint64_t seed) const {
  Generator generator(seed);
  game.restore(known_);
  game.seed = generator.next();
  rearrange(game, [&](std::vector<Card>& pool) {
    for (auto left = static_cast<std::uint32_t>(pool.size()); left > 1; --left) {
      std::swap(pool[left - 1], pool[generator.below(left)]);
    }
  });
  deal_missions(game, generator.next());
}

std::vector<CardId> Observation::contents(Spot spot) const {
  const auto is_spot = [&](const Stretch& stretch) { return stretch.spot == spot; };
  if (const auto own = std::find_if(stretches_.begin(), stretches_.end(), is_spot);
      own != stretches_.end()) {
    const auto shares_pool = [&](const Stretch& stretch) { return stretch.pool == own->pool; };
    if (std::count_if(stretches_.begin(), stretches_.end(), shares_pool) > 1) return {};
  }
  std::vector<CardId> kinds;
  for (const Card card : cards_at(known_, spot)) kinds.push_back(known_.kind_of(card));
  std::sort(kinds.begin(), kinds.end());
  return kinds;
}

}  // namespace attrition::engine
