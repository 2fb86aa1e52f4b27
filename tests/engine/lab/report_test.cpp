#include <gmock/gmock.h>

#include "api/recordings.hpp"
#include "lab/asking.hpp"
#include "ruleset/library.hpp"
#include "session/replay.hpp"

namespace attrition::engine {
namespace {

using testing::HasSubstr;

Node one_game(std::vector<std::string> overrides) {
  return answer_to(idle_table(std::move(overrides)), "simulate", R"({"games":1})");
}

TEST(Report, AgreesWithTheSummaryForEveryShippedRuleset) {
  for (const LibraryFile& file : shipped_rulesets()) {
    SCOPED_TRACE(file.name);
    const auto ruleset = load_ruleset(file.text);
    const Node report = answer_to(ruleset, "simulate", R"({"games":10})");
    const Node summary = answer_to(ruleset, "simulate", R"({"games":10,"summary":true})");
    ASSERT_EQ(summary.members().size(), 9U);
    for (const Member& field : summary.members()) {
      EXPECT_EQ(write_json(report[field.key]), write_json(field.value)) << field.key;
    }
    EXPECT_EQ(report.members().front().key, "findings");
  }
}

TEST(Report, CitesGamesThatAreWhatTheirBarSays) {
  const auto duel = changed("reference-duel");
  const Node report = answer_to(duel, "simulate", R"({"games":40})");
  const engine::Setup setup{duel, 40, 1, {"random", "random"}};
  for (const Node& row : rows_in(report, "lengths")) {
    ASSERT_EQ(std::ssize(row["examples"].items()),
              std::min<std::int64_t>(row["games"].integer(), 3));
    for (const Node& game : row["examples"].items()) {
      const auto session = read_replay(write_json(recording_of(setup, game.integer())));
      EXPECT_EQ(session->game().round, row["round"].integer());
    }
  }
}

TEST(Report, FollowsValuesAsEachRoundBegins) {
  const Node report = one_game({"end.rounds=3", "tracks.doom.scope='game'",
                                "rules=[{on='round_end', do='doom += 5; ada.hp -= 2'}]"});
  EXPECT_EQ(columns_in(report, "by_round", {"id", "actor", "round", "median"}),
            "hp ada 1 30; hp ada 2 28; hp ada 3 26; doom null 1 0; doom null 2 5; doom null 3 10");
}

TEST(Report, ThinsOutTheRoundsOfAVeryLongGame) {
  const Node report = one_game({"end.max_rounds=2000", "tracks.doom.scope='game'",
                                "rules=[{on='round_end', do='doom = (round + 1) % 251'}]"});
  const std::vector<Node>& rows = rows_in(report, "by_round");
  ASSERT_EQ(rows.size(), 200U);
  for (const Node& row : std::span(rows).subspan(1)) {
    EXPECT_EQ(row["median"].integer(), row["round"].integer() % 251);
  }
  EXPECT_THAT(write_json(report["caveats"]), HasSubstr("never finished"));
}

TEST(Report, TellsWhatBecomesOfEachCard) {
  const Node report = one_game(
      {"end={rounds=2, winner='red'}", "actors.ada.cards=['x', 'x', 'y', 'z']",
       "draw={shuffle=false, opening=3, per_turn=1, hand_limit=3}", "turn.min_plays=2",
       "cards.x.lost=true", "cards.y={if='round > 9', effect='heal 1'}", "cards.z.text='Win.'"});
  EXPECT_EQ(
      columns_in(report, "cards", {"id", "drawn", "played", "lost", "plays", "wins_if_drawn"}),
      "x 1 1 1 2 1; y 1 0 0 0 1; z 0 0 1 0 null");
  EXPECT_THAT(write_json(report["findings"]), HasSubstr("Drawn but never played: Y (Red)."));
  EXPECT_THAT(write_json(report["caveats"]), HasSubstr("1 of 3 cards has no simulated effect: Z."));
}

TEST(Report, MeasuresWaitsChoicesAndSittingOut) {
  const Node fast = one_game({"end.rounds=4", "speed={}", "actors.ada.speed=7"});
  EXPECT_EQ(columns_in(fast, "waits", {"turns", "games"}), "2 1");
  EXPECT_EQ(fast["forced_turns"]["rate"].real(), 1);

  const Node half = one_game({"end.rounds=4", "actors.ada.abilities=['a']"});
  EXPECT_EQ(half["forced_turns"]["rate"].real(), 0.5);

  const Node fallen = one_game({"end.rounds=7", "actors.cy={}", "sides.red.actors=['ada', 'cy']",
                                "rules=[{on='round_start', if='round == 3', do='kill for cy'}]"});
  EXPECT_EQ(columns_in(fallen, "sitting_out", {"rounds", "games"}), "4 1");
}

TEST(Report, CountsRoundsBetweenRests) {
  // Only a long rest with an empty hand is allowed: six cards last three turns, then four last two.
  const Node report =
      one_game({"end.rounds=8", "actors.ada.cards={x=6}", "draw.opening='all'",
                "actors.ada.turn={min_plays=2, max_plays=2}",
                "rest={who='ada', short=false, lose=2, min_discard='2 + 9 * hand'}"});
  EXPECT_EQ(columns_in(report, "rests", {"rounds", "rests"}), "3 1");
}

TEST(Report, TellsTheSeatFromTheSide) {
  const auto race = idle_table({"turn.first='random'", "rules=[{on='turn_end', do='win'}]"});
  const Node report = answer_to(race, "simulate", R"({"games":50})");
  EXPECT_EQ(report["first_player_wins"]["rate"].real(), 1);
  EXPECT_THAT(write_json(report["findings"]), HasSubstr("going first is an advantage"));
}

TEST(Report, OfRecordingsIsThatOfTheSameGamesSimulated) {
  const auto ruleset = changed("lost-cards");
  const engine::Setup setup{ruleset, 6, 1, {"random", "random"}};
  const auto recorded = [&](std::size_t game) { return write_json(recording_of(setup, game)); };
  Node simulated = answer_to(ruleset, "simulate", R"({"games":6,"measures":["round"]})");
  simulated.erase("seed");
  simulated.erase("bots");
  EXPECT_EQ(write_json(report_of_recordings({"a", "b", "c", "d", "e", "f"}, recorded, {"round"})),
            write_json(simulated));
}

TEST(Report, OfRecordingsLeavesOutUnfinishedOnesAndRefusesStrangers) {
  Session begun(changed("reference-duel"), 1);
  begun.note({0, "Too slow"});
  const std::vector texts{write_json(record_of(begun)),
                          write_json(record_of(Session(changed("bare"), 1)))};
  const auto text_of = [&](std::size_t index) { return texts[index]; };
  const Node report = report_of_recordings({"mine.json"}, text_of);
  EXPECT_EQ(report["games"].integer(), 0);
  EXPECT_THAT(write_json(report["caveats"]), HasSubstr("mine.json"));
  EXPECT_EQ(columns_in(report, "notes", {"text"}), "Too slow");
  EXPECT_THAT(
      [&] {
        report_of_recordings({"mine.json", "theirs.json"}, text_of);
      },
      testing::ThrowsMessage<Error>(HasSubstr("theirs.json was played under other rules")));
}

TEST(Report, MeasuresWhatTheFallenHad) {
  const Node report = answer_to(
      changed("bare", {"rules=[{on='round_end', who='ada', do='armor = 4; kill for self'}]"}),
      "simulate",
      R"json({"games":5,"bots":["pass"],"measures":["ada.armor","red.armor","count(red)"]})json");
  const std::vector<Node>& measures = report["measures"].items();
  EXPECT_EQ(measures[0]["mean"].real(), 4);
  EXPECT_EQ(measures[1]["mean"].real(), 4);
  EXPECT_EQ(measures[2]["mean"].real(), 0);
}

TEST(Report, CountsCardsFromASharedPackAsDrawn) {
  const Node report = answer_to(
      changed("bare", {"piles.pack={scope='game',cards=['x']}", "end.rounds=1",
                       "rules=[{on='turn_start', who='bo', do='move 1 from pack to hand'}]"}),
      "simulate", R"({"games":5,"bots":["pass"]})");
  EXPECT_EQ(columns_in(report, "cards", {"side"}), "blue");
  EXPECT_EQ(rows_in(report, "cards")[0]["drawn"]["rate"].real(), 1);
}

}  // namespace
}  // namespace attrition::engine
