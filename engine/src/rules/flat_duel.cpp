#include "rules/flat_duel.hpp"

#include <algorithm>
#include <utility>

#include "rules/counted_hand.hpp"
#include "rules/driver.hpp"
#include "rules/heralds.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/mana.hpp"
#include "rules/values.hpp"

namespace attrition::engine {
namespace {

/// A plain actor, with everything about it looked up.
template <class AnyHerald>
struct PlainActor {
  PlainActor(Game& game, Slots one)
      : slot(game.first_of(one)),
        actor(game.actor(slot)),
        kind(game.kind(slot)),
        deck(*game.rules.plan.flat.decks[actor.kind]),
        row(game.row(slot)),
        herald(game, slot, game.first_of(game.living & ~one)) {
    for (const Card card : row[Pile::hand]) count_in(card);
  }

  void count_in(Card card) { hand.add(deck.numbers[static_cast<CardId>(card)]); }
  [[nodiscard]] bool holds_only_flat_cards() const { return hand.kinds() >> FlatDeck::other == 0; }

  Slot slot;
  Actor& actor;
  const ActorKind& kind;
  const FlatDeck& deck;
  Row row;
  CountedHand hand;
  AnyHerald herald;
};

/// Two plain actors alone at the table, one of them in the middle of its turn. The only branch that
/// an action here leaves to chance is whether it is `end`.
template <class AnyHerald>
class FlatDuel {
 public:
  using Duellist = PlainActor<AnyHerald>;

  explicit FlatDuel(Game& game) : game_(game) {}

