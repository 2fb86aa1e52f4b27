#include "loader/loading.hpp"

namespace attrition::engine::loading {
namespace {

const std::string variants = R"(
[draw]
opening = 2
hand_limit = 5
[actors.cy]
cards = { x = 1 }
[[rules]]
name = "Dr. Thorns"
on = "damaged"
do = "armor += 1"
[variants.harsh]
name = "Harsh"
unset = ["draw.hand_limit"]
draw.when_empty = "fatigue"
actors.cy.cards = { y = 2 }
rules = [{ name = "Later", on = "play", do = "draw 1" }]
[variants.calm]
unset = ["rules.Dr. Thorns", "draw.hand_limit"]
[variants.broken]
unset = ["draw.openin"]
)";

Node resolved_with(std::vector<std::string> chosen, Overrides overrides = {}) {
  return load_ruleset(table + variants,
                      {.variants = std::move(chosen), .overrides = std::move(overrides)})
      ->resolved;
}

TEST(Variants, MergeTablesReplaceDecksAndAppendRules) {
  const Node tree = resolved_with({"harsh"});
  EXPECT_EQ(tree["draw"]["opening"].integer(), 2);
  EXPECT_EQ(tree["draw"]["when_empty"].string(), "fatigue");
  EXPECT_EQ(tree["draw"].find("hand_limit"), nullptr);
  EXPECT_EQ(write_json(tree["actors"]["cy"]["cards"]), R"({"y":2})");
  EXPECT_EQ(tree["rules"].items().size(), 2U);
  EXPECT_EQ(tree.find("name"), nullptr);
  EXPECT_EQ(tree.find("variants"), nullptr);
}

TEST(Variants, CombineAndUnsetNamedRules) {
  const Node tree = resolved_with({"harsh", "calm"});
  ASSERT_EQ(tree["rules"].items().size(), 1U);
  EXPECT_EQ(tree["rules"].items()[0]["name"].string(), "Later");
}

TEST(Variants, UnknownOnesAndUnknownPathsGetSuggestions) {
  EXPECT_THAT(messages(errors_of(table + variants, {.variants = {"hrash", "broken"}})),
              ElementsAre(HasSubstr("\"harsh\""), HasSubstr("\"opening\"")));
}

TEST(Variants, UnsetTakesOnlyPaths) {
  EXPECT_THAT(messages(errors_of(table + "[variants.v]\nunset.draw = true", {.variants = {"v"}})),
              ElementsAre(HasSubstr("paths in quotes")));
}

TEST(Overrides, ComeLastReplaceAndCreate) {
  const Node tree = resolved_with(
      {"harsh"}, {"draw.when_empty=flip", "sides.green.actors=['cy']", "name=2 = 2", "mana.max=3"});
  EXPECT_EQ(tree["draw"]["when_empty"].string(), "flip");
  EXPECT_EQ(write_json(tree["sides"].items()[2]), R"({"id":"green","actors":["cy"]})");
  EXPECT_EQ(tree["name"].string(), "2 = 2");
  EXPECT_TRUE(tree["mana"]["enabled"].boolean());
  EXPECT_EQ(resolved_with({}, {"draw={per_turn=3}"})["draw"]["opening"].integer(), 0);
}

TEST(Resolved, DoesNotDependOnTheOrderOfKeysOrTheFormat) {
  const std::string json =
      R"({"$schema": "s.json", "abilities": {"a": {}}, "cards": {"y": {}, "x": {}},
    "actors": {"bo": {}, "ada": {"abilities": ["a"], "cards": ["x", "y"]}},
    "sides": [{"actors": ["ada"], "id": "red"}, {"id": "blue", "actors": ["bo"]}]})";
  EXPECT_EQ(write_json(load_ruleset(json)->resolved), write_json(load({})->resolved));
}

TEST(DeclaredPiles, OneThatRefillsWithoutASizeIsNotAMarket) {
  const auto loaded = load({"piles={mods={cards=['x'], refill_from='spent'}, spent={}}"});
  EXPECT_EQ(loaded->rules.piles[0].size, 0);
  EXPECT_EQ(loaded->rules.piles[0].refill_from, declared_pile(1));
  EXPECT_THAT(loaded->warnings, IsEmpty());
}

TEST(ActorSections, OverrideKeysAndTurnMechanicsOnOrOff) {
  const auto loaded = load({"draw.opening=3", "actors.bo.draw.per_turn=2", "actors.ada.rest.lose=2",
                            "mana.max=5", "actors.bo.mana.enabled=false"});
  const Ruleset& rules = loaded->rules;
  EXPECT_EQ(rules.actors[1].draw.opening, 3);
  EXPECT_TRUE(rules.actors[1].draw.per_turn.is(2));
  EXPECT_TRUE(rules.actors[0].draw.per_turn.is(1));
  EXPECT_TRUE(rules.actors[0].rest.long_heal.is(2));
  for (const ActorSetId actor_set : {rules.rest_for, rules.mana_for}) {
    EXPECT_TRUE(rules.actor_sets[actor_set].has(0, 0));
    EXPECT_FALSE(rules.actor_sets[actor_set].has(1, 1));
  }
  EXPECT_EQ(rules.karta_for, nobody_at_all);
}

}  // namespace
}  // namespace attrition::engine::loading
