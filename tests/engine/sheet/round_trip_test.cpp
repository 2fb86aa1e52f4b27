#include "ruleset/library.hpp"
#include "session/session.hpp"
#include "sheet/importing.hpp"
#include "sheets/export.hpp"
#include "sheets/placing.hpp"
#include "toml/toml.hpp"
#include "views/view.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::string_view awkward_sheet =
    "Id,Name,Count,Cost,Text,@Art\n"
    "#7,Dodge,,1,Deal 2 damage. Change seats.,\"-a, \"\"b\"\"\"\n"
    "#7,Peek,2,,Read the map. Exhaust.,''=kept\n"
    "#8,Spin,1,X,Deal X damage.,\n"
    "#9,=2*3,1,0,+1 mana,\n";

std::shared_ptr<const LoadedRuleset> duel_from(std::string_view sheet) {
  return load_ruleset(write_toml(imported(sheet).ruleset));
}

Import imported_into(const LoadedRuleset& ruleset, std::string_view sheet) {
  return import_sheet(sheet, {.into = &ruleset});
}

TEST(SheetRoundTrip, ExportKeepsUnknownColumnsAndMakesNoFormula) {
  const std::string csv = export_sheet(*duel_from(awkward_sheet));
  EXPECT_EQ(csv,
            "\xef\xbb\xbfid,name,count,cost,effect,text,lost,tags,image,Id (extra),'@Art\n"
            "dodge,Dodge,1,1,damage 2,Deal 2 damage. Change seats.,,,,#7,\"'-a, \"\"b\"\"\"\n"
            "peek,Peek,2,,,Read the map. Exhaust.,yes,,,#7,''=kept\n"
            "spin,Spin,1,X,damage amount,Deal X damage.,,,,#8,\n"
            "card_2_3,'=2*3,1,0,mana += 1,'+1 mana,,,,#9,\n");
  EXPECT_EQ(write_json(duel_from(csv)->resolved), write_json(duel_from(awkward_sheet)->resolved));
}

TEST(SheetRoundTrip, ACardLikeAnotherIsExportedInFullAndKeepsFollowingIt) {
  const auto ruleset = load_ruleset(R"(
    sides = [{ id = "red", actors = ["ada"] }]
    actors.ada.cards = ["jab", "poke"]
    cards = { jab = { cost = 2, effect = "damage 1" }, poke.like = "jab" })");
  const std::string csv = export_sheet(*ruleset);
  EXPECT_THAT(csv, HasSubstr("poke,Poke,1,2,damage 1,"));
  EXPECT_EQ(write_json(imported_into(*ruleset, csv).cards["poke"]), R"({"like":"jab"})");
  EXPECT_EQ(write_json(imported_into(*ruleset, "id,name,cost\npoke,Poke,\n").cards["poke"]),
            R"({"like":"jab","cost":0})");
}

TEST(SheetRoundTrip, AFamilyHasARowForEachRankAndStaysAFamily) {
  const auto ruleset = load_ruleset(R"(
    sides = [{ id = "red", actors = ["ada"] }]
    actors.ada.cards = { pip = 2 }
    cards.pip = { ranks = "1..2", name = "Dot", effect = "heal this.rank" })");
  const std::string csv = export_sheet(*ruleset);
  EXPECT_THAT(csv, HasSubstr("pip_2,Dot 2,2,,heal this.rank,,,pip,"));
  EXPECT_EQ(write_json(imported_into(*ruleset, csv).cards), R"({"pip_1":{},"pip_2":{}})");
  EXPECT_EQ(write_json(imported_into(*ruleset, csv).ruleset), write_json(ruleset->written));
  EXPECT_EQ(write_json(imported_into(*ruleset, "name,cost\nDot 2,3\n").cards),
            R"({"pip_2":{"cost":3}})");
}

TEST(SheetRoundTrip, EveryShippedRulesetSurvivesItsOwnSheet) {
  for (const LibraryFile& file : shipped_rulesets()) {
    const auto ruleset = load_ruleset(file.text);
    const Node tree = imported_into(*ruleset, export_sheet(*ruleset)).ruleset;
    EXPECT_EQ(write_json(load_ruleset(write_toml(tree))->resolved), write_json(ruleset->resolved))
        << file.name;
  }
}

