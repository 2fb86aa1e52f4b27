#include "document/english.hpp"
#include "rules/legal.hpp"
#include "rules/mechanics/units.hpp"
#include "rules/plays.hpp"
#include "text/actions.hpp"
#include "text/expedition_text.hpp"
#include "text/names.hpp"
#include "text/wording.hpp"

namespace attrition::engine {
namespace {

/// What the actor that is being asked must do.
std::string_view answer_wanted(const Game& game) {
  if (game.top_if<CommitFrame>() != nullptr) return "must commit a card";
  if (game.top_if<RestFrame>() != nullptr) return "must answer accept or redraw";
  if (game.top_if<NegationFrame>() != nullptr) return "must take the hit or negate it";
  if (game.top_if<ChoiceFrame>() != nullptr) return "must choose a card";
  if (game.top_if<ActorChoiceFrame>() != nullptr) return "must choose an actor";
  if (game.top_if<ReactionFrame>() != nullptr) return "must react or pass";
  if (const auto* question = game.top_if<BranchFrame>())
    return question->offered != 0 ? "must make a choice" : "must answer yes or no";
  return "is taking a turn, and no such choice is open";
}

std::string_view target_wanted(Aim aim) {
  return aim == Aim::enemy ? "an enemy" : aim == Aim::ally ? "an ally" : "an actor";
}

}  // namespace

std::string objection_text(const Game& game, Action action, Objection objection, Naming naming) {
  using Reason = Objection::Reason;
  if (objection.reason == Reason::game_over) return "the game is over";

  const Ruleset& rules = game.rules;
  const auto call = [&](Slot slot) { return actor_called(rules, game.name(slot), naming); };
  const Slot slot = objection.actor != nobody ? objection.actor : action.actor;
  const std::string actor = call(slot);
  const bool by_id = naming == Naming::ids;
  const std::string object = by_id ? object_id(rules, action) : object_name(rules, action);
  const std::string card = by_id || !names_card(action) ? object.substr(0, object.find(':'))
                                                        : rules.cards[action.id].name;
  const std::string target = action.target != nobody ? call(action.target) : "";
  const TurnSettings& turn = game.kind(slot).turn;
  const auto only_if = [&](Expr condition) {
    return "only if " + Wording(rules, Voice::about(actor, target)).condition(condition);
  };
  const std::int32_t need = objection.need;
  const std::int32_t have = objection.have;

  switch (objection.reason) {
    case Reason::not_asked:
      return fill_in("{} is not legal now: {} {}",
                     {verb_of(action), call(to_act(game)), answer_wanted(game)});
    case Reason::not_acting:
      if (game.alive(slot) && is_waiting(game, slot))
        return actor + " has just arrived, and first acts in the next round";
      return fill_in("{} cannot act now; {} is to act", {actor, call(to_act(game))});
    case Reason::no_clock: return "this game has no such clock";

    case Reason::must_rest:
      return fill_in("{} must rest, holding {} with {} to play",
                     {actor, count_of(have, "card"), need});
    case Reason::max_plays:
      return fill_in(
          "{} cannot {} {}, as the limit is {} a turn{}",
          {actor, verb_of(action), object, count_of(need, "play"), by_id ? " (max_plays)" : ""});
    case Reason::not_held:
      return fill_in(action.kind != Action::Kind::commit && pile_of(game, action) == Pile::committed
                         ? "{} has not committed {}"
                         : "{} has no {} in hand",
                     {actor, card});
    case Reason::not_equipped: return fill_in("{} has no {} equipped", {actor, card});
    case Reason::is_karta: return card + " is Karta: equip it instead of playing it";
    case Reason::not_karta:
      return fill_in("cannot {} {}: it is not Karta", {verb_of(action), card});
    case Reason::karta_off:
      return fill_in("cannot {} {}: [karta] is off for {}", {verb_of(action), card, actor});
    case Reason::no_slot:
      return fill_in("cannot equip {}: {} has no free slot among {}",
                     {card, actor, count_of(need, "slot")});
    case Reason::no_such_ability: return fill_in("{} has no ability {}", {actor, object});
    case Reason::used_up:
      return fill_in("{} has used {} up: it has {} per turn",
                     {actor, object, count_of(need, "use")});
    case Reason::cannot_pay:
      return fill_in(
          "{} costs {}; {} has {} {}",
          {object, need, objection.value == Value::mana ? call(game.owner(slot)) : actor, have,
           by_id ? std::string(rules.id(objection.value)) : value_name(rules, objection.value)});
    case Reason::only_a_reaction:
      return card + " is a reaction: it is played only in answer to something";
    case Reason::wrong_phase:
      return fill_in("{} is for the {} phase",
                     {object, phase_names(rules, play_of(rules, action).phases)});
    case Reason::no_place:
      return fill_in("{} has no place for {}: the limit is {} a side",
                     {actor, object, count_of(need, "unit")});
    case Reason::no_next_phase:
      return rules.phases.empty() ? "turns have no phases" : "this turn has no further phase";
    case Reason::no_answer: return card + " cannot answer this";
    case Reason::condition:
      return fill_in("{} can {} {} {}",
                     {actor, verb_of(action), object, only_if(play_of(rules, action).condition)});
    case Reason::play_if:
      return fill_in("{} can {} {} {}", {actor, verb_of(action), object, only_if(turn.play_if)});
    case Reason::needs_target: return object + " has no legal target";
    case Reason::takes_no_target: return object + " takes no target";
    case Reason::target_out: return fill_in("{} cannot target {}, who is out", {object, target});
    case Reason::wrong_target:
      return fill_in("{} must target {}, and {} is not one",
                     {object, target_wanted(play_of(rules, action).aim), target});
    case Reason::target_if:
      return fill_in("{} can target {} {}", {object, target, only_if(turn.target_if)});

    case Reason::min_plays:
      return fill_in("{} must play {} before the turn can end, and has played {}",
                     {actor, count_of(need, "card"), have});
    case Reason::end_if:
      if (turn.end_if.is(0)) return actor + " cannot simply end the turn";
      return fill_in("{} can end the turn {}", {actor, only_if(turn.end_if)});

    case Reason::rest_off: return fill_in("{} is off for {}", {verb_of(action), actor});
    case Reason::already_played:
      return fill_in("{} can rest only before playing a card in a turn", {actor});
    case Reason::few_discards:
      return fill_in("{} needs {}; {} has {}",
                     {verb_of(action), count_of(need, "discard"), actor, have});
    case Reason::empty_hand: return fill_in("{} has no card in hand to negate with", {actor});
    case Reason::not_on_offer:
      return names_card(action) ? object + " is not among the cards to choose from"
                                : object + target + " is not among those to choose from";
    case Reason::must_choose: return fill_in("{} must choose a card", {actor});

    case Reason::no_dungeon:
    case Reason::not_a_hero:
    case Reason::in_a_fight:
    case Reason::on_the_way:
    case Reason::no_door:
    case Reason::nothing_here:
    case Reason::cannot_afford:
    case Reason::not_now:
    case Reason::in_town:
    case Reason::not_in_town:
    case Reason::week_taken:
    case Reason::no_places:
    case Reason::party_full:
    case Reason::roster_full:
    case Reason::no_party: return expedition_objection_text(game, action, objection, naming);

    case Reason::none:
    case Reason::game_over: break;
  }
  return "";
}

}  // namespace attrition::engine
