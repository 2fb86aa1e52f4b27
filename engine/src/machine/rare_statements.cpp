#include "machine/card_loop.hpp"
#include "machine/delays.hpp"
#include "machine/effects.hpp"
#include "machine/machine.hpp"
#include "rules/legal_plays.hpp"
#include "rules/mechanics/boosts.hpp"
#include "rules/mechanics/copies.hpp"
#include "rules/mechanics/keywords.hpp"
#include "rules/mechanics/units.hpp"

namespace attrition::engine {

// The statements that the machine keeps out of line, so that a game without them pays nothing.

namespace {

/// Who answers a question that is put to `slot`: if that has gone out, its owner or its side.
Slot chooser_for(const Game& game, Slot slot) {
  if (slot == nobody || game.alive(slot)) return slot;
  if (game.alive(game.owner(slot))) return game.owner(slot);
  return game.first_of(game.party_of(slot) & game.living);
}

}  // namespace

[[gnu::noinline]] Machine::Next Machine::execute_rare(const EffectStep& step, std::int32_t amount) {
  if (row_of(step.verb).is(Trait::to_each)) {
    if (!to_group<&Machine::change_recipient>(step, amount)) return nullptr;
    update_auras(game_);
    return &step + 1;
  }
  if (step.verb == Verb::next_card) return go_to_card(*step_at(step.skip));
  if (!game_.spend()) return nullptr;

  Context& at = read_.at;
  switch (step.verb) {
    case Verb::arrive: bring_unit(step, game_.actor(at.self).side); break;
    case Verb::change_card: change_card(game_, written(step), amount, read_); break;
    case Verb::cancel: cancel_answered(game_); break;
    case Verb::aim: at.target = game_.first_of(read_(step.who)); break;
    case Verb::keep: locals_[step.id] = game_.token_of(game_.first_of(read_(step.who))); break;
    case Verb::resolve: return resolve_card(step) ? &step + 1 : nullptr;
    case Verb::choose_actor: return ask_for_actor(step) ? &step + 1 : nullptr;
    case Verb::choose:
    case Verb::may: return ask_for_branch(step);
    case Verb::each_card:
      begin_card_loop(game_, written(step), read_, &locals_[step.id]);
      return go_to_card(step);
    case Verb::at:
      delay(game_, step.id, at, origin_, std::span(locals_).first(effect_.locals));
      return step_at(step.skip);
    case Verb::recall:
      if (!recall(game_, step.id, at, origin_, locals_.data())) return step_at(step.skip);
      game_.credit(origin_);
      break;
    default: break;
  }
  return &step + 1;
}

[[gnu::noinline]] bool Machine::change_recipient(const EffectStep& step, std::int32_t amount,
                                                 Slot recipient) {
  const Statement& statement = written(step);
  const auto keyword = static_cast<KeywordId>(step.id);
  switch (step.verb) {
    case Verb::boost: boost_value(game_, recipient, statement, amount); break;
    case Verb::give: give_keyword(game_, recipient, keyword, amount, statement.until); break;
    case Verb::remove: remove_keyword(game_, recipient, keyword); break;
    case Verb::silence: silence(game_, recipient); break;
    case Verb::dismiss: dismiss(game_, recipient, statement.pile); break;
    case Verb::convert: convert(game_, recipient, read_.at.self); break;
    default: create_cards(game_, statement, amount, recipient, read_);
  }
  return true;
}

/// A hit that someone else deals, or that someone may react to.
[[gnu::noinline]] bool Machine::hit_slow_path(const EffectStep& step, Wound hit) {
  const std::int32_t amount = hit.amount;
  if (const std::optional<Who>& by = written(step).by) hit.dealer = game_.first_of(read_(*by));
  hit.amount = modify(game_, hit);
  if (may_be_answered(game_, hit)) {
    if (!has_room_to_nest(game_)) return false;
    pause(step, amount);
    await_reactions(game_, hit);
    return false;
  }
  hit.amount = absorb(game_, hit);
  if (can_negate(game_, hit)) return pause_for(NegationFrame{hit}, step, amount);
  land(game_, hit);
  return true;
}

[[gnu::noinline]] void Machine::bring_unit(const EffectStep& step, SideId side) {
  const Card card = step.verb == Verb::arrive ? read_.at.this_copy : Card::none;
  const Slot unit = summon_unit(game_, static_cast<ActorId>(step.id), side, read_.at, card);
  locals_[written(step).local] = game_.token_of(unit);
  update_auras(game_);
}

/// Pauses this effect and puts the card's on top of it, for the driver to run. True if there is
/// nothing to resolve, so that this effect goes on.
bool Machine::resolve_card(const EffectStep& step) {
  const Card card = read_.at.card;
  const Slot self = read_.at.self;
  if (card == Card::none || self == nobody) return true;
  const Play& play = game_.kind(card).plays.front();
  if (play.mode != Word::none) return true;
  if (game_.logs(Event::Type::resolve))
    game_.note(
        {.type = Event::Type::resolve, .actor = game_.name(self), .card = game_.kind_of(card)});
  const Origin origin{Origin::Kind::card, game_.kind_of(card)};
  game_.credit(origin);
  if (!has_room_to_nest(game_)) return false;

  Context inner = Context::of(self);
  inner.card = inner.this_copy = card;
  const Slots targets = targets_of(game_, play, inner);
  if (const std::optional<Who>& on = written(step).by) inner.target = game_.first_of(read_(*on));
  if (inner.target == nobody && holds(targets, read_.at.target)) inner.target = read_.at.target;

  pause(step, 0);
  ++game_.runs_paused;
  const std::uint32_t arrival = game_.kind(card).is_unit() ? 1 : 0;
  game_.paused_run() = {inner, origin, play.effect.begin + arrival, play.effect.end};
  std::fill_n(game_.paused_locals(), game_.rules.code.locals, 0);
  game_.push(EffectFrame{});
  const Slot chooser = chooser_for(game_, self);
  if (inner.target == nobody && targets != 0 && chooser != nobody)
    game_.push(ActorChoiceFrame{targets, chooser, true});
  return false;
}

bool Machine::ask_for_actor(const EffectStep& step) {
  locals_[step.id] = 0;
  const Slots candidates = read_(step.who) & game_.living;
  const Slot chooser = chooser_for(game_, read_.at.self);
  if (candidates == 0 || chooser == nobody) return true;
  return pause_for(ActorChoiceFrame{candidates, chooser}, step, 0);
}

Machine::Next Machine::ask_for_branch(const EffectStep& step) {
  const Next end = step_at(step.skip);
  BranchFrame question{.chooser = chooser_for(game_, read_.at.self)};
  if (step.verb == Verb::choose) {
    std::uint32_t bit = 1;
    for (Next option = &step + 1; option < end; option = step_at(option->skip), bit <<= 1)
      question.offered |= read_(option->amount) != 0 ? bit : 0;
    if (question.offered == 0) return end;
  }
  if (question.chooser == nobody) return end;
  pause_for(question, step, 0);
  return nullptr;
}

Machine::Next Machine::go_to_card(const EffectStep& each) {
  if (!next_in_card_loop(game_, written(each), read_, &locals_[each.id])) return step_at(each.skip);
  return game_.over() ? nullptr : &each + 1;
}

}  // namespace attrition::engine
