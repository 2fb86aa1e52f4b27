// One rule is left out, as too rare at random to move a statistic: a copy of `lamp_oil` is lost
// with its fifth plain play.

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "parts.hpp"
#include "yardsticks.hpp"

namespace attrition::bench {
namespace {

enum BrynCard : std::uint8_t { boat_hook, oar_sweep, brace, undertow };
enum OskCard : std::uint8_t { spark, lamp_oil, warm_hands, salvage };
enum MillCard : std::uint8_t { bite, coil, millstone, flood, open_the_sluice };

using HeroPile = Pile<4>;
using MillPile = Pile<5>;

template <class SomePile>
constexpr SomePile pile_of(std::initializer_list<int> cards) {
  SomePile pile;
  for (const int card : cards) pile.add(card);
  return pile;
}

constexpr auto bryn_cards = pile_of<HeroPile>(
    {boat_hook, boat_hook, boat_hook, oar_sweep, oar_sweep, brace, brace, undertow});
constexpr auto osk_cards =
    pile_of<HeroPile>({spark, spark, spark, lamp_oil, lamp_oil, warm_hands, warm_hands, salvage});
constexpr auto eel_cards = pile_of<MillPile>({bite, bite, coil});
constexpr auto miller_cards =
    pile_of<MillPile>({millstone, millstone, flood, flood, open_the_sluice});

struct Hero : Fighter {
  [[nodiscard]] bool alive() const { return hp > 0; }

  int max_hp;
  HeroPile hand, discard{}, lost{};
};

/// It plays its whole deck and then shuffles it, so each card can be drawn as it is played.
struct Monster : Fighter {
  bool is_miller = false;
  int skips = 0;
  MillPile deck{};
};

constexpr Monster eel{{7}};
constexpr Monster miller{{68}, true};

/// A card in one of its modes, with the index of its target among the living.
struct Play {
  int kind, target;
  bool burn;
};

/// For each kind, how many targets its plain play has, and how many its burn has.
using Targets = std::array<std::array<int, 2>, 4>;

class Game {
 public:
  explicit Game(Random& random) : random_(random) {
    for (const Monster& monster : {eel, eel, miller}) seats_[seated_++] = monster;
  }

  Result play() {
    int round = 0;
    while (!over()) {
      ++round;
      if (bryn_.alive()) hero_turn<true>(bryn_);
      if (osk_.alive() && !over()) hero_turn<false>(osk_);
      // An eel that is summoned now lies beyond this span, and first acts in the next round.
      for (Monster& monster : monsters()) {
        if (over()) break;
        monster_turn(monster);
      }
    }
    return {miller_fell_ ? Winner::first : Winner::second, cause_, round, actions_};
  }

 private:
  [[nodiscard]] bool over() const { return miller_fell_ || (!bryn_.alive() && !osk_.alive()); }
  std::span<Monster> monsters() { return std::span(seats_).first(seated_); }
  Hero& ally(int index) { return index == 0 && bryn_.alive() ? bryn_ : osk_; }

  int choose(int options) {
    ++actions_;
    return random_.below(options);
  }

  void move_chosen(int count, HeroPile& from, HeroPile& to) {
    for (count = std::min(count, from.size); count > 0; --count) {
      ++actions_;
      to.add(from.remove_chosen(random_));
    }
  }

  template <bool IsBryn>
  void hero_turn(Hero& hero) {
    for (int plays = 0; plays < 2;) {
      const bool must_rest = plays == 0 && hero.hand.size < 2;
      const int rests = plays == 0 && hero.discard.size >= 2 ? 2 : 0;
      if (must_rest && rests == 0) {
        hero.hp = 0;
        cause_ = Cause::exhaustion;
        return;
      }

      // The actions are numbered kind by kind, and then come the two rests.
      const Targets targets = targets_of<IsBryn>();
      const unsigned playable = must_rest ? 0 : hero.hand.kinds;
      std::array<int, 5> first{};
      for (int kind = 0; kind < 4; ++kind) {
        const int held = static_cast<int>(playable >> kind & 1);
        first[kind + 1] = first[kind] + held * (targets[kind][0] + targets[kind][1]);
      }
      const int action = choose(first[4] + rests);
      if (action < first[4]) {
        int kind = 0;
        for (int next = 1; next < 4; ++next) kind += action >= first[next] ? 1 : 0;
        const int index = action - first[kind];
        const bool burn = index >= targets[kind][0];
        const Play play{hero.hand.remove(kind), burn ? index - targets[kind][0] : index, burn};
        IsBryn ? play_as_bryn(play) : play_as_osk(play);
        if (miller_fell_) return;
        // After the second play, `end` is the only action.
        actions_ += plays++;
      } else if (action == first[4]) {
        rest_short(hero);
        if (!hero.alive()) return;
      } else {
        rest_long(hero);
        break;
      }
    }
    if (!IsBryn) burn_oil();
  }

  template <bool IsBryn>
  [[nodiscard]] Targets targets_of() const {
    const int enemies = seated_;
    const int allies = (IsBryn ? osk_ : bryn_).alive() ? 2 : 1;
    if (IsBryn) return {{{enemies, enemies}, {1, 1}, {allies, 1}, {enemies, enemies}}};
    return {{{enemies, enemies}, {enemies, 1}, {allies, 1}, {1, allies}}};
  }

