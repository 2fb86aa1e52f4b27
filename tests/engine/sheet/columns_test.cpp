#include "sheet/importing.hpp"

namespace attrition::engine::sheet {
namespace {

TEST(SheetColumns, AttackAndHealthMakeAUnit) {
  const Import import = imported(
      "Name,Type,Cost,Attack,Health,Text\nMoth,,,1,1,\nWarden,Creature,3,2,3,banish\n"
      "Axe,Weapon,2,3,2,\nPlayer,Creature,1,1,1,\n");
  EXPECT_EQ(write_json(import.cards["moth"]["unit"]), R"({"strength":1,"hp":1})");
  EXPECT_EQ(import.cards["moth"]["simulated"].string(), "full");
  EXPECT_EQ(import.cards["warden"]["simulated"].string(), "partial");
  EXPECT_FALSE(import.cards["warden"]["lost"].boolean());
  EXPECT_EQ(write_json(import.cards["axe"]["values"]), R"({"attack":3,"health":2})");
  EXPECT_EQ(import.cards["player_card"]["name"].string(), "Player");
  EXPECT_EQ(imported("Name,P/T\nOx,3/6").cards["ox"]["unit"]["hp"].integer(), 6);
}

TEST(SheetColumns, AUnitIsNotFullForTextThatWouldBeMisread) {
  for (const std::string text :
       {"This gets +1/+1 for each card in your hand.", "When this dies, return it to your hand.",
        "Deal 1 damage to another creature.", "Flying", "Armor 2", "Deals 2 damage.", "Drain 2",
        "Pay 1 life: Draw a card.", "When this attacks, heal 1.", "Drain an enemy.",
        "Deal 1 damage to each other creature for each card in your hand.",
        "When played, summon a 2/2 Ox.", "When played, a creature has +1 attack."}) {
    const Node card = imported("Name;Attack;Health;Text\nOx;1;1;" + text).cards["ox"];
    EXPECT_EQ(card["simulated"].string(), "partial") << text;
    EXPECT_EQ(card["effect"].string() + write_json(card["unit"]), R"({"strength":1,"hp":1})")
        << text;
  }
  EXPECT_EQ(imported("Name;Attack;Health;Gift\nOx;1;1;Swift\nEwe;1;1;Swift\nRam;1;1;Swift")
                .coverage["full"]
                .integer(),
            0);
}

TEST(SheetColumns, DefenseIsHealthOnlyWhereMostCardsHaveAnAttackToo) {
  EXPECT_EQ(
      write_json(imported("Name,Damage,Defense\nOx,2,3\nRam,1,1\nWall,0,4").cards["ox"]["unit"]),
      R"({"strength":2,"hp":3})");
  EXPECT_EQ(imported("Name,Attack,Defense\nJab,2,0\nDuck,0,3").cards["duck"].find("unit"), nullptr);
}

TEST(SheetColumns, ATypeThatIsARuleKeepsItsCardFromFullUntilItIsExplained) {
  constexpr std::string_view sheet =
      "Name,Type,Text\nPit,Trap,Deal 3 damage.\nIdol,Relic,Gain 1 mana.\nMail,Gear,+2 health\n"
      "Scout,Creature,Draw a card.\nUrn,Relic,\"When played, heal 2.\"\n";
  Import import = imported(sheet);
  EXPECT_EQ(write_json(import.coverage), R"({"full":1,"partial":3,"none":1})");
  EXPECT_EQ(write_json(import.cards["pit"]["unread"]), R"(["Type: Trap"])");
  EXPECT_TRUE(import.cards["scout"]["stays"].boolean());
  import.ruleset.add("phrases", Node::table({{ "Type: Relic", "" }}));
  const Node idol = imported_into(import.ruleset, sheet).cards["idol"];
  EXPECT_EQ(idol["simulated"].string(), "full");
  EXPECT_FALSE(idol["stays"].boolean());
}

TEST(SheetColumns, ARuleIsNotTakenForANoteOrForFlavour) {
  const auto full = [](const std::string& header, const std::string& cell) {
    return imported("Name,Effect," + header + "\nJab,Heal 1.," + cell).coverage["full"].integer();
  };
  EXPECT_EQ(full("Set bonus", "Heal 5."), 0);
  EXPECT_EQ(full("Status", "Poison"), 0);
  EXPECT_EQ(full("Description", "Your opponent sings."), 0);
  EXPECT_EQ(full("Status", "Draft"), 1);
  EXPECT_EQ(full("Effect icon", "drop"), 1);
  for (const char* rule : {"Only at night", "Needs testing. Also draws a card.", "Exhaust",
                           "Can't be blocked", "Rule: discard it", "Next to a wall it is 5 damage"})
    EXPECT_EQ(full("Notes", rule) + full("Designer comments", rule), 0) << rule;
  for (const char* remark : {"starter card", "Too strong at 3 damage", "Draw it again?"})
    EXPECT_EQ(full("Notes", remark), 1) << remark;
  EXPECT_EQ(full("Art notes", "Only a jar"), 1);
  EXPECT_EQ(full("Upgraded (+)", "Heal 3."), 1);
  EXPECT_EQ(full("rules_fr", "Soignez 1 HP."), 1);
  EXPECT_EQ(full("R", "Uncommon"), 1);
}

TEST(SheetColumns, ANoteMarksOnlyTheCardWhoseRuleItIs) {
  constexpr std::string_view sheet =
      "Name,Text,Notes\nJab,Heal 1.,Once per game\nCut,Heal 2.,A staple\n";
  const Node cards = imported(sheet).cards;
  EXPECT_EQ(write_json(cards["jab"]["unread"]), R"(["Notes: Once per game"])");
  EXPECT_EQ(cards["cut"]["simulated"].string(), "full");
  EXPECT_EQ(imported(sheet, {"note=Notes"}).coverage["full"].integer(), 2);
  EXPECT_EQ(imported("Name,Notes\nJab,Deal 2 damage.").cards["jab"]["effect"].string(), "damage 2");
}

TEST(SheetColumns, APairUnderShortNamesIsAttackAndHealth) {
  EXPECT_EQ(write_json(imported("Name,Cost,A/H\nOx,1,2/3").cards["ox"]["unit"]),
            R"({"strength":2,"hp":3})");
}

TEST(SheetColumns, KnownKeywordsAreInForceBesideUnknownOnes) {
  const Node card =
      imported("Name|Attack|Health|Keywords|Text\nOx|1|1|taunt; long leap|heal 2").cards["ox"];
  EXPECT_EQ(write_json(card["keywords"]), R"(["guard"])");
  EXPECT_EQ(card["effect"].string(), "heal 2");
  EXPECT_EQ(card["simulated"].string(), "partial");
}

TEST(SheetColumns, ANumberIsAValueThatKeepsItsCardFromFullUntilItIsRead) {
  constexpr std::string_view sheet = "Name,Text,VP,Effects\nFarm,Heal 2.,-3,\nHut,Heal 1.,,7\n";
  const Import duel = imported(sheet);
  EXPECT_EQ(write_json(duel.cards["farm"]["values"]), R"({"vp":-3})");
  EXPECT_EQ(duel.cards["farm"]["simulated"].string(), "partial");
  EXPECT_EQ(duel.cards["hut"]["effect"].string(), "heal 1");
  EXPECT_EQ(imported_as("deckbuilder", sheet).cards["farm"]["simulated"].string(), "full");
}

TEST(SheetColumns, NumbersAreTheEffectOfACardWithNoTextAndDoNotDoubleOne) {
  const Import import = imported("Name,Text,Damage,Draw\nJab,,3,1\nCut,Deal 2 damage.,2,0\n");
  EXPECT_EQ(import.cards["jab"]["effect"].string(), "damage 3; draw 1");
  EXPECT_EQ(import.cards["cut"]["effect"].string(), "damage 2");
  EXPECT_EQ(import.coverage["full"].integer(), 2);
}

TEST(SheetColumns, EveryColumnOfRulesIsInForceOrMarksItsCard) {
  const Import import = imported(
      "Name,Text,Text 2,Critical effect,Vanish,Target,Art notes\n"
      "Salve,Heal 2.,Draw a card.,,FALSE,,a jar\nFade,Heal 2.,,,TRUE,,\n"
      "Luck,Heal 2.,,Heal 9.,FALSE,,\nWide,Heal 2.,,,FALSE,All,\n");
  EXPECT_EQ(import.cards["salve"]["effect"].string(), "heal 2; draw 1");
  EXPECT_EQ(write_json(import.coverage), R"({"full":1,"partial":3,"none":0})");
  EXPECT_EQ(import.cards["luck"]["effect"].string(), "heal 2");
  EXPECT_THAT(warnings_of(import), AllOf(HasSubstr("\"Vanish\""), HasSubstr("\"Target\"")));
  EXPECT_EQ(
      imported("Name,Text,Target\nWide,Heal 2.,All", {"note=Target"}).coverage["full"].integer(),
      1);
}

TEST(SheetColumns, TypeAndRarityMakeATypeLineAndTags) {
  const Node card = imported("Name,Type,Rarity,Flavour\nJab,Attack,Very rare,Ouch").cards["jab"];
  EXPECT_EQ(card["type"].string(), "Attack · Very rare");
  EXPECT_EQ(write_json(card["tags"]), R"(["attack","very_rare"])");
  EXPECT_EQ(card["flavor"].string(), "Ouch");
}

TEST(SheetColumns, ALoneCostIsManaAndSeveralAreTracks) {
  const Node lone = imported("Name,StaminaCost,Main Text\nSip,1,Gain 2 stamina.").cards["sip"];
  EXPECT_EQ(lone["cost"].integer(), 1);
  EXPECT_EQ(lone["effect"].string(), "mana += 2");
  const Import several = imported("Name,Wood cost,Ore cost,Text\nHut,2,1,Gain 1 ore.");
  EXPECT_EQ(write_json(several.cards["hut"]["pay"]), R"({"wood":2,"ore":1})");
  EXPECT_EQ(several.cards["hut"]["effect"].string(), "ore += 1");
  EXPECT_EQ(several.ruleset["tracks"]["wood"]["start"].integer(), 2);
  EXPECT_EQ(write_json(imported("Name,Cost\nHut,2 wood + 1 ore").cards["hut"]["pay"]),
            R"({"wood":2,"ore":1})");
}

TEST(SheetDecks, AColumnOfDecksSeatsOneAgainstAnother) {
  const Import import =
      imported("Name,Faction,Copies\nSpark,Fire,4\nMend,Water,3\nSpark,Water,1\nCoin,Neutral,2\n");
  EXPECT_EQ(
      write_json(import.decks),
      R"({"fire":{"spark":4,"coin":2},"water":{"mend":3,"spark":1,"coin":2},"neutral":{"coin":2}})");
  EXPECT_EQ(write_json(import.deck), R"({"spark":5,"mend":3,"coin":2})");
  EXPECT_EQ(import.ruleset["actors"]["player"]["deck"].string(), "fire");
  EXPECT_EQ(import.ruleset["actors"]["rival"]["deck"].string(), "water");
}

TEST(SheetDecks, DecksAndCopiesAreFoundUnderLongerHeaders) {
  const Import import = imported("Name,Faction name,Qty per deck\nA,Fire,9\nB,Fier,1\nC,Ice,8\n");
  EXPECT_EQ(write_json(import.decks), R"({"fire":{"a":9},"fier":{"b":1},"ice":{"c":8}})");
  EXPECT_EQ(import.ruleset["actors"]["rival"]["deck"].string(), "ice");
}

TEST(SheetDecks, ADeckHasItsCommonestSpelling) {
  const Import import = imported("Name,Deck\nA,OLD FIRE.\nB,Old Fire\nC,Old Fire\n");
  EXPECT_EQ(write_json(import.ruleset["decks"]),
            R"({"old_fire":{"name":"Old Fire","a":1,"b":1,"c":1}})");
}

TEST(SheetDecks, SectionsThatAreTypesDoNotFaceEachOther) {
  const Import import = imported("name,count,cost\nAttacks\nJab,2,1\nSkills\nDuck,3,1\n");
  EXPECT_EQ(write_json(import.decks), R"({"attacks":{"jab":2},"skills":{"duck":3}})");
  EXPECT_EQ(write_json(import.ruleset["actors"]["rival"]["cards"]), R"({"jab":2,"duck":3})");
}

TEST(SheetDecks, TabsOfCardsAreDecksAndOthersAreListed) {
  const std::vector<Tab> tabs{{"Lookups", "Name,Text\nHaste,Quick"},
                              {"Fire", "Name,Cost\nSpark,1"},
                              {"Ice", "Cost,Name\n2,Chill"}};
  const Import import = import_sheet(tabs);
  EXPECT_EQ(write_json(import.decks), R"({"fire":{"spark":1},"ice":{"chill":1}})");
  EXPECT_EQ(import.skipped.items()[0]["text"].string(), "Lookups");
  EXPECT_EQ(write_json(import_sheet(tabs, {.tabs = {"Lookups"}}).deck), R"({"haste":1})");
}

TEST(SheetDecks, ImportingAgainUpdatesEveryDeck) {
  const Node one = imported("name,count\nJab,2\nDuck,3\nOld,1\n").ruleset;
  const Node again = imported_into(one, "name,count\nJab,4\nDuck,3\nNew,1\n").ruleset;
  for (const char* actor : {"player", "rival"})
    EXPECT_EQ(write_json(again["actors"][actor]["cards"]), R"({"jab":4,"duck":3,"new":1})");
  EXPECT_EQ(write_json(imported_into(one, "name,cost\nJab,4\n").ruleset["actors"]),
            write_json(one["actors"]));

  const Node two = imported("name,deck\nJab,Fire\nDuck,Ice\n").ruleset;
  EXPECT_EQ(write_json(imported_into(two, "name,deck,count\nJab,Ice,2\nDuck,Ice,1\nNew,Fire,1\n")
                           .ruleset["decks"]),
            R"({"fire":{"new":1},"ice":{"duck":1,"jab":2}})");
}

}  // namespace
}  // namespace attrition::engine::sheet
