#include <algorithm>

#include "document/english.hpp"
#include "expedition/actions.hpp"
#include "machine/choice.hpp"
#include "machine/evaluator.hpp"
#include "rules/legal.hpp"
#include "rules/plays.hpp"
#include "state/card_kinds.hpp"
#include "state/piles.hpp"
#include "text/actions.hpp"
#include "text/expedition_text.hpp"
#include "text/names.hpp"
#include "views/view.hpp"

namespace attrition::engine {
namespace {

Node action_node(const Game& game, Action action) {
  const Ruleset& rules = game.rules;
  Node node = Node::table();
  node.add("text", action_text(game, action));
  node.add("label", action_label(game, action));
  node.add("verb", verb_of(action));
  node.add("actor", actor_id(rules, game.name(action.actor)));
  if (names_card(action)) node.add("card", rules.cards[action.id].id);
  if (action.kind == Action::Kind::use) node.add("ability", rules.abilities[action.id].id);
  if (action.kind == Action::Kind::play && play_of(rules, action).mode != Word::none) {
    node.add("mode", rules.word(play_of(rules, action).mode));
  }
  if (action.kind == Action::Kind::go) node.add("room", expedition_object_id(game, action));
  if (action.kind == Action::Kind::recruit) node.add("recruit", rules.actors[action.id].id);
  if (action.target != nobody) node.add("target", actor_id(rules, game.name(action.target)));
  return node;
}

std::vector<CardId> kinds_held(const Game& game, Slot slot, Pile pile) {
  std::vector<CardId> kinds;
  each_kind(game, game.cards(slot, pile), [&](CardId kind) { kinds.push_back(kind); });
  return kinds;
}

void offer_plays(const Game& game, Slot slot, std::vector<Action>& offers) {
  using Kind = Action::Kind;
  for (const CardId id : kinds_held(game, slot, play_pile(game, slot))) {
    const CardKind& card = game.rules.cards[id];
    if (card.karta) offers.push_back({.kind = Kind::equip, .actor = slot, .id = id});
    for (std::uint8_t mode = 0; !card.karta && mode < card.plays.size(); ++mode) {
      offers.push_back({.kind = Kind::play, .actor = slot, .mode = mode, .id = id});
    }
  }
  for (const CardId id : kinds_held(game, slot, Pile::equipped)) {
    offers.push_back({.kind = Kind::sacrifice, .actor = slot, .id = id});
  }
  for (const AbilityId id : game.kind(slot).abilities) {
    if (ability_index(game, slot, id) < 0) continue;
    offers.push_back({.kind = Kind::use, .actor = slot, .id = id});
  }
}

void offer_rests(const Game& game, Slot slot, std::vector<Action>& offers) {
  if (!game.actor(slot).has_rest) return;
  const RestSettings& rest = game.kind(slot).rest;
  if (rest.short_rest) offers.push_back({.kind = Action::Kind::rest_short, .actor = slot});
  if (rest.long_rest) offers.push_back({.kind = Action::Kind::rest_long, .actor = slot});
}

/// Everything that a player would look for now, legal or not, without targets.
std::vector<Action> offers_of(const Game& game) {
  const Slot asked = to_act(game);
  std::vector<Action> offers;
  if (game.top_if<TurnFrame>() != nullptr) {
    for (const Slot slot : game.each_of(game.acting & game.living)) {
      offer_plays(game, slot, offers);
      offer_rests(game, slot, offers);
    }
    offers.push_back({.kind = Action::Kind::end, .actor = asked});
  } else if (game.top_if<CommitFrame>() != nullptr) {
    offer_rests(game, asked, offers);
  } else if (game.top_if<NegationFrame>() != nullptr) {
    offers.push_back({.kind = Action::Kind::negate_hand, .actor = asked});
    offers.push_back({.kind = Action::Kind::negate_discard, .actor = asked});
  }
  if (game.rules.dungeon) list_expedition_options(game, offers);
  return offers;
}

Node blocked_list(const Game& game) {
  Node list = Node::list();
  for (const Action action : offers_of(game)) {
    if (const Objection against = objection_to_any_target(game, action)) {
      list.push(action_node(game, action)).add("reason", objection_text(game, action, against));
    }
  }
  return list;
}

// Each of these adds a question's details, and returns its prompt.

std::string ask_commit(const Game& game, Slot slot, Node& pending) {
  const int left =
      std::clamp(read(game, game.kind(slot).turn.commit, slot) - game.count(slot, Pile::committed),
                 1, std::max(game.count(slot, Pile::hand), 1));
  pending.add("amount", left);
  return fill_in("Commit {} for this round.", {count_of(left, "card")});
}

std::string ask_redraw(const Game& game, const RestFrame& rest, Node& pending) {
  const CardKind& card = game.kind(rest.at_stake);
  const std::int32_t price = read(game, game.kind(rest.actor).rest.redraw_damage, rest.actor);
  pending.add("card", card.id);
  pending.add("amount", price);
  return fill_in("Lose {}, or pay {} hp to lose another discard at random?", {card.name, price});
}

std::string ask_negation(const Game& game, const Wound& wound, Node& pending) {
  pending.add("amount", wound.amount);
  std::string from;
  if (wound.dealer != nobody) {
    pending.add("source", actor_id(game.rules, game.name(wound.dealer)));
    from = " from " + actor_name(game.rules, game.name(wound.dealer));
  }
  return fill_in("Take a hit of {}{}, or lose cards to negate it?", {wound.amount, from});
}

std::string ask_choice(const Game& game, const ChoiceFrame& choice, Node& pending) {
  const Ruleset& rules = game.rules;
  const int left = std::min<int>(choice.left, static_cast<int>(cards_at(game, choice.from).size()));
  pending.add("amount", left);
  pending.add("from", rules.id(choice.from.pile));
  pending.add("to", rules.id(choice.to.pile));
  std::string asker;
  if (choice.reason == ChoiceFrame::Reason::effect) {
    const Origin origin = game.paused_run().origin;
    if (origin.kind == Origin::Kind::card) pending.add("card", rules.cards[origin.id].id);
    asker = origin_name(rules, origin);
  }
  const std::string purpose = choice.to.pile == Pile::lost ? "to lose"
                              : choice.to.pile == Pile::discard && choice.from.pile == Pile::hand
                                  ? "to discard"
                                  : "for the " + pile_name(rules, choice.to.pile);
  return fill_in("Choose {}{} from the {} {}{}.",
                 {is_optional(game, choice) ? "up to " : "", count_of(left, "card"),
                  pile_name(rules, choice.from.pile), purpose,
                  asker.empty() ? "" : fill_in(" ({})", {asker})});
}

Node pending_node(const Game& game, bool in_detail) {
  if (game.over() || game.top_if<TurnFrame>() != nullptr || game.in_town()) return {};
  const ActorName asked = game.name(to_act(game));
  const auto* rest = game.top_if<RestFrame>();
  const auto* negation = game.top_if<NegationFrame>();
  const auto* choice = game.top_if<ChoiceFrame>();

  Node pending = Node::table();
  pending.add("kind", rest ? "redraw" : negation ? "negate" : choice ? "choose" : "commit");
  pending.add("actor", actor_id(game.rules, asked));
  const std::string prompt = !in_detail ? actor_name(game.rules, asked) + " is deciding."
                             : rest     ? ask_redraw(game, *rest, pending)
                             : negation ? ask_negation(game, negation->wound, pending)
                             : choice   ? ask_choice(game, *choice, pending)
                                        : ask_commit(game, asked.slot, pending);
  pending.add("prompt", prompt);
  return pending;
}

}  // namespace

void add_choices(Node& view, const Game& game, Viewer viewer) {
  const bool is_asked = !game.over() && viewer.shares_secrets_of(game.actor(to_act(game)).side);
  std::vector<Action> legal;
  if (is_asked) list_legal(game, legal);
  Node texts = Node::list();
  Node actions = Node::list();
  for (const Action action : legal) texts.push(actions.push(action_node(game, action))["text"]);
  view.add("legal", std::move(texts));
  view.add("actions", std::move(actions));
  view.add("blocked", is_asked ? blocked_list(game) : Node::list());
  view.add("pending", pending_node(game, is_asked));
}

}  // namespace attrition::engine
