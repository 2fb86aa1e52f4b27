#include "loader/catalog.hpp"
#include "ruleset/library.hpp"

#include "loader/loading.hpp"

namespace attrition::engine::loading {
namespace {

const std::string frost = R"(
[mechanics.frost]
keys = { limit = { default = 5, min = 1, max = 20 }, steps = [1, 2] }
borrows = { light = 100 }
tracks.chill = { start = "$limit - 3", max = "$limit" }
abilities.warm = { effect = "chill -= light + is(furry); light += 1" }
rules = [
  { on = "chill >= $limit", do = "pierce $steps[1] to $foes" },
  { on = "beat", do = "heal 1 for $who" },
]
)";

TEST(Mechanics, AreOnForTheFirstSideWithTheirKeysFolded) {
  const auto loaded = load({"frost.limit=7"}, frost);
  const Ruleset& rules = loaded->rules;
  EXPECT_TRUE(rules.tracks[0].max.is(7));
  EXPECT_EQ(rules.actor_sets[rules.tracks[0].who].side, 0);
  EXPECT_EQ(rules.actors[0].abilities.size(), 2U);
  EXPECT_EQ(rules.rules[0].who, rules.tracks[0].who);
  EXPECT_EQ(rules.rules[1].who, std::nullopt);
  const Statement& hit = rules.code.statements[rules.rules[0].effect.begin];
  EXPECT_TRUE(hit.amount.is(2));
  EXPECT_EQ(rules.actor_sets[hit.who.id].side, 1);
  EXPECT_THAT(loaded->warnings, IsEmpty());
}

TEST(Mechanics, AnActorsSectionTurnsOneOnForItAlone) {
  const auto loaded = load({"actors.bo.frost.limit=9"}, frost);
  const Ruleset& rules = loaded->rules;
  EXPECT_FALSE(rules.actor_sets[rules.tracks[0].who].has(0, 0));
  EXPECT_TRUE(rules.actor_sets[rules.tracks[0].who].has(1, 1));
  EXPECT_TRUE(rules.tracks[0].max.is(9));
}

TEST(Mechanics, AnActorsOwnKeyLeavesTheOthersTheSections) {
  const auto loaded = load({"frost={}", "actors.bo.frost.limit=9"}, frost);
  const Ruleset& rules = loaded->rules;
  const List& limit = rules.code.lists[rules.code.terms[rules.tracks[0].max.term].id];
  EXPECT_THAT(limit.items_by_actor, ElementsAre(ElementsAre(5), ElementsAre(9)));
}

TEST(Mechanics, BorrowedTracksAreConstantsUntilSomethingDefinesThem) {
  const auto warm = [](const Overrides& overrides) {
    return load(overrides, frost)->rules.abilities[1].play.effect;
  };
  const Effect alone = warm({"frost={}"});
  const Effect lit = warm({"frost={}", "tracks.light.scope=game"});
  EXPECT_EQ(alone.end - alone.begin, 1U);
  EXPECT_EQ(lit.end - lit.begin, 2U);
  EXPECT_TRUE(load({"frost={}"}, frost)->rules.code.statements[alone.begin].amount.is(100));
}

TEST(Mechanics, TheTracksOfOneThatIsOffCanStillBeNamed) {
  const auto loaded =
      load({"frost.enabled=false", "cards.x={pay={chill=1}, effect='chill += 1; draw chill'}",
            "actors.ada.tracks.chill=1", "rules=[{on='chill > 1', do='draw 9'}]"},
           frost);
  const Ruleset& rules = loaded->rules;
  EXPECT_THAT(rules.tracks, IsEmpty());
  EXPECT_THAT(rules.rules, IsEmpty());
  EXPECT_THAT(rules.cards[0].plays[0].pay, IsEmpty());
  ASSERT_EQ(rules.code.statements.size(), 1U);
  EXPECT_TRUE(rules.code.statements[0].amount.is(2));
}

TEST(Mechanics, RunByOrderThenId) {
  const auto loaded = load({"mechanics={b={}, c={order=1}, a={}}", "a={}", "b={}", "c={}"});
  std::string order;
  for (const Mechanic& mechanic : loaded->rules.mechanics) order += mechanic.id;
  EXPECT_EQ(order, "cab");
}

TEST(Mechanics, HaveTheirKeysChecked) {
  expect_one_error_each(
      {
          {{"frost.limit=21"}, "from 1 to 20"},
          {{"frost.limt=2"}, "\"limit\""},
          {{"frost.steps=[]"}, "empty"},
          {{"frost={}", "tracks.chill={}"}, "the mechanic \"frost\""},
          {{"cards.x.effect=draw $limit"}, "not inside a mechanic"},
          {{"frost={}", "mechanics.frost.abilities.warm.effect=draw $steps"}, "\"$steps[0]\""},
          {{"mechanics.frost.keys.limit.default=0"}, "outside"},
      },
      frost);
}

TEST(Mechanics, KeysThatDifferBetweenActorsAreLimited) {
  std::string more = "[actors]\n";
  for (int actor = 0; actor < 1900; ++actor) more += "c" + std::to_string(actor) + " = {}\n";
  Overrides overrides{"m.who=everyone",
                      "mechanics.m.rules=[{on='play', do='draw len($a) + len($b)"
                      " + len($c) + len($d) + len($e) + len($f)'}]"};
  const std::string keys = "abcdef";
  for (const char key : keys)
    overrides.push_back(std::string("mechanics.m.keys.") + key + "=[" + repeated("1,", 100) + "]");
  EXPECT_THAT(errors(overrides, more), IsEmpty());
  for (const char key : keys) overrides.push_back(std::string("actors.bo.m.") + key + "=[2]");
  EXPECT_THAT(errors(overrides, more), ElementsAre(HasSubstr("differ between actors")));
}

TEST(Library, EveryResolvedRulesetLoadsAgainUnchanged) {
  std::vector<Node> trees{load({"actors.bo.frost.limit=9", "actors.ada.mana={}"}, frost)->resolved};
  for (const LibraryFile& file : shipped_rulesets())
    trees.push_back(load_ruleset(file.text)->resolved);
  for (const CatalogEntry& mechanic : mechanic_catalog()) {
    const auto loaded = load({mechanic.id + "={}"});
    EXPECT_THAT(messages(loaded->warnings), IsEmpty()) << mechanic.id;
    EXPECT_NE(loaded->resolved["mechanics"].find(mechanic.id), nullptr);
    trees.push_back(loaded->resolved);
  }
  for (const Node& tree : trees) {
    const std::string json = write_json(tree);
    EXPECT_EQ(write_json(load_ruleset(json)->resolved), json);
    EXPECT_EQ(write_json(load_ruleset_tree(tree)->resolved), json);
  }
}

}  // namespace
}  // namespace attrition::engine::loading
