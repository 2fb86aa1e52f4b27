#include "rules/mechanics/auras.hpp"

#include <array>
#include <bit>

#include "machine/evaluator.hpp"
#include "machine/listeners.hpp"
#include "rules/mechanics/keywords.hpp"
#include "rules/mechanics/units.hpp"
#include "rules/values.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {

namespace {

constexpr int max_hp_share = 3;
constexpr int penalty_share = 4;  ///< The part of `max_hp_share` that is below 0.

/// What the auras in play give to each actor, were they all read in the game as it stands.
class AuraShares {
 public:
  explicit AuraShares(Game& game)
      : game_(game),
        first_keyword_share_(game.rules.plan.cells.aura_value_count),
        count_(first_keyword_share_ + static_cast<int>(game.rules.keywords.size())) {
    for (int id = 0; const Keyword& keyword : game.rules.keywords)
      keywords_with_auras_ |= std::uint64_t{!keyword.auras.empty()} << id++;
  }

  void clear() { reached_ = 0; }

  void gather() {
    clear();
    const Ruleset& rules = game_.rules;
    for (const Slot bearer : game_.each_of(game_.living)) {
      const ActorId kind = game_.actor(bearer).kind;
      if (!game_.extras(bearer).is_silenced)
        add(rules.actors[kind].auras, bearer, Card::none, {Origin::Kind::actor, kind});
      for (std::uint64_t left = keywords_with_auras_; left != 0; left &= left - 1) {
        const auto id = static_cast<KeywordId>(std::countr_zero(left));
        if (keyword_number(game_, bearer, id) > 0)
          add(rules.keywords[id].auras, bearer, Card::none, {Origin::Kind::keyword, id});
      }
      if (holds(game_.units(), bearer)) continue;
      for (const Card card : cards_in_play(game_, bearer))
        add(game_.kind(card).auras, bearer, card, {Origin::Kind::card, game_.kind_of(card)});
    }
  }

  /// The living actors whose shares are not those in the state.
  [[nodiscard]] Slots differing() const {
    Slots slots = 0;
    for (const Slot slot : game_.each_of(game_.living)) {
      const Shares& shares = shares_of(slot);
      std::int32_t difference = 0;
      for (int share = 0; share < count_; ++share)
        difference |= stored(slot, share) ^ shares[share];
      if (difference != 0) slots |= only(slot);
    }
    return slots;
  }

  /// True if any has changed.
  bool store_stats_and_keywords() {
    bool has_changed = false;
    for (const Slot slot : game_.each_of(game_.living)) {
      for (int share = 0; share < count_; ++share) {
        if (share >= max_hp_share && share < first_keyword_share_) continue;
        const std::int32_t change = store(slot, share);
        has_changed |= change != 0;
        if (share >= first_keyword_share_)
          game_.numbers(slot)[game_.rules.plan.cells.keyword(share - first_keyword_share_)] +=
              change;
      }
    }
    return has_changed;
  }

  /// hp rises with a bonus, but not when a penalty ends. Otherwise it is only cut to the maximum.
  void store_max_hp() const {
    for (const Slot slot : game_.each_of(game_.living)) {
      const std::int32_t change = store(slot, max_hp_share);
      const std::int32_t rise =
          change - (game_.rules.plan.auras_lower_max_hp ? store(slot, penalty_share) : 0);
      if (change != 0) change_value(game_, slot, Value::max_hp, From::before, change);
      if (rise > 0) change_value(game_, slot, Value::hp, From::before, rise);
    }
  }

  /// The last aura that reached any of these.
  [[nodiscard]] Origin culprit(Slots slots) const { return last_giver_[game_.first_of(slots)]; }

 private:
  using Shares = std::array<std::int32_t, penalty_share + 1 + limits::keywords>;

  [[nodiscard]] const Shares& shares_of(Slot slot) const {
    static constexpr Shares none{};
    return holds(reached_, slot) ? shares_[slot] : none;
  }

  void add(const std::vector<Aura>& auras, Slot bearer, Card card, Origin origin) {
    for (const Aura& aura : auras) {
      Evaluator read(game_, Context::of(bearer));
      read.at.card = read.at.this_copy = card;
      const Slots reached = read(aura.to) & game_.living;
      game_.spend(std::popcount(reached));
      for (const Slot slot : game_.each_of(reached)) {
        read.at.target = slot;
        last_giver_[slot] = origin;
        if (read(aura.condition) == 0) continue;
        for (int share = 0; const Expr amount : aura.raises) raise(slot, share++, read(amount));
        if (game_.rules.plan.auras_lower_max_hp)
          raise(slot, penalty_share, std::min(0, read(aura.raises[max_hp_share])));
        for (const auto [id, number] : aura.keywords)
          raise(slot, first_keyword_share_ + id, number);
      }
    }
  }

  void raise(Slot slot, int share, std::int64_t amount) {
    if (!holds(reached_, slot)) std::fill_n(shares_[slot].begin(), count_, 0);
    reached_ |= only(slot);
    shares_[slot][share] = saturate(shares_[slot][share] + amount, limits::stored);
  }

  [[nodiscard]] std::int32_t& stored(Slot slot, int share) const {
    const CellPlan& cells = game_.rules.plan.cells;
    return game_.numbers(
        slot)[share < first_keyword_share_ ? cells.aura_value(share)
                                           : cells.aura_keyword(share - first_keyword_share_)];
  }

  /// Returns the change.
  [[nodiscard]] std::int32_t store(Slot slot, int share) const {
    return shares_of(slot)[share] - std::exchange(stored(slot, share), shares_of(slot)[share]);
  }

  Game& game_;
  int first_keyword_share_;
  int count_;
  std::uint64_t keywords_with_auras_ = 0;
  Slots reached_ = 0;  ///< Only their `shares_` are set.
  std::array<Shares, limits::actors_in_play> shares_;
  std::array<Origin, limits::actors_in_play> last_giver_{};
};

}  // namespace

[[gnu::noinline]] void work_out_auras(Game& game) {
  AuraShares shares(game);
  shares.gather();
  if (shares.differing() == 0) return;

  // Start from no auras at all, so that two which only sustain each other both end.
  shares.clear();
  shares.store_stats_and_keywords();
  const Origin cause = game.credited();
  game.credit({Origin::Kind::aura});
  for (int pass = 0; !game.over(); ++pass) {
    shares.gather();
    const Slots differing = shares.differing();
    if (differing == 0) break;
    if (pass == limits::aura_passes) {
      game.credit(shares.culprit(differing));
      game.finish(Word::runaway);
    }
    // A change of hp cannot be undone, so it waits until the rest holds still.
    if (!shares.store_stats_and_keywords()) shares.store_max_hp();
  }
  game.credit(cause);
  for (const Slot unit : game.each_of(game.units() & game.living)) wake_if_ready(game, unit);
}

}  // namespace attrition::engine
