#include "stall/known_words.hpp"

#include <algorithm>

// A new word is a compile error here. To return false for it is always safe, and makes the verdict
// `unknown` for rulesets that use it. Before returning true, see that:
//
// - position.cpp tells apart whatever state the word keeps;
// - influence.cpp and pile_order.cpp know the values and the order of cards that it depends on;
// - census.cpp knows the cards and actors that it can bring in;
// - rates.cpp counts the turns, plays, cards, mana, events and effects that it can bring about;
// - measure.cpp and clock.cpp know how it can keep an actor or a side in the game.

namespace attrition::engine {
namespace {

// clang-format off
bool is_known(Verb verb) {
  switch (verb) {
    case Verb::damage: case Verb::pierce: case Verb::heal: case Verb::draw: case Verb::set:
    case Verb::add: case Verb::subtract: case Verb::move: case Verb::create: case Verb::shuffle:
    case Verb::kill: case Verb::lose: case Verb::win: case Verb::tie: case Verb::summon:
    case Verb::end_turn: case Verb::say: case Verb::let: case Verb::set_amount: case Verb::branch:
    case Verb::jump: case Verb::repeat: case Verb::again: case Verb::each: case Verb::next:
    case Verb::pick: case Verb::option: case Verb::call:
      return true;
    case Verb::boost: case Verb::give: case Verb::remove: case Verb::silence: case Verb::dismiss:
    case Verb::convert: case Verb::copy: case Verb::arrive: case Verb::change_card:
    case Verb::resolve: case Verb::cancel: case Verb::aim: case Verb::choose_actor: case Verb::keep:
    case Verb::choose: case Verb::may: case Verb::each_card: case Verb::next_card: case Verb::at:
    case Verb::recall:
      break;
  }
  return false;
}

bool is_known(Move::Pick pick) {
  switch (pick) {
    case Move::Pick::front: case Move::Pick::random: case Move::Pick::chosen:
    case Move::Pick::up_to: case Move::Pick::this_copy:
      return true;
    case Move::Pick::that_card:
      break;
  }
  return false;
}

bool is_known(Op op) {
  switch (op) {
    case Op::add: case Op::subtract: case Op::multiply: case Op::divide: case Op::modulo:
    case Op::min: case Op::max: case Op::equal: case Op::unequal: case Op::less: case Op::at_most:
    case Op::greater: case Op::at_least: case Op::both: case Op::either: case Op::dice:
    case Op::chance: case Op::hits: case Op::round: case Op::amount: case Op::local:
    case Op::kind_is: case Op::room_is: case Op::item: case Op::length: case Op::value:
    case Op::stat: case Op::count: case Op::is: case Op::pile_size: case Op::pile_sum:
    case Op::pile_top: case Op::card_is: case Op::card_value: case Op::card_cost:
    case Op::card_charges: case Op::owned:
      return true;
    case Op::phase_is: case Op::has: case Op::card_has:
      break;
  }
  return false;
}
// clang-format on

}  // namespace

bool knows_every_word(const Code& code) {
  return std::all_of(code.statements.begin(), code.statements.end(),
                     [](const Statement& it) { return is_known(it.verb) && !it.by; }) &&
         std::all_of(code.moves.begin(), code.moves.end(),
                     [](const Move& it) { return is_known(it.pick) && !it.chooser && !it.top; }) &&
         std::all_of(code.terms.begin(), code.terms.end(),
                     [](const Term& it) { return is_known(it.op); });
}

bool knows_every_word(const Design& rules) {
  // A position does not say who holds the `card` of a waiting rule or a paused effect.
  const auto depends_on_holder = [](const CardKind& card) {
    return std::any_of(card.formulas.begin(), card.formulas.end(),
                       [](const Formula& it) { return it.reads_holder; });
  };
  const auto is_unknown_card = [&](const CardKind& card) {
    const auto is_unknown_play = [](const Play& play) { return play.react || play.charges > 0; };
    return depends_on_holder(card) || card.face_down || !card.auras.empty() ||
           std::any_of(card.plays.begin(), card.plays.end(), is_unknown_play);
  };
  const auto is_unknown_actor = [](const ActorKind& actor) {
    return actor.is_unit() || !actor.auras.empty() || actor.draw.limit_created;
  };
  const auto is_unknown_rule = [](const Rule& rule) {
    using enum Trigger;
    return rule.mode != 0 || EnumSet{discarded, lost, shuffled, phase, playing}.has(rule.on);
  };
  const auto is_unknown_selection = [](const Selection& it) {
    return it.kind == Selection::Kind::owners;
  };
  const auto none = [](const auto& things, auto test) {
    return std::none_of(things.begin(), things.end(), test);
  };
  const TimingSettings& timing = rules.timing;
  return knows_every_word(rules.code) && none(rules.cards, is_unknown_card) &&
         none(rules.actors, is_unknown_actor) && none(rules.rules, is_unknown_rule) &&
         none(rules.code.selections, is_unknown_selection) && rules.keywords.empty() &&
         rules.phases.empty() && !timing.in_order_of_play && !timing.fall_together &&
         !timing.spare_wards && !timing.summons_miss_play;
}

}  // namespace attrition::engine
