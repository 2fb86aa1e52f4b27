#include "text/actor_rules.hpp"

#include <algorithm>
#include <vector>

#include "document/english.hpp"
#include "text/wording.hpp"

namespace attrition::engine {
namespace {

std::string figure_for(const SeatedKind& seat, Expr amount) {
  const std::string words = Wording(seat.rules, {}).number(amount);
  return amount.is_constant() ? words : '(' + words + ')';
}

std::string cards_for(const SeatedKind& seat, Expr count) {
  return figure_for(seat, count) + (count.is(1) ? " card" : " cards");
}

/// The sentence with its gap filled, or nothing.
std::string if_so(bool applies, std::string_view pattern, const Filler& filler) {
  return applies ? fill_in(pattern, {filler}) : "";
}

std::string paragraph_of(const std::vector<std::string>& sentences) {
  return run_together(sentences, " ");
}

std::string failed_draw_clause(const SeatedKind& seat, WhenEmpty outcome) {
  const FatigueSettings& fatigue = seat.actor().fatigue;
  switch (outcome) {
    case WhenEmpty::nothing: return "nothing happens";
    case WhenEmpty::lose: return "you are out";
    case WhenEmpty::reshuffle: return "shuffle your discard into a new deck, and draw from that";
    case WhenEmpty::flip: return "turn your discard over, unshuffled, and draw from that";
    case WhenEmpty::fatigue: break;
  }
  return fill_in(
      "your fatigue rises by 1 and you take {} damage{}{}",
      {figure_for(seat, fatigue.first),
       if_so(!fatigue.step.is(0), ", plus {} for each time before", figure_for(seat, fatigue.step)),
       fatigue.pierce ? ", which ignores armor" : ""});
}

std::string bonus_track_rules(const SpeedSettings& speed) {
  if (speed.system == SpeedSettings::System::marker) {
    return fill_in(
        "Your Act marker starts on your speed. After each regular turn, {}move it up one. When it "
        "reaches {}, put it back on your speed and take a bonus turn.",
        {speed.follow ? "bring it up to your speed if it is behind, then " : "", speed.track});
  }
  std::vector<std::string> lanes;
  for (const std::int32_t length : speed.lanes) {
    const bool is_last = lanes.size() + 1 == speed.lanes.size();
    lanes.push_back(
        fill_in("{} at speed {}{}", {length, lanes.size() + 1, is_last ? " or more" : ""}));
  }
  return fill_in(
      "Your Act marker starts on 0, and moves up one after each regular turn. When it reaches the "
      "end of your lane ({}), put it back on 0 and take a bonus turn.",
      {series(lanes)});
}

}  // namespace

std::string deal_rules(const SeatedKind& seat) {
  const ActorKind& actor = seat.actor();
  if (actor.tiers.empty()) return "";
  const std::int32_t opening = actor.draw.opening;
  const char* open_hand = actor.reveals_hand ? "Keep your hand face up." : "";
  if (opening == limits::result)
    return paragraph_of({"Take all your cards into your hand.", open_hand});
  const char* deck = !actor.draw.shuffle      ? "Stack your deck in its written order"
                     : actor.tiers.size() > 1 ? "Shuffle each tier apart, stack the first on top"
                                              : "Shuffle your deck";
  return paragraph_of({deck + if_so(opening > 0, " and draw {}", count_of(opening, "card")) + '.',
                       open_hand,
                       actor.reveals_top ? "Keep the top card of your deck face up." : ""});
}

std::string commit_rules(const SeatedKind& seat) {
  const Expr commit = seat.actor().turn.commit;
  return if_so(!commit.is(0), "Before each round, commit {} from your hand in secret.",
               cards_for(seat, commit));
}

std::string mana_rules(const SeatedKind& seat) {
  if (!seat.is_in(seat.rules.mana_for)) return "";
  const ManaSettings& mana = seat.actor().mana;
  const std::string income =
      mana.growth.is(0) && mana.start.is_constant() && mana.max.is_constant()
          ? fill_in("Take {} mana.", {std::min(mana.start.constant, mana.max.constant)})
          : fill_in("Take {} mana in your first turn, and {} more in each later one, up to {}.",
                    {figure_for(seat, mana.start), figure_for(seat, mana.growth),
                     figure_for(seat, mana.max)});
  return income + (mana.carry ? " Unspent mana is kept." : " Unspent mana is not kept.");
}

std::string draw_rules(const SeatedKind& seat) {
  const DrawSettings& draw = seat.actor().draw;
  if (seat.actor().tiers.empty()) return "";
  return paragraph_of({if_so(!draw.per_turn.is(0),
                             draw.skip_first ? "Draw {}, except in your first turn." : "Draw {}.",
                             cards_for(seat, draw.per_turn)),
                       if_so(!draw.hand_limit.is(limits::result),
                             draw.limit_created ? "A card drawn or created in a hand of {} is lost."
                                                : "A card drawn into a hand of {} is lost.",
                             figure_for(seat, draw.hand_limit))});
}

std::string phase_rules(const SeatedKind& seat) {
  std::vector<std::string> names;
  for (const PhaseId phase : seat.actor().turn.phases)
    names.push_back(id_as_words(seat.rules.phases[phase]));
  return if_so(!names.empty(),
               "Go through these phases: {}. Move on when you like, but never back. You may end "
               "your turn in any of them.",
               run_together(names, ", then "));
}

std::string play_rules(const SeatedKind& seat) {
  const TurnSettings& turn = seat.actor().turn;
  const auto restriction = [&](Expr condition, std::string_view pattern) {
    return if_so(!condition.is(1), pattern, Wording(seat.rules, {}).condition(condition));
  };
  return paragraph_of(
      {"Play cards and use abilities, paying their costs.",
       if_so(!turn.min_plays.is(0), "Play at least {} if you can.",
             cards_for(seat, turn.min_plays)),
       if_so(!turn.max_plays.is(limits::result), "Play at most {}.",
             cards_for(seat, turn.max_plays)),
       restriction(turn.play_if, "A card can be played only if {}."),
       restriction(turn.target_if, "You can aim at a target only if {}."),
       restriction(turn.end_if, "While you can act, you can end your turn only if {}."),
       fill_in("A played card goes to your discard{}, unless it is lost or stays in play.",
               {turn.hold_plays ? " when the turn ends" : ""}),
       seat.actor().draw.discard_hand ? "Then discard your hand." : ""});
}

std::string empty_deck_rules(const SeatedKind& seat) {
  const DrawSettings& draw = seat.actor().draw;
  const bool draws = !seat.actor().tiers.empty() && draw.opening != limits::result;
  if (!draws && draw.when_empty == WhenEmpty::nothing) return "";
  std::string rule = fill_in("When you must draw a card and your deck is empty, {}.",
                             {failed_draw_clause(seat, draw.when_empty)});
  if (!recycles(draw.when_empty) || draw.max_reshuffles == limits::result) return rule;
  return fill_in("{} After {}, instead {}.", {rule, count_of(draw.max_reshuffles, "new deck"),
                                              failed_draw_clause(seat, draw.after_reshuffles)});
}

std::string rest_rules(const SeatedKind& seat) {
  if (!seat.is_in(seat.rules.rest_for)) return "";
  const RestSettings& rest = seat.actor().rest;
  const Expr needed = seat.actor().turn.min_plays;
  return paragraph_of(
      {rest.short_rest || rest.long_rest
           ? fill_in("Before your first play of a turn, with {} or more in your discard, you may "
                     "rest: lose {} from it for good, and take the others back into your hand.",
                     {cards_for(seat, rest.min_discard), cards_for(seat, rest.lose)})
           : "",
       rest.short_rest ? "A short rest loses at random, and your turn goes on." : "",
       if_so(rest.short_rest && rest.redraw && rest.lose.is(1),
             "You may pay {} hp to lose another random card instead.",
             figure_for(seat, rest.redraw_damage)),
       if_so(rest.long_rest, "In a long rest you choose, heal {} and end your turn.",
             figure_for(seat, rest.long_heal)),
       if_so(!needed.is(0),
             "If you start with fewer than {} in hand, you must rest; if you cannot, you are out.",
             cards_for(seat, needed))});
}

std::string negation_rules(const SeatedKind& seat) {
  if (!seat.is_in(seat.rules.rest_for) || !seat.actor().rest.negate) return "";
  return "When damage would take your hp, you may cancel that by losing one card from your hand, "
         "or two from your discard.";
}

std::string karta_rules(const SeatedKind& seat) {
  if (!seat.is_in(seat.rules.karta_for)) return "";
  const KartaSettings& karta = seat.actor().karta;
  return paragraph_of(
      {fill_in("As a play, pay for a Karta and equip it behind your others, up to {}; or "
               "sacrifice an equipped one for its effect, and lose it.",
               {karta.slots}),
       "After armor, damage wears down your front shield, which is discarded when it is used up.",
       karta.spill ? "The rest of that hit goes on." : "The rest of that hit is gone.",
       if_so(!karta.bleed.is(0),
             "Damage that reaches your hp makes you bleed: lose {} hp at the start of each turn.",
             figure_for(seat, karta.bleed))});
}

std::string speed_rules(const SeatedKind& seat) {
  const SpeedSettings& speed = seat.rules.speed;
  if (speed.system == SpeedSettings::System::ticks) {
    return fill_in(
        "A round begins with ticks: each adds your speed, at least 1, to your Act, until someone "
        "has {}. Those who have take a turn, highest first, and subtract it.",
        {speed.threshold});
  }
  if (speed.system == SpeedSettings::System::none || !seat.is_in(seat.rules.speed_for)) return "";
  return paragraph_of({bonus_track_rules(speed), "A bonus turn does not move the marker.",
                       speed.actions_only ? "It brings only mana and plays." : ""});
}

}  // namespace attrition::engine
