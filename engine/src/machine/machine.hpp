#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "machine/card_statements.hpp"
#include "machine/evaluator.hpp"
#include "machine/phrases.hpp"
#include "rules/hits.hpp"
#include "rules/mechanics/auras.hpp"
#include "rules/mechanics/draw.hpp"
#include "rules/mechanics/negation.hpp"
#include "rules/mechanics/reactions.hpp"
#include "rules/seating.hpp"
#include "rules/settle.hpp"
#include "rules/values.hpp"
#include "ruleset/words.hpp"
#include "state/inlining.hpp"
#include "state/luck.hpp"

namespace attrition::engine {

using Locals = std::array<std::int32_t, limits::locals>;

/// One effect being run. Once the game is over no more work can be spent, which stops it. Only
/// effects.cpp makes one. The common statements are here, and the others in rare_statements.cpp.
class Machine {
 public:
  Machine(Game& game, const Routine& effect, const Context& context, Origin origin)
      : game_(game),
        effect_(effect),
        origin_(origin),
        read_(Evaluator::rolling(game, context, locals_.data())) {
    if (effect.locals > 0) [[unlikely]]
      std::fill_n(locals_.begin(), effect.locals, 0);
    game.credit(origin);
  }

  /// False if it has paused, or the game is over.
  ATTRITION_FLATTEN bool run() {
    const Next end = effect_.end;
    for (Next next = effect_.begin; next < end;) {
      next = execute(*next);
      if (next == nullptr) return false;
    }
    return !game_.over();
  }

  static void resume(Game& game) {
    const Run run = game.paused_run();
    const EffectStep* const steps = game.rules.plan.program.steps.data();
    const Routine rest{steps + run.next, steps + run.end, game.rules.code.locals};
    Machine resumed(game, rest, run.context, run.origin);
    std::copy_n(game.paused_locals(), rest.locals, resumed.locals_.begin());

    --game.runs_paused;
    if (run.recipients == 0 || resumed.finish_recipients(rest.begin[-1], run))
      resumed.run_out_of_line();
  }

  ATTRITION_FLATTEN [[gnu::noinline]] bool run_out_of_line() { return run(); }

  [[nodiscard]] std::int32_t amount() const { return read_.at.amount; }

 private:
  /// The step to take next, or null to stop.
  using Next = const EffectStep*;

  [[nodiscard]] Next step_at(std::uint32_t index) const {
    return game_.rules.plan.program.steps.data() + index;
  }
  [[nodiscard]] std::uint32_t index_of(const EffectStep& step) const {
    return static_cast<std::uint32_t>(&step - step_at(0));
  }

