
#include "compile/passes.hpp"
#include "document/algorithms.hpp"
#include "ruleset/words.hpp"

namespace attrition::engine {
namespace {

/// The narrowest scope among the things that a statement changes for its recipients.
Scope scope_changed(const Ruleset& rules, const Statement& statement) {
  const auto scope = [&](const PileRef& ref) {
    return ref.owned ? Scope::actor : rules.scope(ref.pile);
  };
  const WordRow& row = row_of(statement.verb);
  if (row.takes(Operand::value)) return rules.scope(statement.value);
  if (row.takes(Operand::pile) && statement.verb != Verb::dismiss) return scope(statement.pile);
  if (!row.takes(Operand::move)) return Scope::actor;

  const Move& move = rules.code.moves[statement.id];
  const Scope to = scope(move.to);
  if (move.is_of_one_copy()) return to;
  return scope(move.from) == Scope::game || to == Scope::actor ? to : scope(move.from);
}

void plan_gains(Ruleset& rules, Assembler& assembler, Value track, Expr gain) {
  std::vector<Word> kinds;
  for (const Statement& statement : rules.code.statements) {
    const bool adds = statement.verb == Verb::add || statement.verb == Verb::boost;
    if (adds && statement.value == track && statement.word != Word::none &&
        !contains(kinds, statement.word)) {
      kinds.push_back(statement.word);
    }
  }
  kinds.push_back(Word::none);
  rules.plan.values[static_cast<int>(track)].has_gain = true;
  for (const Word kind : kinds) {
    rules.plan.values[static_cast<int>(track)].gains.push_back(
        {kind, assembler.number(assembler.fragment(gain, {.as_kind = kind}))});
  }
}

}  // namespace

Routine routine_of(const Ruleset& rules, Effect effect) {
  const Code& code = rules.code;
  const EffectStep* const steps = rules.plan.program.steps.data();
  Routine routine{steps + effect.begin, steps + effect.end};
  for (std::uint32_t at = effect.begin; at < effect.end; ++at) {
    const Statement& statement = code.statements[at];
    const WordRow& row = row_of(statement.verb);
    const bool keeps_a_unit = row.takes(Operand::actor) && rules.actors[statement.id].is_unit();
    if (row.takes(Operand::local) || row.takes(Operand::delay) || keeps_a_unit)
      routine.locals = code.locals;
  }
  return routine;
}

void plan_effects(Ruleset& rules, Assembler& assembler) {
  Program& program = rules.plan.program;
  for (const Statement& statement : rules.code.statements) {
    const WordRow& row = row_of(statement.verb);
    const Group who = program[statement.who];
    const Scope scope = scope_changed(rules, statement);
    program.steps.push_back(
        {.verb = statement.verb,
         .value = statement.value,
         .word = statement.word,
         .scope = scope,
         .is_direct = who.is_self() || (who.kind == Group::Kind::one && scope == Scope::actor),
         .reaches_fallen = row.takes(Operand::pile) || row.takes(Operand::move),
         .is_plain_hit = !statement.by && !rules.plan.answers_hits,
         .who = who,
         // A loop over cards reads its own filter, for each of them.
         .amount = statement.verb == Verb::each_card ? Number{} : program[statement.amount],
         .id = statement.id,
         .skip = statement.skip});
  }

  for (int index = 0; const Track& track : rules.tracks) {
    const Value value = track_value(index++);
    if (track.gain) plan_gains(rules, assembler, value, *track.gain);
  }
}

}  // namespace attrition::engine
