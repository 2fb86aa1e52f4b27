#include "io/playing.hpp"

namespace attrition::engine::by_text {
namespace {

/// All that a viewer is told after the deal, but for the starts of turns and rounds.
std::string log_of(const Strings& overrides, const Strings& script,
                   Viewer viewer = Viewer::referee()) {
  const Node events = event_list(duel(overrides, script), viewer, 1);
  std::string text;
  for (const Node& event : events.items()) {
    if (event["type"].string() != "turn" && event["type"].string() != "round")
      text += (text.empty() ? "" : " ") + event["text"].string();
  }
  return text;
}

std::string poke(const std::string& effect) { return "abilities.poke.effect='" + effect + "'"; }

TEST(RealCardLog, TellsOfEachDecision) {
  EXPECT_EQ(log_of({poke("choose { lash_out: may { damage 3 to chosen of enemies } }; may {}")},
                   {"use poke", "choose lash_out", "yes", "choose bo", "no"}),
            "Ada uses Poke. Ada chooses “lash out” (Poke). Ada accepts (Poke). Ada chooses Bo "
            "(Poke). Bo loses 3 hp, leaving 27 (Poke). Ada declines (Poke).");
}

TEST(RealCardLog, NamesWhatALookShowsOnlyToItsSide) {
  const Strings look{
      poke("move 1 chosen from top 2 of deck to top of deck; move top of deck to deck")};
  const Strings script{"use poke", "choose guard"};
  EXPECT_EQ(log_of(look, script, Viewer::of(0)),
            "Ada uses Poke. Ada looks at Secret and Guard in the deck (Poke). Ada moves Guard to "
            "the top of the deck (Poke). Ada moves Guard to the bottom of the deck (Poke).");
  EXPECT_EQ(log_of(look, script, Viewer::of(1)),
            "Ada uses Poke. Ada looks at 2 cards in the deck (Poke). Ada moves a card to the top "
            "of the deck (Poke). Ada moves a card to the bottom of the deck (Poke).");
}

TEST(RealCardLog, CreditsAResolvedCard) {
  EXPECT_EQ(log_of({poke("move 1 chosen from hand to discard; resolve card")},
                   {"use poke", "choose guard"}),
            "Ada uses Poke. Ada discards Guard (Poke). Ada resolves Guard (Poke). Ada gains 3 "
            "armor (Guard).");
}

TEST(RealCardLog, FollowsAUnitWithoutRepeatingItsCard) {
  const auto after = [](const std::string& effect) {
    return log_of({"cards.guard={unit.hp=3}", poke(effect)}, {"play guard", "use poke"});
  };
  EXPECT_EQ(after("damage 3 to guard"),
            "Ada plays Guard. Ada uses Poke. Guard loses 3 hp, leaving 0 (Poke). Guard goes out by "
            "damage.");
  EXPECT_EQ(after("dismiss guard"), "Ada plays Guard. Ada uses Poke. Guard leaves play (Poke).");
  EXPECT_EQ(after("summon guard; each enemies { convert unit }"),
            "Ada plays Guard. Ada uses Poke. Ada summons Guard 2 (Poke). Bo takes control of Guard "
            "2 (Poke).");
}

TEST(RealCardLog, SaysHowLongABoostLastsAndWhenItEnds) {
  EXPECT_EQ(
      log_of({"keywords.wall={}",
              poke("give wall until turn_end; strength += 2 until turn_start; silence enemies")},
             {"use poke", "end", "end"}),
      "Ada uses Poke. Ada gains Wall until the end of the turn (Poke). Ada gains 2 strength "
      "until Ada's next turn (Poke). Bo is silenced (Poke). Ada loses Wall (an effect wears "
      "off). Ada loses 2 strength, leaving 0 (an effect wears off).");
}

TEST(RealCardLog, TellsOnlyThoseWhoSeeACardThatItChanges) {
  const Strings discount{poke("each card in hand where card_is(fireball) { card.cost -= 1 }")};
  EXPECT_EQ(log_of(discount, {"use poke"}, Viewer::of(0)),
            "Ada uses Poke. Fireball in Ada's hand costs 1 less (Poke).");
  EXPECT_EQ(log_of(discount, {"use poke"}, Viewer::of(1)), "Ada uses Poke.");
}

TEST(RealCardLog, TellsOfReactionsAndWhatTheyStop) {
  const auto answered = [](const std::string& on, const std::string& effect) {
    return log_of({"cards.guard={react={" + on + "}, effect='" + effect + "'}"},
                  {"play strike", "react guard"});
  };
  const std::string opening = "Ada plays Strike on Bo for 1 mana. Bo reacts with Guard. ";
  EXPECT_EQ(answered("on='playing', of='enemies', if='card_is(strike)'", "cancel"),
            opening + "Ada's Strike is cancelled (Guard).");
  EXPECT_EQ(answered("on='taking'", "cancel"), opening + "The hit on Bo is cancelled (Guard).");
  EXPECT_EQ(
      answered("on='taking'", "amount -= 1"),
      opening + "The hit on Bo goes from 2 to 1 (Guard). Bo loses 1 hp, leaving 29 (Strike).");
}

TEST(RealCardLog, NamesAFaceDownCardAsItTurnsUp) {
  EXPECT_EQ(log_of({"cards.guard={cost=1, stays=true, face_down=true, rules=[{on='playing', "
                    "of='enemies', do='cancel'}]}"},
                   {"play guard", "end", "play strike"}, Viewer::of(1)),
            "Ada plays a card face down for 1 mana. Bo plays Strike on Ada for 1 mana. Ada turns "
            "up Guard. Bo's Strike is cancelled (Guard).");
}

TEST(RealCardLog, TellsOfPhasesAndTheScoring) {
  EXPECT_EQ(log_of({"turn.phases=['act', 'buy']", "end={if='round > 0', winner='most armor'}"},
                   {"play guard", "next", "end"}),
            "Ada plays Guard. Ada gains 3 armor (Guard). The buy phase begins. Red wins at the "
            "final scoring.");
}

}  // namespace
}  // namespace attrition::engine::by_text
