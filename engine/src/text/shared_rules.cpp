#include "text/shared_rules.hpp"

#include <initializer_list>
#include <utility>

#include "document/algorithms.hpp"
#include "document/english.hpp"
#include "text/wording.hpp"

namespace attrition::engine {
namespace {

std::vector<std::string> those_that_apply(std::initializer_list<std::pair<bool, std::string>> all) {
  std::vector<std::string> paragraphs;
  for (const auto& [applies, paragraph] : all) {
    if (applies) paragraphs.push_back(paragraph);
  }
  return paragraphs;
}

}  // namespace

std::vector<std::string> unit_rules(const Ruleset& rules) {
  if (rules.units == nobody_at_all) return {};
  const bool shares_turn = rules.order.kind == OrderSettings::Kind::side;
  return those_that_apply({
      {true,
       "When you play a unit, it joins your side, and then the card's effect resolves. Keep "
       "the card in play until the unit goes out, and then discard it."},
      {true,
       fill_in("A unit {}, from the round after it arrives. It holds no cards{}. Units do not "
               "keep a side in the game, and they leave with it.",
               {shares_turn ? "acts in its side's turn" : "takes a turn of its own",
                rules.mana_for != nobody_at_all ? ", and you pay its mana costs" : ""})},
      {!rules.max_units.is(limits::result),
       fill_in("The most units that your side can have is {}. With that many, you cannot play "
               "another, and none is summoned.",
               {Wording(rules, {}).number(rules.max_units)})},
      {rules.code.uses(Verb::summon),
       "A unit that an effect summons has no card: mark it with a spare card or a token."},
      {rules.code.uses(Verb::dismiss),
       "A unit that is dismissed or returned leaves play without going out."},
      {rules.code.uses(Verb::convert),
       "When you take control of a unit, its card becomes yours, and it waits to act as if it had "
       "just arrived."},
  });
}

std::vector<std::string> reaction_rules(const Ruleset& rules) {
  const bool any = any_of(
      rules.cards, [](const CardKind& card) { return card.plays.front().react.has_value(); });
  return those_that_apply({
      {any,
       "Play a reaction from your hand at the moment that it names, in anyone's turn, and pay "
       "its cost. Ask each player once, in seat order, starting after whoever acts."},
      {rules.plan.answers_plays,
       "A card is about to be played once it has been paid for, before it has any effect. A "
       "cancelled card is discarded, and its cost is not given back."},
      {any && rules.plan.answers_plays,
       "A reaction is a play, so it can be answered too. The last one played resolves first."},
      {rules.plan.answers_hits,
       "React to a hit after all rules that change its damage, and before armor."},
      {rules.plan.has_face_down,
       "When you play a card face down, say only what you paid. Turn it up when one of its rules "
       "runs."},
  });
}

std::vector<std::string> lasting_effect_rules(const Ruleset& rules) {
  return those_that_apply({
      {rules.plan.has_auras,
       "Where a text says that someone “has” a bonus or a keyword, that holds only while its "
       "source is in play. Such a bonus to max hp raises hp as much; when it ends, hp is only cut "
       "to the new maximum."},
      {rules.plan.capacity.boosts != 0,
       "When a change lasts “until” some moment, take back then what it really changed."},
      {rules.code.uses(Verb::change_card),
       "A change to a card is to that one copy, and goes with it from pile to pile."},
      {rules.code.uses(Verb::silence),
       "An actor that is silenced loses its keywords, its rules, the bonuses that it gives, and "
       "all that effects have done to its strength, spirit, speed and max hp."},
  });
}

std::vector<std::string> timing_rules(const Ruleset& rules) {
  const TimingSettings& timing = rules.timing;
  return those_that_apply({
      {timing.in_order_of_play,
       "When an event sets off the rules of several actors or cards, they run in the order in "
       "which those came into play."},
      {timing.fall_together,
       "Actors that go out at the same moment still set off each other's rules for going out."},
      {timing.spare_wards,
       "Once a hit is down to 0, no more rules for taking it run, so none spends a charge."},
      {timing.summons_miss_play,
       "A card's play does not set off the rules of an actor that it summons."},
  });
}

}  // namespace attrition::engine
