#include "stall/clock.hpp"

#include <algorithm>
#include <vector>

#include "compile/compile.hpp"
#include "rules/driver.hpp"
#include "stall/census.hpp"
#include "stall/range.hpp"

// Clockwork is the rules that nothing a player does can slow: they hear the game's own events, and
// read only the round and tracks that no other rule or card changes. So they run the same in every
// game, and to learn when they end it, it is enough to run them on a table where nobody plays.

namespace attrition::engine {
namespace {

constexpr std::int32_t longest_clock = 20'000;

class Clockwork {
 public:
  explicit Clockwork(const Ruleset& rules)
      : rules_(rules), census_(rules), is_part_(rules.rules.size(), true) {
    sort_tracks();
    for (std::vector<bool> before; before != is_part_; sort_tracks()) {
      before = is_part_;
      for (std::size_t id = 0; id < is_part_.size(); ++id) {
        is_part_[id] = is_part_[id] && runs_by_itself(rules.rules[id]);
      }
    }
  }

  /// The ruleset with everything else taken out.
  [[nodiscard]] Ruleset alone() const {
    Design bare = rules_;
    for (std::size_t id = 0; id < is_part_.size(); ++id) {
      if (!is_part_[id]) bare.rules[id].condition = {};
    }
    for (std::size_t at = 0; at < bare.code.statements.size(); ++at) {
      Statement& statement = bare.code.statements[at];
      if (is_kept(statement)) continue;
      statement.verb = Verb::jump;
      statement.skip = static_cast<std::uint32_t>(at + 1);
    }
    for (ActorKind& actor : bare.actors) actor.draw.per_turn = actor.turn.commit = {};
    bare.rest_for = nobody_at_all;
    bare.missions.clear();
    bare.end.condition.reset();
    if (rules_.dungeon) {
      bare.dungeon = nullptr;
      bare.end.last_side = false;
      for (Term& term : bare.code.terms) {
        if (term.op == Op::room_is) term = {};
      }
    }
    bare.end.max_rounds = longest_clock;
    return compile(std::move(bare));
  }

 private:
  /// What players can do to a track.
  enum class Control : std::uint8_t { none, raise, any };

  [[nodiscard]] Control control(Value value) const {
    return is_track(value) ? control_[track_index(value)] : Control::any;
  }

  void sort_tracks() {
    control_.clear();
    for (const Track& track : rules_.tracks) {
      const bool is_plain = track.scope == Scope::game && !track.gain &&
                            track.start.is_constant() && track.min.is_constant() &&
                            track.max.is_constant();
      control_.push_back(is_plain ? Control::none : Control::any);
    }
    const auto allow = [&](Value value, Control how) {
      if (control(value) != Control::any) control_[track_index(value)] = how;
    };
    const auto pay_for = [&](const Play& play) {
      for (const Payment& payment : play.pay) allow(payment.value, Control::any);
    };
    for (const CardKind& card : rules_.cards)
      std::for_each(card.plays.begin(), card.plays.end(), pay_for);
    for (const Ability& ability : rules_.abilities) pay_for(ability.play);

    if (const Dungeon* dungeon = rules_.dungeon.get()) {
      for (const Feature& feature : dungeon->features) pay_for(feature.terms);
      for (const Obstacle& obstacle : dungeon->obstacles) pay_for(obstacle.terms);
      for (const Value gauge : dungeon->gauges) allow(gauge, Control::any);
    }

    const std::vector<Statement>& statements = rules_.code.statements;
    std::vector<bool> is_own(statements.size());
    std::vector<bool> can_run(statements.size(), true);
    for (std::size_t id = 0; id < is_part_.size(); ++id) {
      const Rule& rule = rules_.rules[id];
      for (std::uint32_t at = rule.effect.begin; at < rule.effect.end; ++at) {
        is_own[at] = is_part_[id] && statements[at].who.kind == Who::Kind::self;
        can_run[at] = census_.has(rule);
      }
    }
    for (std::size_t at = 0; at < statements.size(); ++at) {
      if (!can_run[at] || !is_assignment(statements[at].verb) || is_own[at]) continue;
      allow(statements[at].value, Control::raise);
    }
    // A track that players can raise must never be lowered or set, even by the clockwork.
    for (std::size_t at = 0; at < statements.size(); ++at) {
      const Statement& statement = statements[at];
      if (!can_run[at] || !is_assignment(statement.verb) ||
          control(statement.value) == Control::none)
        continue;
      if (statement.verb != Verb::add || range_of(rules_.code, statement.amount).least < 0) {
        allow(statement.value, Control::any);
      }
    }
  }

