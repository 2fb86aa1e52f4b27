#include <algorithm>
#include <array>
#include <cstdint>

#include "duel.hpp"

namespace attrition::bench {
namespace {

/// Skim's second mode follows it, as a kind with no copies.
enum Kind : std::uint8_t {
  paper_cut,
  rebuttal,
  heavy_tome,
  last_word,
  bookworm,
  barricade,
  strong_tea,
  footnote,
  skim,
  close_the_book,
  required_reading,
  midnight_oil,
  reshelve,
};

struct Card {
  int copies, cost, damage, armor;
};

struct Rules {
  static constexpr std::array<Card, 13> cards{{
      {2, 1, 2, 0},  // paper_cut
      {2, 3, 3, 2},  // rebuttal
      {1, 3, 1, 0},  // heavy_tome
      {1, 4, 4, 0},  // last_word
      {2, 2, 1, 0},  // bookworm
      {2, 2, 0, 4},  // barricade
      {1, 2, 0, 0},  // strong_tea
      {2, 1, 2, 0},  // footnote
      {2, 1, 0, 0},  // skim
      {0, 1, 0, 1},  // close_the_book
      {1, 2, 0, 0},  // required_reading
      {1, 3, 0, 0},  // midnight_oil
      {1, 3, 0, 0},  // reshelve
  }};
  static constexpr std::array opening{3, 3};
  static constexpr int max_hp = 26, max_mana = 6, hand_limit = 7;
};

struct Player : Duellist<Rules> {
  using Duellist::Duellist;

  /// The oil's rule need not wait for the effect to end: no card hits one player in two ways.
  void draw(Player& enemy) {
    if (!draw_card()) return;
    const int hit = oil_charges > 0 ? 1 : 0;
    oil_charges -= hit;
    enemy.take(hit);
  }

  [[nodiscard]] Members plays(int mana) const {
    const unsigned modes = hand.kinds | (hand.kinds & 1U << skim) << 1;
    return members_of<kinds>(modes & affordable[mana]);
  }

  /// A random card defeats branch prediction, so all that can be is done by arithmetic.
  int play(int kind, Player& enemy, Random& random) {
    const auto is = [kind](Kind other) { return static_cast<int>(kind == other); };
    const int held = hand.remove(kind - is(close_the_book));
    const Card& card = Rules::cards[kind];
    enemy.take(card.damage + is(heavy_tome) * hand.size + is(last_word) * 5 * (1 - has_deck()));
    enemy.deck.top += is(bookworm) * enemy.has_deck();
    armor += card.armor;
    heal(is(strong_tea) * 3, Rules::max_hp);
    fatigue *= 1 - is(strong_tea);
    oil_charges += is(midnight_oil) * 5;
    if (kind == reshelve) return put_back_discards(random);
    discard.add(held);

    Player& reader = kind == required_reading ? enemy : *this;
    Player& other = kind == required_reading ? *this : enemy;
    for (int left = is(footnote) + is(skim) * 2 + is(required_reading) * 3; left > 0; --left)
      reader.draw(other);
    return 0;
  }

  int put_back_discards(Random& random) {
    // The oil is counted as a discard when it is played, which saves a test on every card.
    if (discard.copies(midnight_oil) > 0) discard.remove(midnight_oil);
    const int choices = std::min(discard.size, 2);
    for (int made = 0; made < choices; ++made)
      deck.cards[deck.end++] = static_cast<std::uint8_t>(discard.remove_chosen(random));
    return choices;
  }

  [[nodiscard]] int has_deck() const { return static_cast<int>(deck.top < deck.end); }

  Pile<kinds> discard;
  int oil_charges = 0;
};

}  // namespace

Totals play_fatigue_duel(std::uint64_t games) { return play_duels<Rules, Player>(games); }

}  // namespace attrition::bench
