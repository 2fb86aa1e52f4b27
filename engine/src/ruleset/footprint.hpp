#pragma once

#include <bitset>

#include "ruleset/code.hpp"
#include "ruleset/limits.hpp"
#include "ruleset/words.hpp"

// Walks over compiled code. They follow the table of words, so a new word needs no change here.

namespace attrition::engine {

/// Calls `visit` with each Expr and each Who that a term has. It does not go deeper.
template <class Visit>
void each_operand(const Term& term, Visit&& visit) {
  const WordRow& row = row_of(term.op);
  if (row.takes(Operand::who)) visit(term.who);
  if (row.takes(Operand::left)) visit(term.left);
  if (row.takes(Operand::right)) visit(term.right);
}

template <class Visit>
void each_operand(const Selection& selection, Visit&& visit) {
  visit(selection.from);
  visit(selection.by);
}

/// Likewise for a statement, without its block, and without the holes in a `say`: those reach only
/// the log.
template <class Visit>
void each_operand(const Code& code, const Statement& statement, Visit&& visit) {
  const WordRow& row = row_of(statement.verb);
  if (row.takes(Operand::amount)) visit(statement.amount);
  if (row.takes(Operand::who)) visit(statement.who);
  if (row.takes(Operand::pile) && statement.pile.owned) visit(statement.pile.owner);
  if (row.takes(Operand::move)) {
    const Move& move = code.moves[statement.id];
    if (move.from.owned) visit(move.from.owner);
    if (move.to.owned) visit(move.to.owner);
    visit(move.where);
    if (move.chooser) visit(*move.chooser);
    if (move.top) visit(*move.top);
  }
  if (row.takes(Operand::card_term)) visit(Expr{.term = statement.id});
  if (statement.by) visit(*statement.by);
}

/// Calls `visit` with the index in Code::terms of every term under an Expr or a Who, outermost
/// first.
template <class Visit>
struct EachTerm {
  const Code& code;
  Visit visit;

  void operator()(Expr expr) {
    if (expr.is_constant()) return;
    visit(expr.term);
    each_operand(code.terms[expr.term], *this);
  }
  void operator()(Who who) {
    if (who.kind == Who::Kind::selection) each_operand(code.selections[who.id], *this);
  }
};

template <class Visit>
EachTerm(const Code&, Visit) -> EachTerm<Visit>;

using ValueSet = std::bitset<value_count + limits::tracks>;
using PileSet = std::bitset<pile_count + limits::declared_piles>;

/// All that some pieces of code may read and write, for any actor and by any branch. As in the
/// table of words, the rules that they set off and the keys that they consult are left out.
struct Footprint {
  Facts reads;
  Facts writes;
  // The values and piles that the code names. `draw` and `damage` name none: see the Facts.
  ValueSet values_read;  ///< By expressions; the old value that `+=` adds to does not count.
  ValueSet values_written;
  PileSet piles_read;  ///< By expressions.
  PileSet piles_written;
  bool random = false;
  bool asks = false;

  void add(const Code& code, Expr expr);
  void add(const Code& code, Who who);
  void add(const Code& code, const Statement& statement);
  void add(const Code& code, Effect effect);

  [[nodiscard]] bool reads_value(Value value) const { return values_read[static_cast<int>(value)]; }
  [[nodiscard]] bool writes_value(Value value) const {
    return values_written[static_cast<int>(value)];
  }
};

/// Of an Expr, a Who, a Statement or an Effect.
template <class Piece>
Footprint footprint_of(const Code& code, const Piece& piece) {
  Footprint footprint;
  footprint.add(code, piece);
  return footprint;
}

}  // namespace attrition::engine
