#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "parts.hpp"
#include "yardsticks.hpp"

// What the two duels share: a shuffled deck, growing mana, a hand limit and fatigue.

namespace attrition::bench {

/// `Rules` gives `cards` (each with `copies` and `cost`), `max_hp`, `max_mana` and `hand_limit`.
template <class Rules>
struct Duellist : Fighter {
  static constexpr int kinds = Rules::cards.size();

  struct Deck {
    std::array<std::uint8_t, 32> cards{};
    int top = 0, end = 0;
  };

  static constexpr Deck unshuffled = [] {
    Deck fresh;
    for (std::uint8_t kind = 0; kind < kinds; ++kind) {
      for (int copy = 0; copy < Rules::cards[kind].copies; ++copy) fresh.cards[fresh.end++] = kind;
    }
    return fresh;
  }();

  /// For each amount of mana, a mask of the kinds that it pays for.
  static constexpr auto affordable = [] {
    std::array<unsigned, Rules::max_mana + 1> masks{};
    for (int kind = 0; kind < kinds; ++kind) {
      for (int mana = Rules::cards[kind].cost; mana <= Rules::max_mana; ++mana)
        masks[mana] |= 1U << kind;
    }
    return masks;
  }();

  Duellist(Random& random, int opening) : Fighter{Rules::max_hp} {
    for (int left = unshuffled.end; left > 1; --left)
      std::swap(deck.cards[left - 1], deck.cards[random.below(left)]);
    while (opening-- > 0) draw_card();
  }

  /// False if no card reached the hand.
  bool draw_card() {
    if (deck.top == deck.end) {
      take(++fatigue);
      fell_to_fatigue = hp <= 0;
      return false;
    }
    const int kind = deck.cards[deck.top++];
    if (hand.size == Rules::hand_limit) return false;
    hand.add(kind);
    return true;
  }

  Deck deck = unshuffled;
  Pile<kinds> hand;
  int fatigue = 0;
  bool fell_to_fatigue = false;
};

/// `Player` is a Duellist with `draw`, `plays` (those that some mana pays for) and `play`, which
/// returns the number of further actions that the card asked for.
template <class Rules, class Player>
Result play_duel(Random& random) {
  std::array<Player, 2> pair{Player(random, Rules::opening[0]), Player(random, Rules::opening[1])};
  int turn = 0;
  int actions = 0;
  for (;; ++turn) {
    Player& self = pair[turn % 2];
    Player& enemy = pair[1 - turn % 2];
    int mana = std::min(turn / 2 + 1, Rules::max_mana);
    self.draw(enemy);
    while (self.hp > 0 && enemy.hp > 0) {
      const Members plays = self.plays(mana);
      const int choice = random.below(plays.size + 1);
      ++actions;
      if (choice == plays.size) break;
      mana -= Rules::cards[plays[choice]].cost;
      actions += self.play(plays[choice], enemy, random);
    }
    if (self.hp <= 0 || enemy.hp <= 0) break;
  }

  const Winner winner = pair[0].hp > 0   ? Winner::first
                        : pair[1].hp > 0 ? Winner::second
                                         : Winner::tie;
  // A tie takes its cause from the later seat.
  const Player& loser = pair[winner == Winner::second ? 0 : 1];
  return {winner, loser.fell_to_fatigue ? Cause::fatigue : Cause::damage, turn / 2 + 1, actions};
}

template <class Rules, class Player>
Totals play_duels(std::uint64_t games) {
  Random random;
  Totals totals;
  while (totals.games < games) totals.add(play_duel<Rules, Player>(random));
  return totals;
}

}  // namespace attrition::bench
