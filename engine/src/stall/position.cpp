#include "stall/position.hpp"

#include <variant>

#include "expedition/expedition.hpp"
#include "rules/values.hpp"
#include "ruleset/mix.hpp"
#include "state/piles.hpp"

namespace attrition::engine {
namespace {

class Digest {
 public:
  template <class... Numbers>
  void add(Numbers... numbers) {
    ((state_ = mix(state_ + golden_step) + static_cast<std::uint64_t>(numbers)), ...);
  }
  [[nodiscard]] std::uint64_t value() const { return mix(state_); }

 private:
  std::uint64_t state_ = 0;
};

class PositionReader {
 public:
  PositionReader(const Game& game, const Influence& influence)
      : game_(game), influence_(influence) {
    for (const Frame& frame : game.frames()) {
      in_effect_ |= std::holds_alternative<EffectFrame>(frame);
    }
    in_effect_ |= game.queue_size > 0;
  }

  Position read() {
    table_.add(influence_.round.coarsen(game_.round), game_.living, game_.waiting, game_.turn,
               game_.acting, game_.first_side, game_.committing, game_.depth, game_.queue_size);
    for (const Frame& frame : game_.frames()) {
      table_.add(frame.index());
      std::visit([&](const auto& kind) { add_frame(kind); }, frame);
    }
    for (int index = 0; index < game_.queue_size; ++index) {
      table_.add(game_.queued(index).rule);
      add_context(game_.queued(index).context);
    }
    for (const Slot slot : game_.lineup()) {
      if (holds(game_.waiting, slot)) table_.add(slot);
    }
    for (const Slot slot : game_.seats()) add_actor(slot);
    for (SideId side = 0; side < game_.side_count(); ++side) {
      table_.add(game_.side(side).mission);
      add_declared(Scope::side, side);
    }
    add_declared(Scope::game, 0);
    table_.add(expedition_fingerprint(game_));
    for (const std::uint32_t spent : game_.spent_rules(nobody)) table_.add(spent);
    return {table_.value(), uses_.value()};
  }

 private:
  void add_frame(const CommitFrame& frame) { table_.add(frame.undecided, frame.actor); }
  void add_frame(const TurnFrame& frame) { table_.add(frame.members, frame.step, frame.bonus); }
  void add_frame(const PlayFrame& frame) {
    table_.add(frame.paid, frame.card, frame.mode, frame.actor, frame.target, frame.destination);
  }
  void add_frame(const EffectFrame& /*frame*/) {
    const Run& run = game_.paused_run();
    table_.add(run.next, run.end, run.recipients, run.amount);
    add_context(run.context);
    for (int local = 0; local < game_.rules.code.locals; ++local) {
      table_.add(game_.paused_locals()[local]);
    }
  }
  void add_frame(const NegationFrame& frame) {
    const Wound& wound = frame.wound;
    table_.add(wound.amount, wound.kind, wound.as_kind, wound.victim, wound.dealer);
  }
  void add_frame(const RestFrame& frame) {
    table_.add(frame.actor, frame.is_long, frame.redrew, card_code(frame.at_stake));
  }
  void add_frame(const ChoiceFrame& frame) {
    table_.add(frame.from.pile, frame.from.owner, frame.to.pile, frame.to.owner, frame.left,
               frame.chooser, frame.recipient, frame.reason);
  }
  // Nothing is proved of a ruleset that has these: see known_words.cpp.
  static void add_frame(const HitFrame& /*frame*/) {}
  static void add_frame(const ReactionFrame& /*frame*/) {}
  static void add_frame(const RuleFrame& /*frame*/) {}
  static void add_frame(const BranchFrame& /*frame*/) {}
  static void add_frame(const ActorChoiceFrame& /*frame*/) {}
  template <class OnlySteps>
  void add_frame(const OnlySteps& frame) {
    static_assert(sizeof frame == sizeof frame.step, "this frame needs an add_frame of its own");
    table_.add(frame.step);
  }

  void add_context(const Context& context) {
    table_.add(context.self, context.target, context.source, context.subject, context.card,
               context.this_copy, context.kind, context.as_kind, context.amount);
  }

  /// Copies that are alike are told apart only while an effect may have one of them in mind.
  [[nodiscard]] std::uint64_t card_code(Card card) const {
    const Copy* copy = game_.copy_of(card);
    if (copy == nullptr) return static_cast<std::uint64_t>(card);
    Digest code;
    code.add(game_.kind_of(card), copy->wear, copy->charges, in_effect_ ? card : Card::none);
    return code.value();
  }

  void add_pile(Spot spot) {
    const bool ordered =
        influence_.ordered[static_cast<int>(spot.pile)] || (in_effect_ && game_.copies_used > 0);
    std::uint64_t sum = 0;
    for (const Card card : cards_at(game_, spot)) {
      sum = ordered ? mix(sum + golden_step) + card_code(card)
                    : sum + mix(card_code(card) + golden_step);
    }
    table_.add(sum);
  }

  void add_value(Value value, std::int32_t number) {
    const Precision precision = influence_.values[static_cast<int>(value)];
    if (precision.matters()) table_.add(precision.coarsen(number));
  }

  void add_declared(Scope scope, std::uint8_t owner) {
    const Ruleset& rules = game_.rules;
    for (std::size_t index = 0; index < rules.tracks.size(); ++index) {
      const Value track = track_value(static_cast<int>(index));
      if (rules.scope(track) == scope) add_value(track, track_cell(game_, track, owner));
    }
    for (std::size_t index = 0; index < rules.piles.size(); ++index) {
      const Pile pile = declared_pile(static_cast<int>(index));
      if (rules.scope(pile) == scope) add_pile({pile, owner});
    }
  }

  void add_actor(Slot slot) {
    const Actor& actor = game_.actor(slot);
    table_.add(slot, actor.kind, actor.side);
    // Only an effect that is under way can still name the fallen; their cards may hold records.
    const bool is_hero = game_.rules.dungeon && actor.side == hero_side;
    if (!game_.alive(slot) && !is_hero && !in_effect_ && game_.copies_used == 0) return;

    table_.add(actor.mark != Word::none, actor.committed, actor.resting);
    for (int value = 0; value < value_count; ++value) {
      add_value(static_cast<Value>(value), actor.values[value]);
    }
    for (int pile = 0; pile < pile_count; ++pile) add_pile({static_cast<Pile>(pile), slot});
    add_declared(Scope::actor, slot);
    for (const std::uint32_t spent : game_.spent_rules(slot)) table_.add(spent);
    if (influence_.mana_in_turn) table_.add(actor.income);
    if (!holds(game_.turn, slot)) return;

    table_.add(influence_.plays_in_turn.coarsen(actor[Value::plays]));
    if (influence_.mana_in_turn) table_.add(actor[Value::mana]);
    for (const std::uint16_t uses : game_.ability_uses(slot)) uses_.add(uses);
  }

  const Game& game_;
  const Influence& influence_;
  bool in_effect_ = false;
  Digest table_;
  Digest uses_;
};

}  // namespace

Position position_of(const Game& game, const Influence& influence) {
  return PositionReader(game, influence).read();
}

}  // namespace attrition::engine