  void play_as_bryn(Play play) {
    const auto [kind, target, burn] = play;
    (burn ? bryn_.lost : bryn_.discard).add(kind);
    if (kind == boat_hook || kind == undertow) {
      Monster& monster = seats_[target];
      monster.take(kind == boat_hook ? (burn ? 7 : 3) : (burn ? 3 : 2));
      monster.skips += kind == undertow && burn ? 1 : 0;
      if (monster.hp <= 0) remove_fallen();
    } else if (kind == oar_sweep) {
      for (Monster& monster : monsters()) monster.take(burn ? 4 : 1);
      remove_fallen();
    } else if (burn) {
      bryn_.armor += 4;
      osk_.armor += 4;
    } else {
      ally(target).armor += 2;
    }
  }

  void play_as_osk(Play play) {
    const auto [kind, target, burn] = play;
    if (kind == spark) {
      seats_[target].take(burn ? 4 + osk_.lost.size : 2);
      if (seats_[target].hp <= 0) remove_fallen();
    } else if (kind == lamp_oil && burn) {
      oil_charges_[oil_charges_[0] == 0 ? 0 : 1] = 5;
      return;
    } else if (kind == lamp_oil) {
      if ((seats_[target].hp -= 2) <= 0) remove_fallen();
    } else if (kind == warm_hands && burn) {
      if (bryn_.alive()) bryn_.heal(5, bryn_.max_hp);
      osk_.heal(5, osk_.max_hp);
    } else if (kind == warm_hands) {
      ally(target).heal(2, ally(target).max_hp);
    } else if (burn) {
      move_chosen(2, ally(target).lost, ally(target).hand);
    } else {
      move_chosen(1, osk_.discard, osk_.hand);
    }
    (burn ? osk_.lost : osk_.discard).add(kind);
  }

  void burn_oil() {
    int hit = 0;
    for (int& charges : oil_charges_) {
      if (charges == 0) continue;
      ++hit;
      if (--charges == 0) osk_.lost.add(lamp_oil);
    }
    if (hit == 0) return;
    for (Monster& monster : monsters()) monster.hp -= hit;
    remove_fallen();
  }

  /// A random player's redraw loses any discard as often as its `accept` does, so one draw serves.
  void rest_short(Hero& hero) {
    hero.lost.add(hero.discard.remove_random(random_));
    hero.hp -= choose(2);
    cause_ = Cause::damage;
    take_up_discards(hero);
  }

  void rest_long(Hero& hero) {
    move_chosen(1, hero.discard, hero.lost);
    hero.heal(3, hero.max_hp);
    take_up_discards(hero);
  }

  static void take_up_discards(Hero& hero) {
    hero.hand.add_all(hero.discard);
    hero.discard = {};
  }

  void remove_fallen() {
    int kept = 0;
    for (const Monster& monster : monsters()) {
      if (monster.hp > 0) {
        seats_[kept++] = monster;
      } else if (monster.is_miller) {
        miller_fell_ = true;
        cause_ = Cause::damage;
      }
    }
    seated_ = kept;
  }

  void monster_turn(Monster& monster) {
    if (monster.skips > 0) {
      --monster.skips;
      return;
    }
    if (monster.deck.size == 0) monster.deck = monster.is_miller ? miller_cards : eel_cards;
    // A fallen hero has 0 hp or less, and Bryn, in the earlier seat, is picked when they are level.
    switch (monster.deck.remove_random(random_)) {
      case bite:
        hit(bryn_.alive() && (bryn_.hp <= osk_.hp || !osk_.alive()) ? bryn_ : osk_, 2);
        break;
      case coil: monster.armor += 2; break;
      case millstone: hit(bryn_.hp >= osk_.hp ? bryn_ : osk_, 5); break;
      case flood:
        if (bryn_.alive()) hit(bryn_, 2);
        if (osk_.alive()) hit(osk_, 2);
        break;
      default: seats_[seated_++] = eel;
    }
    // Its play and its `end` are both forced.
    actions_ += over() ? 1 : 2;
  }

  void hit(Hero& hero, int damage) {
    damage = hero.absorb(damage);
    if (damage == 0) return;
    const int from_hand = hero.hand.size >= 1 ? 1 : 0;
    const int negations = from_hand + (hero.discard.size >= 2 ? 1 : 0);
    const int answer = negations > 0 ? choose(negations + 1) : 0;
    if (answer == 0) {
      hero.hp -= damage;
      cause_ = Cause::damage;
    } else if (answer == from_hand) {
      move_chosen(1, hero.hand, hero.lost);
    } else {
      move_chosen(2, hero.discard, hero.lost);
    }
  }

  Random& random_;
  Hero bryn_{{14}, 14, bryn_cards};
  Hero osk_{{10}, 10, osk_cards};
  /// The living monsters. The heroes' cards last under 40 rounds, and an eel comes one in five.
  std::array<Monster, 12> seats_;
  int seated_ = 0;
  std::array<int, 2> oil_charges_{};
  int actions_ = 0;
  bool miller_fell_ = false;
  Cause cause_ = Cause::damage;  ///< Of the latest harm, so at the end, of the last to fall.
};

}  // namespace

Totals play_lost_cards(std::uint64_t games) {
  Random random;
  Totals totals;
  while (totals.games < games) totals.add(Game(random).play());
  return totals;
}

}  // namespace attrition::bench