  ATTRITION_FLATTEN Next execute(const EffectStep& step) {
    const std::int32_t amount = read_(step.amount);
    const auto then = [&](bool goes_on) { return goes_on ? &step + 1 : nullptr; };
    switch (step.verb) {
      case Verb::damage: return then(to_each<&Machine::hit<Word::damage>>(step, amount));
      case Verb::pierce: return then(to_each<&Machine::hit<Word::pierce>>(step, amount));
      case Verb::heal: return then(to_each<&Machine::heal_one>(step, amount));
      case Verb::draw: return then(to_each<&Machine::draw_cards>(step, amount));
      case Verb::set: return then(to_each<&Machine::set>(step, amount));
      case Verb::add: return then(to_each<&Machine::add>(step, amount));
      case Verb::subtract: return then(to_each<&Machine::subtract>(step, amount));
      case Verb::move: return then(to_each<&Machine::move>(step, amount));
      case Verb::create: return then(to_each<&Machine::create>(step, amount));
      case Verb::shuffle: return then(to_each<&Machine::shuffle>(step, amount));
      case Verb::kill: return then(to_each<&Machine::kill>(step, amount));

      case Verb::lose: return then(once<&Machine::lose>(step));
      case Verb::win: return then(once<&Machine::win>(step));
      case Verb::tie: return then(once<&Machine::tie>(step));
      case Verb::summon: return then(once<&Machine::summon_one>(step));
      case Verb::end_turn: return then(once<&Machine::end_turn>(step));
      case Verb::say: return then(once<&Machine::say>(step));
      case Verb::let: locals_[step.id] = amount; return then(game_.spend());
      case Verb::set_amount:
        read_.at.amount = amount;
        if (step.id != 0) [[unlikely]]
          change_hit(game_, amount);
        return then(game_.spend());
      case Verb::call: return then(game_.spend());

      case Verb::branch:
        return !game_.spend() ? nullptr : amount != 0 ? &step + 1 : step_at(step.skip);
      case Verb::repeat:
        locals_[step.id] = amount;
        return game_.spend() ? count_down(step) : nullptr;
      case Verb::each: return game_.spend() ? first_member(step) : nullptr;
      case Verb::pick: return game_.spend() ? pick(step) : nullptr;

      // The parts of blocks are not statements, and cost no work of their own.
      case Verb::option: return &step + 1;
      case Verb::jump: return step_at(step.skip);
      case Verb::again: return count_down(*step_at(step.skip));
      case Verb::next: return next_member(*step_at(step.skip));

      case Verb::boost:
      case Verb::give:
      case Verb::remove:
      case Verb::silence:
      case Verb::dismiss:
      case Verb::convert:
      case Verb::copy:
      case Verb::arrive:
      case Verb::change_card:
      case Verb::resolve:
      case Verb::cancel:
      case Verb::aim:
      case Verb::choose_actor:
      case Verb::keep:
      case Verb::choose:
      case Verb::may:
      case Verb::each_card:
      case Verb::next_card:
      case Verb::at:
      case Verb::recall: return execute_rare(step, amount);
    }
    __builtin_unreachable();
  }

  template <auto Act>
  bool once(const EffectStep& step) {
    if (game_.spend()) (this->*Act)(step);
    return !game_.over();
  }

  /// A statement costs one unit of work, and one more for each recipient.
  template <auto Act>
  ATTRITION_FLATTEN bool to_each(const EffectStep& step, std::int32_t amount) {
    const Slot one = read_.at[step.who.one];
    if (step.is_direct && game_.alive(one)) [[likely]]
      return game_.spend(2) && (this->*Act)(step, amount, one);
    return to_group<Act>(step, amount);
  }

  template <auto Act>
  ATTRITION_FLATTEN [[gnu::noinline]] bool to_group(const EffectStep& step, std::int32_t amount) {
    if (!game_.spend()) return false;
    return apply_to_all<Act>(step, amount, recipients(step));
  }

  /// An actor that is out is never changed, but can still reach what is shared. So can a rule
  /// without a `self`, for which this is `std::nullopt`.
  [[nodiscard]] std::optional<Slots> recipients(const EffectStep& step) const {
    if (step.who.is_self() && read_.at.self == nobody) return std::nullopt;
    const Slots named = read_(step.who);
    if (step.scope == Scope::actor) return step.reaches_fallen ? named : named & game_.living;
    return step.reaches_fallen ? one_per_copy(game_, named, step.scope)
                               : holders_of(game_, named, step.value);
  }

  template <auto Act>
  ATTRITION_FLATTEN bool apply_to_all(const EffectStep& step, std::int32_t amount,
                                      std::optional<Slots> recipients) {
    if (recipients == Slots{0}) return true;
    waiting_ = recipients.value_or(0);
    do {
      const Slot recipient = game_.first_of(waiting_);
      waiting_ &= ~only(recipient);
      if (!game_.spend() || !(this->*Act)(step, amount, recipient)) return false;
    } while (waiting_ != 0);
    return true;
  }

