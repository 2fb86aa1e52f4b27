#include "stall/position.hpp"

#include <algorithm>
#include <variant>
#include <vector>

#include "expedition/expedition.hpp"
#include "machine/listeners.hpp"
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
      in_effect_ |=
          std::holds_alternative<EffectFrame>(frame) || std::holds_alternative<PlayFrame>(frame);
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
    for (int below = 0; below < game_.runs_paused; ++below) add_run(game_.paused_run(below));
    for (int index = 0; index < game_.queue_size; ++index) {
      table_.add(game_.queued(index).rule);
      add_context(game_.queued(index).context);
    }
    for (const Slot slot : game_.lineup()) {
      if (holds(game_.waiting, slot)) table_.add(slot);
    }
    if (game_.rules.plan.capacity.extras) add_lasting_effects();
    for (const Slot slot : game_.seats()) add_actor(slot);
    for (SideId side = 0; side < game_.side_count(); ++side) {
      table_.add(game_.side(side).mission);
      add_declared(Scope::side, side);
    }
    add_declared(Scope::game, 0);
    if (!game_.rules.phases.empty())
      table_.add(game_.numbers(nobody)[game_.rules.plan.cells.phase]);
    table_.add(expedition_fingerprint(game_));
    for (const std::uint32_t spent : game_.spent_rules(nobody)) table_.add(spent);
    return {table_.value(), uses_.value()};
  }

 private:
  void add_frame(const CommitFrame& frame) { table_.add(frame.undecided, frame.actor); }
  void add_frame(const TurnFrame& frame) {
    table_.add(frame.members, frame.step, frame.bonus, frame.phase);
  }
  void add_frame(const PlayFrame& frame) {
    table_.add(frame.paid, mention(frame.card), frame.mode, frame.actor, frame.target,
               frame.destination, frame.step);
  }
  static void add_frame(const EffectFrame& /*frame*/) {}
  void add_frame(const NegationFrame& frame) { add_wound(frame.wound); }
  void add_frame(const HitFrame& frame) { add_wound(frame.hit); }
  void add_frame(const RestFrame& frame) {
    table_.add(frame.actor, frame.is_long, frame.redrew, mention(frame.at_stake));
  }
  void add_frame(const ChoiceFrame& frame) {
    table_.add(frame.from.pile, frame.from.owner, frame.to.pile, frame.to.owner, frame.left,
               frame.chooser, frame.recipient, frame.reason, frame.first, frame.size);
  }
  void add_frame(const ReactionFrame& frame) {
    table_.add(frame.unasked, frame.after, frame.asked);
  }
  void add_frame(const RuleFrame& frame) {
    table_.add(frame.rule, mention(frame.copy), frame.self);
  }
  void add_frame(const BranchFrame& frame) { table_.add(frame.offered, frame.chooser); }
  void add_frame(const ActorChoiceFrame& frame) {
    table_.add(frame.candidates, frame.chooser, frame.is_target);
  }
  template <class OnlySteps>
  void add_frame(const OnlySteps& frame) {
    static_assert(sizeof frame == sizeof frame.step, "this frame needs an add_frame of its own");
    table_.add(frame.step);
  }

  void add_wound(const Wound& wound) {
    table_.add(wound.amount, wound.kind, wound.as_kind, wound.victim, wound.dealer);
  }

  /// In the state, a paused effect's locals follow it.
  static const std::int32_t* locals_of(const Run& run) {
    return reinterpret_cast<const std::int32_t*>(&run + 1);
  }

  void add_run(const Run& run) {
    table_.add(run.next, run.end, run.recipients, run.amount);
    add_context(run.context);
    add_locals(locals_of(run));
  }

  void add_locals(const std::int32_t* locals) {
    for (int local = 0; local < game_.rules.code.locals; ++local) table_.add(locals[local]);
  }

  void add_context(const Context& context) {
    table_.add(context.self, context.target, context.source, context.subject, context.kind,
               context.as_kind, context.amount);
    table_.add(mention(context.card));
    table_.add(mention(context.this_copy));
  }

  /// Identical copies differ only in which frames and effects refer to them. So every such mention
  /// must be added before the piles are.
  std::uint64_t mention(Card card) {
    if (game_.copy_of(card) == nullptr) return static_cast<std::uint64_t>(card);
    if (place_among_mentioned(card) == 0) mentioned_.push_back(card);
    return std::uint64_t{place_among_mentioned(card)} << 32 | game_.kind_of(card);
  }

  /// From 1, or 0.
  [[nodiscard]] std::uint32_t place_among_mentioned(Card card) const {
    return find_card(mentioned_, card) + 1;
  }

  [[nodiscard]] std::uint64_t card_code(Card card) const {
    const Copy* copy = game_.copy_of(card);
    if (copy == nullptr) return static_cast<std::uint64_t>(card);
    Digest code;
    const CopyPlan& plan = game_.rules.plan.copies;
    code.add(game_.kind_of(card), copy->wear, copy->charges, copy->mode,
             place_among_mentioned(card));
    if (walks_cards_) code.add(card);
    // What others know decides only who is asked for a reaction.
    if (can_react_) code.add(copy->known_to, copy->face_down);
    for (int place = 0; const std::int32_t number : game_.copy_numbers(card)) {
      if (place++ != plan.entered) code.add(number);
    }
    return code.value();
  }

  /// Boosts, `at` blocks, and the order in which things came into play.
  void add_lasting_effects() {
    if (in_effect_) table_.add(game_.extras().newcomers);
    for (const Boost& boost : game_.boosts()) {
      const bool matters =
          boost.kind != Boost::Kind::value || influence_.values[boost.id].matters();
      table_.add(matters ? boost.amount : 0, boost.id, boost.holder, boost.kind, boost.until,
                 mention(boost.card));
    }
    for (int index = 0; index < game_.delay_count(); ++index) {
      table_.add(game_.delayed(index).rule, game_.delayed(index).is_listening);
      add_context(game_.delayed(index).context);
      add_locals(game_.delayed_locals(index));
    }
    for (const Slot unit : game_.each_of(game_.units() & game_.living))
      table_.add(mention(game_.extras(unit).card));
    if (!game_.rules.timing.in_order_of_play) return;
    std::vector<std::pair<std::int64_t, std::size_t>> arrivals;
    for (const Slot slot : game_.seats()) {
      if (!game_.alive(slot) && game_.role(slot).is_unit && !in_effect_) continue;
      arrivals.emplace_back(game_.extras(slot).entered, arrivals.size());
      for (const Card card : cards_in_play(game_, slot)) {
        if (!game_.kind(card).rules.empty())
          arrivals.emplace_back(game_.copy_numbers(card)[game_.rules.plan.copies.entered],
                                arrivals.size());
      }
    }
    std::sort(arrivals.begin(), arrivals.end());
    for (const auto& [when, place] : arrivals) table_.add(place);
  }

  void add_extras(Slot slot) {
    const ActorExtras& extras = game_.extras(slot);
    table_.add(extras.is_silenced);
    if (game_.role(slot).is_unit) table_.add(extras.owner, extras.waits_in == game_.round);
  }

  /// Its copy number, if a local may stand for it; `orc#2` is otherwise like `orc#3`.
  [[nodiscard]] int named_copy(Slot slot) const {
    const auto is_among = [&](const std::int32_t* locals) {
      return std::count(locals, locals + game_.rules.code.locals, game_.token_of(slot)) > 0;
    };
    bool is_named = false;
    for (int below = 0; below < game_.runs_paused; ++below)
      is_named |= is_among(locals_of(game_.paused_run(below)));
    for (int index = 0; index < game_.delay_count(); ++index)
      is_named |= is_among(game_.delayed_locals(index));
    return is_named ? game_.actor(slot).copy : 0;
  }

  void add_pile(Spot spot) {
    const bool ordered = influence_.ordered[static_cast<int>(spot.pile)];
    // All that matters is whether it is empty: an actor with no card at all need not rest.
    if (spot.pile == Pile::lost && influence_.lost_is_gone && !in_effect_)
      return table_.add(game_.actor(spot.owner).has_rest && cards_at(game_, spot).empty());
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
    const Plan& plan = game_.rules.plan;
    const bool is_unit = actor.role->is_unit;
    if (is_unit && !game_.alive(slot)) table_.add(game_.extras(slot).left_in < game_.round);
    // A fallen actor matters only if an effect that is under way or waiting can name it, if it may
    // own a unit, or if its cards may hold records.
    const bool may_be_named = in_effect_ || game_.delay_count() > 0;
    const bool leaves_traces = !is_unit && (plan.capacity.extras || game_.copies_used > 0);
    const bool is_hero = game_.rules.dungeon && actor.side == hero_side;
    if (!game_.alive(slot) && !is_hero && !may_be_named && !leaves_traces) return;

    if (may_be_named && plan.capacity.runs + plan.capacity.delays > 0) table_.add(named_copy(slot));
    table_.add(actor.mark != Word::none, actor.committed, actor.resting);
    for (int value = 0; value < value_count; ++value) {
      add_value(static_cast<Value>(value), actor.values[value]);
    }
    for (int pile = 0; pile < pile_count; ++pile) add_pile({static_cast<Pile>(pile), slot});
    add_declared(Scope::actor, slot);
    for (const std::uint32_t spent : game_.spent_rules(slot)) table_.add(spent);
    if (influence_.mana_in_turn) table_.add(actor.income);
    if (plan.capacity.extras) add_extras(slot);
    for (int keyword = 0; keyword < std::ssize(game_.rules.keywords); ++keyword) {
      table_.add(game_.numbers(slot)[plan.cells.keyword(keyword)]);
      if (plan.has_auras) table_.add(game_.numbers(slot)[plan.cells.aura_keyword(keyword)]);
    }
    for (int value = 0; value < plan.cells.aura_value_count; ++value)
      table_.add(game_.numbers(slot)[plan.cells.aura_value(value)]);

    // A unit can join a turn that is under way, and anyone can react in it.
    const bool is_in_turn = holds(game_.turn, slot);
    if (is_in_turn || can_react_) table_.add(influence_.plays_in_turn.coarsen(actor[Value::plays]));
    if (is_in_turn && influence_.mana_in_turn) table_.add(actor[Value::mana]);
    if (!is_in_turn && !is_unit) return;
    for (const std::uint16_t uses : game_.ability_uses(slot)) uses_.add(uses);
  }

  const Game& game_;
  const Influence& influence_;
  bool can_react_ = game_.rules.plan.answers_plays || game_.rules.plan.answers_hits;
  bool in_effect_ = false;
  /// A paused `each card` keeps its place by a copy's own number.
  bool walks_cards_ = game_.runs_paused > 0 && influence_.has_card_loops;
  std::vector<Card> mentioned_;
  Digest table_;
  Digest uses_;
};

}  // namespace

Position position_of(const Game& game, const Influence& influence) {
  return PositionReader(game, influence).read();
}

}  // namespace attrition::engine
