#include "rules/mechanics/commit.hpp"

#include "machine/evaluator.hpp"
#include "rules/mechanics/copies.hpp"
#include "rules/mechanics/rest.hpp"
#include "rules/settle.hpp"
#include "state/memory.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

bool has_to_decide(const Game& game, Slot slot) {
  if (game.actor(slot).resting) return false;
  if (must_rest(game, slot)) return true;
  return game.count(slot, Pile::hand) > 0 &&
         game.count(slot, Pile::committed) < read(game, game.role(slot).commit, slot);
}

void reveal_commitments(Game& game) {
  game.committing = false;
  for (const Slot slot : game.each_of(game.waiting)) {
    game.actor(slot).committed = game.count(slot, Pile::committed) > 0;
    game.actor(slot).hand_is_counted = false;
    if (game.log == nullptr) continue;
    for (const Card card : game.cards(slot, Pile::committed)) {
      game.note(
          {.type = Event::Type::reveal, .actor = game.name(slot), .card = game.kind_of(card)});
    }
  }
}

}  // namespace

[[gnu::noinline]] void begin_commits(Game& game) {
  game.committing = true;
  game.push(CommitFrame{.undecided = game.waiting});
}

Flow resume(Game& game, CommitFrame& frame) {
  while (settle(game)) {
    frame.actor = game.first_of(frame.undecided & game.waiting);
    if (frame.actor == nobody) {
      reveal_commitments(game);
      game.pop();
      break;
    }
    if (!has_to_decide(game, frame.actor)) {
      frame.undecided &= ~only(frame.actor);
    } else if (!exhaust(game, only(frame.actor))) {
      return Flow::ask;
    }
  }
  return Flow::on;
}

void commit(Game& game, Action action) {
  const Slot slot = action.actor;
  const int index = find_named_copy(game, game.cards(slot, Pile::hand), action);
  lose_track(game, {Pile::hand, slot}, index, viewers_on_arrival(game, {{Pile::committed, slot}}));
  game.row(slot).move(Pile::hand, index, Pile::committed);
  if (game.logs(Event::Type::commit)) {
    game.note({.type = Event::Type::commit,
               .seen_by = usual_viewers(game, {Pile::committed, slot}, 0),
               .actor = game.name(slot),
               .card = action.id});
  }
}

[[gnu::noinline]] void release_commitment(Game& game, Slot slot) {
  game.actor(slot).committed = false;
  game.actor(slot).resting = false;
  move_pile(game, slot, Pile::committed, Pile::hand);
}

}  // namespace attrition::engine
