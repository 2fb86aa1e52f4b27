#include "loader/loading.hpp"
#include "support/table.hpp"

namespace attrition::engine::loading {
namespace {

std::string key_of_y(const Overrides& overrides, const char* key) {
  return write_json(load(overrides)->resolved["cards"]["y"][key]);
}

TEST(Like, ACardPlaysAsItsModelDoesWithItsOwnValues) {
  test::Table({"draw.opening=1", "actors.ada.cards=['y']", "cards.x.effect='damage this.power'",
               "cards.x.values.power=1", "cards.y={like='x', values={power=4}}"})
      .play("play y")
      .expect("bo.hp = 26");
}

TEST(Like, TablesMergeAndListsAreReplacedAlongAChain) {
  const Overrides chain{"cards.z={cost=3, tags=['old'], values={a=1, b=2}, image='z.png'}",
                        "cards.x={like='z', values.b=5}", "cards.y={like='x', tags=['new']}"};
  EXPECT_EQ(key_of_y(chain, "values"), R"({"a":1,"b":5})");
  EXPECT_EQ(key_of_y(chain, "tags"), R"(["new"])");
  EXPECT_EQ(key_of_y(chain, "cost"), "3");
  EXPECT_EQ(key_of_y(chain, "image"), R"("z.png")");
}

TEST(Like, TheNameIsItsOwnAndTheTextLastsOnlyWhileItIsTrue) {
  const std::string model = "cards.x={name='Jab', text='Ouch.', effect='damage 1'}";
  EXPECT_EQ(load({model, "cards.y.like=x"})->rules.cards[1].name, "Y");
  EXPECT_EQ(key_of_y({model, "cards.y={like='x', cost=2}"}, "text"), R"("Ouch.")");
  EXPECT_EQ(key_of_y({model, "cards.y={like='x', lost=true}"}, "text"), "null");
  const auto loaded = load({"cards.x.modes={a={text='A.'}, b={text='B.', name='Bee'}}",
                            "cards.y={like='x', modes.b.effect='heal 1'}"});
  const Node& modes = loaded->resolved["cards"]["y"]["modes"];
  EXPECT_EQ(modes["a"]["text"].string(), "A.");
  EXPECT_EQ(modes["b"]["text"].string(), "");
  EXPECT_EQ(modes["b"]["name"].string(), "Bee");
}

TEST(Like, AResolvedRulesetLoadsAgainUnchangedAndNoModelIsCalledUnused) {
  const auto loaded = load({"cards.z={text='Z.', effect='damage 1', simulated='partial'}",
                            "cards.x={like='z', effect='heal 1'}", "cards.y.like=z"});
  const std::string resolved = write_json(loaded->resolved);
  EXPECT_EQ(write_json(build_ruleset(resolved)->resolved), resolved);
  EXPECT_THAT(messages(loaded->warnings), IsEmpty());
  EXPECT_THAT(messages(load_ruleset(resolved)->warnings), IsEmpty());
}

TEST(Like, EachMistakeIsReportedOnce) {
  expect_one_error_each({
      {{"cards.y.like=xx"}, R"(unknown card "xx")"},
      {{"cards.y.like=y"}, R"(a card cannot be like itself: "y" is like "y")"},
      {{"cards.x.like=y", "cards.y.like=x"}, R"("y" is like "x", which is like "y")"},
      {{"cards.y.like=3"}, "cards.y.like must be text"},
      {{"cards.x.like=y", "cards.y.cots=1"}, R"(unknown key "cots" in cards.y)"},
      {{"cards.y.like=x", "cards.x.effect='damag 1'"}, "damag"},
  });
  const std::vector<Diagnostic> found = errors_of(table + "[cards.z]\nlike = 'z'");
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].line, first_free_line + 1);
}

TEST(Like, LongChainsAndHugeCopiesAreRefused) {
  std::string chain = "[cards]\nc0 = {}\n";
  std::string copies = "[cards]\nbig.text = '" + repeated("word ", 20'000) + "'\n";
  for (int card = 1; card <= 200; ++card) {
    const std::string id = "c" + std::to_string(card);
    chain += id + ".like = 'c" + std::to_string(card - 1) + "'\n";
    copies += id + ".like = 'big'\n";
  }
  EXPECT_THAT(errors({}, chain), ElementsAre(HasSubstr("the limit is 100")));
  EXPECT_THAT(errors({}, copies), ElementsAre(HasSubstr("bytes copied between cards")));
}

}  // namespace
}  // namespace attrition::engine::loading
