#include "sheet/importing.hpp"

namespace attrition::engine::sheet {
namespace {

Node card_saying(const std::string& text, const std::string& cost = "1") {
  return imported("name,cost,text\nJab," + cost + ",\"" + text + '"').cards["jab"];
}

void expect_reading(const std::string& text, const char* effect, const char* mark) {
  const Node card = card_saying(text);
  EXPECT_EQ(card["effect"].string(), effect) << text;
  EXPECT_EQ(card["simulated"].string(), mark) << text;
  EXPECT_EQ(card["text"].string(), text);
}

TEST(SheetProse, ReadsCommonPhrases) {
  const std::vector<std::pair<const char*, const char*>> readings{
      {"Deal 3 damage.", "damage 3"},
      {"Gain 4 Block.", "armor += 4"},
      {"Heal 3. Draw a card.", "heal 3; draw 1"},
      {"<b>Deal 6 damage</b> to ALL enemies.", "damage 6 to enemies"},
      {"Deal 2 damage; then draw two cards", "damage 2; draw 2"},
      {"Deal **1d6** dmg to a random enemy twice!", "repeat 2 { damage 1d6 to random_enemy }"},
      {"Draw 2, discard 1 card at random and gain 1 [Energy]",
       "draw 2; move 1 random from hand to discard; mana += 1"},
      {"Each opponent loses 2 life.", "enemies.hp -= 2"},
      {"Your opponent discards a card.", "move 1 chosen from hand to discard for target"},
      {"All allies gain 2 armour", "allies.armor += 2"},
      {"Attack 3\nShield 1", "damage 3; armor += 1"},
      {"Deal 2 damage\nto each enemy.", "damage 2 to enemies"},
      {"+2 Cards<br>+1 mana", "draw 2; mana += 1"},
      {"Restore 5 Health. Take 1 damage.", "heal 5; damage 1 to self"},
      {"Take an extra turn. armor += 1.", "extra_turns += 1; armor += 1"},
  };
  for (const auto& [text, effect] : readings) expect_reading(text, effect, "full");
}

TEST(SheetProse, KeepsWhatItUnderstandsAndSaysSo) {
  expect_reading("Deal 2 damage. Swap places with an ally.", "damage 2", "partial");
  expect_reading("Draw a card, then sing.", "draw 1", "partial");
  expect_reading("Deal 2 damage. Heal an ally for 2.", "damage 2", "partial");
  expect_reading("Each enemy takes 1 damage and discards a card.", "damage 1 to enemies",
                 "partial");
}

TEST(SheetProse, NeverDropsAConditionOrGuessesANumber) {
  for (const char* text :
       {"If you are hurt, draw a card.", "Draw a card if you are hurt.",
        "Draw a card, unless hurt.", "Deal 2 damage for each card in your hand.",
        "Deal 1.5 damage.", "Deal 3 (5) damage.", "Deal -1 damage.", "Deal X damage.",
        "Choose one:\nHeal 2.\nDraw a card.", "At dawn,\nDraw a card.", "Gain 2 <img src=gold>.",
        "<img src=x>", "Heal 2 or draw 1"}) {
    expect_reading(text, "", "none");
  }
}

TEST(SheetProse, SetsTheCardsOtherKeys) {
  EXPECT_EQ(card_saying("Heal an ally for 2.")["target"].string(), "ally");
  EXPECT_EQ(write_json(card_saying("Unplayable.")["if"]), "false");
  EXPECT_FALSE(card_saying("Exhaust a card.")["lost"].boolean());
  const Node strange = card_saying("Look at the next room. Exhaust.");
  EXPECT_TRUE(strange["lost"].boolean());
  EXPECT_EQ(strange["simulated"].string(), "none");
}

TEST(SheetProse, AnXCostIsAllTheMana) {
  const Node card = card_saying("Deal X damage.", "X");
  EXPECT_EQ(card["cost"].string(), "mana");
  EXPECT_EQ(card["effect"].string(), "damage amount");
}

TEST(SheetProse, ChecksEffectsWithTheCompiler) {
  const Import import = imported(
      "name,effect,description\nCurse,create 1 wound in discard,\nWound,Unplayable.,\n"
      "Slip,damge 3,\nJab,Deal 1 damage.,Quick as rain");
  EXPECT_EQ(import.cards["curse"]["simulated"].string(), "full");
  EXPECT_EQ(import.cards["slip"]["simulated"].string(), "none");
  EXPECT_EQ(import.cards["slip"]["text"].string(), "damge 3");
  EXPECT_THAT(warnings_of(import), HasSubstr("did you mean \"damage\""));
  EXPECT_EQ(import.cards["jab"]["effect"].string(), "damage 1");
  EXPECT_EQ(import.cards["jab"]["extra"]["description"].string(), "Quick as rain");
}

}  // namespace
}  // namespace attrition::engine::sheet
