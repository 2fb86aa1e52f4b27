#include "loader/loading.hpp"

namespace attrition::engine::loading {
namespace {

std::vector<std::string> places(const std::string& more) {
  std::vector<std::string> found;
  for (const Diagnostic& error : errors_of(table + more)) {
    found.push_back(std::to_string(error.line - first_free_line + 1) + ':' +
                    std::to_string(error.column));
  }
  return found;
}

TEST(Diagnostics, PointAtTheWordInAnyKindOfString) {
  EXPECT_THAT(places(R"(effect = "draw 1; heel 2")"), ElementsAre("1:19"));
  EXPECT_THAT(places(R"(effect = "say \"é\u00e9\"\nheel 2")"), ElementsAre("1:28"));
  EXPECT_THAT(places("effect = '''\r\ndraw 1\r\n  heel 2\r\ndraw nope'''"),
              ElementsAre("3:3", "4:6"));
  EXPECT_THAT(places("effect = \"\"\"draw \\\n   nope\"\"\""), ElementsAre("2:4"));
}

TEST(Diagnostics, SuggestAmongAsManyCardsAsARulesetCanHave) {
  std::string cards;
  for (int card = 1000; card < 2990; ++card)
    cards += "[cards.long_name_" + std::to_string(card) + "]\n";
  EXPECT_THAT(errors({"actors.bo.cards=['lnog_name_2989']"}, cards),
              ElementsAre(HasSubstr("did you mean \"long_name_2989\"")));
}

TEST(Diagnostics, ShowTheLineWithACaret) {
  const std::vector<Diagnostic> found =
      errors_of(table + "efect = 'heal 2'", {.file = "duel.toml"});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(to_string(found[0]),
            "duel.toml:15:1: unknown key \"efect\" in abilities.a; did you mean \"effect\"?\nefect "
            "= 'heal 2'\n^");
}

TEST(Diagnostics, NameTheOverride) {
  const std::vector<Diagnostic> found =
      errors_of(table, {.overrides = {"cards.x.effect=draw 1; heel 2"}});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].file, "--set cards.x.effect");
  EXPECT_EQ(found[0].column, 24);
}

TEST(Diagnostics, AllComeAtOnceInTheOrderOfTheText) {
  EXPECT_THAT(
      errors(
          {},
          "effect = 'if ) { x } else { y }; damage armr; heel 1'\n[draw]\nwhen_empty = 'fatgue'"),
      ElementsAre(HasSubstr("\")\""), HasSubstr("\"armor\""), HasSubstr("\"heal\""),
                  HasSubstr("\"fatigue\"")));
}

TEST(Diagnostics, OneSlipMakesOneError) {
  expect_one_error_each({
      {{"track.doom={}", "cards.x.effect=doom += 1"}, "\"tracks\""},
      {{"tracks.Doom={}", "cards.x.effect=Doom += 1; doom -= 1"}, "not a valid id"},
      {{"tracks.t.scope=gmae", "rules=[{on='round_end', do='t += 1'}]"}, "\"game\""},
      {{"stres={}", "cards.x.effect=stress += 1"}, "\"stress\""},
      {{"cards.x=3"}, "must be a table"},
      {{"rules=[{on='damagd', do='heal amount for target'}]"}, "\"damaged\""},
      {{"cards.x.effect=let n = ); damage n"}, "expected a number"},
      {{"cards.x.effect=if 1 { repeat 2 { draw 1"}, "never closed"},
  });
}

TEST(Diagnostics, WrongValuesSayWhatIsTaken) {
  expect_one_error_each({
      {{"actors.ada.hp=0"}, "from 1 to 1,000,000"},
      {{"actors.ada.hp=1.5"}, "whole number"},
      {{"format=2"}, "format"},
      {{"sides=[]"}, "must not be empty"},
      {{"sides.red.bot=clever"}, "\"greedy\""},
      {{"rules=[{on='play'}]"}, "needs \"do\""},
      {{"actors.ada.turn.order=side"}, "whole game's"},
      {{"actors.ada.tiers=[['x']]"}, "not both"},
      {{"actors.ada.equipped=['x']"}, "\"karta\""},
      {{"end.winner=rde"}, "\"red\""},
      {{"turn.order=sides"}, "\"side\""},
      {{"piles.m={scope='game', refill_from='deck', size=1}"}, "narrower"},
      {{"controls=['fatigue.stpe']"}, "\"step\""},
      {{"controls=['fatigue']"}, "not a single key"},
      {{"fatigue.step"}, "PATH=VALUE"},
      {{"actors.ada.cards.x=2"}, "list"},
  });
}

TEST(Diagnostics, NamesShareTheirNamespaces) {
  expect_one_error_each({
      {{"tracks.n={}", "params.n=1"}, "share"},
      {{"actors.red={}"}, "share"},
      {{"actors.ada.tags=['bo']"}, "share"},
      {{"sides.blue.id=red"}, "two sides"},
      {{"tracks.hp={}"}, "word of the language"},
      {{"params.round=1"}, "word of the language"},
      {{"mechanics.draw={}"}, "another name"},
  });
}

TEST(Diagnostics, LimitsAreNamed) {
  EXPECT_THAT(errors({"actors.ada.cards={x=250, y=250}"}), IsEmpty());
  EXPECT_THAT(errors({"cards.x.effect=draw hp" + repeated("+hp", limits::expression_height)}),
              IsEmpty());
  expect_one_error_each(
      {
          {{"actors.ada.cards={x=250, y=251}"}, "500"},
          {{"piles.p.cards={x=499}"}, "too many"},
          {{"sides.red.actors=[" + repeated("'ada',", 32) + "]"}, "32"},
          {{"rules=[" + repeated("{on='play', do=''},", 501) + "]"}, "500"},
          {{"cards.x.effect=draw 1" + repeated("+1", 20'000)}, "256"},
          {{"cards.x.effect=draw " + repeated("(", 20'000)}, "32"},
          {{"cards.x.effect=draw " + repeated("-", 20'000)}, "32"},
          {{"cards.x.effect=" + repeated("if 1 {", 20'000)}, "32"},
          {{"cards.x.effect=draw count(party where count(party where count(party where 1)))"},
           "limit is 2"},
      },
      "[piles.p]\nwho = 'ada'\n");
}

TEST(Diagnostics, NameTheFixForAQuotedNumberAndACodeFence) {
  EXPECT_THAT(errors({"draw.opening='3'"}).at(0), testing::HasSubstr("without quotes"));
  EXPECT_THAT(errors_of("```toml\n" + table).at(0).message, testing::HasSubstr("remove any ```"));
}

TEST(Diagnostics, AreFewShortAndFreeOfControlCodes) {
  EXPECT_EQ(errors({"cards.x.effect=" + repeated("nope;", 5000)}).size(), 101U);
  const std::vector<Diagnostic> found =
      errors_of(table + "\"\\u001b[2J" + repeated("k", 50'000) + "\" = 1");
  ASSERT_EQ(found.size(), 1U);
  EXPECT_LT(to_string(found[0]).size(), 400U);
  EXPECT_EQ(to_string(found[0]).find('\x1b'), std::string::npos);
}

}  // namespace
}  // namespace attrition::engine::loading
