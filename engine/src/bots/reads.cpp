#include "bots/reads.hpp"

namespace attrition::engine {

Reads& Reads::add(Expr expr) {
  if (expr.is_constant()) return *this;
  const Term& term = code_->terms[expr.term];
  if (term.op == Op::value || term.op == Op::stat) values.set(term.id);
  return add(term.who).add(term.left).add(term.right);
}

Reads& Reads::add(Who who) {
  if (who.kind != Who::Kind::selection) return *this;
  return add(code_->selections[who.id].from).add(code_->selections[who.id].by);
}

Reads& Reads::add(const Statement& statement) {
  if (statement.verb == Verb::move) {
    const Move& move = code_->moves[statement.id];
    add(move.where).add(move.from.owner).add(move.to.owner);
  }
  return add(statement.who).add(statement.amount).add(statement.pile.owner);
}

Reads& Reads::add(Effect effect) {
  for (std::uint32_t at = effect.begin; at < effect.end; ++at) add(code_->statements[at]);
  return *this;
}

Reads& Reads::add(const Play& play) {
  for (const Payment& payment : play.pay) {
    values.set(static_cast<int>(payment.value));
    add(payment.amount);
  }
  return add(play.cost).add(play.condition).add(play.effect);
}

Reads& Reads::add(const Rule& rule) {
  if (rule.on == Trigger::threshold) {
    values.set(static_cast<int>(rule.threshold.value));
    add(rule.threshold.bound);
  }
  if (rule.of) add(*rule.of);
  return add(rule.condition).add(rule.effect);
}

}  // namespace attrition::engine