  bool play(Sides sides, Generator& shared_generator) {
    Duellist first(game_, game_.acting);
    Duellist second(game_, game_.living & ~game_.acting);
    TurnFrame& turn = *game_.top_if<TurnFrame>();
    const bool can_pass = game_.rules.plan.flat.quiet_turns && !turn.bonus &&
                          (sides & only_side(second.actor.side)) != 0 && is_in_step(first, second);
    const std::size_t kinds = std::max(first.deck.plays.size(), second.deck.plays.size());
    const std::uint32_t actions_before = game_.actions;

    // No flat action can run away, but the general machinery may have to finish the last.
    std::uint32_t work_before = game_.work;
    game_.work_limit = limits::work_per_game;

    Generator generator = shared_generator;
    Duellist* self = &first;
    Duellist* enemy = &second;
    for (int left = safe_actions(); left > 0 && !game_.unsettled && self->holds_only_flat_cards();
         --left) {
      const KindList legal(playable(*self), kinds);
      const std::uint32_t choice = generator.below(legal.size() + 1);
      self->herald.offer(legal.size() + 1);
      ++game_.actions;
      ++game_.round_actions;
      work_before = game_.work;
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
    allow_work(game_, work_before);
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

  /// How many can be taken with no thought for the safety caps.
  [[nodiscard]] int safe_actions() const {
    const auto room = [](std::int64_t limit, std::int64_t used) {
      return static_cast<int>(limit - used);
    };
    return std::min({room(limits::actions_per_round, game_.round_actions),
                     room(limits::actions_per_game, game_.actions),
                     room(limits::work_per_game, game_.work) /
                         static_cast<int>(limits::work_per_action)}) -
           1;
  }

  [[nodiscard]] CardMask playable(const Duellist& self) const {
    if (self.actor[Value::plays] >= self.kind.turn.max_plays.constant) return 0;
    const int mana = self.actor.has_mana ? self.actor[Value::mana] : FlatDeck::dearest;
    return self.hand.kinds() & self.deck.affordable[std::min(mana, FlatDeck::dearest)];
  }

  void hit(Actor& victim, std::int32_t damage, std::int32_t pierce) {
    const std::int32_t absorbed = std::min(damage, victim[Value::armor]);
    victim[Value::armor] -= absorbed;
    store_hp(game_, victim, victim[Value::hp] - (damage - absorbed) - pierce, Word::damage);
  }

  [[gnu::always_inline]] void draw_cards(Duellist& self, std::int32_t count) {
    Row& row = self.row;
    for (; count > 0; --count) {
      const int held = row.size(Pile::hand);
      if (row.size(Pile::deck) > 0 && held < self.kind.draw.hand_limit.constant) {
        ++game_.work;
        self.herald.draw(row[Pile::deck].front());
        row.pass<Pile::deck, Pile::hand>();
      } else {
        draw(game_, self.slot, 1);
        if (row.size(Pile::hand) == held) continue;
      }
      self.count_in(row[Pile::hand].back());
    }
  }

  void play_card(Duellist& self, Actor& enemy, unsigned number) {
    const FlatPlay& play = self.deck.plays[number];
    Actor& actor = self.actor;
    Row& row = self.row;
    const std::int32_t price = actor.has_mana ? play.cost : 0;
    self.herald.play(play, price);
    self.hand.remove(number);
    bring_to_front(row[Pile::hand].data(), Card{play.card});
    row.pass<Pile::hand, Pile::playing>();
    actor[Value::mana] -= price;
    ++actor[Value::plays];
    game_.work += play.work;

    hit(enemy, play.damage, play.pierce);
    if (play.own_damage > 0) [[unlikely]]
      hit(actor, play.own_damage, 0);
    actor[Value::armor] = std::min(actor[Value::armor] + play.armor, limits::stored);
    actor[Value::hp] = std::min(actor[Value::hp] + play.heal, actor[Value::max_hp]);
    draw_cards(self, play.draw);

    if (play.lost) {
      row.move(Pile::playing, 0, Pile::lost);
    } else {
      row.pass<Pile::playing, Pile::discard>();
    }
    self.herald.put_away(play.card, play.lost ? Pile::lost : Pile::discard);
  }

  /// From `end` to the enemy's first action.
  void pass_turn(Duellist& self, Duellist& next, TurnFrame& turn) {
    ++self.actor[Value::turns];
    const std::uint32_t new_round = game_.waiting == 0 ? 1 : 0;
    game_.round += static_cast<std::int32_t>(new_round);
    game_.round_actions &= new_round - 1;
    game_.waiting = game_.turn * new_round;
    game_.turn = game_.acting = turn.members = game_.living ^ game_.turn;
    if (new_round != 0) next.herald.round();

    Actor& actor = next.actor;
    actor[Value::plays] = 0;
    if (actor.has_mana) {
      const ManaSettings& mana = next.kind.mana;
      actor.income = mana_income(mana.start.constant, mana.growth.constant, mana.max.constant,
                                 actor[Value::turns]);
      collect_income(actor, mana.carry);
    }
    next.herald.turn(actor[Value::mana]);
    if (draws_this_turn(actor, next.kind.draw)) draw_cards(next, next.kind.draw.per_turn.constant);
  }

  Game& game_;
  std::int32_t last_round_ = std::min(game_.rules.end.rounds, game_.rules.end.max_rounds);
};

/// std::has_single_bit counts the bits, which is a library call where the target has no popcount.
bool is_one(Slots slots) { return slots != 0 && (slots & (slots - 1)) == 0; }

bool is_flat_duel(const Game& game) {
  const Slots others = game.living & ~game.acting;
  if (!is_one(game.acting) || !is_one(others) || game.top_if<TurnFrame>() == nullptr) return false;
  const Actor& self = game.actor(game.first_of(game.acting));
  const Actor& enemy = game.actor(game.first_of(others));
  const auto& decks = game.rules.plan.flat.decks;
  return decks[self.kind] && decks[enemy.kind] && self.side != enemy.side;
}

}  // namespace

bool play_flat_duel(Game& game, Sides sides, Generator& generator) {
  if (!is_flat_duel(game)) return false;
  if (game.log == nullptr) return FlatDuel<SilentHerald>(game).play(sides, generator);
  const EventSinks* sinks = game.log->sinks;
  return sinks != nullptr && (sinks->wanted & Herald::untold) == 0 &&
         FlatDuel<Herald>(game).play(sides, generator);
}

}  // namespace attrition::engine
