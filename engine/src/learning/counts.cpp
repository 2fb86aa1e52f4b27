#include "learning/counts.hpp"

#include <numeric>
#include "machine/evaluator.hpp"
#include "rules/legal_plays.hpp"
#include "rules/menu.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {

namespace {

constexpr int most_card_counts = 500'000;

/// By CardId: whether it can join an actor's cards in the course of a game.
std::vector<bool> cards_to_be_gained(const Ruleset& rules) {
  std::vector<bool> is_gained(rules.cards.size());
  for (const DeclaredPile& pile : rules.piles) {
    for (const CardId card : pile.cards) is_gained[card] = true;
  }
  for (const Statement& statement : rules.code.statements) {
    if (statement.verb == Verb::create) is_gained[statement.id] = true;
  }
  return is_gained;
}

}  // namespace

Counts::Counts(const Ruleset& rules) : rules_(rules), like_seats_(rules) {
  const Plan& plan = rules.plan;
  const Capacity& capacity = plan.capacity;
  const int sides = static_cast<int>(rules.sides.size());
  for (int side = 0; side < sides; ++side) {
    for (const ActorId kind : rules.sides[side].actors)
      seated_.push_back(&plan.roles[kind * sides + side]);
  }
  tracks_ = capacity.actor_tracks;
  own_tracks_ = static_cast<int>(plan[Scope::actor].tracks.size());
  piles_ = capacity.actor_piles;
  shared_piles_ = capacity.shared_piles;
  shared_cells_ = capacity.shared_tracks;
  shared_cards_ = capacity.shared_cards > 0;
  const std::vector<bool> is_gained = cards_to_be_gained(rules);
  counts_owned_ = std::find(is_gained.begin(), is_gained.end(), true) != is_gained.end();

  is_open_.resize(piles_);
  shared_is_open_.resize(shared_piles_);
  for (int index = 0; const DeclaredPile& pile : rules.piles) {
    const int place = plan[declared_pile(index++)].place;
    auto& is_open = pile.scope == Scope::actor ? is_open_ : shared_is_open_;
    std::fill_n(is_open.begin() + place, pile.scope == Scope::side ? sides : 1,
                pile.hidden == DeclaredPile::Hidden::no);
  }

  const int groups = static_cast<int>(seated_.size()) + sides;
  kind_count_ =
      std::clamp<int>(rules.cards.size(), 1, most_card_counts / (groups * (2 * piles_ + 1)));
  for (std::size_t id = 0; id < rules.cards.size(); ++id) kinds_.push_back(id % kind_count_);

  uses_ = first_number + tracks_ + value_count;
  sizes_ = uses_ + static_cast<int>(rules.abilities.size());
  cards_ = sizes_ + piles_;
  tops_ = cards_ + piles_ * kind_count_;
  owned_ = tops_ + piles_ * kind_count_;
  group_size_ = owned_ + kind_count_;
  groups_ = std::tuple_size_v<Readings>;
  summoned_ = groups_ + groups * group_size_;
  shared_ = summoned_ + static_cast<int>(plan.roles.size()) * kind_size;
  size_ = shared_ + shared_cells_ + shared_piles_ * (1 + 2 * kind_count_);
}

std::vector<int> Counts::seen_by(SideId viewer) const {
  std::vector<int> seen(size_);
  std::iota(seen.begin(), seen.end(), 0);
  const Plan& plan = rules_.plan;
  const int sides = static_cast<int>(rules_.sides.size());
  const auto first_seat_of = [&](SideId side) {
    int seat = 0;
    for (SideId earlier = 0; earlier < side; ++earlier)
      seat += static_cast<int>(rules_.sides[earlier].actors.size());
    return seat;
  };
  for (SideId side = 0; side < sides; ++side) {
    const SideId other = like_seats_.seen_by(viewer, side);
    const auto renumber = [&](int from, int to, int count) {
      std::iota(seen.begin() + from, seen.begin() + from + count, to);
    };
    // For a block of counts that is repeated for each side.
    const auto renumber_block = [&](int first, int size) {
      renumber(first + side * size, first + other * size, size);
    };
    renumber_block(first_score, 1);
    renumber(groups_ + first_seat_of(side) * group_size_,
             groups_ + first_seat_of(other) * group_size_,
             static_cast<int>(rules_.sides[side].actors.size()) * group_size_);
    renumber_block(groups_ + static_cast<int>(seated_.size()) * group_size_, group_size_);
    for (int kind = 0; kind < std::ssize(rules_.actors); ++kind)
      renumber_block(summoned_ + kind * sides * kind_size, kind_size);
    for (const Value track : plan[Scope::side].tracks)
      renumber_block(shared_ + plan[track].place, 1);
    const int pile_size = 1 + 2 * kind_count_;
    for (const Pile pile : plan[Scope::side].piles)
      renumber_block(shared_ + shared_cells_ + plan[pile].place * pile_size, pile_size);
  }
  return seen;
}

std::vector<int> Counts::likely_ones() const {
  std::vector<int> likely(shared_cells_);
  std::iota(likely.begin(), likely.end(), shared_);
  const std::vector<bool> is_gained = cards_to_be_gained(rules_);
  for (int seat = 0; seat < std::ssize(seated_); ++seat) {
    const int group = groups_ + seat * group_size_;
    for (int track = 0; track < own_tracks_; ++track)
      likely.push_back(group + first_number + tracks_ - 1 - track);
    for (std::size_t card = 0; card < is_gained.size(); ++card) {
      if (!is_gained[card]) continue;
      likely.push_back(group + owned_ + kinds_[card]);
      likely.push_back(group + cards_ + static_cast<int>(Pile::hand) * kind_count_ + kinds_[card]);
    }
  }
  return likely;
}

int Counts::read(const Game& game, SideId side, bool has_ended, Readings& readings) const {
  const Slots own = game.living_of(side);
  const Slots acting_holders = game.acting & own & ~game.units();
  readings[ended] = has_ended;
  readings[round] = game.round;
  readings[own_turn] = (game.turn & own) != 0;
  readings[place_among_like_seats] = like_seats_.place_of(side);
  readings[playable] = 0;
  if (acting_holders != 0 && !has_ended) {
    std::vector<Action> unused;
    Menu menu(game, unused);
    offer_cards(game, game.first_of(acting_holders), menu);
    readings[playable] = static_cast<std::int32_t>(menu.size());
  }
  const std::optional<Expr>& aim = rules_.sides[side].goal;
  if (!rules_.plan.capacity.extras && !aim && rules_.missions.empty() && rules_.end.scores.empty())
    return boosts;

  readings[boosts] = static_cast<std::int32_t>(game.boosts().size());
  readings[delays] = game.delay_count();
  readings[goal] = aim && own != 0 ? engine::read(game, *aim, game.first_of(own)) : 0;
  readings[mission] = game.side(side).mission;
  if (rules_.end.scores.empty()) return first_score;

  // Its own score, and its lead over each other side.
  std::array<std::int64_t, limits::sides> scores{};
  for (const Slot slot : game.each_of(game.living))
    scores[game.actor(slot).side] += engine::read(game, rules_.end.scores.front().measure, slot);
  for (SideId other = 0; other < game.side_count(); ++other)
    readings[first_score + other] =
        saturate(scores[side] - (other != side ? scores[other] : 0), limits::stored);
  return first_score + game.side_count();
}

}  // namespace attrition::engine
