#include "rules/legal.hpp"

#include "expedition/actions.hpp"
#include "expedition/expedition.hpp"
#include "machine/choice.hpp"
#include "machine/evaluator.hpp"
#include "rules/by_hand.hpp"
#include "rules/legal_plays.hpp"
#include "rules/mechanics/clocks.hpp"
#include "rules/mechanics/negation.hpp"
#include "rules/mechanics/rest.hpp"
#include "state/card_kinds.hpp"
#include "state/piles.hpp"

// For each frame that can ask: whom it asks, what it objects to, and what answers it might get.

namespace attrition::engine {
namespace {

using Reason = Objection::Reason;
using Kind = Action::Kind;

constexpr Objection not_asked{Reason::not_asked};

Objection must_rest_objection(const Game& game, Slot slot) {
  if (!must_rest(game, slot)) return {};
  return {.reason = Reason::must_rest,
          .actor = slot,
          .need = cards_needed(game, slot),
          .have = game.count(slot, Pile::hand)};
}

bool can_do_anything(const Game& game, Slot slot) {
  return can_play(game, slot) || can_use_ability(game, slot) ||
         !rest_objection(game, slot, false) || !rest_objection(game, slot, true);
}

/// Why an actor that need not rest holds up the end of the turn.
[[gnu::always_inline]] inline Objection unfinished_business(const Game& game, Slot slot,
                                                            bool has_a_play) {
  const TurnSettings& turn = game.kind(slot).turn;
  const std::int32_t need = has_a_play ? read(game, turn.min_plays, slot) : 0;
  const std::int32_t have = game.actor(slot)[Value::plays];
  if (have < need) return {.reason = Reason::min_plays, .actor = slot, .need = need, .have = have};
  if (read(game, turn.end_if, slot) == 0 && can_do_anything(game, slot))
    return {.reason = Reason::end_if, .actor = slot};
  return {};
}

Objection end_objection(const Game& game) {
  for (const Slot slot : game.each_of(game.acting)) {
    if (const Objection found = must_rest_objection(game, slot)) return found;
    if (const Objection found = unfinished_business(game, slot, can_play(game, slot))) return found;
  }
  return {};
}

Objection turn_objection(const Game& game, Action action) {
  if (is_rest(action)) return rest_objection(game, action.actor, action.kind == Kind::rest_long);
  if (action.kind == Kind::end) return end_objection(game);
  if (action.kind > Kind::use) return not_asked;
  if (const Objection found = must_rest_objection(game, action.actor)) return found;
  return play_objection(game, action);
}

Objection commit_objection(const Game& game, Action action) {
  if (is_rest(action)) return rest_objection(game, action.actor, action.kind == Kind::rest_long);
  if (action.kind != Kind::commit) return not_asked;
  if (find_kind(game, game.cards(action.actor, Pile::hand), action.id) < 0)
    return {Reason::not_held};
  return must_rest_objection(game, action.actor);
}

Objection choice_objection(const Game& game, const ChoiceFrame& choice, Action action) {
  if (action.kind == Kind::done)
    return {is_optional(game, choice) ? Reason::none : Reason::must_choose};
  if (action.kind != Kind::choose) return not_asked;
  return {find_offer(game, choice, action.id) >= 0 ? Reason::none : Reason::not_on_offer};
}

Objection answer_objection(const Game& game, Action action) {
  if (const auto* choice = game.top_if<ChoiceFrame>())
    return choice_objection(game, *choice, action);
  if (game.top_if<CommitFrame>() != nullptr) return commit_objection(game, action);
  if (game.top_if<RestFrame>() != nullptr) {
    return action.kind == Kind::accept || action.kind == Kind::redraw ? Objection{} : not_asked;
  }
  switch (action.kind) {
    case Kind::take: return {};
    case Kind::negate_hand: return negation_objection(game, action.actor, Pile::hand);
    case Kind::negate_discard: return negation_objection(game, action.actor, Pile::discard);
    default: return not_asked;
  }
}

void list_turn(const Game& game, std::vector<Action>& actions) {
  bool can_end = true;
  for (const Slot slot : game.each_of(game.acting)) {
    if (must_rest(game, slot) || unfinished_business(game, slot, list_plays(game, slot, actions)))
      can_end = false;
    if (!game.actor(slot).has_rest) continue;
    if (!rest_objection(game, slot, false)) actions.push_back({Kind::rest_short, slot});
    if (!rest_objection(game, slot, true)) actions.push_back({Kind::rest_long, slot});
  }
  if (game.rules.dungeon) list_expedition_actions(game, actions);
  if (can_end) actions.push_back({Kind::end, game.first_of(game.acting)});
}

void list_answers(const Game& game, Slot slot, std::vector<Action>& actions) {
  const auto offer = [&](Kind kind, CardId card = 0) {
    const Action action{.kind = kind, .actor = slot, .id = card};
    if (!answer_objection(game, action)) actions.push_back(action);
  };
  if (const auto* choice = game.top_if<ChoiceFrame>()) {
    each_kind(game, cards_at(game, choice->from), [&](CardId card) { offer(Kind::choose, card); });
    offer(Kind::done);
  } else if (game.top_if<CommitFrame>() != nullptr) {
    each_kind(game, game.cards(slot, Pile::hand), [&](CardId card) { offer(Kind::commit, card); });
    for (const Kind kind : {Kind::rest_short, Kind::rest_long}) offer(kind);
  } else if (game.top_if<RestFrame>() != nullptr) {
    for (const Kind kind : {Kind::accept, Kind::redraw}) offer(kind);
  } else {
    for (const Kind kind : {Kind::take, Kind::negate_hand, Kind::negate_discard}) offer(kind);
  }
}

}  // namespace

Slot to_act(const Game& game) {
  if (game.top_if<TurnFrame>() != nullptr) return game.first_of(game.acting);
  if (const auto* choice = game.top_if<ChoiceFrame>()) return choice->chooser;
  if (const auto* negation = game.top_if<NegationFrame>()) return negation->wound.victim;
  if (const auto* rest = game.top_if<RestFrame>()) return rest->actor;
  if (const auto* commit = game.top_if<CommitFrame>()) return commit->actor;
  return in_town(game) ? game.first_of(game.living_of(hero_side)) : nobody;
}

Objection objection(const Game& game, Action action) {
  if (game.over()) return {Reason::game_over};
  if (is_by_hand(action)) return by_hand_objection(game, action);
  if (action.kind >= Kind::timeout) return clock_objection(game, action);
  if (is_expedition(action) || in_town(game)) return expedition_objection(game, action);
  const bool in_turn = game.top_if<TurnFrame>() != nullptr;
  const Slots asked = in_turn && action.kind != Kind::end ? game.acting : only(to_act(game));
  if (!holds(asked, action.actor)) return {Reason::not_acting};
  return in_turn ? turn_objection(game, action) : answer_objection(game, action);
}

void list_legal(const Game& game, std::vector<Action>& actions) {
  actions.clear();
  if (game.top_if<TurnFrame>() != nullptr) return list_turn(game, actions);
  if (in_town(game)) return list_expedition_actions(game, actions);
  if (!game.over()) list_answers(game, to_act(game), actions);
}

}  // namespace attrition::engine
