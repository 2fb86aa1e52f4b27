#include "observe/observation.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "document/algorithms.hpp"
#include "rules/mechanics/face_down.hpp"
#include "ruleset/hidden_piles.hpp"
#include "ruleset/sorting.hpp"
#include "ruleset/words.hpp"
#include "state/hooks.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

/// Drops the waiting rules of the face-down cards that `viewing_sides` cannot see, which would tell
/// what they are. So in a sample such a card does not answer an event that has already fired.
void drop_rules_of_face_down(Game& game, Sides viewing_sides) {
  const auto is_secret = [&](Slot holder, Card card) {
    return is_face_down(game, card) &&
           ((game.copy_of(card)->known_to | only_side(game.actor(holder).side)) & viewing_sides) !=
               viewing_sides;
  };
  std::uint16_t kept = 0;
  for (int index = 0; index < game.queue_size; ++index) {
    const WaitingRule waiting = game.queued(index);
    if (is_secret(waiting.context.self, waiting.context.this_copy)) {
      game.rules_waiting -= game.rules.plan.rules[waiting.rule].batch;
    } else {
      game.queued(kept++) = waiting;
    }
  }
  game.queue_size = kept;

  const std::span<Frame> frames = game.frames();
  const auto end = std::remove_if(frames.begin(), frames.end(), [&](const Frame& frame) {
    const auto* rule = std::get_if<RuleFrame>(&frame);
    return rule != nullptr && is_secret(rule->self, rule->copy);
  });
  game.depth = static_cast<std::uint16_t>(end - frames.begin());
}

bool reads_hidden(const Ruleset& rules, const Term& term) {
  const WordRow& row = row_of(term.op);
  const bool looks_at_cards = row.takes(Operand::pile) && row.takes(Operand::left);
  return row.reads.has(Fact::room) || (looks_at_cards && can_hide(rules, term.pile));
}

}  // namespace

Observation::Observation(const Ruleset& rules)
    : known_(rules),
      moves_unseen_(rules.code.uses(Verb::each_card) ||
                    any_of(rules.code.moves,
                           [&](const Move& move) {
                             return move.pick != Move::Pick::this_copy &&
                                    can_hide(rules, move.from.pile) &&
                                    can_hide(rules, move.to.pile);
                           })),
      reads_hidden_(
          rules.plan.has_face_down ||
          any_of(rules.code.terms, [&](const Term& term) { return reads_hidden(rules, term); })),
      kind_counts_(rules.cards.size()) {
  const Capacity& capacity = rules.plan.capacity;
  for (int index = 0; index < rules.total_piles(); ++index) {
    const auto pile = static_cast<Pile>(index);
    const auto touches = [pile](Pile from, Pile to, bool) { return from == pile || to == pile; };
    if (can_hide(rules, pile) || (rules.plan.has_face_down && can_lie_face_down(pile)))
      hiding_piles_.push_back({pile, is_declared(pile) && !any_hidden_way(rules, touches)});
  }
  const bool hides_single_cards = rules.plan.remembers_looks || rules.plan.has_face_down;
  stretches_.reserve(capacity.slots * capacity.actor_piles + capacity.shared_piles +
                     (hides_single_cards ? 256 : 0));
  earlier_stretches_.reserve(stretches_.capacity());
  pool_sizes_.reserve(stretches_.capacity());
  hidden_.resize(capacity.slots * capacity.actor_cards + capacity.shared_cards);
  scratch_.resize(hidden_.size());
}

Observation::Observation(const Game& game, SideId side) : Observation(game.rules) {
  observe(game, side);
}

int Observation::pool_of(Spot spot, bool apart) const {
  // Whoever is choosing from a pile has looked through it.
  const auto* choice = known_.top_if<ChoiceFrame>();
  const bool searched = choice != nullptr && choice->from == spot &&
                        choice->size == ChoiceFrame::whole_pile &&
                        known_.actor(choice->chooser).side == side_;
  if (searched || apart) return (static_cast<int>(spot.pile) + 1) * 256 + spot.owner;
  return rules().plan.passes_unseen ? 0 : spot.owner;
}

