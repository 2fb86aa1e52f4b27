#include "lab/questions/questions.hpp"

#include <gmock/gmock.h>

#include "lab/asking.hpp"

namespace attrition::engine {
namespace {

TEST(Questions, HaveOneAnswerHoweverTheWorkIsSplit) {
  const auto ruleset = changed("lost-cards");
  const std::vector<std::pair<const char*, const char*>> questions{
      {"simulate", R"({"games":150})"},
      {"compare",
       R"({"games":80,"rivals":[{"set":["rest.lose=2"]},{"set":["rest.negate=false"]}]})"},
      {"sweep",
       R"({"games":50,"vary":[{"path":"rest.lose","min":1,"max":2},{"path":"rest.negate"}]})"},
      {"tune", R"({"games":130,"vary":[{"path":"actors.miller.hp","min":5,"max":45,"step":8}],
                   "where":{"rounds":{"min":4,"max":6}},"share":{"min":0.9}})"},
      {"find", R"({"count":7,"where":{"ever":"heroes.hp < 10"}})"},
  };
  for (const auto& [question, options] : questions) {
    const std::string whole = write_json(answer_to(ruleset, question, options));
    const auto worker = study_of(ruleset, question, options);
    for (const std::uint64_t seed : {1, 2}) {
      const auto study = study_of(ruleset, question, options);
      EXPECT_EQ(write_json(answer_in_pieces(*study, *worker, seed)), whole) << question;
    }
  }
}

/// Its trials each load a ruleset of their own, and it watches what becomes of them.
class LoadCounter final : public Study {
 public:
  LoadCounter(std::uint64_t trials, std::uint64_t games)
      : Study({idle_table({}), games, 1, {"pass", "pass"}}) {
    for (std::uint64_t trial = 0; trial < trials; ++trial) schedule({trial, 0, games});
  }

  [[nodiscard]] Node answer() const override { return {}; }

  mutable std::vector<std::weak_ptr<const LoadedRuleset>> loaded;

 private:
  void set_up(std::uint64_t /*trial*/, Simulators& simulators) const override {
    EXPECT_TRUE(loaded.empty() || loaded.back().expired());
    const auto ruleset = ruleset_with({.overrides = {"end.max_rounds=1"}});
    loaded.emplace_back(ruleset);
    simulators.emplace_back(ruleset, setup());
  }

  [[nodiscard]] Tallies play(const Batch& /*batch*/, Simulators& /*simulators*/) const override {
    return {};
  }
};

TEST(Questions, KeepOneRulesetAtATimeAndSeldomLoadItAgain) {
  const auto loads = [](std::uint64_t trials, std::uint64_t games) {
    LoadCounter study(trials, games);
    BatchRunner runner(study);
    while (const std::optional<Batch> batch = study.next(3, {}))
      study.add(*batch, runner.play(*batch));
    return study.loaded.size();
  };
  EXPECT_EQ(loads(1, 100'000), 1U);
  EXPECT_EQ(loads(20, 2), 20U);
  EXPECT_EQ(loads(20, 1000), 2 * 20U);
  EXPECT_EQ(loads(20, 100'000), 4 * 20U);
}

TEST(Sweep, NamesCausesThatTheBaseRulesDoNotHave) {
  const Node answer = answer_to(
      weighted_coin(50), "sweep",
      R"({"games":2,"vary":[{"path":"rules.0.do","values":["tie \"rain\"","tie \"snow\""]}]})");
  EXPECT_EQ(columns_in(answer, "points", {"main_cause"}), "rain; snow");
}

TEST(Compare, TellsOfWinsThatOnlyTheSecondSideGains) {
  const Node answer =
      answer_to(idle_table({"end.rounds=1"}), "compare",
                R"({"games":40,"rivals":[{"name":"Siege","set":["end.winner=blue"]}]})");
  EXPECT_EQ(answer["findings"].items()[0].string(),
            "Siege: wins for Blue rise by 100.0 (86.0 to 100.0) points and ties fall by 100.0 "
            "(86.0 to 100.0) points.");
}

TEST(Compare, PairsGamesSoThatASmallDifferenceShows) {
  const Node answer =
      answer_to(weighted_coin(50), "compare",
                R"({"games":600,"rivals":[{"name":"Tilted","set":["params.odds=54"]},
                                                          {"name":"Same","set":["params.odds=50"]}]})");
  const std::vector<Node>& rivals = rows_in(answer, "variants");
  EXPECT_GT(rivals[0]["wins"]["red"]["high"].real(), rivals[1]["wins"]["red"]["low"].real());
  EXPECT_EQ(columns_in(answer, "differences", {"variant", "id", "clear"}),
            "Tilted rounds false; Tilted wins.red true; Tilted wins.blue true; "
            "Same rounds false; Same wins.red false; Same wins.blue false");
  const Node& rise = rows_in(answer, "differences")[1]["difference"];
  EXPECT_LT(rise["low"].real(), 0.04);
  EXPECT_GT(rise["high"].real(), 0.04);
  EXPECT_EQ(answer["findings"].items()[1].string(), "Same: no clear difference.");
}

