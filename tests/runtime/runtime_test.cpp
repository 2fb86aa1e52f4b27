// The runtime library by itself, with no TOML, no shipped files and no warnings.

#include <gmock/gmock.h>

#include "loader/build.hpp"
#include "session/replay.hpp"

namespace attrition::engine {
namespace {

constexpr const char* duel = R"({
  "sides": [{ "id": "red", "actors": ["ada"] }, { "id": "blue", "actors": ["bo"] }],
  "actors": { "ada": { "abilities": ["poke"] }, "bo": {} },
  "abilities": { "poke": { "effect": "damage 1" } }
})";

std::string refusal_with(const std::string& assignment) {
  try {
    build_ruleset(duel, {.overrides = {assignment}});
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

TEST(Runtime, LoadsPlaysAndReplaysAGame) {
  Session session(build_ruleset(duel, {.overrides = {"actors.bo.hp=1"}}), 1);
  session.apply(session.suggest("greedy"));
  EXPECT_TRUE(session.game().over());
  EXPECT_TRUE(read_replay(write_json(record_of(session)))->game().over());
}

TEST(Runtime, SaysWhatIsWrongAndWhere) {
  EXPECT_THAT(refusal_with("actors.bo.hp=true"), testing::HasSubstr(":1:14: actors.bo.hp must be"));
}

TEST(Runtime, RefusesAShippedMechanicThatItHasNotBeenGiven) {
  EXPECT_THAT(refusal_with("doom={}"), testing::HasSubstr("but does not define it"));
}

}  // namespace
}  // namespace attrition::engine