inline void Observation::add_stretch(const Stretch& stretch) {
  stretches_.push_back(stretch);
  auto place = stretches_.end() - 1;
  for (; place != stretches_.begin() && place[-1].pool > stretch.pool; --place) *place = place[-1];
  *place = stretch;
}

inline void Observation::add_stretches(Spot spot, int size, bool apart) {
  const auto shows = [&](int index) {
    return (viewers(known_, spot, index) & viewing_sides()) == viewing_sides();
  };
  if (!rules().plan.remembers_looks && !rules().plan.has_face_down) {
    // What shows of a pile is all of it, or its front card, or nothing.
    const int first = shows(0) ? 1 : 0;
    if (first == 0 || (size > 1 && !shows(1)))
      add_stretch({pool_of(spot, apart), spot, first, size - first});
    return;
  }
  for (int first = 0, end = 0; first < size; first = end + 1) {
    for (end = first; end < size && !shows(end);) ++end;
    if (end > first) add_stretch({pool_of(spot, apart), spot, first, end - first});
  }
}

void Observation::find_stretches() {
  const Game& game = known_;
  stretches_.clear();
  for (const auto [pile, apart] : hiding_piles_) {
    const PilePlan plan = rules().plan[pile];
    for (int owner = 0, owners = owners_in(game, plan.scope); owner < owners; ++owner) {
      const Spot spot{pile, static_cast<std::uint8_t>(owner)};
      const int size = plan.scope == Scope::actor ? game.count(spot.owner, Pile{plan.place})
                                                  : static_cast<int>(cards_at(game, spot).size());
      if (size > 0) add_stretches(spot, size, apart);
    }
  }
}

/// Whether `game` has the same cards in each stretch as the game that was last observed.
bool Observation::has_same_stretches(const Game& game) const {
  const auto is_same = [&](const Stretch& stretch) {
    const std::span<const Card> now = cards_at(game, stretch.spot);
    const std::span<const Card> then = cards_at(known_, stretch.spot);
    return now.size() == then.size() && std::memcmp(now.data(), then.data(), now.size_bytes()) == 0;
  };
  return game.slots_used == known_.slots_used && all_of(stretches_, is_same) &&
         game.keeps_copies_of(known_);
}

void Observation::gather_pools() {
  pool_sizes_.clear();
  uncertain_ = 0;
  Card* sorted = hidden_.data();
  for (auto stretch = stretches_.begin(); stretch != stretches_.end();) {
    const auto first = stretch;
    Card* end = scratch_.data();
    Slots owners = 0;
    for (const int pool = stretch->pool; stretch != stretches_.end() && stretch->pool == pool;
         ++stretch) {
      const std::span<const Card> cards = cards_at(std::as_const(known_), stretch->spot);
      end = std::copy_n(cards.begin() + stretch->first, stretch->size, end);
      owners |= only(owner_of(known_, stretch->spot));
    }
    if (stretch - first > 1) uncertain_ |= owners;
    const std::span<const Card> cards(scratch_.data(), end);
    sort_by_kind(cards, sorted);
    sorted += cards.size();
    pool_sizes_.push_back(static_cast<std::uint16_t>(cards.size()));
  }
  hidden_count_ = sorted - hidden_.data();
}

