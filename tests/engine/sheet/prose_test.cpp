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
      {"Attacks the enemy for 2 damage.", "damage 2"},
      {"Every other player draws a card.", "draw 1 for enemies"},
      {"Deal 2 damage. This ends your turn.", "damage 2; end_turn"},
      {"Shuffle your hand into your deck.", "move all from hand to deck; shuffle"},
      {"Gain 2 armor and 1 mana.", "armor += 2; mana += 1"},
      {"Deal 2 damage. Heal an ally for 2.", "damage 2; aim chosen of party; heal 2 for target"},
      {"Each enemy takes 1 damage and discards a card.",
       "damage 1 to enemies; move 1 chosen from hand to discard for enemies"},
      {"Deal 2 damage for each card in your hand.", "damage 2 * hand"},
      {"Draw a card if your hand is empty.", "if hand == 0 { draw 1 }"},
      {"Deal 2 damage. If you have 10 or less health, deal 4 instead.",
       "if hp <= 10 { damage 4 } else { damage 2 }"},
      {"You may discard a card.", "may { move 1 chosen from hand to discard }"},
      {"Choose one: heal 2; or draw a card.",
       "choose { heal_2: { heal 2 }; draw_a_card: { draw 1 } }"},
      {"Choose one:\n• Heal 2.\n• Draw a card.",
       "choose { heal_2: { heal 2 }; draw_a_card: { draw 1 } }"},
      {"Gain 3 armor until your next turn.", "armor += 3 until turn_start"},
      {"At the start of your next turn, draw a card.", "at turn_start { draw 1 }"},
      {"Add two Jabs to your hand.", "create 2 jab in hand"},
      {"You may discard a card. If you do, heal 3.",
       "if hand >= 1 { may { move 1 chosen from hand to discard; heal 3 } }"},
      {"Pay 2 life to draw a card.", "if hp >= 2 { hp -= 2; draw 1 }"},
      {"Spend 3 armor: Draw a card.", "if armor >= 3 { armor -= 3; draw 1 }"},
      {"If you have armor, heal 2. Otherwise, deal 2 damage.",
       "if armor > 0 { heal 2 } else { damage 2 }"},
      {"Gain two hit points. Each opponent loses one life point.", "heal 2; enemies.hp -= 1"},
      {"Jab deals 3 damage. Draw another card.", "damage 3; draw 1"},
      {"Deal [b]d6+1[/b] fire damage x2", "repeat 2 { damage (d6 + 1) as fire }"},
      {"Deal damage equal to your Block to all enemies.", "damage armor to enemies"},
      {"Gain life equal to the number of cards in your draw pile.", "heal deck"},
      {"Deal 2 damage to all enemies. If you have 9 life or less, deal 1 more damage.",
       "if hp <= 9 { damage 1 + 2 to enemies } else { damage 2 to enemies }"},
      {"Deal 2 damage to each enemy and yourself.", "damage 2 to enemies; damage 2 to self"},
      {"Deal 2 damage to all enemies and your hero gains 1 armor.",
       "damage 2 to enemies; armor += 1"},
      {"Heal 2 or draw 1", "choose { heal_2: { heal 2 }; draw_1: { draw 1 } }"},
      {"+1 Card +2🛡️", "draw 1; armor += 2"},
      {"Flip a coin. If heads, heal 3.", "if chance(50) { heal 3 }"},
      {"Heal the ally with the lowest health for 2.", "heal 2 for lowest hp of party"},
      {"Take an extra turn. armor += 1.", "extra_turns += 1; armor += 1"},
  };
  for (const auto& [text, effect] : readings) expect_reading(text, effect, "full");
}

TEST(SheetProse, KeepsWhatItUnderstandsAndSaysSo) {
  expect_reading("Deal 2 damage. Swap places with an ally.", "damage 2", "partial");
  expect_reading("Draw a card, then sing.", "draw 1", "partial");
  expect_reading("All allies gain 1 armor and draw a card.", "allies.armor += 1", "partial");
  expect_reading("Choose an ally. Heal 3.", "", "partial");
  expect_reading("Heal an ally for 2 and +1 armor.", "heal 2 for target", "partial");
  expect_reading("Deal 2 damage twice. If you have armor, deal 3 instead.", "repeat 2 { damage 2 }",
                 "partial");
  EXPECT_EQ(write_json(card_saying("Deal 3 damage and freeze it.")["unread"]), R"(["Freeze it"])");
}

