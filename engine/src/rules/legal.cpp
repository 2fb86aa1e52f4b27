#include "rules/legal.hpp"

#include "machine/choice.hpp"
#include "machine/evaluator.hpp"
#include "machine/questions.hpp"
#include "rules/by_hand.hpp"
#include "rules/legal_plays.hpp"
#include "rules/mechanics/clocks.hpp"
#include "rules/mechanics/copies.hpp"
#include "rules/mechanics/negation.hpp"
#include "rules/mechanics/phases.hpp"
#include "rules/mechanics/reactions.hpp"
#include "rules/mechanics/rest.hpp"
#include "state/card_kinds.hpp"
#include "state/hooks.hpp"
#include "state/inlining.hpp"
#include "state/piles.hpp"

// For each frame that can ask: whom it asks, what it objects to, and what answers it might get.

namespace attrition::engine {
namespace {

using Reason = Objection::Reason;
using Kind = Action::Kind;

constexpr Objection not_asked{Reason::not_asked};

ATTRITION_FLATTEN [[gnu::noinline]] void offer_rests(const Game& game, Slot slot, Menu& menu) {
  if (!rest_objection(game, slot, false)) menu.add({Kind::rest_short, slot});
  if (!rest_objection(game, slot, true)) menu.add({Kind::rest_long, slot});
}

Objection must_rest_objection(const Game& game, Slot slot) {
  if (!must_rest(game, slot)) return {};
  return {.reason = Reason::must_rest,
          .actor = slot,
          .need = cards_needed(game, slot),
          .have = game.count(slot, Pile::hand)};
}

/// Adds what one actor may do in its turn, and returns why it holds up the end of that turn.
ATTRITION_FLATTEN Reason offer_turn(const Game& game, Slot slot, Menu& menu) {
  const Actor& actor = game.actor(slot);
  const Role& role = *actor.role;
  const bool may_rest = actor.has_rest && !has_begun_playing(game, slot);
  if (may_rest && must_rest(game, slot)) {
    offer_rests(game, slot, menu);
    return Reason::must_rest;
  }

  const std::uint32_t before = menu.size();
  offer_cards(game, slot, menu);
  if (role.has_only_cards) return Reason::none;

  if (actor.has_karta) offer_sacrifices(game, slot, menu);
  if (game.rules.plan.copies.changes != 0) offer_later_copies(game, slot, menu);
  const bool owes_a_play =
      actor[Value::plays] < read(game, role.min_plays, slot) && menu.size() > before;
  if (!role.abilities.empty()) offer_abilities(game, slot, menu);
  if (may_rest) offer_rests(game, slot, menu);

  if (owes_a_play) return Reason::min_plays;
  return read(game, role.end_if, slot) == 0 && menu.size() > before ? Reason::end_if : Reason::none;
}

/// True if none of them holds up the end of the turn.
ATTRITION_FLATTEN [[gnu::noinline]] bool offer_turns(const Game& game, Slots slots, Menu& menu) {
  bool can_end = true;
  for (const Slot slot : game.each_of(slots))
    can_end &= offer_turn(game, slot, menu) == Reason::none;
  return can_end;
}

/// False if the actor may end its turn whatever it could still do, so that this need not be listed.
bool may_hold_up_end(const Game& game, Slot slot) {
  const Role& role = game.role(slot);
  return game.actor(slot).has_rest || !role.min_plays.is(0) || !role.end_if.is(1);
}

Objection end_objection(const Game& game) {
  std::vector<Action> unused;
  Menu menu(game, unused);
  for (const Slot slot : game.each_of(game.acting)) {
    if (!may_hold_up_end(game, slot)) continue;
    const Reason reason = offer_turn(game, slot, menu);
    if (reason == Reason::must_rest) return must_rest_objection(game, slot);
    if (reason == Reason::end_if) return {.reason = reason, .actor = slot};
    if (reason == Reason::min_plays) {
      return {.reason = reason,
              .actor = slot,
              .need = read(game, game.role(slot).min_plays, slot),
              .have = game.actor(slot)[Value::plays]};
    }
  }
  return {};
}

Objection turn_objection(const Game& game, Action action) {
  if (is_rest(action)) return rest_objection(game, action.actor, action.kind == Kind::rest_long);
  if (action.kind == Kind::end) return end_objection(game);
  if (action.kind == Kind::next) return {next_phase(game) ? Reason::none : Reason::no_next_phase};
  if (!is_play(action)) return not_asked;
  if (const Objection found = must_rest_objection(game, action.actor)) return found;
  return play_objection(game, action);
}

Objection commit_objection(const Game& game, Action action) {
  if (is_rest(action)) return rest_objection(game, action.actor, action.kind == Kind::rest_long);
  if (action.kind != Kind::commit) return not_asked;
  if (find_named_copy(game, game.cards(action.actor, Pile::hand), action) < 0)
    return {Reason::not_held};
  return must_rest_objection(game, action.actor);
}

Objection choice_objection(const Game& game, const ChoiceFrame& choice, Action action) {
  if (action.kind == Kind::done)
    return {is_optional(game, choice) ? Reason::none : Reason::must_choose};
  if (action.kind != Kind::choose) return not_asked;
  return {find_offer(game, choice, action) >= 0 ? Reason::none : Reason::not_on_offer};
}

Objection branch_objection(const Game& game, const BranchFrame& question, Action action) {
  if (question.offered == 0)
    return action.kind == Kind::yes || action.kind == Kind::no ? Objection{} : not_asked;
  if (action.kind != Kind::choose_branch) return not_asked;
  const bool is_offered = find_branch(game, question, static_cast<Word>(action.id)) != nullptr;
  return {is_offered ? Reason::none : Reason::not_on_offer};
}

Objection answer_objection(const Game& game, Action action) {
  if (const auto* choice = game.top_if<ChoiceFrame>())
    return choice_objection(game, *choice, action);
  if (const auto* question = game.top_if<BranchFrame>())
    return branch_objection(game, *question, action);
  if (const auto* question = game.top_if<ActorChoiceFrame>()) {
    if (action.kind != Kind::choose_actor) return not_asked;
    return {holds(question->candidates, action.target) ? Reason::none : Reason::not_on_offer};
  }
  if (game.top_if<ReactionFrame>() != nullptr) {
    if (action.kind == Kind::react) return reaction_objection(game, action);
    return action.kind == Kind::pass ? Objection{} : not_asked;
  }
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

/// The copies that differ from the frontmost of their kind, for a `choose` or a `commit`.
[[gnu::noinline]] void offer_later_answers(const Game& game, Action action,
                                           std::span<const Card> cards, Menu& menu) {
  each_later_copy(
      game, cards, action, [&](Action later) { return !answer_objection(game, later); },
      [&](Action later) { menu.add(later); });
}

[[gnu::noinline]] void offer_other_answers(const Game& game, Slot slot, Menu& menu) {
  if (const auto* branches = game.top_if<BranchFrame>()) {
    each_branch(game, *branches, [&](const Statement& option) {
      menu.add({.kind = Kind::choose_branch,
                .actor = slot,
                .id = static_cast<std::uint16_t>(option.word)});
    });
    if (branches->offered != 0) return;
    menu.add({Kind::yes, slot});
    menu.add({Kind::no, slot});
  } else if (const auto* actors = game.top_if<ActorChoiceFrame>()) {
    for (const Slot candidate : game.each_of(actors->candidates))
      menu.add({Kind::choose_actor, slot, candidate});
  } else if (game.top_if<ReactionFrame>() != nullptr) {
    offer_reactions(game, slot, menu);
  }
}

ATTRITION_FLATTEN [[gnu::noinline]] void offer_answers(const Game& game, Menu& menu) {
  const Slot slot = to_act(game);
  const auto any_card = [](Card /*card*/) { return true; };
  const auto offer_cards = [&](Kind kind, std::span<const Card> cards, auto keep) {
    each_kind_mask(game, cards, keep, [&](CardId first, std::uint64_t kinds) {
      menu.add_cards({.kind = kind, .actor = slot, .id = first}, kinds);
    });
    if (game.rules.plan.copies.changes != 0) offer_later_answers(game, {kind, slot}, cards, menu);
  };

  if (const auto* choice = game.top_if<ChoiceFrame>()) {
    if (choice->is_filtered) {
      CardFilter on_offer = filter_of(game, *choice);
      offer_cards(Kind::choose, cards_on_offer(game, *choice),
                  [&](Card card) { return on_offer(card) != 0; });
    } else {
      offer_cards(Kind::choose, cards_on_offer(game, *choice), any_card);
    }
    if (is_optional(game, *choice)) menu.add({Kind::done, slot});
  } else if (game.top_if<CommitFrame>() != nullptr) {
    if (!must_rest(game, slot)) offer_cards(Kind::commit, game.cards(slot, Pile::hand), any_card);
    if (game.actor(slot).has_rest) offer_rests(game, slot, menu);
  } else if (game.top_if<RestFrame>() != nullptr) {
    menu.add({Kind::accept, slot});
    menu.add({Kind::redraw, slot});
  } else if (game.top_if<NegationFrame>() != nullptr) {
    menu.add({Kind::take, slot});
    if (!negation_objection(game, slot, Pile::hand)) menu.add({Kind::negate_hand, slot});
    if (!negation_objection(game, slot, Pile::discard)) menu.add({Kind::negate_discard, slot});
  } else if (game.in_town()) {
    game.rules.plan.hooks->offer(game, menu);
  } else {
    offer_other_answers(game, slot, menu);
  }
}

/// What a turn offers besides its actors' own actions and its end.
[[gnu::noinline]] void offer_phases_and_hooks(const Game& game, Slot first, Menu& menu) {
  if (const Hooks* hooks = game.rules.plan.hooks) hooks->offer(game, menu);
  if (next_phase(game)) menu.add({Kind::next, first});
}

}  // namespace

Slot to_act(const Game& game) {
  if (game.top_if<TurnFrame>() != nullptr) return game.first_of(game.acting);
  if (const auto* choice = game.top_if<ChoiceFrame>()) return choice->chooser;
  if (const auto* negation = game.top_if<NegationFrame>()) return negation->wound.victim;
  if (const auto* rest = game.top_if<RestFrame>()) return rest->actor;
  if (const auto* commit = game.top_if<CommitFrame>()) return commit->actor;
  if (const auto* reaction = game.top_if<ReactionFrame>()) return reaction->asked;
  if (const auto* branches = game.top_if<BranchFrame>()) return branches->chooser;
  if (const auto* actors = game.top_if<ActorChoiceFrame>()) return actors->chooser;
  return game.in_town() ? game.rules.plan.hooks->asked_in_town(game) : nobody;
}

Objection objection(const Game& game, Action action) {
  if (game.over()) return {Reason::game_over};
  if (is_by_hand(action)) return by_hand_objection(game, action);
  if (is_timeout(action)) return clock_objection(game, action);
  if (is_expedition(action) || game.in_town()) {
    const Hooks* hooks = game.rules.plan.hooks;
    return hooks != nullptr ? hooks->objection(game, action) : Objection{Reason::no_dungeon};
  }
  const bool in_turn = game.top_if<TurnFrame>() != nullptr;
  const Slots asked = in_turn && action.kind != Kind::end && action.kind != Kind::next
                          ? game.acting
                          : only(to_act(game));
  if (!holds(asked, action.actor)) return {Reason::not_acting};
  return in_turn ? turn_objection(game, action) : answer_objection(game, action);
}

ATTRITION_FLATTEN void offer_legal(const Game& game, Menu& menu) {
  if (game.top_if<TurnFrame>() == nullptr) return offer_answers(game, menu);
  const Slot first = game.first_of(game.acting);
  bool can_end = offer_turn(game, first, menu) == Reason::none;
  if (game.acting != only(first)) [[unlikely]]
    can_end &= offer_turns(game, game.acting & ~only(first), menu);
  if (game.rules.plan.has_phases_or_hooks) [[unlikely]]
    offer_phases_and_hooks(game, first, menu);
  if (can_end) menu.add_end(first);
}

void list_legal(const Game& game, std::vector<Action>& actions) {
  Menu menu(game, actions);
  offer_legal(game, menu);
  menu.list();
}

}  // namespace attrition::engine
