#include "document/english.hpp"
#include "expedition/actions.hpp"
#include "rules/driver.hpp"
#include "rules/legal.hpp"
#include "rules/plays.hpp"
#include "text/actions.hpp"
#include "text/expedition_text.hpp"
#include "text/names.hpp"
#include "views/holdings.hpp"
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
  if (names_card(action)) {
    node.add("card", rules.cards[action.id].id);
    add_changes(node, game, card_named(game, action));
  }
  if (action.kind == Action::Kind::choose_branch) node.add("branch", rules.words[action.id]);
  if (action.kind == Action::Kind::use) node.add("ability", rules.abilities[action.id].id);
  if (action.kind == Action::Kind::play && play_of(rules, action).mode != Word::none) {
    node.add("mode", rules.word(play_of(rules, action).mode));
  }
  if (action.kind == Action::Kind::go) node.add("room", expedition_object_id(game, action));
  if (action.kind == Action::Kind::recruit) node.add("recruit", rules.actors[action.id].id);
  if (action.target != nobody) node.add("target", actor_id(rules, game.name(action.target)));
  return node;
}

/// Calls `visit(Action)` for each different card in one of the actor's piles.
template <class Visit>
void each_held(const Game& game, Action action, Pile pile, Visit visit) {
  each_variant(game, game.cards(action.actor, pile), action,
               [&](Action held, int /*index*/) { visit(held); });
}

void offer_plays(const Game& game, Slot slot, std::vector<Action>& offers) {
  using Kind = Action::Kind;
  each_held(game, {Kind::play, slot}, play_pile(game, slot), [&](Action action) {
    const CardKind& card = game.rules.cards[action.id];
    if (card.karta) action.kind = Kind::equip;
    for (; action.mode < (card.karta ? 1 : card.plays.size()); ++action.mode)
      offers.push_back(action);
  });
  each_held(game, {Kind::sacrifice, slot}, Pile::equipped,
            [&](Action action) { offers.push_back(action); });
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
  } else if (game.top_if<ReactionFrame>() != nullptr) {
    each_held(game, {Action::Kind::react, asked}, Pile::hand, [&](Action action) {
      if (play_of(game.rules, action).react) offers.push_back(action);
    });
  }
  if (game.rules.dungeon) list_expedition_options(game, offers);
  return offers;
}

Node blocked_list(const Game& game) {
  Node list = Node::list();
  for (const Action action : offers_of(game)) {
    if (const Objection against = objection_to_any_target(game, action)) {
      list.push(action_node(game, action))
          .add("reason", as_sentence(objection_text(game, action, against, Naming::names)));
    }
  }
  return list;
}

/// Whether it is an ability that begins with a choice from a shared pile, as buying a card does.
bool is_purchase(const Ruleset& rules, Action action) {
  if (action.kind != Action::Kind::use || action.target != nobody) return false;
  const auto statements = rules.code.statements_of(play_of(rules, action).effect);
  if (statements.empty() || statements.front().verb != Verb::move) return false;
  const Move& move = rules.code.moves[statements.front().id];
  return move.asks() && !move.is_a_look() && rules.scope(move.from.pile) != Scope::actor;
}

/// The cards that a purchase would offer. It is tried on what the viewer knows.
Node answers_to(const Sight& sight, Action purchase) {
  Node list = Node::list();
  Game trial = sight.game;
  if (objection(trial, purchase)) return list;
  apply(trial, purchase);
  if (trial.over() || trial.top_if<ChoiceFrame>() == nullptr || to_act(trial) != purchase.actor)
    return list;
  std::vector<Action> answers;
  list_legal(trial, answers);
  for (const Action answer : answers) {
    if (names_card(answer)) list.push(action_node(trial, answer));
  }
  return list;
}

}  // namespace

void add_choices(Node& view, const Game& game, const Sight& sight) {
  const bool is_asked =
      !game.over() && sight.viewer.shares_secrets_of(game.actor(to_act(game)).side);
  std::vector<Action> legal;
  if (is_asked) list_legal(game, legal);
  Node texts = Node::list();
  Node actions = Node::list();
  for (const Action action : legal) {
    Node& node = actions.push(action_node(game, action));
    texts.push(node["text"]);
    if (is_purchase(game.rules, action)) node.add("answers", answers_to(sight, action));
  }
  view.add("legal", std::move(texts));
  view.add("actions", std::move(actions));
  view.add("blocked", is_asked ? blocked_list(game) : Node::list());
}

}  // namespace attrition::engine
