#include "text/actions.hpp"

#include "document/english.hpp"
#include "expedition/town.hpp"
#include "rules/plays.hpp"
#include "text/by_hand_text.hpp"
#include "text/expedition_text.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

std::string label_without_actors(const Ruleset& rules, Action action) {
  switch (action.kind) {
    case Action::Kind::use: return "Use " + rules.abilities[action.id].name;
    case Action::Kind::rest_short: return "Short rest";
    case Action::Kind::rest_long: return "Long rest";
    case Action::Kind::end: return "End turn";
    case Action::Kind::take: return "Take the hit";
    case Action::Kind::negate_hand: return "Lose a card from hand";
    case Action::Kind::negate_discard: return "Lose two discards";
    default: break;
  }
  std::string label = with_capital(std::string(verb_of(action)));
  if (names_card(action)) label += ' ' + rules.cards[action.id].name;
  if (action.kind == Action::Kind::play && play_of(rules, action).mode != Word::none) {
    label += fill_in(" ({})", {play_of(rules, action).name});
  }
  return label;
}

std::string with_actors(const Game& game, Action action, std::string text,
                        std::string (*call)(const Ruleset&, ActorName)) {
  if (action.target != nobody) text += " on " + call(game.rules, game.name(action.target));
  if (is_shared(game, action)) text += " as " + call(game.rules, game.name(action.actor));
  return text;
}

}  // namespace

bool is_shared(const Game& game, Action action) {
  if (game.in_town()) {
    const int service = action.kind == Action::Kind::use ? service_index(game, action.id) : -1;
    return service >= 0 && !dungeon_of(game).campaign->services[service].shared;
  }
  return game.rules.order.kind == OrderSettings::Kind::side &&
         game.top_if<TurnFrame>() != nullptr &&
         (is_play(action) || is_rest(action) || action.kind == Action::Kind::commit);
}

std::string object_id(const Ruleset& rules, Action action) {
  if (action.kind == Action::Kind::use) return rules.abilities[action.id].id;
  if (action.kind == Action::Kind::choose_branch) return rules.words[action.id];
  if (!names_card(action)) return "";
  std::string card = rules.cards[action.id].id;
  if (action.copy > 0) card += fill_in("#{}", {action.copy + 1});
  const Word mode = action.kind == Action::Kind::play ? play_of(rules, action).mode : Word::none;
  return mode == Word::none ? card : fill_in("{}:{}", {card, rules.word(mode)});
}

std::string action_text(const Game& game, Action action) {
  if (is_by_hand(action)) return by_hand_text(game, action);
  std::string text(verb_of(action));
  if (action.kind == Action::Kind::choose_actor)
    return text + ' ' + actor_id(game.rules, game.name(action.target));
  if (is_expedition(action)) return run_together({text, expedition_object_id(game, action)}, " ");
  if (const std::string object = object_id(game.rules, action); !object.empty()) {
    text += ' ' + object;
  }
  return with_actors(game, action, text, actor_id);
}

std::string action_label(const Game& game, Action action) {
  if (is_expedition(action)) return expedition_label(game, action);
  if (action.kind == Action::Kind::end && game.in_town()) return "Stay home this week";
  return with_actors(game, action, label_without_actors(game.rules, action), actor_name);
}

}  // namespace attrition::engine