TEST(SheetProse, NeverDropsAConditionOrGuessesANumber) {
  for (const char* text : {"If you are hurt, draw a card.",
                           "Draw a card if you are hurt.",
                           "Draw a card, unless hurt.",
                           "Deal 2 damage for each moon.",
                           "Deal 1.5 damage.",
                           "Deal 3 (5) damage.",
                           "Deal -1 damage.",
                           "Deal X damage.",
                           "Choose one:\nSing.\nDraw a card.",
                           "At dawn,\nDraw a card.",
                           "Gain 2 <img src=gold>.",
                           "<img src=x>",
                           "Discard a card or lose 2 life.",
                           "Your opponent discards a card or loses 2 life.",
                           "Deal 2 damage or heal an ally",
                           "Gain 2 armor and 1 mana next turn.",
                           "Deal 1 damage to random enemies.",
                           "Deal damage to an enemy equal to its attack.",
                           "Play this only at night. Deal 40 damage.",
                           "Deal 9 damage. Requires a forge.",
                           "+1 defense; +1 aim for all guards.",
                           "Gain 2 Strength.",
                           "Choose a city. Heal 2.",
                           "When it rains, sing. Draw a card.",
                           "Destroy an enemy.",
                           "Deal 1 damage to each other enemy.",
                           "Discard a card. If you do, sing.",
                           "Heal 2. Otherwise, draw a card.",
                           "+2 damage",
                           "Deal {0} damage and heal {1}.",
                           "Look at three cards. Draw 1 and discard 2.",
                           "Deal 3 damage. (It can only target ships.)",
                           "Overload: Deal 2 damage."}) {
    expect_reading(text, "", "none");
  }
}

TEST(SheetProse, SetsTheCardsOtherKeys) {
  EXPECT_EQ(card_saying("Heal an ally for 2.")["target"].string(), "ally");
  EXPECT_EQ(write_json(card_saying("Unplayable.")["if"]), "false");
  EXPECT_EQ(card_saying("Play this only when your deck is empty. Deal 40 damage.")["if"].string(),
            "deck == 0");
  EXPECT_EQ(card_saying("Pay 2 life. Draw a card.")["if"].string(), "hp >= 2");
  EXPECT_EQ(card_saying("Unplayable. At the end of your turn, heal 1.").find("rules"), nullptr);
  EXPECT_FALSE(card_saying("Exhaust a card.")["lost"].boolean());
  const Node strange = card_saying("Look at the next room. Exhaust.");
  EXPECT_TRUE(strange["lost"].boolean());
  EXPECT_EQ(strange["simulated"].string(), "none");
}

TEST(SheetProse, MarksACardWhoseConditionRuleOrAuraTheCompilerRefuses) {
  const Node game =
      read_json(R"({"sides": [{"id": "red", "actors": ["ada"]}], "actors": {"ada": {}},
      "combat": {}, "phrases": {"Zap": "zip += 1", "Dusk": {"on": "dusk"}}})");
  for (const std::string text :
       {"Play this only if you have 1d6 or less health.", "When this dies, zap.",
        "Dusk: Draw a card.", "Your creatures with 1d6 or less health have +1/+1."}) {
    const Node card =
        imported_into(game, "name,attack,health,text\nOx,1,1,\"" + text + '"').cards["ox"];
    EXPECT_EQ(card["unread"].items().size(), 1) << text;
  }
}

TEST(SheetProse, MarksTheDelaysForWhichTheRulesetHasNoRoom) {
  std::string sheet = "name,count,text\n";
  for (int card = 0; card < 510; ++card)
    sheet += "Fuse " + std::to_string(card) + ",0,\"Next turn, draw a card.\"\n";
  const Node cards = imported(sheet).cards;
  EXPECT_EQ(cards["fuse_499"]["simulated"].string(), "full");
  EXPECT_EQ(cards["fuse_500"]["simulated"].string(), "none");
}

TEST(SheetProse, LeavesTheEndOfAVeryLongTextUnread) {
  std::string text;
  for (int sentence = 0; sentence < 20; ++sentence) text += "Heal 1, heal 1, heal 1 and heal 1. ";
  const Node card = card_saying(text);
  EXPECT_EQ(card["simulated"].string(), "partial");
  EXPECT_EQ(write_json(card["unread"]), R"(["Heal 1, heal 1, heal 1 and heal 1 …"])");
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
  EXPECT_EQ(import.cards["jab"]["flavor"].string(), "Quick as rain");
}

}  // namespace
}  // namespace attrition::engine::sheet
