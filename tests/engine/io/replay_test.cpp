#include "session/replay.hpp"

#include "document/json.hpp"
#include "document/strings.hpp"
#include "io/playing.hpp"
#include "rules/hash.hpp"

namespace attrition::engine::by_text {
namespace {

using testing::HasSubstr;

Node short_record() {
  return record_of(duel({"draw.shuffle=true", "draw.opening=all"},
                        {"play guard", "use poke", "end"}, UINT64_MAX));
}

std::string fault_in(const std::string& text) {
  return refusal_of([&] { read_replay(text); });
}

std::string fault_with(std::string_view key, Node value) {
  Node record = short_record();
  record.set(key, std::move(value));
  return fault_in(write_json(record));
}

TEST(Session, RewindsToAnyStepOfALongGame) {
  Session session = duel({"end.max_rounds=20000"});
  std::vector<std::uint64_t> hashes;
  while (session.step() < 20000) {
    hashes.push_back(hash(session.game()));
    session.apply("end");
  }
  for (const std::size_t step : {19999, 16384, 16383, 8193, 1024, 256, 1, 0}) {
    session.rewind(step);
    EXPECT_EQ(hash(session.game()), hashes[step]);
  }
  while (session.step() < 700) session.apply("end");
  session.rewind(600);
  EXPECT_EQ(hash(session.game()), hashes[600]);
  EXPECT_THAT(refusal_of([&] { session.rewind(601); }), HasSubstr("the game is at step 600"));
}

TEST(Replay, GivesBackTheSameGame) {
  Session session = duel({"stress={}"}, {"use poke"}, UINT64_MAX);
  session.note({1, "Too easy?"});
  const std::string text = write_json(record_of(session));
  const auto again = read_replay("\xef\xbb\xbf" + text);
  EXPECT_EQ(write_json(whole_view(*again)), write_json(whole_view(session)));
  EXPECT_EQ(write_json(record_of(*again)), text);
  EXPECT_THAT(text, HasSubstr(R"("seed":"18446744073709551615","actions":["use poke on bo"],)"
                              R"("notes":[{"step":1,"text":"Too easy?"}])"));
}

TEST(Replay, SaysThatItIsTruncatedWhereverItIsCut) {
  const std::string text = write_json(short_record(), JsonStyle::indented);
  for (std::size_t length = 0; length < text.size(); length += 7) {
    ASSERT_THAT(fault_in(text.substr(0, length)), HasSubstr("truncated")) << length;
  }
  EXPECT_THAT(fault_with("actions", string_list({"play guard"})),
              HasSubstr("truncated: it has 1 of its 3 actions"));
}

TEST(Replay, SaysWhereAnAlteredOneDiverges) {
  EXPECT_THAT(fault_with("actions", string_list({"play guard", "play strike", "end"})),
              HasSubstr(R"(altered: its hash diverges at action 2, "play strike")"));
  EXPECT_THAT(fault_with("actions", string_list({"play guard", "play fireball", "end"})),
              HasSubstr(R"(diverges at action 2, "play fireball": fireball costs 4)"));
  EXPECT_THAT(fault_with("seed", "7"), HasSubstr("diverges at the set-up"));
  EXPECT_THAT(fault_with("seed", 7), HasSubstr(R"("seed" is missing or malformed)"));
  EXPECT_THAT(fault_with("hashes", Node::table()), HasSubstr("altered"));
  EXPECT_THAT(fault_with("ruleset", Node::table()), HasSubstr("its ruleset is refused"));
}

TEST(Replay, SaysThatItIsNewerOrNoReplay) {
  EXPECT_THAT(fault_with("format", 2), HasSubstr("newer"));
  EXPECT_THAT(fault_in(small_duel), HasSubstr("not a replay"));
  EXPECT_THAT(fault_in(R"({"format": 1, "sides": []})"), HasSubstr("not a replay"));
}

TEST(Replay, OfALongGameStaysSmallAndTellsOnlyTheLatestEvents) {
  const Node record = record_of(duel({"end.max_rounds=9000"}, Strings(10'500, "end")));
  EXPECT_LE(record["hashes"].members().size(), 2001U);
  const auto session = read_replay(write_json(record));
  const Node events = event_list(*session, Viewer::referee(), 0);
  EXPECT_EQ(events.items().front()["type"].string(), "elided");
  EXPECT_EQ(events.items().back()["step"].integer(), 10'500);
}

}  // namespace
}  // namespace attrition::engine::by_text
