#include "attrition/attrition.hpp"
#include "session/session.hpp"
#include "sheet/importing.hpp"
#include "sheets/placing.hpp"
#include "sheets/teaching.hpp"
#include "toml/toml.hpp"
#include "views/view.hpp"

// Imported cards are played here, since an effect can compile and still not do what its text says.

namespace attrition::engine::sheet {
namespace {

/// Two people, each with all of the cards in hand, for free, and nothing to draw but `filler`.
class ImportedGame {
 public:
  explicit ImportedGame(const std::string& rows, const char* more = "")
      : session_(rules_of(rows, more), 1) {}

  void play(std::initializer_list<const char*> actions) {
    for (const char* action : actions) session_.apply(action);
  }
  std::int64_t value(const char* actor, const char* key) {
    const Node view = view_of(session_, Viewer::referee());
    const Node& own = view["actors"][actor];
    return own.find(key) != nullptr ? own[key].integer() : own["tracks"][key].integer();
  }

  std::size_t cards_in(const char* actor, const char* pile) {
    return view_of(session_, Viewer::referee())["actors"][actor][pile].items().size();
  }

 private:
  static std::shared_ptr<const LoadedRuleset> rules_of(const std::string& rows, const char* more) {
    const std::string sheet = "Name;Attack;Health;Text;Type;Cost\nOx;2;5;\n" + rows;
    Node tree = imported(sheet).ruleset;
    const Node taught = read_toml(more);
    for (const Member& table : taught.members()) {
      for (const Member& entry : table.value.members())
        table_at(tree, table.key).set(entry.key, entry.value);
    }
    const Node changed = reread_cards(*load_ruleset_tree(tree), nullptr, nullptr)["cards"];
    place_cards(tree, changed);
    for (const Member& card : tree["cards"].members())
      EXPECT_EQ(card.value["simulated"].string(), "full") << write_json(card.value);
    tree.set("draw", Node::table({{"opening", "all"}}));
    return load_ruleset_tree(tree);
  }

