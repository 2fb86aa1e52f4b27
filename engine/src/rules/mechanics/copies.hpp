#pragma once

#include <algorithm>

#include "state/action.hpp"
#include "state/card_kinds.hpp"
#include "state/piles.hpp"

namespace attrition::engine {

// One copy of a card: effects' changes to it, and telling it from the others of its kind.

class Evaluator;

/// What effects have added to a number of this copy. `place` is one of CopyPlan's.
inline std::int32_t change_of(const Game& game, Card card, int place) {
  return place >= 0 && game.copy_of(card) != nullptr ? game.copy_numbers(card)[place] : 0;
}

/// As `card.cost` reads.
inline std::int32_t cost_of_copy(const Game& game, Card card) {
  const Expr cost = game.kind(card).plays.front().cost;
  const std::int32_t printed = cost.is_constant() ? cost.constant : 0;
  const std::int32_t change = change_of(game, card, game.rules.plan.copies.cost);
  return change == 0 ? printed : std::max(0, printed + change);
}

/// `card.cost -= 1`.
void change_card(Game& game, const Statement& statement, std::int32_t amount,
                 const Evaluator& read);

/// Adds to a number of a copy, and tells the log.
void add_to_copy(Game& game, Card card, int place, std::int32_t amount);

/// Whether two cards are of one kind, and effects have changed them alike.
bool are_alike(const Game& game, Card one, Card other);

/// The index of the copy that an action names, among the cards that it should `keep`, or -1.
/// Copies that differ are numbered from the front.
template <class Keep>
int find_named_copy(const Game& game, std::span<const Card> cards, Action action, Keep keep) {
  for (auto card = cards.begin(); card != cards.end(); ++card) {
    if (game.kind_of(*card) != action.id || keep(*card) == 0) continue;
    const auto is_twin = [&](Card earlier) {
      return are_alike(game, earlier, *card) && keep(earlier) != 0;
    };
    const bool is_new = action.copy == 0 && game.rules.plan.copies.changes == 0;
    if ((is_new || std::none_of(cards.begin(), card, is_twin)) && action.copy-- == 0)
      return static_cast<int>(card - cards.begin());
  }
  return -1;
}

inline int find_named_copy(const Game& game, std::span<const Card> cards, Action action) {
  if (action.copy == 0) return find_kind(game, cards, action.id);
  return find_named_copy(game, cards, action, [](Card /*card*/) { return 1; });
}

/// Calls `visit(Action)` with the `id` and `copy` of each copy that differs from the frontmost of
/// its kind. `exists(Action)` says whether there is such a copy.
template <class Exists, class Visit>
void each_later_copy(const Game& game, std::span<const Card> cards, Action action, Exists exists,
                     Visit visit) {
  if (game.rules.plan.copies.changes == 0) return;
  each_kind(game, cards, [&](CardId kind) {
    action.id = kind;
    for (action.copy = 1; exists(action); ++action.copy) visit(action);
  });
}

}  // namespace attrition::engine