/// A counting sort, which has no branches to mispredict. Copies of one kind go by their numbers.
void Observation::sort_by_kind(std::span<const Card> cards, Card* sorted) {
  std::array<std::uint64_t, (limits::card_kinds + 63) / 64> present;
  const std::size_t words = (kind_counts_.size() + 63) / 64;
  std::fill_n(present.begin(), words, 0);
  for (const Card card : cards) {
    const CardId kind = known_.kind_of(card);
    ++kind_counts_[kind];
    present[kind / 64] |= std::uint64_t{1} << kind % 64;
  }

  std::array<std::uint16_t, limits::card_kinds> next_place;
  std::uint16_t passed = 0;
  for (std::size_t word = 0; word < words; ++word) {
    for (std::uint64_t bits = present[word]; bits != 0; bits &= bits - 1) {
      const std::size_t kind = 64 * word + std::countr_zero(bits);
      next_place[kind] = passed;
      passed += std::exchange(kind_counts_[kind], 0);
    }
  }
  for (const Card card : cards) sorted[next_place[known_.kind_of(card)]++] = card;

  if (known_.copies_used == 0) return;
  for (Card* next = sorted + 1; next < sorted + cards.size(); ++next) {
    for (Card* at = next;
         at != sorted && at[-1] > *at && known_.kind_of(at[-1]) == known_.kind_of(*at); --at)
      std::swap(at[-1], *at);
  }
}

/// False for a card without a record, which cannot be told from other copies.
bool Observation::is_in_sight(Card card) const {
  const auto place = known_.copy_of(card) != nullptr ? where_is(known_, card) : std::nullopt;
  return place && (viewers(known_, place->spot, place->index) & viewing_sides()) == viewing_sides();
}

/// A waiting rule or a paused effect may be about a card that was drawn or moved out of sight.
/// What is forgotten depends only on where a card could have gone, never on which card it is.
void Observation::forget_cards_in_passing() {
  const auto hears_hidden_draw = [&](RuleId rule, const Context& context) {
    return rules().rules[rule].on == Trigger::draw &&
           (viewers(known_, {Pile::hand, context.subject}, 0) & viewing_sides()) != viewing_sides();
  };
  for (int index = 0; index < known_.queue_size; ++index) {
    auto& [rule, context] = known_.queued(index);
    if (hears_hidden_draw(rule, context)) context.card = Card::none;
  }
  for (int below = 0; below < known_.runs_paused; ++below) {
    Run& run = known_.paused_run(below);
    const bool of_rule = run.origin.kind == Origin::Kind::rule;
    if (moves_unseen_ || (of_rule && hears_hidden_draw(run.origin.id, run.context))) {
      if (!is_in_sight(run.context.card)) run.context.card = run.context.this_copy;
    }
  }
}

void Observation::observe(const Game& game, SideId side) {
  // Most plays disturb no hidden card, which leaves the pools sorted from the time before.
  const bool is_undisturbed = side == side_ && has_same_stretches(game);
  known_.restore(game);
  known_.seed = 0;
  side_ = side;
  stretches_.swap(earlier_stretches_);
  find_stretches();
  if (!is_undisturbed || stretches_ != earlier_stretches_) gather_pools();
  if (rules().plan.has_face_down) drop_rules_of_face_down(known_, viewing_sides());
  // Which of the hidden cards others have looked at is hidden too.
  for (const Card card : std::span(hidden_).first(rules().plan.remembers_looks ? hidden_count_ : 0))
    known_.copy_of(card)->known_to = 0;
  deal_missions(known_, 0);
  forget_cards_in_passing();
  if (const Hooks* hooks = rules().plan.hooks) hooks->hide_secrets(known_);

  // Only the rester has seen which card a short rest would lose.
  auto* rest = known_.top_if<RestFrame>();
  if (rest != nullptr && known_.actor(rest->actor).side != side) {
    rest->at_stake = known_.cards(rest->actor, Pile::discard).front();
  }
}

std::vector<CardId> Observation::contents(Spot spot) const {
  const auto is_spot = [&](const Stretch& stretch) { return stretch.spot == spot; };
  if (const auto own = std::find_if(stretches_.begin(), stretches_.end(), is_spot);
      own != stretches_.end()) {
    const auto shares_pool = [&](const Stretch& stretch) {
      return stretch.pool == own->pool && stretch.spot != spot;
    };
    if (any_of(stretches_, shares_pool)) return {};
  }
  std::vector<CardId> kinds;
  for (const Card card : cards_at(known_, spot)) kinds.push_back(known_.kind_of(card));
  sort_range(kinds.begin(), kinds.end());
  return kinds;
}

}  // namespace attrition::engine
