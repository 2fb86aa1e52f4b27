#include "ruleset/footprint.hpp"

namespace attrition::engine {
namespace {

/// What it takes to know the members, apart from any selection's operands.
Facts read_by(Who::Kind group) {
  switch (group) {
    case Who::Kind::self: return {Fact::self};
    case Who::Kind::target: return {Fact::target};
    case Who::Kind::source: return {Fact::source};
    case Who::Kind::subject: return {Fact::subject};
    case Who::Kind::enemies:
    case Who::Kind::allies:
    case Who::Kind::party: return {Fact::self, Fact::actors};
    case Who::Kind::everyone:
    case Who::Kind::actor_set: return {Fact::actors};
    case Who::Kind::selection: break;
  }
  return {};
}

}  // namespace

void Footprint::add(const Code& code, Expr expr) {
  if (expr.is_constant()) return;
  const Term& term = code.terms[expr.term];
  const WordRow& row = row_of(term.op);
  reads |= row.reads;
  random |= row.is(Trait::random);
  if (row.takes(Operand::value)) values_read.set(term.id);
  if (row.takes(Operand::pile)) piles_read.set(static_cast<int>(term.pile));
  each_operand(term, [&](auto operand) { add(code, operand); });
}

void Footprint::add(const Code& code, Who who) {
  reads |= read_by(who.kind);
  if (who.kind != Who::Kind::selection) return;
  const Selection& selection = code.selections[who.id];
  random |= selection.kind == Selection::Kind::random;
  each_operand(selection, [&](auto operand) { add(code, operand); });
}

void Footprint::add(const Code& code, const Statement& statement) {
  const WordRow& row = row_of(statement.verb);
  reads |= row.reads;
  writes |= row.writes;
  random |= row.is(Trait::random);
  if (is_assignment(statement.verb)) values_written.set(static_cast<int>(statement.value));
  if (row.takes(Operand::pile)) piles_written.set(static_cast<int>(statement.pile.pile));
  if (row.takes(Operand::move)) {
    const Move& move = code.moves[statement.id];
    asks |= move.asks();
    if (move.pick != Move::Pick::this_copy) piles_written.set(static_cast<int>(move.from.pile));
    piles_written.set(static_cast<int>(move.to.pile));
  } else {
    asks |= row.is(Trait::asks);
  }
  each_operand(code, statement, [&](auto operand) { add(code, operand); });
}

void Footprint::add(const Code& code, Effect effect) {
  for (const Statement& statement : code.statements_of(effect)) add(code, statement);
}

}  // namespace attrition::engine