TEST(Sweep, PlaysEveryPointOfAGrid) {
  const Node answer = answer_to(idle_table({}), "sweep", R"({"games":2,"vary":[
      {"path":"end.rounds","min":2,"max":9,"step":5},{"path":"end.winner","values":["red","blue"]}]})");
  EXPECT_EQ(columns_in(answer, "points", {"median", "main_cause"}),
            "2 time; 2 time; 7 time; 7 time");
  EXPECT_EQ(rows_in(answer, "points")[2]["wins"]["red"]["rate"].real(), 1);
  EXPECT_EQ(rows_in(answer, "points")[3]["wins"]["red"]["rate"].real(), 0);
}

TEST(Tune, FindsANeedleByTheMeanAndConfirmsItOnOtherGames) {
  const Node answer = answer_to(idle_table({}), "tune", R"({"games":60,
      "vary":[{"path":"end.rounds","min":1,"max":400}],
      "where":{"rounds":{"min":138,"max":138}},"share":{"min":0.9}})");
  EXPECT_EQ(write_json(answer["values"]), R"({"end.rounds":138})");
  EXPECT_EQ(answer["verdict"].string(), "met");
  EXPECT_LT(rows_in(answer, "tried").size(), 70U);
  EXPECT_EQ(columns_in(answer, "lengths", {"round", "examples"}), "138 [60,61,62]");
}

TEST(Tune, AimsAtAWinRateAndOwnsUpToAMiss) {
  const auto tuned = [](const std::string& range) {
    return answer_to(weighted_coin(1), "tune",
                     R"({"games":2000,"vary":[{"path":"params.odds",)" + range +
                         R"(}],"where":{"winner":"red"},"share":{"min":0.65,"max":0.75}})");
  };
  EXPECT_NEAR(tuned(R"("min":0,"max":100)")["values"]["params.odds"].real(), 70, 4);
  const Node miss = tuned(R"("min":0,"max":40,"step":10)");
  EXPECT_EQ(miss["verdict"].string(), "missed");
  EXPECT_EQ(miss["values"]["params.odds"].integer(), 40);
}

TEST(Find, GivesTheFirstGamesThatMeetEveryPart) {
  const auto coin = weighted_coin(30);
  const Node report = answer_to(coin, "simulate", R"({"games":100})");
  const Node found = answer_to(coin, "find", R"({"count":3,"where":{"winner":"red"}})");
  Node games = Node::list();
  for (const Node& row : rows_in(found, "found")) games.push(row["game"]);
  EXPECT_EQ(write_json(games), write_json(rows_in(report, "outcomes")[0]["examples"]));

  const Node one = answer_to(weighted_coin(100), "find", R"({"count":1,"where":{"winner":"red"}})");
  EXPECT_EQ(one["findings"].items()[0].string(), "Of 1 game, 1 ends in a win for Red.");

  const auto dip =
      idle_table({"end.rounds=5", "rules=[{on='round_start', do='ada.hp = 9 + round % 3'}]"});
  const auto matches = [&](const std::string& where) {
    return columns_in(answer_to(dip, "find", R"({"games":1,"where":)" + where + "}"), "found",
                      {"rounds", "reached_in"});
  };
  EXPECT_EQ(matches(R"({"ever":"ada.hp == 9","if":"ada.hp == 11","winner":null,"cause":"time"})"),
            "5 3");
  EXPECT_EQ(matches(R"({"if":"ada.hp == 9"})"), "");
  EXPECT_EQ(matches(R"({"rounds":{"max":4}})"), "");
}

