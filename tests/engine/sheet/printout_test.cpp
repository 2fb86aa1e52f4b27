#include "sheets/printout.hpp"

#include "ruleset/library.hpp"
#include "sheet/importing.hpp"

namespace attrition::engine::sheet {
namespace {

constexpr std::string_view paper_game = R"(
  sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["orc", "orc"] }]
  actors.ada = { cards = { jab = 3 }, draw.opening = 2 }
  actors.orc = { cards = { jab = 2 }, hp = 7 }
  cards = { jab.effect = "damage 1", wound = {} }
  mana = { who = "red", start = 2, max = 6 }
  draw.when_empty = "fatigue"
  fatigue = { first = 3, step = 2 }
  end = { rounds = 9, winner = "blue" }
  rules = [{ name = "Chill", on = "turn_end", do = "pierce 1 to self" }])";

TEST(Printout, TheRulesSayWhenTheGameIsScoredAndHow) {
  const auto ruleset = load_ruleset(
      paper_game, {.overrides = {"end={if='deck == 0', winner='most hp, then least turns'}"}});
  EXPECT_THAT(write_json(printout_of(*ruleset)["rules"]),
              HasSubstr("After your turn, the game ends if your deck is empty. Then the side with "
                        "the highest total of this wins: your hp. A tie goes to the lowest total "
                        "of this: your number of turns."));
}

TEST(Printout, ListsEveryCardThatTheTableNeeds) {
  EXPECT_EQ(write_json(printout_of(*load_ruleset(paper_game))["decks"]),
            R"([{"name":"Ada","cards":{"jab":3}},{"name":"Orc","cards":{"jab":4}},)"
            R"({"name":"In no deck","cards":{"wound":1}}])");
}

TEST(Printout, HasASpareForEachCardThatCreatesOne) {
  const auto ruleset =
      load_ruleset(paper_game, {.overrides = {"cards.jab.effect=create 2 wound in hand"}});
  EXPECT_EQ(printout_of(*ruleset)["decks"].items().back()["cards"]["wound"].integer(), 14);
}

TEST(Printout, SaysWhatCardsAndTracksLeaveUnsaid) {
  const Node printout = printout_of(*load_ruleset(
      paper_game, {.overrides = {"cards.wound={text='Ouch.', if='hp < 3', stays=true}",
                                 "tracks.heat.help=It burns."}}));
  EXPECT_THAT(printout["small_print"]["wound"].string(),
              AllOf(HasSubstr("Only if"), HasSubstr("Stays in play.")));
  EXPECT_THAT(write_json(printout["rules"]),
              AllOf(HasSubstr("Heat: It burns."), HasSubstr("Piercing damage goes")));
}

TEST(Printout, ABranchThatAKeyTurnsOffIsLeftOut) {
  const auto loaded = load_ruleset(paper_game, {.overrides = {"stress={}"}});
  EXPECT_THAT(write_json(printout_of(*loaded)),
              HasSubstr("your stress is at least 200, if you have Death's Door"));
}

TEST(Printout, TheRulesGiveTheRulesetsNumbersAndNothingThatIsOff) {
  const std::string rules = write_json(printout_of(*load_ruleset(paper_game))["rules"]);
  for (const char* sentence :
       {"Ada: Shuffle your deck and draw 2 cards.", "Orc: Shuffle your deck.", "Orc: 7 hp.",
        "Ada: Take 2 mana in your first turn, and 1 more in each later one, up to 6.",
        "\"Draw 1 card.\"", "you take 3 damage, plus 2 for each time before",
        "Chill. At the end of your turn", "After round 9, the winner is Blue."}) {
    EXPECT_THAT(rules, HasSubstr(sentence));
  }
  for (const char* off : {"Karta", "Speed", "Resting"}) {
    EXPECT_THAT(rules, testing::Not(HasSubstr(off)));
  }
}

TEST(Printout, TheRulesSpellOutAnEffectThatCardsOnlyName) {
  const auto ruleset = load_ruleset(
      paper_game, {.overrides = {"effects.burn={takes=['n'], do='pierce n', text='Burn {n}.'}",
                                 "cards.jab.effect=burn(2)"}});
  EXPECT_THAT(write_json(printout_of(*ruleset)["rules"]),
              HasSubstr("“Burn 2” means: Deal 2 piercing damage to the target."));
}

TEST(Printout, AnImportedCardShowsItsFactionAndTheCellsThatWereNotRead) {
  const Node printout = printout_of(*load_ruleset_tree(
      imported("Name,Faction,Cost,Reach\nJab,Fire,2.5,far\nDuck,Ice,1,\n").ruleset));
  EXPECT_EQ(write_json(printout["decks"]),
            R"([{"name":"Fire","cards":{"jab":1}},{"name":"Ice","cards":{"duck":1}}])");
  EXPECT_EQ(write_json(printout["small_print"]), R"({"jab":"Reach: far. Cost: 2.5."})");
}

TEST(Printout, EveryShippedMechanicThatIsOnHasAChapter) {
  for (const LibraryFile& file : shipped_rulesets()) {
    const auto ruleset = load_ruleset(file.text);
    const std::string rules = write_json(printout_of(*ruleset)["rules"]);
    for (const Mechanic& mechanic : ruleset->rules.mechanics) {
      EXPECT_THAT(rules, HasSubstr("\"title\":\"" + mechanic.name)) << file.name;
    }
  }
}

}  // namespace
}  // namespace attrition::engine::sheet
