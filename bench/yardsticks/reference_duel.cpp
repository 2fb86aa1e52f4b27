#include <array>

#include "duel.hpp"

namespace attrition::bench {
namespace {

struct Card {
  int copies, cost, damage, own_damage, armor, heal, draw;
};

struct Rules {
  static constexpr std::array<Card, 8> cards{{
      {6, 1, 1, 0, 0, 0, 0},  // jab
      {5, 2, 3, 0, 0, 0, 0},  // strike
      {2, 5, 7, 0, 0, 0, 0},  // blast
      {5, 2, 0, 0, 3, 0, 0},  // guard
      {4, 3, 0, 0, 0, 4, 0},  // mend
      {4, 3, 0, 0, 0, 0, 2},  // insight
      {2, 4, 2, 0, 0, 2, 0},  // drain
      {2, 6, 4, 4, 0, 0, 0},  // storm
  }};
  static constexpr std::array opening{3, 4};
  static constexpr int max_hp = 30, max_mana = 10, hand_limit = 10;
};

struct Player : Duellist<Rules> {
  using Duellist::Duellist;

  void draw(Player& /*enemy*/) { draw_card(); }

  [[nodiscard]] Members plays(int mana) const {
    return members_of<kinds>(hand.kinds & affordable[mana]);
  }

  int play(int kind, Player& enemy, Random& /*random*/) {
    const Card& card = Rules::cards[hand.remove(kind)];
    enemy.take(card.damage);
    take(card.own_damage);
    armor += card.armor;
    heal(card.heal, Rules::max_hp);
    for (int count = 0; count < card.draw; ++count) draw_card();
    return 0;
  }
};

}  // namespace

Totals play_reference_duel(std::uint64_t games) { return play_duels<Rules, Player>(games); }

}  // namespace attrition::bench
