#include "bots/study_table.hpp"

#include "expedition/expedition.hpp"
#include "rules/seating.hpp"
#include "rules/values.hpp"
#include "state/card_kinds.hpp"

namespace attrition::engine {
namespace {

constexpr int guests_a_side = 6;

void invite(Game& table, ActorId kind, SideId side) {
  const Slots members = table.side(side).members;
  const auto own = static_cast<int>(table.rules.sides[side].actors.size());
  if (std::popcount(members) >= own + guests_a_side) return;
  for (const Slot slot : table.each_of(members)) {
    if (table.actor(slot).kind == kind) return;
  }
  summon(table, kind, side, {});
}

/// Those whom a side's cards summon join it, and any others join the last side, as monsters do.
void invite_guests(Game& table) {
  const Ruleset& rules = table.rules;
  for (const Slot host : table.each_of(table.living)) {
    each_kind(table, table.row(host).all(), [&](CardId card) {
      for (const Play& play : rules.cards[card].plays) {
        for (std::uint32_t at = play.effect.begin; at < play.effect.end; ++at) {
          const Statement& statement = rules.code.statements[at];
          if (statement.verb != Verb::summon || statement.who.kind != Who::Kind::self) continue;
          invite(table, static_cast<ActorId>(statement.id), table.actor(host).side);
        }
      }
    });
  }
  for (std::size_t kind = 0; kind < rules.actors.size(); ++kind) {
    const auto id = static_cast<ActorId>(kind);
    if (table.seated(id) == 0) invite(table, id, table.side_count() - 1);
  }
}

}  // namespace

void lay_out_for_study(Game& table) {
  table.work_limit = limits::work_per_game;
  set_table(table);
  if (table.rules.dungeon) track_cell(table, dungeon_of(table).track(Gauge::fighting), 0) = 1;
  if (table.rules.plan.summons) invite_guests(table);
  for (const Slot slot : table.seats())
    table.actor(slot)[Value::hp] -= table.actor(slot)[Value::hp] / 2;
}

}  // namespace attrition::engine
