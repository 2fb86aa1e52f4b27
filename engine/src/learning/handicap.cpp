#include "learning/handicap.hpp"

#include <algorithm>

#include "ruleset/mix.hpp"
#include "state/piles.hpp"

namespace attrition::engine {

namespace {

bool creates(const Ruleset& rules, const Ability& ability, CardId card) {
  return rules.code.any_statement(ability.play.effect, [&](const Statement& statement) {
    return statement.verb == Verb::create && statement.id == card;
  });
}

/// By index: the shared piles that players choose from to keep, and those that refill them.
std::vector<bool> markets_of(const Ruleset& rules) {
  std::vector<bool> is_market(rules.piles.size());
  for (const Move& move : rules.code.moves) {
    if (!move.asks() || move.top || rules.scope(move.to.pile) != Scope::actor) continue;
    for (std::optional<Pile> pile = move.from.pile;
         pile && is_declared(*pile) && !is_market[declared_index(*pile)];
         pile = rules.pile(*pile).refill_from) {
      is_market[declared_index(*pile)] = true;
    }
  }
  return is_market;
}

/// By CardId: how the side can be made to do without it.
std::vector<Handicap::Kind> ways_to_do_without(const Ruleset& rules, const SideKind& side) {
  using enum Handicap::Kind;
  std::vector<Handicap::Kind> ways(rules.cards.size(), none);
  const std::vector<bool> is_market = markets_of(rules);
  for (std::size_t index = 0; side.player && index < rules.piles.size(); ++index) {
    const DeclaredPile& pile = rules.piles[index];
    for (const CardId card : pile.cards)
      ways[card] = is_market[index] ? ban : pile.scope == Scope::actor ? blank : shared_blank;
  }
  for (const ActorId id : side.actors) {
    for (const AbilityId ability : rules.actors[id].abilities) {
      for (const Statement& statement :
           rules.code.statements_of(rules.abilities[ability].play.effect)) {
        if (side.player && statement.verb == Verb::create) ways[statement.id] = ban;
      }
    }
  }
  for (const ActorId id : side.actors) {
    for (const std::vector<CardId>& tier : rules.actors[id].tiers) {
      for (const CardId card : tier) ways[card] = blank;
    }
  }
  return ways;
}

}  // namespace

std::vector<Handicap> handicaps_of(const Ruleset& rules, CardId blank) {
  std::vector<Handicap> handicaps;
  for (SideId side = 0; side < rules.sides.size(); ++side) {
    for (CardId card = 0; const Handicap::Kind way : ways_to_do_without(rules, rules.sides[side])) {
      if (way != Handicap::Kind::none) handicaps.push_back({way, side, card, blank});
      ++card;
    }
  }
  return handicaps;
}

void put_in_blank(Game& game, const Handicap& handicap) {
  const bool is_shared = handicap.kind == Handicap::Kind::shared_blank;
  if (handicap.kind != Handicap::Kind::blank && !is_shared) return;
  std::vector<Card*> copies;
  each_spot(game, [&](Spot spot) {
    const Slot owner = owner_of(game, spot);
    const bool is_in_play =
        spot.pile == Pile::active || spot.pile == Pile::equipped || spot.pile == Pile::playing;
    if (is_in_play || (!is_shared && (owner == nobody || game.actor(owner).side != handicap.side)))
      return;
    for (Card& card : cards_at(game, spot)) {
      if (game.kind_of(card) == handicap.card) copies.push_back(&card);
    }
  });
  if (copies.empty()) return;
  Card& card = *copies[mix(game.seed, salt("blank")) % copies.size()];
  if (game.copy_of(card) != nullptr) game.free_copy(card);
  const Card recorded =
      game.rules.plan.has_record[handicap.blank] ? game.new_copy(handicap.blank) : Card::none;
  card = recorded != Card::none ? recorded : static_cast<Card>(handicap.blank);
}

bool gains_card(const Game& game, Action action, CardId card) {
  if (action.kind == Action::Kind::use)
    return creates(game.rules, game.rules.abilities[action.id], card);
  const auto* const choice = game.top_if<ChoiceFrame>();
  return action.kind == Action::Kind::choose && action.id == card && choice != nullptr &&
         is_declared(choice->from.pile);
}

bool drop_banned(const Game& game, CardId banned, std::vector<Action>& actions) {
  if (banned == no_id) return true;
  const auto is_banned = [&](Action action) { return gains_card(game, action, banned); };
  if (std::all_of(actions.begin(), actions.end(), is_banned)) return false;
  std::erase_if(actions, is_banned);
  return true;
}

}  // namespace attrition::engine
