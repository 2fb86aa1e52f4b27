#include "rules/legal_plays.hpp"

#include <algorithm>
#include <bit>

#include "machine/evaluator.hpp"
#include "rules/mechanics/copies.hpp"
#include "rules/plays.hpp"
#include "state/inlining.hpp"

namespace attrition::engine {
namespace {

constexpr Slots anyone = ~Slots{0};

/// 0 if the play is not legal, `anyone` if only its Aim limits it, and otherwise its targets.
ATTRITION_FLATTEN [[gnu::noinline]] Slots evaluate_terms(const Game& game, Slot slot,
                                                         const PlayPlan& play) {
  const Role& role = game.role(slot);
  Evaluator read(game, context_of(game, slot, play));
  if (!play.has_fixed_price && cost_objection(game, play, read)) return 0;
  if (read(play.terms.rest) == 0 || (play.is_card() && read(role.play_if) == 0)) return 0;
  if (play.aim == Aim::none || (play.on_target.is(1) && role.target_if.is(1))) return anyone;

  Slots allowed = in_aim(game, slot, play.aim, game.living);
  for (const Slot target : game.each_of(allowed)) {
    read.at.target = target;
    allowed ^= read(play.on_target) == 0 || read(role.target_if) == 0 ? only(target) : 0;
  }
  return allowed;
}

/// Returns those of `plays` that are legal and still to be offered. One that has fewer targets
/// than its Aim allows is offered here by itself, after those before it.
ATTRITION_FLATTEN [[gnu::noinline]] Plays check_each(const Game& game, Slot slot,
                                                     const PlayPage& page, Plays plays,
                                                     Plays doubtful, Menu& menu) {
  const Actor& actor = game.actor(slot);
  const std::int32_t mana = actor.has_mana ? actor[Value::mana] : limits::result;
  for (; doubtful != 0; doubtful &= doubtful - 1) {
    const int bit = std::countr_zero(doubtful);
    const Plays own = Plays{1} << bit;
    const PlayPlan& play = *page.plays[bit];
    const bool may_be_legal = first_test_holds(game, play.terms, slot) & (play.price <= mana);
    if (play.has_simple_terms && actor.role->plays_freely) {
      plays ^= may_be_legal ? 0 : own;
      continue;
    }

    const Slots targets = may_be_legal ? evaluate_terms(game, slot, play) : 0;
    plays ^= targets == anyone ? 0 : own;
    if (targets == anyone || targets == 0) continue;
    if ((plays & (own - 1)) != 0) menu.add_plays(slot, page, plays & (own - 1), game.living);
    menu.add_plays(slot, page, own, targets);
    plays &= ~(own - 1);
  }
  return plays;
}

ATTRITION_FLATTEN void offer_page(const Game& game, Slot slot, const PlayPage& page, Plays plays,
                                  Menu& menu) {
  const Actor& actor = game.actor(slot);
  if (actor.has_mana) plays &= page.affordable[std::min(actor[Value::mana], PlayPage::most_mana)];
  if (plays == 0) return;
  if (page.equips != 0) [[unlikely]] {
    const bool has_room =
        actor.has_karta && game.count(slot, Pile::equipped) < actor.role->karta_slots;
    plays &= has_room ? ~Plays{0} : ~page.equips;
  }
  if (const Plays doubtful = actor.role->plays_freely ? plays & page.checked : plays; doubtful != 0)
    plays = check_each(game, slot, page, plays, doubtful, menu);
  menu.add_plays(slot, page, plays, game.living);
}

ATTRITION_FLATTEN [[gnu::noinline]] void offer_pages(const Game& game, Slot slot,
                                                     std::span<const Card> cards,
                                                     const std::vector<CardPlays>& by_kind,
                                                     Menu& menu) {
  for (std::uint32_t page = 0, next = 0; next != UINT32_MAX; page = next) {
    Plays plays = 0;
    next = UINT32_MAX;
    for (const Card card : cards) {
      const CardPlays& own = by_kind[game.kind_of(card)];
      plays |= own.page == page ? own.bits : 0;
      next = std::min(next, own.page > page ? own.page : UINT32_MAX);
    }
    offer_page(game, slot, game.rules.plan.pages[page], plays, menu);
  }
}

bool has_played_enough(const Game& game, Slot slot) {
  return game.actor(slot)[Value::plays] >= read(game, game.role(slot).max_plays, slot);
}

}  // namespace

ATTRITION_FLATTEN void offer_cards(const Game& game, Slot slot, Menu& menu) {
  if (has_played_enough(game, slot)) return;
  const Actor& actor = game.actor(slot);
  const HandPage& page = *actor.role->hand;
  Plays plays = actor.hand_plays;
  if (!actor.hand_is_counted || (plays & PlayPage::elsewhere) != 0) [[unlikely]] {
    const std::span<const Card> cards = game.cards(slot, play_pile(game, slot));
    plays = 0;
    for (const Card card : cards) plays |= page.of_card[game.kind_of(card)];
    actor.hand_plays = plays;
    actor.hand_is_counted = !actor.committed;
    if ((plays & PlayPage::elsewhere) != 0)
      return offer_pages(game, slot, cards, game.rules.plan.from_hand, menu);
  }
  offer_page(game, slot, page, plays, menu);
}

ATTRITION_FLATTEN [[gnu::noinline]] void offer_sacrifices(const Game& game, Slot slot, Menu& menu) {
  const std::span<const Card> equipped = game.cards(slot, Pile::equipped);
  if (!equipped.empty() && !has_played_enough(game, slot))
    offer_pages(game, slot, equipped, game.rules.plan.from_equipped, menu);
}

ATTRITION_FLATTEN [[gnu::noinline]] void offer_abilities(const Game& game, Slot slot, Menu& menu) {
  const std::uint16_t* const uses = game.ability_uses(slot).data();
  const Actor& actor = game.actor(slot);
  const Actor& payer = game.actor(game.owner(slot));
  const std::int32_t mana = payer.has_mana ? payer[Value::mana] : limits::result;
  for (const Role::Ability& ability : actor.role->abilities) {
    const PlayPlan& play = *ability.page->plays.front();
    if (!first_test_holds(game, play.terms, slot) || uses[ability.index] >= ability.per_turn ||
        play.price > mana || !is_granted(game, slot, ability)) {
      continue;
    }
    const Slots targets = play.has_simple_terms && actor.role->plays_freely
                              ? anyone
                              : evaluate_terms(game, slot, play);
    if (targets != 0) menu.add_plays(slot, *ability.page, 1, targets & game.living);
  }
}

[[gnu::noinline]] void offer_later_copies(const Game& game, Slot slot, Menu& menu) {
  const auto offer = [&](Action action) {
    const CardKind& card = game.rules.cards[action.id];
    if (action.kind == Action::Kind::play && card.karta) action.kind = Action::Kind::equip;
    for (; action.mode < card.plays.size(); ++action.mode) {
      action.target = nobody;
      const Objection found = play_objection(game, action);
      if (!found) menu.add(action);
      if (found.reason != Objection::Reason::needs_target) continue;
      for (const Slot target :
           game.each_of(targets_of(game, card.plays[action.mode], context_of(game, action)))) {
        action.target = target;
        menu.add(action);
      }
    }
  };
  for (const Action::Kind kind : {Action::Kind::play, Action::Kind::sacrifice}) {
    const std::span<const Card> cards = game.cards(slot, pile_of(game, {kind, slot}));
    const auto exists = [&](Action action) { return find_named_copy(game, cards, action) >= 0; };
    each_later_copy(game, cards, {kind, slot}, exists, offer);
  }
}

}  // namespace attrition::engine