  Session session_;
};

TEST(SheetUnits, WhenThisDiesItsOwnerChooses) {
  ImportedGame game(
      "Imp;1;1;When this dies, deal 3 damage to an enemy and gain 2 armor.\nZap;;;Destroy a "
      "creature.\n");
  game.play({"play imp", "play zap on imp", "choose rival"});
  EXPECT_EQ(game.value("rival", "hp"), 17);
  EXPECT_EQ(game.value("player", "armor"), 2);
}

TEST(SheetUnits, WhenThisAttacksRunsOnceForEachOfItsOwnAttacks) {
  ImportedGame game("Imp;1;9;Haste. When this attacks, it gains +1/+1.\n");
  game.play({"play imp", "play ox", "use attack on rival as imp", "end", "end",
             "use attack on rival as ox", "use attack on rival as imp"});
  EXPECT_EQ(game.value("imp", "strength"), 3);
  EXPECT_EQ(game.value("imp", "hp"), 11);
  EXPECT_EQ(game.value("rival", "hp"), 20 - 1 - 2 - 2);
}

TEST(SheetUnits, OtherCreaturesLeavesOutThisOne) {
  ImportedGame game(
      "King;1;1;Your other creatures have +1/+2.\nBard;1;1;When this enters play, give your other "
      "creatures +3/+0.\n"
      "Nurse;1;1;Give another friendly creature +1/+0. Gain 1 armor for each other creature you "
      "control.\n");
  game.play({"play ox", "play bard", "play king", "play nurse"});
  EXPECT_THROW(game.play({"choose nurse"}), Error);
  game.play({"choose ox"});
  EXPECT_EQ(game.value("ox", "strength"), 2 + 3 + 1 + 1);
  EXPECT_EQ(game.value("bard", "strength"), 2);
  EXPECT_EQ(game.value("king", "strength"), 1);
  EXPECT_EQ(game.value("player", "strength"), 0);
  EXPECT_EQ(game.value("player", "armor"), 3);
}

TEST(SheetUnits, EachOtherCreatureIsOnBothSides) {
  ImportedGame game(
      "Bomb;1;3;Deal 2 damage to each other creature.\n"
      "Crow;1;9;Gain 1 armor whenever another creature dies.\nZap;;;Destroy a creature.\n");
  game.play({"play crow", "end", "play ox", "play bomb"});
  EXPECT_EQ(game.value("crow", "hp"), 7);
  EXPECT_EQ(game.value("ox", "hp"), 3);
  EXPECT_EQ(game.value("bomb", "hp"), 3);
  game.play({"play zap on ox", "end", "play zap on crow"});
  EXPECT_EQ(game.value("player", "armor"), 1);
}

TEST(SheetUnits, IfYouDoWaitsForThePrice) {
  ImportedGame game(
      "Cult;1;1;When played, you may sacrifice another creature. If you do, gain 3 armor.\n"
      "Rite;;;Sacrifice a creature to gain 5 armor.\n");
  game.play({"play rite", "play ox", "play cult", "yes", "choose ox"});
  EXPECT_EQ(game.value("player", "armor"), 3);
  game.play({"end", "play ox", "play cult", "no"});
  EXPECT_EQ(game.value("rival", "armor"), 0);
}

TEST(SheetUnits, ABonusLastsUntilTheEndOfTheTurn) {
  ImportedGame game("Rage;;;Target creature gets +2/+2 until end of turn.\n");
  game.play({"play ox", "play rage on ox"});
  EXPECT_EQ(game.value("ox", "hp"), 7);
  game.play({"end"});
  EXPECT_EQ(game.value("ox", "strength"), 2);
  EXPECT_EQ(game.value("ox", "hp"), 5);
}

TEST(SheetUnits, ACardHearsOtherCreaturesComeAndGo) {
  ImportedGame game(
      "Altar;;;Whenever a friendly creature dies, gain 4 armor.\nZap;;;Destroy a creature.\n"
      "Host;0;9;Whenever you summon another creature, give it +1/+0. At the end of your turn, you "
      "lose 1 life.\n");
  game.play({"play altar", "play host", "play ox"});
  EXPECT_EQ(game.value("ox", "strength"), 3);
  EXPECT_EQ(game.value("host", "strength"), 0);
  EXPECT_THROW(game.play({"play zap on rival"}), Error);
  game.play({"play zap on ox", "end"});
  EXPECT_EQ(game.value("player", "armor"), 4);
  EXPECT_EQ(game.value("player", "hp"), 19);
}

TEST(SheetUnits, ATribeIsEveryUnitWithThatWordInItsType) {
  ImportedGame game(
      "Elf;1;1;;Elf\nScout;1;1;;Wild Elf\nKing;1;1;Other Elves you control get +2/+0.;Elf\n"
      "Bard;1;1;Gain 1 armor for each other Elf you control.;Elf\n");
  game.play({"play ox", "play elf", "play scout", "play king", "play bard"});
  EXPECT_EQ(game.value("elf", "strength"), 3);
  EXPECT_EQ(game.value("scout", "strength"), 3);
  EXPECT_EQ(game.value("king", "strength"), 1);
  EXPECT_EQ(game.value("ox", "strength"), 2);
  EXPECT_EQ(game.value("player", "armor"), 3);
}

TEST(SheetUnits, ATokenIsARowOfTheSheet) {
  ImportedGame game(
      "Pup (token);1;2;\nHowl;;;Summon a 1/2 Pup.\nSap;;;An enemy unit has -1 attack this turn.\n");
  game.play({"play howl", "end", "play sap on pup_token"});
  EXPECT_EQ(game.value("pup_token", "strength"), 0);
  game.play({"end"});
  EXPECT_EQ(game.value("pup_token", "strength"), 1);
}

TEST(SheetUnits, IfItDiesAsksAfterTheHit) {
  ImportedGame game(
      "Cut;;;Choose a creature. Deal 3 damage to it. If it dies, gain 2 armor.\n"
      "Chop;;;Deal 3 damage to a damaged creature. If that kills it, gain 5 armor.\n");
  game.play({"play ox"});
  EXPECT_THROW(game.play({"play chop on ox"}), Error);
  game.play({"play cut on ox", "play chop on ox"});
  EXPECT_EQ(game.value("player", "armor"), 5);
}

TEST(SheetUnits, TheGameOrTheOpponentPicksTheVictim) {
  ImportedGame game(
      "Imp;1;4;\nDart;;;Deal 1 damage to the enemy unit with the highest attack.\n"
      "Edict;;;Your opponent sacrifices a creature.\n");
  game.play({"play imp", "play ox", "end", "play dart", "play edict", "choose imp"});
  EXPECT_EQ(game.value("ox", "hp"), 4);
  EXPECT_EQ(game.cards_in("player", "discard"), 1);
}

TEST(SheetUnits, AModifierHoldsWhileItsUnitLives) {
  ImportedGame game(
      "Sage;0;5;Your spells cost 2 less. This takes 1 less damage.\n"
      "Monk;0;1;You take 2 less damage.\nZap;;;Deal 3 damage to each character.;Fire Spell;3\n");
  EXPECT_THROW(game.play({"play zap"}), Error);
  game.play({"play sage", "play monk", "play zap"});
  EXPECT_EQ(game.value("sage", "hp"), 3);
  EXPECT_EQ(game.value("player", "hp"), 19);
  EXPECT_EQ(game.value("rival", "hp"), 17);
}

TEST(SheetHands, AreCountedWithoutTheCardThatIsPlayed) {
  ImportedGame game(
      "Imp;1;1;\nLevy;;;Each opponent discards down to 3 cards.\n"
      "Rite;;;As an additional cost, discard a card. Gain armor equal to your hand size.\n");
  game.play({"play levy", "choose ox", "play rite", "choose ox"});
  EXPECT_EQ(game.cards_in("rival", "hand"), 3);
  EXPECT_EQ(game.value("player", "armor"), 1);
  game.play({"end", "play imp", "play levy"});
  EXPECT_THROW(game.play({"play rite"}), Error);
}

TEST(SheetHands, TheRestOfALookGoesToTheBottom) {
  Node tree = imported(
                  "Name;Text\nAsk;Look at the top 3 cards of your deck. Put one into your hand and "
                  "the rest on the bottom.\nB\nC\nD\nE\n")
                  .ruleset;
  tree.set("draw", Node::table({{"opening", 1}, {"per_turn", 0}, {"shuffle", false}}));
  Session game(load_ruleset_tree(tree), 1);
  for (const char* action : {"play ask", "choose c"}) game.apply(action);
  EXPECT_EQ(write_json(view_of(game, Viewer::referee())["actors"]["player"]["deck"]),
            R"(["e","b","d"])");
}

TEST(SheetPhrases, TaughtWordsWorkInsideTheStockFrames) {
  ImportedGame game(
      "Mine;0;3;Harvest - Gain 2 ore.\nTorch;;;If you are rich, burn 2 twice.\nOwl;1;1;Swoop\n"
      "Frost;;;Deal 1 damage to a creature and freeze it.\nDig;;;Quarry 3.\n",
      R"(tracks.ore = {}
         [phrases]
         "Burn {n}" = "pierce n"
         "Quarry {n}" = "ore += n"
         "Freeze it" = "target.skips += 1"
         Harvest = { on = "turn_end" }
         Swoop = { keyword = "haste" }
         "You are rich" = { if = "ore >= 3" })");
  game.play({"play mine", "play dig", "play torch on rival", "play owl",
             "use attack on rival as owl", "play frost on mine", "end"});
  EXPECT_EQ(game.value("rival", "hp"), 20 - 4 - 1);
  EXPECT_EQ(game.value("player", "ore"), 5);
  EXPECT_EQ(game.value("mine", "skips"), 1);
}

TEST(SheetPhrases, ThoseThatCompleteTheMostCardsComeFirst) {
  const Import import = imported(
      "name,text\nA,Sing. Burn 1.\nB,Gain 2 ores.\nC,+1 Ore\nD,Sing. Hum a tune.\nE,\"If it rains, "
      "heal 1. Sing.\"\nF,Hum a tune.");
  std::string listed;
  for (const Node& entry : import.unknown.items())
    listed += entry["kind"].string() + ' ' + entry["words"].string() + ';';
  EXPECT_EQ(listed,
            "resource Ore;phrase Hum a tune;keyword Sing;keyword Burn {n};condition It rains;");
}

TEST(SheetPhrases, EachIsOfferedOnceWhereverItStandsAndWhomeverItNames) {
  const Import import = imported(
      "name,text\nA,Burn 1.\nB,\"Heal 1, then burn 2.\"\nC,Dazzle an enemy.\nD,Dazzle all allies.");
  EXPECT_EQ(write_json(import.unknown),
            R"([{"kind":"keyword","words":"Burn {n}","cards":["a","b"],"completes":2},)"
            R"({"kind":"phrase","words":"Dazzle {who}","cards":["c","d"],"completes":2}])");
}

TEST(SheetPhrases, ATextThatWasChangedInTheFileIsWarnedOfAndMarked) {
  Node tree = imported("name,text\nJab,Deal 3 damage.\n").ruleset;
  EXPECT_TRUE(drift_warnings(*load_ruleset_tree(tree)).empty());
  table_at(table_at(tree, "cards"), "jab").set("text", "Deal 6 damage.");
  const auto changed = load_ruleset_tree(tree);
  EXPECT_EQ(drift_warnings(*changed).size(), 1U);
  EXPECT_THAT(attrition::check(write_toml(tree)), HasSubstr("the text of jab gives other numbers"));
  EXPECT_EQ(reread_cards(*changed, nullptr, nullptr)["cards"]["jab"]["simulated"].string(),
            "partial");
}

TEST(SheetPhrases, AChangedPhraseChangesItsCardsAndSparesThoseWrittenByHand) {
  Node tree = imported("name,text\nA,Burn 1.\nB,Burn 2.\n").ruleset;
  const Node old_phrases = tree.add("phrases", Node::table({{"Burn {n}", "pierce n"}}));
  place_cards(tree, reread_cards(*load_ruleset_tree(tree), nullptr, nullptr)["cards"]);
  table_at(table_at(tree, "cards"), "b").set("effect", "heal 2");
  table_at(tree, "phrases").set("Burn {n}", "damage n");
  const Node changed = reread_cards(*load_ruleset_tree(tree), nullptr, &old_phrases)["cards"];
  EXPECT_EQ(changed["a"]["effect"].string(), "damage 1");
  EXPECT_EQ(changed.find("b"), nullptr);
}

TEST(SheetTemplates, ADeckbuilderSellsItsCards) {
  const Import import =
      imported_as("deckbuilder",
                  "Name,Type,Cost,Text\nFair,Action,5,\"+1 Card, +1 Action, +1 Buy, +2 Coins\"\n");
  EXPECT_EQ(import.cards["fair"]["effect"].string(), "draw 1; actions += 1; buys += 1; coins += 2");
  EXPECT_EQ(write_json(import.cards["fair"]["values"]), R"({"price":5})");
  EXPECT_EQ(write_json(import.cards["fair"]["pay"]), R"({"actions":1})");
  EXPECT_EQ(write_json(import.ruleset["piles"]["supply"]["cards"]), R"({"fair":8})");
}

TEST(SheetTemplates, ADeckbuilderKnowsDollarsAndGains) {
  constexpr std::string_view sheet = "Name,Cost,Text\nIngot,6,$3\nMint,4,Gain an Ingot.\n";
  const Node cards = imported_as("deckbuilder", sheet).cards;
  EXPECT_EQ(cards["ingot"]["effect"].string(), "coins += 3");
  EXPECT_EQ(cards["mint"]["effect"].string(), "move 1 from supply where card_is(ingot) to discard");
  EXPECT_EQ(imported(sheet).coverage["none"].integer(), 2);
  const Node more = imported_as("deckbuilder",
                                "Name,VP,Text\nShed,,Gain a card costing up to $4.\nHut,2,2 VP\n"
                                "Hall,2,3 VP\nGold,,$3\nMine,,Gain a Gold. +1 Gold.\n")
                        .cards;
  EXPECT_EQ(more["shed"]["effect"].string(),
            "move 1 chosen from supply where card.price <= 4 to discard");
  EXPECT_EQ(more["mine"]["effect"].string(),
            "move 1 from supply where card_is(gold) to discard; coins += 1");
  EXPECT_EQ(more["hut"]["simulated"].string(), "full");
  EXPECT_EQ(more["hall"]["simulated"].string(), "partial");
}

TEST(SheetTemplates, InACoopTheMonsterIsNoPlayer) {
  const Node cards =
      imported_as("coop",
                  "Name,Deck,Text\nWall,Knight,All heroes gain 2 armor.\n"
                  "Jab,Knight,Deal 1 damage to the monster.\n"
                  "Bite,Monsters,Deal 3 damage to a hero.\nHowl,Monsters,Discard a card.\n")
          .cards;
  EXPECT_EQ(cards["wall"]["effect"].string(), "heroes.armor += 2");
  EXPECT_EQ(cards["jab"]["effect"].string(), "damage 1");
  EXPECT_EQ(cards["bite"]["effect"].string(), "aim chosen of heroes; damage 3");
  EXPECT_EQ(cards["howl"]["simulated"].string(), "none");
}

TEST(SheetTemplates, ACoopSeatsAHeroForEachDeck) {
  const Session game(
      load_ruleset_tree(imported_as("coop",
                                    "Name,Deck,Text\nJab,Knight,Deal 1 damage.\n"
                                    "Dart,Scout,Deal 2 damage.\nBolt,Witch,Deal 3 damage.\n")
                            .ruleset),
      1);
  const Node actors = view_of(game, Viewer::referee())["actors"];
  EXPECT_EQ(actors["partner"]["name"].string(), "Scout");
  EXPECT_EQ(actors["third"]["name"].string(), "Witch");
  EXPECT_EQ(write_json(actors["third"]["hand"]), R"(["bolt"])");
  EXPECT_EQ(actors["boss"]["hp"].integer(), 90);
}

TEST(SheetTemplates, ASandboxDoesNothingByItself) {
  Session game(
      load_ruleset_tree(
          imported_as("sandbox", "Name,Cost,Attack,Health,Text\nImp,9,1,1,Deal 3 damage.").ruleset),
      1);
  for (const char* action : {"use draw_a_card", "play imp", "set rival.counters 2", "set die 4"})
    game.apply(action);
  const Node view = view_of(game, Viewer::referee());
  EXPECT_EQ(write_json(view["actors"]["player"]["active"]), R"(["imp"])");
  EXPECT_EQ(view["actors"]["rival"]["hp"].integer(), 20);
}

}  // namespace
}  // namespace attrition::engine::sheet