  /// Whether it comes to the same in every game.
  [[nodiscard]] bool is_fixed(Expr expr) const {
    if (expr.is_constant()) return true;
    const Term& term = rules_.code.terms[expr.term];
    if (term.op == Op::value) {
      return term.who.kind == Who::Kind::self &&
             control(static_cast<Value>(term.id)) == Control::none;
    }
    const WordRow& row = row_of(term.op);
    // Clockwork has no `self`, so a list is the same whoever is in play.
    const bool is_plain = row.reads.within({Fact::round, Fact::local, Fact::self}) &&
                          !row.takes(Operand::who) && !row.is(Trait::random);
    return is_plain && is_fixed(term.left) && is_fixed(term.right);
  }

  /// Whether it reaches every side that it would at the start, for as long as that side stands.
  [[nodiscard]] bool names_whole_sides(Who who) const {
    if (who.kind != Who::Kind::cast) return who.kind == Who::Kind::everyone;
    for (std::size_t side = 0; side < rules_.sides.size(); ++side) {
      const std::vector<ActorId>& members = rules_.sides[side].actors;
      const auto is_named = [&](ActorId id) {
        return rules_.casts[who.id].has(id, static_cast<SideId>(side));
      };
      if (std::any_of(members.begin(), members.end(), is_named) &&
          !std::all_of(members.begin(), members.end(), is_named)) {
        return false;
      }
    }
    return true;
  }

  /// Whether the statement still runs on the table where nobody plays.
  [[nodiscard]] bool is_kept(const Statement& statement) const {
    if (is_assignment(statement.verb)) {
      return statement.who.kind == Who::Kind::self && control(statement.value) != Control::any;
    }
    if (statement.verb == Verb::lose) return names_whole_sides(statement.who);
    if (statement.verb == Verb::win) {
      const Who who = statement.who;
      return who.kind == Who::Kind::cast && rules_.casts[who.id].side != no_side;
    }
    return statement.verb == Verb::tie ||
           row_of(statement.verb).writes.within({Fact::local, Fact::self, Fact::amount});
  }

  [[nodiscard]] bool runs_by_itself(const Rule& rule) const {
    const bool is_common =
        rule.owner.kind == Origin::Kind::none || rule.owner.kind == Origin::Kind::mechanic;
    if (!is_common || rule.who || !is_fixed(rule.condition)) return false;
    const std::span<const Statement> statements = rules_.code.statements_of(rule.effect);
    const bool reads_no_more =
        std::all_of(statements.begin(), statements.end(), [&](const Statement& it) {
          const WordRow& row = row_of(it.verb);
          const bool varies =
              row.writes.has(Fact::self) || row.traits.has_any({Trait::random, Trait::asks});
          return !is_kept(it) || (!varies && is_fixed(it.amount));
        });
    if (rule.on != Trigger::threshold)
      return trigger_kind(rule.on) == TriggerKind::clock && reads_no_more;

    const Threshold& threshold = rule.threshold;
    if (control(threshold.value) == Control::none)
      return reads_no_more && is_fixed(threshold.bound);
    // Raising it can only bring forward an ending that follows whenever the track gets that high.
    return control(threshold.value) == Control::raise && threshold.bound.is_constant() &&
           (threshold.comparison == Op::at_least || threshold.comparison == Op::greater) &&
           rule.condition.is_constant() &&
           std::all_of(statements.begin(), statements.end(), [&](const Statement& it) {
             return !is_kept(it) || it.verb == Verb::tie || it.verb == Verb::win ||
                    (it.verb == Verb::lose && rules_.sides.size() <= 2 && rules_.end.last_side);
           });
  }

  const Ruleset& rules_;
  Census census_;
  std::vector<bool> is_part_;     ///< By RuleId.
  std::vector<Control> control_;  ///< By track.
};

}  // namespace

std::optional<Measure> find_clock(const Ruleset& rules) {
  const auto has = [&](Verb verb) {
    return std::any_of(rules.code.statements.begin(), rules.code.statements.end(),
                       [&](const Statement& it) { return it.verb == verb; });
  };
  // A side that can summon may outlast its `lose`.
  if ((has(Verb::lose) || has(Verb::win) || has(Verb::tie)) && !has(Verb::summon)) {
    const Ruleset bare = Clockwork(rules).alone();
    Game game(bare);
    for (start(game, 0); !game.over(); play_on(game)) {
      game.acting = 0;
      allow_work(game);
    }
    if (game.result.cause != Word::stalled && game.result.cause != Word::runaway) {
      return Measure{.last_round = game.round, .cause = game.result.cause};
    }
  }
  if (rules.end.rounds == limits::result) return std::nullopt;
  return Measure{.last_round = std::max(1, rules.end.rounds), .cause = Word::time};
}

}  // namespace attrition::engine
