#include "bots/instinct.hpp"

#include <algorithm>

#include "bots/appraiser.hpp"
#include "rules/plays.hpp"

namespace attrition::engine {
namespace {

constexpr Worth last_resort = -Worth{limits::result} * 8;

Worth appeal_of_play(const Game& game, const Worths& worths, Action action, Context context) {
  const Actor& actor = game.actor(action.actor);
  const Play& play = play_of(game.rules, action);
  Worth worth = Appraiser(game, worths, actor.side).of_effect(play.effect, context);
  if (action.kind == Action::Kind::use) return worth;
  const Worths::OfCard& card = worths.cards[action.id];
  if (action.kind == Action::Kind::sacrifice) worth -= card.played;
  if (play.stays) worth += card.in_play;
  if (play.lost && actor.has_rest) worth -= worths.actors[actor.kind].lost_card;
  return worth;
}

/// By what the card would do if it were played now.
Worth appeal_of_commit(const Game& game, const Worths& worths, Action action) {
  const std::vector<Play>& plays = game.rules.cards[action.id].plays;
  Worth best = last_resort;
  Worth sum = 0;
  for (action.mode = 0; action.mode < plays.size(); ++action.mode) {
    const auto card = static_cast<Card>(action.id);
    const Context context = likely_context(game, action.actor, plays[action.mode].aim, card);
    const Worth worth = appeal_of_play(game, worths, action, context);
    best = std::max(best, worth);
    sum += worth;
  }
  // Its best mode may not be open to it by then.
  return best + sum / static_cast<Worth>(plays.size());
}

/// Takes the best card, and gives up the worst.
Worth appeal_of_choice(const Game& game, const Worths& worths, Action action) {
  const ChoiceFrame& choice = *game.top_if<ChoiceFrame>();
  const Worth card = worths.cards[action.id].played;
  const bool gives_up = choice.from.pile == Pile::hand || choice.to.pile == Pile::lost;
  return gives_up ? -card : card;
}

/// Above 0 for whatever is better than declining: `end`, `done`, `take` or `accept`.
Worth appeal_of(const Game& game, const Worths& worths, Action action) {
  using Kind = Action::Kind;
  switch (action.kind) {
    case Kind::play:
    case Kind::sacrifice:
    case Kind::use: {
      Context context = context_of(game, action);
      context.target = action.target;
      context.amount = price_of(game, play_of(game.rules, action), context);
      return appeal_of_play(game, worths, action, context);
    }
    case Kind::equip: return worths.cards[action.id].played;
    case Kind::commit: return appeal_of_commit(game, worths, action);
    case Kind::choose: return appeal_of_choice(game, worths, action);
    case Kind::rest_short:
    case Kind::rest_long: {
      const Worth need = game.count(action.actor, Pile::hand) == 0 ? hp_worth : last_resort;
      return need - (action.kind == Kind::rest_long ? 1 : 0);
    }
    case Kind::negate_hand:
    case Kind::negate_discard: {
      const bool lethal =
          game.top_if<NegationFrame>()->wound.amount >= game.actor(action.actor)[Value::hp];
      return !lethal ? last_resort : action.kind == Kind::negate_hand ? 2 : 1;
    }
    case Kind::redraw: return last_resort;
    // Only the guide walks on or gives up.
    default: return is_expedition(action) ? 2 * last_resort : 0;
  }
}

}  // namespace

Action instinct(const Game& game, const Worths& worths, std::span<const Action> legal) {
  Action best = legal.back();
  if (legal.size() == 1 || (best.kind == Action::Kind::end && is_dithering(game))) return best;
  // From the back, so that `end` and `done` win a tie.
  Worth most_appeal = appeal_of(game, worths, best);
  for (auto action = legal.rbegin() + 1; action != legal.rend(); ++action) {
    const Worth appeal = appeal_of(game, worths, *action);
    if (appeal <= most_appeal) continue;
    most_appeal = appeal;
    best = *action;
  }
  return best;
}

std::vector<Action> room_for_actions(const Ruleset& rules) {
  constexpr std::size_t most = 4096;
  std::size_t plays = rules.abilities.size() + 3;
  for (const CardKind& card : rules.cards) plays += card.plays.size() + (card.karta ? 1 : 0);
  const auto slots = static_cast<std::size_t>(rules.plan.capacity.slots);
  std::vector<Action> actions;
  actions.reserve(std::min(most, plays * slots * slots));
  return actions;
}

}  // namespace attrition::engine
