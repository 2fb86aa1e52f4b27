
#include "compile/passes.hpp"
#include "document/algorithms.hpp"

namespace attrition::engine {
namespace {

static_assert(limits::modes_per_card < PlayPage::size);

/// Each takes 8 bytes for every kind of card.
constexpr std::size_t most_hand_pages = 64;

void add_play(PlayPage& page, const PlayPlan& play) {
  const Plays bit = Plays{1} << page.plays.size();
  const bool is_dear = play.price > PlayPage::most_mana;
  for (int mana = is_dear ? 0 : play.price; mana <= PlayPage::most_mana; ++mana)
    page.affordable[mana] |= bit;
  if (is_dear || !play.has_simple_terms || !play.terms.first.is_certain()) page.checked |= bit;
  if (play.way == PlayPlan::Way::equip) page.equips |= bit;
  if (play.aim == Aim::none) page.unaimed |= bit;
  if (play.aim == Aim::enemy || play.aim == Aim::any) page.at_enemy |= bit;
  if (play.aim == Aim::ally || play.aim == Aim::any) page.at_ally |= bit;
  page.aims[page.plays.size()] = play.aim;
  page.plays.push_back(&play);
}

bool has_room(const PlayPage& page, const CardPlays& card) {
  return page.plays.size() + card.count <= PlayPage::size;
}

/// Returns the bits that the card's plays have there.
Plays add_card(const Plan& plan, PlayPage& page, const CardPlays& card) {
  Plays bits = 0;
  for (const PlayPlan& play : std::span(plan.plays).subspan(card.first, card.count)) {
    if (!play.is_listed) continue;
    bits |= Plays{1} << page.plays.size();
    add_play(page, play);
  }
  return bits;
}

/// With as many of the `wanted` cards as fit.
HandPage hand_page(const Plan& plan, const std::vector<bool>& wanted) {
  HandPage page;
  for (std::size_t id = 0; const CardPlays& card : plan.from_hand) {
    page.of_card.push_back(wanted[id++] && has_room(page, card) ? add_card(plan, page, card)
                                                                : PlayPage::elsewhere);
  }
  return page;
}

}  // namespace

void plan_pages(Ruleset& rules) {
  Plan& plan = rules.plan;
  for (std::size_t id = 0; id < rules.abilities.size(); ++id)
    add_play(plan.ability_pages.emplace_back(), plan.plays[id]);

  plan.pages.emplace_back();
  for (std::vector<CardPlays>* cards : {&plan.from_hand, &plan.from_equipped}) {
    for (CardPlays& card : *cards) {
      if (card.count == 0) continue;
      if (!has_room(plan.pages.back(), card)) plan.pages.emplace_back();
      card.bits = add_card(plan, plan.pages.back(), card);
      card.page = static_cast<std::uint32_t>(plan.pages.size() - 1);
    }
  }

  plan.hands.push_back(hand_page(plan, std::vector(rules.cards.size(), true)));
  plan.hand_of.resize(rules.actors.size());
  if (plan.pages.size() == 1) return;
  for (std::size_t id = 0; id < rules.actors.size() && plan.hands.size() < most_hand_pages; ++id) {
    std::vector<bool> in_deck(rules.cards.size());
    for (const std::vector<CardId>& tier : rules.actors[id].tiers) {
      for (const CardId card : tier) in_deck[card] = true;
    }
    if (!contains(in_deck, true)) continue;
    plan.hand_of[id] = static_cast<std::uint8_t>(plan.hands.size());
    plan.hands.push_back(hand_page(plan, in_deck));
  }
}

}  // namespace attrition::engine