  /// Does a step to the recipients that were still to come when it paused for a question.
  [[gnu::noinline]] bool finish_recipients(const EffectStep& step, const Run& run) {
    constexpr auto can_be_part_done = [](Verb verb) {
      return row_of(verb).is(Trait::asks) && row_of(verb).is(Trait::to_each);
    };
    static_assert(std::count_if(all_verbs.begin(), all_verbs.end(), can_be_part_done) == 3,
                  "each is finished here");
    const auto finish = step.verb == Verb::move ? &Machine::apply_to_all<&Machine::move>
                        : step.verb == Verb::damage
                            ? &Machine::apply_to_all<&Machine::hit<Word::damage>>
                            : &Machine::apply_to_all<&Machine::hit<Word::pierce>>;
    return (this->*finish)(step, run.amount, run.recipients);
  }

  /// Leaves the rest of the effect in the state.
  [[gnu::noinline]] void pause(const EffectStep& step, std::int32_t amount) {
    ++game_.runs_paused;
    game_.paused_run() = {read_.at,           origin_,
                          index_of(step) + 1, static_cast<std::uint32_t>(effect_.end - step_at(0)),
                          waiting_,           amount};
    std::fill_n(game_.paused_locals(), game_.rules.code.locals, 0);
    std::copy_n(locals_.begin(), effect_.locals, game_.paused_locals());
    game_.push(EffectFrame{});
  }

  template <class Question>
  [[gnu::noinline]] bool pause_for(Question question, const EffectStep& step, std::int32_t amount) {
    pause(step, amount);
    game_.push(question);
    return false;
  }

  // What is done to each recipient.

  template <Word Kind>
  ATTRITION_FLATTEN bool hit(const EffectStep& step, std::int32_t amount, Slot recipient) {
    Wound wound{amount, Kind, step.word, recipient, read_.at.source};
    if (!step.is_plain_hit) [[unlikely]]
      return hit_slow_path(step, wound);
    wound.amount = reduce_hit(game_, wound);
    if (can_negate(game_, wound)) [[unlikely]]
      return pause_for(NegationFrame{wound}, step, amount);
    land(game_, wound);
    return true;
  }

  ATTRITION_FLATTEN bool heal_one(const EffectStep& step, std::int32_t amount, Slot recipient) {
    heal(game_, recipient, read_.at.source, amount, step.word);
    return true;
  }

  ATTRITION_FLATTEN bool draw_cards(const EffectStep& /*step*/, std::int32_t amount,
                                    Slot recipient) {
    draw(game_, recipient, amount);
    return true;
  }

  ATTRITION_FLATTEN bool set(const EffectStep& step, std::int32_t amount, Slot recipient) {
    assign(game_, recipient, step.value, amount);
    return true;
  }

  ATTRITION_FLATTEN bool add(const EffectStep& step, std::int32_t amount, Slot recipient) {
    increase(game_, recipient, step.value, amount, step.word);
    return true;
  }

  ATTRITION_FLATTEN bool subtract(const EffectStep& step, std::int32_t amount, Slot recipient) {
    decrease(game_, recipient, step.value, amount);
    return true;
  }

  [[gnu::noinline]] bool move(const EffectStep& step, std::int32_t amount, Slot recipient) {
    const Move& move = game_.rules.code.moves[step.id];
    const auto choice = move_cards(game_, move, amount, recipient, read_);
    update_auras(game_);
    return !choice || pause_for(*choice, step, amount);
  }

  [[gnu::noinline]] bool create(const EffectStep& step, std::int32_t amount, Slot recipient) {
    create_cards(game_, written(step), amount, recipient, read_);
    update_auras(game_);
    return true;
  }

  [[gnu::noinline]] bool shuffle(const EffectStep& step, std::int32_t /*amount*/, Slot recipient) {
    shuffle_cards(game_, written(step), recipient, read_);
    return true;
  }

  bool kill(const EffectStep& step, std::int32_t /*amount*/, Slot recipient) {
    mark(game_, recipient, step.word);
    return true;
  }

  [[nodiscard]] const Statement& written(const EffectStep& step) const {
    return game_.rules.code.statements[index_of(step)];
  }

  // What is done once.

  /// A side that is named as such counts even when it has nobody left.
  [[nodiscard]] SideId side_of(Group who) const {
    if (who.kind == Group::Kind::actor_set && game_.rules.actor_sets[who.id].side != no_side)
      return game_.rules.actor_sets[who.id].side;
    const Slot first = game_.first_of(read_(who));
    return first != nobody ? game_.actor(first).side : no_side;
  }

