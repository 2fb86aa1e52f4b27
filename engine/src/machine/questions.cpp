#include "machine/questions.hpp"

namespace attrition::engine {

namespace {

void note_decision(const Game& game, Action action) {
  if (!game.logs(Event::Type::decide)) return;
  game.credit(game.paused_run().origin);
  game.note({.type = Event::Type::decide,
             .actor = game.name(action.actor),
             .other = game.name(action.target),
             .word = static_cast<Word>(action.id),
             .amount = action.kind == Action::Kind::yes ? 1 : 0});
}

}  // namespace

const Statement* find_branch(const Game& game, const BranchFrame& question, Word name) {
  const Statement* found = nullptr;
  each_branch(game, question, [&](const Statement& option) {
    if (option.word == name) found = &option;
  });
  return found;
}

[[gnu::noinline]] void answer(Game& game, BranchFrame& question, Action action) {
  note_decision(game, action);
  if (action.kind == Action::Kind::no) game.paused_run().next = paused_statement(game).skip;
  if (action.kind == Action::Kind::choose_branch) {
    const Statement* option = find_branch(game, question, static_cast<Word>(action.id));
    game.paused_run().next =
        static_cast<std::uint32_t>(option - game.rules.code.statements.data()) + 1;
  }
  game.pop();
}

[[gnu::noinline]] void answer(Game& game, ActorChoiceFrame& question, Action action) {
  note_decision(game, action);
  if (question.is_target) {
    game.paused_run().context.target = action.target;
  } else {
    game.paused_locals()[paused_statement(game).id] = game.token_of(action.target);
  }
  game.pop();
}

}  // namespace attrition::engine
