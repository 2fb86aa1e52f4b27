#include <gmock/gmock.h>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "lab/asking.hpp"
#include "lab/questions/questions.hpp"
#include "lab/review/inspections.hpp"
#include "lab/review/nash.hpp"
#include "session/replay.hpp"

namespace attrition::engine {
namespace {

using testing::HasSubstr;

std::unique_ptr<Study> study_for(const std::shared_ptr<const LoadedRuleset>& ruleset,
                                 std::string_view question, std::string_view json) {
  return make_study(ruleset, question, read_json(json));
}

Node ask(const std::shared_ptr<const LoadedRuleset>& ruleset, std::string_view question,
         std::string_view json) {
  return study_for(ruleset, question, json)->finish();
}

std::string said(const Node& answer, std::string_view list = "findings") {
  return write_json(answer[list]);
}

std::string refusal_of(const std::shared_ptr<const LoadedRuleset>& ruleset,
                       std::string_view question, std::string_view json) {
  try {
    study_for(ruleset, question, json);
  } catch (const Error& error) {
    return error.what();
  }
  return "nothing";
}

TEST(CardWorths, PutACardThatIsTooStrongFirstAndFindItsPrice) {
  const auto ruleset =
      changed("reference-duel", {"actors.ada.cards.nuke=1", "actors.ada.hp=12", "actors.bo.hp=12",
                                 "cards.nuke={cost=2,effect='damage 11'}"});
  const Node answer = ask(ruleset, "cards", R"({"games":800,"bots":["greedy"]})");
  const Node& best = answer["sides"]["red"]["cards"].items().front();
  EXPECT_EQ(best["card"].string(), "nuke");
  EXPECT_GT(best["worth"]["low"].real(), 0.05);
  EXPECT_GT(best["fair_price"].integer(), 4);
  EXPECT_THAT(answer["findings"].items().front().string(), HasSubstr("Nuke is too strong"));
}

TEST(CardWorths, CallNoneOfManyLikeCardsStrong) {
  std::vector<std::string> overrides{"actors.ada.cards={}"};
  for (int card = 0; card < 24; ++card) {
    overrides.push_back(fill_in("cards.twin{}={cost=2,effect='damage 2'}", {card}));
    overrides.push_back(fill_in("actors.ada.cards.twin{}=1", {card}));
  }
  const Node answer =
      ask(changed("reference-duel", overrides), "cards", R"({"games":200,"bots":["greedy"]})");
  EXPECT_THAT(said(answer), HasSubstr("No card of Red is clearly better than another"));
  EXPECT_THAT(said(answer), testing::Not(HasSubstr("Twin")));
}

TEST(CardWorths, DoNotBlameTheCardThatADeckIsMadeOf) {
  const auto ruleset = idle_table(
      {"draw={opening=0,per_turn=1}", "end.rounds=6", "actors.ada={hp=9,cards={x=5,y=4}}",
       "actors.bo={hp=9,cards={x=5,y=4}}", "cards.x.effect='damage 3'"});
  const Node answer = ask(ruleset, "cards", R"({"games":600,"bots":["greedy"]})");
  EXPECT_GT(answer["sides"]["red"]["cards"].items().front()["worth"]["low"].real(), 0.1);
  EXPECT_THAT(said(answer), testing::Not(HasSubstr("X is too strong")));
}

TEST(CardWorths, NameACardThatIsNeverPlayed) {
  const auto ruleset = changed(
      "reference-duel", {"actors.ada.cards.idol=2", "cards.idol={cost=11,effect='damage 9'}"});
  const Node answer = ask(ruleset, "cards", R"({"games":300,"bots":["greedy"]})");
  EXPECT_THAT(strings_in(answer["sides"]["red"]["unused"]), testing::Contains("idol"));
  EXPECT_THAT(said(answer), HasSubstr("no use for Idol"));
}

TEST(CardWorths, BanACardInAMarket) {
  const auto ruleset =
      changed("bare", {"piles.shop={scope='game',cards={x=9,y=9}}", "cards.x.values.vp=3",
                       "cards.y.values.vp=1",
                       "abilities.a={per_turn=1,effect='move 1 chosen from shop to discard'}",
                       "end={rounds=3,winner='most owned.vp'}", "actors.ada.cards=['y']"});
  const Node answer = ask(ruleset, "cards", R"({"games":20,"bots":["greedy"]})");
  const Node& best = answer["sides"]["red"]["cards"].items().front();
  EXPECT_EQ(best["card"].string(), "x");
  EXPECT_EQ(best["worth"]["mean"].real(), 1);
}

TEST(Matchups, RankDecksAndNameOneThatDominates) {
  const auto ruleset = changed(
      "reference-duel", {"decks={weak={jab=30},fair={jab=15,strike=15},strong={strike=30}}"});
  const Node answer = ask(ruleset, "matchups", R"({"games":100,"bots":["greedy"]})");
  EXPECT_THAT(strings_in(answer["entrants"]), testing::ElementsAre("strong", "fair", "weak"));
  const std::vector<Node>& wins = answer["wins"].items();
  EXPECT_EQ(wins[0].items()[2].real() + wins[2].items()[0].real(), 1);
  EXPECT_THAT(said(answer), HasSubstr("Strong is the one best deck"));
}

TEST(Matchups, FindARingOfStrategies) {
  const std::string judge =
      "rules=[{on='round_end',do='if ada.sign and (not bo.sign or ada.sign == bo.sign % 3 + 1) "
      "{ win for red } else { win for blue }'}]";
  const auto ruleset = idle_table(
      {"tracks.sign={}", "abilities={r.effect='sign = 1',p.effect='sign = 2',s.effect='sign = 3'}",
       "actors.ada.abilities=['r','p','s']", "actors.bo.abilities=['r','p','s']",
       "bots.rock.prefer=['use r','end']", "bots.paper.prefer=['use p','end']",
       "bots.shears.prefer=['use s','end']", "bots.idle.prefer=['end']", judge});
  const Node answer = ask(ruleset, "matchups", R"({"games":40,"of":"bots"})");
  EXPECT_EQ(answer["entrants"].items().back().string(), "idle");
  EXPECT_THAT(said(answer), HasSubstr("ring"));
}

TEST(Matchups, AreNotSwayedByWeakEntrants) {
  // The second wins most on average, by crushing the two weak ones, but loses to the first.
  const NashRanking ranking(
      {{0.5, 0.6, 0.6, 0.6}, {0.4, 0.5, 1, 1}, {0.4, 0, 0.5, 0.5}, {0.4, 0, 0.5, 0.5}});
  EXPECT_EQ(ranking.order.front(), 0);
  EXPECT_NEAR(ranking.mix[0], 1, 0.01);
}

TEST(Matchups, SayWhyThereCanBeNone) {
  EXPECT_THAT(refusal_of(changed("reference-duel"), "matchups", "{}"),
              HasSubstr("[decks], and this ruleset has 0"));
  EXPECT_THAT(refusal_of(changed("reference-duel",
                                 {"decks={a={jab=9},b={jab=8}}", "sides.blue.bot='greedy'"}),
                         "matchups", "{}"),
              HasSubstr("player = true"));
}

TEST(Skill, IsNothingInACoinToss) {
  const Node answer = ask(weighted_coin(50), "skill", R"({"games":400})");
  EXPECT_GT(answer["luck"].real(), 0.9);
  EXPECT_THAT(said(answer, "caveats"), HasSubstr("no better than random"));
  EXPECT_EQ(columns_in(answer, "ladder", {"bot"}), "random; greedy; learner; search");
}

const std::vector<std::string> kicks{"mana={start=3,growth=0}",
                                     "actors.bo.hp=500",
                                     "draw={per_turn=5,discard_hand=true,when_empty='reshuffle'}",
                                     "actors.ada.cards={x=2,y=2}",
                                     "cards.y={cost=1,effect='damage 6'}",
                                     "end.rounds=6"};

Node combos_with(const std::string& effect) {
  std::vector<std::string> overrides = kicks;
  overrides.push_back("cards.x={cost=1,effect='" + effect + "'}");
  return ask(idle_table(overrides), "combos", R"({"games":40,"bots":["greedy"]})");
}

TEST(Combos, FindALoopAndTheWinThatItBrings) {
  const Node answer = combos_with("damage 5; mana += 1; draw 1");
  ASSERT_EQ(answer["loops"].items().size(), 1);
  EXPECT_EQ(write_json(answer["loops"].items()[0]["cards"]), R"(["x"])");
  EXPECT_EQ(answer["earliest_win"]["round"].integer(), 1);
  EXPECT_EQ(read_replay(write_json(answer["loops"].items()[0]["replay"]))->game().result.winner, 0);
}

TEST(Combos, PassOverWhatGainsNothingOrRunsOut) {
  for (const char* effect :
       {"mana += 1; draw 1", "damage 5; draw 1", "damage 1; pierce 1 to self; mana += 1; draw 1"})
    EXPECT_EQ(combos_with(effect)["loops"].items().size(), 0) << effect;
}

TEST(Review, HasOneAnswerHoweverTheWorkIsSplitAndAGameForEachFinding) {
  const auto ruleset =
      idle_table({"draw={opening=2,per_turn=1}", "turn.max_plays=1", "end.rounds=6",
                  "actors.ada={hp=9,cards={x=5,y=1}}", "actors.bo={hp=9,cards={x=6}}",
                  "cards.x.effect='damage 1d3'", "cards.y.effect='damage 9'"});
  constexpr std::string_view options = R"({"games":300})";
  const Node review = ask(ruleset, "review", options);
  EXPECT_EQ(write_json(answer_in_pieces(*study_for(ruleset, "review", options),
                                        *study_for(ruleset, "review", options), 1)),
            write_json(review));
  EXPECT_FALSE(review["first_look"].boolean());
  const std::vector<Node>& findings = review["findings"].items();
  EXPECT_LE(findings.size(), 10);
  EXPECT_EQ(findings.front()["kind"].string(), "strong_card");
  EXPECT_EQ(findings.front()["card"].string(), "y");
  for (const Node& finding : findings) {
    SCOPED_TRACE(finding["text"].string());
    EXPECT_NE(review["tables"].find(finding["table"].string()), nullptr);
    EXPECT_NO_THROW(read_replay(write_json(finding["replay"])));
  }
}

TEST(Review, OffersOneCopyFewerOfAStrongCardThatHasNoPrice) {
  const auto ruleset = idle_table(
      {"draw={opening=2,per_turn=1}", "turn.max_plays=1", "end.rounds=6", "decks.own={x=5,z=5,y=2}",
       "actors.ada={hp=9,deck='own'}", "actors.bo={hp=9,cards={x=6}}",
       "cards.x.effect='damage 1d3'", "cards.z.effect='damage 1d3'", "cards.y.effect='damage 9'"});
  const Node review = ask(ruleset, "review", R"({"games":600,"bots":["greedy"]})");
  EXPECT_EQ(write_json(review["findings"].items().front()["change"]), R"({"decks.own.y":1})");
}

TEST(Review, PlaysFewerGamesWhereEachIsVeryLong) {
  auto setup = read_setup(changed("reference-duel"), read_json(R"({"bots":["greedy"]})"), 2000);
  setup.effort = 100'000;
  const auto review = [&] { return make_review(setup, [] { return Node::table(); }); };
  const Node answer = review()->finish();
  EXPECT_LT(answer["games"].integer(), 2000);
  EXPECT_THAT(said(answer, "caveats"), HasSubstr("too long for a review to measure each card"));
  EXPECT_EQ(write_json(answer_in_pieces(*review(), *review(), 3)), write_json(answer));
}

TEST(Measures, GiveAnyNumberAtTheEnd) {
  const auto ruleset = idle_table(
      {"end.rounds=4", "params.toll=2", "rules=[{on='turn_start',do='pierce toll to self'}]"});
  EXPECT_EQ(answer_to(ruleset, "simulate", R"({"games":10,"measures":["ada.hp"]})")["measures"]
                .items()[0]["mean"]
                .real(),
            22);
  const Node tuned = answer_to(
      ruleset, "tune",
      R"({"games":10,"measures":["ada.hp"],"mean":{"min":9,"max":11},"vary":[{"path":"params.toll","min":0,"max":7}]})");
  EXPECT_EQ(tuned["values"]["params.toll"].integer(), 5);
  EXPECT_THAT(refusal_of(ruleset, "simulate", R"({"measures":["ada.hp + d6"]})"), HasSubstr("d6"));
}

TEST(Versions, AreComparedInWordsAndInResults) {
  const Node answer =
      make_study(
          changed("reference-duel"), "compare", read_json(R"({"games":200})"),
          changed("reference-duel", {"actors.bo.hp=12", "cards.jab.cost=2", "cards.idol={}"}))
          ->finish();
  EXPECT_THAT(said(answer),
              testing::AllOf(HasSubstr("Bo: hp goes from 30 to 12."),
                             HasSubstr("Jab: cost goes from 1 to 2."),
                             HasSubstr("The card Idol is new."), HasSubstr("wins for Red rise")));
  EXPECT_EQ(answer["changes"].items().size(), 3);
  EXPECT_THAT(
      [] {
        make_study(changed("reference-duel"), "compare", Node::table(), changed("lost-cards"));
      },
      testing::ThrowsMessage<Error>(HasSubstr("from red and blue to heroes and mill")));
}

TEST(DesignerTests, FailByNameWithTheValues) {
  const Node answer = run_designer_tests(*changed(
      "bare", {"abilities.a.effect='damage 4'",
               "tests=[{name='a blow',script=['use a'],expect=['bo.hp == 27','ada.hp == 30']},"
               "{name='frail',set={actors.bo.hp=5},script=['use a'],expect=['bo.hp == 1']},"
               "{name='slip',script=['use a','play x'],expect=['true']}]"}));
  EXPECT_EQ(answer["passed"].integer(), 1);
  EXPECT_EQ(answer["failed"].integer(), 2);
  EXPECT_EQ(answer["findings"].items()[0].string(),
            R"("a blow" fails: expected bo.hp == 27, but bo.hp is 26.)");
  EXPECT_THAT(answer["findings"].items()[1].string(),
              HasSubstr(R"("slip" fails: action 2 of its script, "play x")"));
}

TEST(DesignerTests, GiveTheValuesOfOnlyTheFirstThreeFailures) {
  const Node answer = run_designer_tests(
      *changed("bare", {"tests=[{expect=['round == 2','round == 3','round == 4','round == 5']}]"}));
  EXPECT_THAT(answer["findings"].items()[0].string(),
              HasSubstr("expected round == 4, but round is 1; expected round == 5."));
}

TEST(Trust, IsWithheldFromABotThatDoesNoBetterThanRandom) {
  const auto caveats = [](const auto& ruleset, const char* bot) {
    return said(answer_to(ruleset, "simulate", fill_in(R"({"games":100,"bots":["{}"]})", {bot})),
                "caveats");
  };
  EXPECT_THAT(caveats(weighted_coin(50), "greedy"), HasSubstr("no better than random"));
  EXPECT_THAT(caveats(changed("reference-duel"), "greedy"),
              testing::AllOf(HasSubstr("first look"), testing::Not(HasSubstr("random"))));
  EXPECT_THAT(caveats(idle_table({"end.max_rounds=5"}), "greedy"),
              HasSubstr("leave most games unfinished"));
}

TEST(Batches, GoOnFromWhereTheyWerePaused) {
  const auto study =
      study_of(changed("reference-duel"), "simulate", R"({"games":1,"bots":["greedy"]})");
  BatchRunner runner(*study);
  const Batch batch{0, 0, 1};
  int pauses = 0;
  std::optional<Tallies> tallies;
  while (!(tallies = runner.play_until(batch, [] { return true; }))) ++pauses;
  EXPECT_GT(pauses, 20);
  EXPECT_EQ(write_json(tallies.value_or(Tallies(1))[0].to_node()),
            write_json(runner.play(batch)[0].to_node()));
}

TEST(Reports, DoNotBlameCardsThatAreMeantToBeBlankOrUnplayable) {
  const Node report =
      answer_to(idle_table({"draw.opening=4", "end.rounds=1", "actors.ada.cards=['x','y','z','w']",
                            "cards.y={tags=['key'],text='A key.'}",
                            "cards.z={if=false,values.vp=1}", "cards.w.text='Do something.'",
                            "rules=[{on='turn_end',do='heal count(hand where card_is(key))'}]"}),
                "simulate", R"({"games":5,"bots":["pass"]})");
  EXPECT_THAT(said(report, "caveats"), HasSubstr("has no simulated effect: W."));
  EXPECT_THAT(said(report), testing::Not(HasSubstr("never played")));
}

TEST(Reports, CountTheWaitsOfAPlayerForWhomABotStandsIn) {
  const Node report =
      answer_to(changed("speed-duel", {"actors.wren.speed=7", "actors.brock.speed=1"}), "simulate",
                R"({"games":50})");
  EXPECT_GE(rows_in(report, "waits").back()["turns"].integer(), 3);
}

}  // namespace
}  // namespace attrition::engine