TEST(Questions, RefuseWhatCannotBeMeant) {
  const std::vector<std::array<const char*, 3>> cases{
      {"simulate", R"({"games":0})", "games must be a whole number from 1"},
      {"simulate", R"({"bots":["wise"]})", "wise"},
      {"compare", "{}", "nothing to compare"},
      {"compare", R"({"rivals":[{"variants":["doom"]}]})", "unknown variant"},
      {"compare", R"({"rivals":[{"set":["sides.green.actors=['bo']"]}]})", "changes the sides"},
      {"sweep", R"({"vary":[{"path":"actors.adda.hp","values":[1]}]})", R"(did you mean "ada")"},
      {"sweep", R"({"vary":[{"path":"draw.openin","values":[1]}]})", R"(did you mean "opening")"},
      {"sweep", R"({"vary":[{"path":"draw.opening","min":5,"max":1}]})", "runs backwards"},
      {"sweep", R"({"vary":[{"path":"draw.opening","min":0,"max":999999999}]})", "larger step"},
      {"sweep", R"({"vary":[{"path":"draw.opening"}]})", "which values"},
      {"tune", R"({"vary":[{"path":"draw.shuffle"}],"share":{"min":0.5}})",
       "a target needs a winner"},
      {"tune", R"({"vary":[{"path":"draw.shuffle"}],"where":{"winner":"red"},"share":{"min":90}})",
       "a share"},
      {"find", R"({"where":{"cause":"fatige"}})", R"(did you mean "fatigue")"},
      {"find", R"({"where":{"if":"1d6 > 3"}})", "expression:1:1"},
  };
  const auto table = changed("bare");
  for (const auto& one : cases) {
    EXPECT_THAT([&] { answer_to(table, one[0], one[1]); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(one[2])));
  }
}

TEST(ExactTables, GiveTheTurnsThatAHandReallyLasts) {
  const auto with_hand = [](std::int64_t cards) {
    return idle_table(
        {"actors.ada.cards={x=" + std::to_string(cards) + "}", "draw.opening='all'",
         "actors.ada.turn={min_plays=2, max_plays=2}",
         "rest={who='ada', long=false, redraw=false, min_discard='2 + 99 * (hand > 1)'}"});
  };
  const auto plain = idle_table({"actors.ada.cards={x=10}", "draw.opening='all'",
                                 "actors.ada.turn.min_plays=2", "rest={who='ada'}"});
  const Node tables = exact_tables(plain->rules);
  ASSERT_EQ(rows_in(tables, "stamina").size(), 14U);
  for (const Node& row : rows_in(tables, "stamina")) {
    const std::int64_t hand = row["hand"].integer();
    EXPECT_EQ(row["turns"].integer(), hand * hand / 4);
    const Node played = answer_to(with_hand(hand), "simulate", R"({"games":1})");
    EXPECT_EQ(played["rounds"]["max"].integer(), row["turns"].integer() + 1) << hand;
  }
}

TEST(ExactTables, GiveTurnsBySpeed) {
  const Node marker = exact_tables(idle_table({"speed={track=4}"})->rules);
  EXPECT_EQ(columns_in(marker, "speed", {"speed", "exactly"}), "1 4 in 3; 2 3 in 2; 3 2 in 1");
  EXPECT_THAT(columns_in(marker, "speed", {"strip"}), testing::StartsWith("[1,1,2,1,1,2,"));
  const Node lanes = exact_tables(idle_table({"speed={system='lanes'}"})->rules);
  EXPECT_EQ(columns_in(lanes, "speed", {"exactly"}), "6 in 5; 5 in 4; 4 in 3");
}

TEST(ExactTables, GiveTheTurnInWhichFatigueKills) {
  const auto table =
      idle_table({"actors.ada={hp=8, armor=1, cards={x=5}}", "actors.bo.draw.per_turn=0",
                  "draw={opening=2, per_turn=2, when_empty='fatigue', skip_first=true}"});
  EXPECT_EQ(columns_in(exact_tables(table->rules), "fatigue", {"turn", "hit", "hp_left"}),
            "3 1 8; 4 2 6; 4 3 3; 5 4 0");
  EXPECT_EQ(answer_to(table, "simulate", R"({"games":1})")["rounds"]["max"].integer(), 5);
}

}  // namespace
}  // namespace attrition::engine
