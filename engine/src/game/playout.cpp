#include "game/playout.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "game/counted_hand.hpp"
#include "game/driver.hpp"
#include "game/legal.hpp"
#include "game/mechanics/draw.hpp"
#include "game/mechanics/mana.hpp"
#include "game/values.hpp"

namespace attrition::engine {
namespace {

/// A plain actor, with everything about it looked up.
struct Duellist {
  Duellist(Game& game, Slots one)
      : slot(static_cast<Slot>(std::countr_zero(one))),
        actor(game.actor(slot)),
        kind(game.kind(slot)),
        row(game.row(slot)) {
    for (const Card card : row[Pile::hand]) hand.add(card);
  }

  Slot slot;
  Actor& actor;
  const ActorKind& kind;
  Row row;
  CountedHand hand;
};

/// Two plain actors alone at the table, one of them in the middle of its turn. The only branch that
/// an action here leaves to chance is whether it is `end`.
class FlatDuel {
 public:
  explicit FlatDuel(Game& game) : game_(game), flat_(game.rules.plan.flat) {}

  static bool is_on(const Game& game) {
    const Slots others = game.living & ~game.acting;
    if (game.log != nullptr || !std::has_single_bit(game.acting) || !std::has_single_bit(others))
      return false;
    const Actor& self = game.actor(game.first_of(game.acting));
    const Actor& enemy = game.actor(game.first_of(others));
    const auto& plain = game.rules.plan.flat.plain_actors;
    return plain[self.kind] != 0 && plain[enemy.kind] != 0 && self.side != enemy.side &&
           game.top_if<TurnFrame>() != nullptr;
  }

  /// Takes actions until one needs the general machinery. False if the first did.
  bool play(Sides sides, Generator& shared_generator) {
    Duellist first(game_, game_.acting);
    Duellist second(game_, game_.living & ~game_.acting);
    TurnFrame& turn = *game_.top_if<TurnFrame>();
    const bool can_pass = flat_.quiet_turns && !turn.bonus &&
                          (sides & only_side(second.actor.side)) != 0 && is_in_step(first, second);
    const std::size_t kinds = game_.rules.cards.size();
    const std::uint32_t actions_before = game_.actions;

    Generator generator = shared_generator;
    Duellist* self = &first;
    Duellist* enemy = &second;
    while (!game_.unsettled && (self->hand.kinds() & ~flat_.cards) == 0 && is_far_from_limits()) {
      const KindList legal(playable(*self), kinds);
      const std::uint32_t choice = generator.below(legal.size() + 1);
      count_action(game_);
      if (choice < legal.size()) {
        play_card(*self, enemy->actor, legal[choice]);
      } else if (can_pass && game_.round < last_round_) {
        pass_turn(*self, *enemy, turn);
        std::swap(self, enemy);
      } else {
        game_.acting = 0;
        break;
      }
    }
    shared_generator = generator;
    play_on(game_);
    return game_.actions != actions_before;
  }

 private:
  /// Whether the two will simply take turns. No flat play can change that.
  [[nodiscard]] bool is_in_step(const Duellist& self, const Duellist& enemy) const {
    const auto is_regular = [](const Actor& actor) {
      return actor[Value::extra_turns] <= 0 && actor[Value::skips] <= 0;
    };
    const bool enemy_leads = game_.first_of(game_.living) == enemy.slot;
    return is_regular(self.actor) && is_regular(enemy.actor) && enemy_leads == (game_.waiting == 0);
  }

  [[nodiscard]] bool is_far_from_limits() const {
    return game_.round_actions + 1U < limits::actions_per_round &&
           game_.actions + 1 < limits::actions_per_game &&
           game_.work + limits::work_per_action < limits::work_per_game;
  }

  [[nodiscard]] CardMask playable(const Duellist& self) const {
    if (self.actor[Value::plays] >= self.kind.turn.max_plays.constant) return 0;
    const int mana = self.actor.has_mana ? self.actor[Value::mana] : FlatRules::dearest;
    return self.hand.kinds() & flat_.affordable[std::min(mana, FlatRules::dearest)];
  }

  void hit(Actor& victim, std::int32_t damage, std::int32_t pierce) {
    const std::int32_t absorbed = std::min(damage, victim[Value::armor]);
    victim[Value::armor] -= absorbed;
    store_hp(game_, victim, victim[Value::hp] - (damage - absorbed) - pierce, Word::damage);
  }

  void draw_cards(Duellist& self, std::int32_t count) {
    for (; count > 0; --count) {
      const int held = self.row.size(Pile::hand);
      if (self.row.size(Pile::deck) > 0 && held < self.kind.draw.hand_limit.constant) {
        ++game_.work;
        self.row.pass<Pile::deck, Pile::hand>();
      } else {
        draw(game_, self.slot, 1);
        if (self.row.size(Pile::hand) == held) continue;
      }
      self.hand.add(self.row[Pile::hand].back());
    }
  }

  void play_card(Duellist& self, Actor& enemy, Card card) {
    const FlatPlay& play = flat_.plays[static_cast<CardId>(card)];
    Actor& actor = self.actor;
    self.hand.remove(card);
    bring_to_front(self.row[Pile::hand].data(), card);
    self.row.pass<Pile::hand, Pile::playing>();
    actor[Value::mana] -= actor.has_mana ? play.cost : 0;
    ++actor[Value::plays];
    game_.work += play.work;

    hit(enemy, play.damage, play.pierce);
    hit(actor, play.own_damage, 0);
    actor[Value::armor] = std::min(actor[Value::armor] + play.armor, limits::stored);
    actor[Value::hp] = std::min(actor[Value::hp] + play.heal, actor[Value::max_hp]);
    draw_cards(self, play.draw);

    if (play.lost) {
      self.row.move(Pile::playing, 0, Pile::lost);
    } else {
      self.row.pass<Pile::playing, Pile::discard>();
    }
  }

  /// From `end` to the enemy's first action.
  void pass_turn(Duellist& self, Duellist& next, TurnFrame& turn) {
    ++self.actor[Value::turns];
    const std::uint32_t new_round = game_.waiting == 0 ? 1 : 0;
    game_.round += static_cast<std::int32_t>(new_round);
    game_.round_actions &= new_round - 1;
    game_.waiting = game_.turn * new_round;
    game_.turn = game_.acting = turn.members = game_.living ^ game_.turn;

    Actor& actor = next.actor;
    actor[Value::plays] = 0;
    if (actor.has_mana) {
      const ManaSettings& mana = next.kind.mana;
      actor.income = mana_income(mana.start.constant, mana.growth.constant, mana.max.constant,
                                 actor[Value::turns]);
      collect_income(actor, mana.carry);
    }
    if (draws_this_turn(actor, next.kind.draw)) draw_cards(next, next.kind.draw.per_turn.constant);
  }

  Game& game_;
  const FlatRules& flat_;
  std::int32_t last_round_ = std::min(game_.rules.end.rounds, game_.rules.end.max_rounds);
};

}  // namespace

bool play_at_random(Game& game, Sides sides, Generator& generator, std::vector<Action>& legal) {
  while (!game.over()) {
    if ((sides & only_side(game.actor(to_act(game)).side)) == 0) return true;
    if (FlatDuel::is_on(game) && FlatDuel(game).play(sides, generator)) continue;
    list_legal(game, legal);
    apply(game, legal[generator.below(static_cast<std::uint32_t>(legal.size()))]);
  }
  return false;
}

}  // namespace attrition::engine
