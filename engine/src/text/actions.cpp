#include "text/actions.hpp"

#include "document/english.hpp"
#include "expedition/town.hpp"
#include "machine/choice.hpp"
#include "rules/mechanics/copies.hpp"
#include "rules/plays.hpp"
#include "text/by_hand_text.hpp"
#include "text/expedition_text.hpp"
#include "text/names.hpp"

namespace attrition::engine {
namespace {

std::string label_without_actors(const Game& game, Action action) {
  const Ruleset& rules = game.rules;
  switch (action.kind) {
    case Action::Kind::use: return "Use " + rules.abilities[action.id].name;
    case Action::Kind::rest_short: return "Short rest";
    case Action::Kind::rest_long: return "Long rest";
    case Action::Kind::end: return "End turn";
    case Action::Kind::take: return "Take the hit";
    case Action::Kind::negate_hand: return "Lose a card from hand";
    case Action::Kind::negate_discard: return "Lose two discards";
    case Action::Kind::choose_branch: return with_capital(id_as_words(rules.words[action.id]));
    case Action::Kind::next: return "Next phase";
    default: break;
  }
  std::string label = with_capital(std::string(verb_of(action)));
  if (!names_card(action)) return label;
  label += (action.kind == Action::Kind::react ? " with " : " ") + rules.cards[action.id].name;

  std::vector<std::string> details;
  if (action.kind == Action::Kind::play && play_of(rules, action).mode != Word::none)
    details.push_back(play_of(rules, action).name);
  for (const auto [id, amount] : changes_to(game, card_named(game, action)))
    details.push_back(signed_amount(amount, id_as_words(id)));
  return details.empty() ? label : fill_in("{} ({})", {label, run_together(details, ", ")});
}

std::string with_actors(const Game& game, Action action, std::string text,
                        std::string (*call)(const Ruleset&, ActorName)) {
  if (action.target != nobody) {
    text += action.kind == Action::Kind::choose_actor ? " " : " on ";
    text += call(game.rules, game.name(action.target));
  }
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

std::string object_name(const Ruleset& rules, Action action) {
  if (action.kind == Action::Kind::use) return rules.abilities[action.id].name;
  if (!names_card(action)) return object_id(rules, action);
  const std::string& card = rules.cards[action.id].name;
  const bool has_mode =
      action.kind == Action::Kind::play && play_of(rules, action).mode != Word::none;
  return has_mode ? fill_in("{} ({})", {card, play_of(rules, action).name}) : card;
}

Card card_named(const Game& game, Action action) {
  if (const auto* choice = game.top_if<ChoiceFrame>())
    return cards_at(game, choice->from)[find_offer(game, *choice, action)];
  const bool commits = action.kind == Action::Kind::commit;
  const std::span<const Card> cards =
      game.cards(action.actor, commits ? Pile::hand : pile_of(game, action));
  return cards[find_named_copy(game, cards, action)];
}

std::vector<CardChange> changes_to(const Game& game, Card card) {
  const CopyPlan& plan = game.rules.plan.copies;
  std::vector<CardChange> changes;
  const auto add = [&](std::string_view id, int place) {
    if (const std::int32_t amount = change_of(game, card, place)) changes.push_back({id, amount});
  };
  add("cost", plan.cost);
  for (std::size_t index = 0; index < plan.values.size(); ++index)
    add(game.rules.card_values[index], plan.values[index]);
  return changes;
}

std::string signed_amount(std::int32_t amount, std::string_view noun) {
  return fill_in("{}{} {}", {amount > 0 ? "+" : "", amount, noun});
}

std::string action_text(const Game& game, Action action) {
  if (is_by_hand(action)) return by_hand_text(game, action);
  std::string text(verb_of(action));
  if (is_expedition(action)) return run_together({text, expedition_object_id(game, action)}, " ");
  if (const std::string object = object_id(game.rules, action); !object.empty()) {
    text += ' ' + object;
  }
  return with_actors(game, action, text, actor_id);
}

std::string action_label(const Game& game, Action action) {
  if (is_expedition(action)) return expedition_label(game, action);
  if (action.kind == Action::Kind::end && game.in_town()) return "Stay home this week";
  return with_actors(game, action, label_without_actors(game, action), actor_name);
}

}  // namespace attrition::engine
