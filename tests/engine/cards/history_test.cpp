#include "document/json.hpp"
#include "io/playing.hpp"
#include "rules/hash.hpp"
#include "session/replay.hpp"

namespace attrition::engine::by_text {
namespace {

const Strings many_questions{
    "keywords.wall={}", "cards.guard={react={on='playing', of='enemies'}, effect='may { cancel }'}",
    "cards.strike={unit.hp=2, effect='let n = 1d6; give wall to unit until round_end; "
    "choose { look: move 1 chosen from top 2 of deck to hand; idle: heal 1 }; "
    "at round_end { damage n to chosen of enemies }'}"};
const Strings many_answers{"play strike", "react guard",   "react guard", "pass", "yes",
                           "choose look", "choose secret", "end",         "end",  "choose bo"};

std::string as_seen_by_each(const Session& session) {
  std::string views;
  for (const Viewer viewer : {Viewer::referee(), Viewer::of(0), Viewer::of(1)})
    views += write_json(view_of(session, viewer));
  return views;
}

TEST(History, UndoReturnsToTheMiddleOfAnyQuestion) {
  Session session = duel(many_questions);
  std::vector<std::string> views;
  for (const std::string& action : many_answers) {
    views.push_back(as_seen_by_each(session));
    session.apply(action);
  }
  const std::uint64_t last = hash(session.game());
  for (std::size_t step = 0; step < views.size(); ++step) {
    session.rewind(step);
    EXPECT_EQ(as_seen_by_each(session), views[step]) << step;
    for (const std::string& action : std::span(many_answers).subspan(step)) session.apply(action);
    EXPECT_EQ(hash(session.game()), last) << step;
  }
}

TEST(History, AReplayCanStopInTheMiddleOfAnyQuestion) {
  Session session = duel(many_questions);
  for (const std::string& action : many_answers) {
    const auto replayed = read_replay(write_json(record_of(session)));
    session.apply(action);
    replayed->apply(action);
    EXPECT_EQ(as_seen_by_each(*replayed), as_seen_by_each(session)) << action;
  }
}

}  // namespace
}  // namespace attrition::engine::by_text