  [[gnu::noinline]] void lose(const EffectStep& step) {
    for (const Slot loser : game_.each_of(one_per_copy(game_, read_(step.who), Scope::side)))
      mark_side(game_, game_.actor(loser).side, step.word);
  }

  [[gnu::noinline]] void win(const EffectStep& step) {
    const SideId winner = side_of(step.who);
    if (winner != no_side) game_.finish(step.word, winner);
  }

  void tie(const EffectStep& step) { game_.finish(step.word); }

  [[gnu::noinline]] void summon_one(const EffectStep& step) {
    const SideId side = side_of(step.who);
    if (side == no_side || fell_with_its_leader(game_, side)) return;
    if (game_.rules.actors[step.id].is_unit()) return bring_unit(step, side);
    // If only summons are left in the effect, nothing will use a fallen summoner's slot again.
    const bool is_used_later = std::any_of(
        &step, effect_.end, [](const EffectStep& later) { return later.verb != Verb::summon; });
    summon(game_, static_cast<ActorId>(step.id), side, read_.at, is_used_later);
    update_auras(game_);
  }

  void end_turn(const EffectStep& step) { game_.acting &= ~read_(step.who); }

  void say(const EffectStep& step) const {
    if (!game_.logs(Event::Type::say)) return;
    game_.note({.type = Event::Type::say,
                .actor = game_.name(read_.at.self),
                .id = step.id,
                .figures = note_figures(game_, step.id, read_.at, locals_.data())});
  }

  // Blocks.

  Next count_down(const EffectStep& repeat) {
    if (locals_[repeat.id]-- <= 0) return step_at(repeat.skip);
    return game_.spend() ? &repeat + 1 : nullptr;
  }

  [[gnu::noinline]] Next first_member(const EffectStep& each) {
    locals_[each.id] = static_cast<std::int32_t>(read_(each.who));
    locals_[each.id + 1] = read_.at.self;
    return next_member(each);
  }

  [[gnu::noinline]] Next next_member(const EffectStep& each) {
    const auto members = static_cast<Slots>(locals_[each.id]);
    if (members == 0) {
      read_.at.self = static_cast<Slot>(locals_[each.id + 1]);
      return step_at(each.skip);
    }
    read_.at.self = game_.first_of(members);
    locals_[each.id] = static_cast<std::int32_t>(members & ~only(read_.at.self));
    return game_.spend() ? &each + 1 : nullptr;
  }

  [[gnu::noinline]] Next pick(const EffectStep& block) {
    // Options are a chain, and Luck asks for their weights in order, twice over.
    const Next first = &block + 1;
    const Next end = step_at(block.skip);
    int count = 0;
    for (Next at = first; at < end; at = step_at(at->skip)) ++count;

    const Evaluator weigh(game_, read_.at, locals_.data());
    Next option = first;
    const int picked = Luck(game_, read_.at.self, Purpose::roll).weighted(count, [&](int index) {
      option = index == 0 ? first : step_at(option->skip);
      return weigh(option->amount);
    });
    return picked < 0 ? end : option + 1;
  }

  // rare_statements.cpp.

  Next execute_rare(const EffectStep& step, std::int32_t amount);
  bool hit_slow_path(const EffectStep& step, Wound hit);
  bool change_recipient(const EffectStep& step, std::int32_t amount, Slot recipient);
  void bring_unit(const EffectStep& step, SideId side);
  bool resolve_card(const EffectStep& step);
  bool ask_for_actor(const EffectStep& step);
  Next ask_for_branch(const EffectStep& step);
  Next go_to_card(const EffectStep& each);

  Game& game_;
  const Routine& effect_;
  Origin origin_;
  Slots waiting_ = 0;  ///< The recipients of this step that are still to come.
  Locals locals_;
  Evaluator read_;
};

}  // namespace attrition::engine
