#include "views/view.hpp"

#include "document/english.hpp"
#include "rules/hash.hpp"
#include "rules/legal.hpp"
#include "rules/mechanics/phases.hpp"
#include "text/names.hpp"
#include "text/narrator.hpp"
#include "views/holdings.hpp"
#include "views/view_expedition.hpp"

namespace attrition::engine {
namespace {

Node turn_node(const Game& game) {
  if (game.over()) return {};
  for (const Frame& frame : game.frames()) {
    const auto* turn = std::get_if<TurnFrame>(&frame);
    if (turn == nullptr) continue;
    Node node = Node::table();
    Node& actors = node.add("actors", Node::list());
    for (const Slot slot : game.each_of(game.turn & game.living)) {
      actors.push(actor_id(game.rules, game.name(slot)));
    }
    node.add("bonus", turn->bonus);
    if (const std::optional<PhaseId> phase = current_phase(game); phase && turn->members != 0) {
      node.add("phase", game.rules.phases[*phase]);
      Node& phases = node.add("phases", Node::list());
      for (const PhaseId id : game.kind(game.first_of(turn->members)).turn.phases)
        phases.push(game.rules.phases[id]);
    }
    return node;
  }
  return {};
}

Node result_node(const Game& game) {
  if (!game.over()) return {};
  const auto [cause, winner] = game.result;
  Node node = Node::table();
  node.add("winner", winner == no_side ? Node() : game.rules.sides[winner].id);
  node.add("cause", game.rules.word(cause));
  node.add("text", result_text(game.rules, game.result));
  return node;
}

}  // namespace

Node view_of(const Session& session, Viewer viewer, std::size_t since) {
  const Game& game = session.game();
  Node view = Node::table();
  view.add("round", game.round);
  view.add("step", session.step());
  view.add("to_act", game.over() ? Node() : actor_id(game.rules, game.name(to_act(game))));
  view.add("turn", turn_node(game));
  view.add("result", result_node(game));
  const Sight sight(game, viewer);
  add_choices(view, game, sight);
  view.add("pending", pending_node(game, sight));
  add_table(view, sight);
  if (game.rules.dungeon) view.add("expedition", expedition_node(game));
  view.add("events", event_list(session, viewer, since));
  if (viewer.sees_all()) view.add("hash", hex_digits(hash(game)));
  return view;
}

}  // namespace attrition::engine
