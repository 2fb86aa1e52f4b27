#include "bots/model_table.hpp"

#include "expedition/expedition.hpp"
#include "rules/seating.hpp"
#include "rules/values.hpp"
#include "ruleset/words.hpp"
#include "state/card_kinds.hpp"

namespace attrition::engine {
namespace {

constexpr int summons_a_side = 6;

void add_summon(Game& table, ActorId kind, SideId side) {
  const Slots members = table.side(side).members;
  const auto own = static_cast<int>(table.rules.sides[side].actors.size());
  if (std::popcount(members) >= own + summons_a_side) return;
  for (const Slot slot : table.each_of(members)) {
    if (table.actor(slot).kind == kind) return;
  }
  summon(table, kind, side, {});
}

/// Those whom a side's cards summon join it, and any others join the last side, as monsters do.
void add_summons(Game& table) {
  const Ruleset& rules = table.rules;
  for (const Slot host : table.each_of(table.living)) {
    each_kind(table, table.row(host).all(), [&](CardId card) {
      for (const Play& play : rules.cards[card].plays) {
        for (const Statement& statement : rules.code.statements_of(play.effect)) {
          if (!row_of(statement.verb).takes(Operand::actor) ||
              statement.who.kind != Who::Kind::self)
            continue;
          add_summon(table, static_cast<ActorId>(statement.id), table.actor(host).side);
        }
      }
    });
  }
  for (std::size_t kind = 0; kind < rules.actors.size(); ++kind) {
    const auto id = static_cast<ActorId>(kind);
    if (table.seated(id) == 0) add_summon(table, id, table.side_count() - 1);
  }
}

}  // namespace

void lay_out_model_table(Game& table) {
  table.work_limit = limits::work_per_game;
  set_table(table);
  if (table.rules.dungeon) track_cell(table, dungeon_of(table).track(Gauge::fighting), 0) = 1;
  if (table.rules.plan.summons) add_summons(table);
  for (const Slot slot : table.seats())
    table.actor(slot)[Value::hp] -= table.actor(slot)[Value::hp] / 2;
}

}  // namespace attrition::engine
