#include "hand_written_duel.hpp"

#include <algorithm>
#include <utility>

#include "state/luck.hpp"

namespace attrition::bench {
namespace {

using engine::Generator;

struct DuelCard {
  int copies, cost, damage, own_damage, armor, heal, draw;
};

constexpr std::array<DuelCard, 8> duel_cards{{
    {6, 1, 1, 0, 0, 0, 0},  // jab
    {5, 2, 3, 0, 0, 0, 0},  // strike
    {2, 5, 7, 0, 0, 0, 0},  // blast
    {5, 2, 0, 0, 3, 0, 0},  // guard
    {4, 3, 0, 0, 0, 4, 0},  // mend
    {4, 3, 0, 0, 0, 0, 2},  // insight
    {2, 4, 2, 0, 0, 2, 0},  // drain
    {2, 6, 4, 4, 0, 0, 0},  // storm
}};
constexpr int deck_size = 30;
constexpr int max_hp = 30;
constexpr int max_mana = 10;
constexpr int hand_limit = 10;

constexpr auto fresh_deck = [] {
  std::array<std::uint8_t, deck_size> deck{};
  int next = 0;
  for (std::size_t kind = 0; kind < duel_cards.size(); ++kind) {
    for (int copy = 0; copy < duel_cards[kind].copies; ++copy)
      deck[next++] = static_cast<std::uint8_t>(kind);
  }
  return deck;
}();

constexpr auto affordable = [] {
  std::array<unsigned, max_mana + 1> masks{};
  for (std::size_t kind = 0; kind < duel_cards.size(); ++kind) {
    for (int mana = duel_cards[kind].cost; mana <= max_mana; ++mana) masks[mana] |= 1U << kind;
  }
  return masks;
}();

/// For each set of kinds, its members in order, and then its size.
constexpr auto members = [] {
  std::array<std::array<std::uint8_t, 9>, 256> table{};
  for (unsigned set = 0; set < table.size(); ++set) {
    for (std::uint8_t kind = 0; kind < 8; ++kind) {
      if ((set >> kind & 1) != 0) table[set][table[set][8]++] = kind;
    }
  }
  return table;
}();

struct Duellist {
  Duellist(Generator& generator, int opening) {
    for (int left = deck_size; left > 1; --left)
      std::swap(deck[left - 1], deck[generator.below(left)]);
    while (opening-- > 0) draw();
  }

  void take(int damage) {
    const int absorbed = std::min(damage, armor);
    armor -= absorbed;
    hp -= damage - absorbed;
  }

  void draw() {
    if (drawn == deck_size) {
      take(++fatigue);
      fatigued = hp <= 0;
      return;
    }
    const int kind = deck[drawn++];
    if (hand_size == hand_limit) return;
    ++hand_size;
    ++held[kind];
    kinds |= 1U << kind;
  }

  void play(int kind, Duellist& enemy) {
    const DuelCard& card = duel_cards[kind];
    --hand_size;
    kinds ^= static_cast<unsigned>(--held[kind] == 0) << kind;
    mana -= card.cost;
    enemy.take(card.damage);
    take(card.own_damage);
    armor += card.armor;
    hp = std::min(hp + card.heal, max_hp);
    for (int count = 0; count < card.draw; ++count) draw();
  }

  std::array<std::uint8_t, deck_size> deck = fresh_deck;
  std::array<std::uint8_t, 8> held{};
  unsigned kinds = 0;
  int drawn = 0, hand_size = 0;
  int hp = max_hp, armor = 0, mana = 0, fatigue = 0;
  bool fatigued = false;
};

void play_one(Generator& generator, DuelTotals& totals) {
  std::array<Duellist, 2> pair{Duellist(generator, 3), Duellist(generator, 4)};
  int turn = 0;
  for (;; ++turn) {
    Duellist& self = pair[turn % 2];
    Duellist& enemy = pair[1 - turn % 2];
    self.mana = std::min(turn / 2 + 1, max_mana);
    self.draw();
    while (self.hp > 0 && enemy.hp > 0) {
      const auto& legal = members[self.kinds & affordable[self.mana]];
      const std::uint32_t choice = generator.below(legal[8] + 1);
      ++totals.actions;
      if (choice == legal[8]) break;
      self.play(legal[choice], enemy);
    }
    if (self.hp <= 0 || enemy.hp <= 0) break;
  }
  ++totals.games;
  ++(pair[0].hp > 0 ? totals.wins[0] : pair[1].hp > 0 ? totals.wins[1] : totals.ties);
  totals.by_fatigue += pair[0].fatigued || pair[1].fatigued ? 1 : 0;
  totals.rounds += turn / 2 + 1;
}

}  // namespace

DuelTotals play_hand_written_duels(std::uint64_t games, std::uint64_t seed) {
  Generator generator(engine::mix(seed));
  DuelTotals totals;
  while (totals.games < games) play_one(generator, totals);
  return totals;
}

}  // namespace attrition::bench