TEST(SheetRoundTrip, ImportingAgainKeepsEffectsWrittenByHand) {
  Node tree = imported(awkward_sheet).ruleset;
  table_at(table_at(tree, "cards"), "peek").set("effect", "draw 1");
  const Import again = imported_into(*load_ruleset_tree(tree),
                                     "Name,Cost,Text\nDodge,2,Heal an ally 4.\nPeek,3,Read on.\n");
  const Node& dodge = again.cards["dodge"];
  EXPECT_EQ(dodge["effect"].string(), "heal 4 for target");
  EXPECT_EQ(dodge["simulated"].string(), "full");
  EXPECT_EQ(dodge["extra"]["Id"].string(), "#7");
  const Node& peek = again.cards["peek"];
  EXPECT_EQ(peek["effect"].string(), "draw 1");
  EXPECT_EQ(peek["cost"].integer(), 3);
  EXPECT_EQ(peek["simulated"].string(), "partial");
  EXPECT_THAT(warnings_of(again), HasSubstr("\"Peek\" keeps its effect"));
}

TEST(SheetRoundTrip, TextAndEffectNeverDriftApartInSilence) {
  const auto game = duel_from("name,text\nJab,Deal 3 damage.\n");
  constexpr std::string_view new_text = "name,effect,text\nJab,damage 3,Deal 6 damage.\n";
  const Node followed = imported_into(*game, new_text).cards["jab"];
  EXPECT_EQ(followed["effect"].string(), "damage 6");
  EXPECT_EQ(followed["simulated"].string(), "full");
  EXPECT_EQ(imported(new_text).cards["jab"]["simulated"].string(), "partial");
  const Import new_effect = imported_into(*game, "name,effect,text\nJab,heal 3,Deal 3 damage.\n");
  EXPECT_EQ(new_effect.cards["jab"]["simulated"].string(), "partial");
  EXPECT_THAT(warnings_of(new_effect), HasSubstr("does not follow its text"));
}

TEST(SheetRoundTrip, UnitsNumbersAndDecksComeBackAsTheyLeft) {
  const auto game = duel_from(
      "Name,Type,Faction,Cost,Ore cost,Attack,Health,Fame,Copies,Text,Flavor\n"
      "Ox,Creature,Fire,N/A,2,3,6,1,2,Taunt. When this dies draw a card.,Moo\n"
      "Mend,Spell,Water,1,,,,,3,Heal 2. Sing.,\n");
  const std::string csv = export_sheet(*game);
  EXPECT_EQ(write_json(imported_into(*game, csv).ruleset), write_json(game->written));
  EXPECT_EQ(write_json(duel_from(csv)->resolved["cards"]), write_json(game->resolved["cards"]));
  EXPECT_EQ(write_json(imported(csv).decks), R"({"fire":{"ox":2},"water":{"mend":3}})");
}

TEST(SheetRoundTrip, ARowFindsItsCardByNameAndUsesTheRulesetsTracks) {
  const auto ruleset = load_ruleset(R"(
    sides = [{ id = "red", actors = ["ada"] }]
    actors.ada.cards = ["zap"]
    tracks.heat = {}
    cards.zap = { name = "Lightning", effect = "heal 1", charges = 2 })");
  const Import import = imported_into(*ruleset, "name,effect\nlightning,heat += 1\n");
  EXPECT_EQ(import.cards["zap"]["effect"].string(), "heat += 1");
  EXPECT_EQ(import.cards["zap"]["charges"].integer(), 2);
  EXPECT_THAT(warnings_of(import), HasSubstr("replaces the effect"));
}

TEST(SheetRoundTrip, ACardThatIsNotUnderstoodIsStillDrawnDiscardedAndLost) {
  Session game(duel_from("name,count,text\nHum,1,Hum.\nPeek,1,Read the map. Exhaust.\n"), 1);
  game.apply("play hum");
  game.apply("play peek");
  const Node view = view_of(game, Viewer::referee());
  EXPECT_EQ(write_json(view["actors"]["player"]["discard"]), R"(["hum"])");
  EXPECT_EQ(write_json(view["actors"]["player"]["lost"]), R"(["peek"])");
}

}  // namespace
}  // namespace attrition::engine::sheet
