#include <cstdlib>
#include <fstream>
#include <iterator>

#include "attrition/attrition.hpp"
#include "document/strings.hpp"
#include "loader/controls.hpp"
#include "loader/loading.hpp"
#include "loader/schema.hpp"

namespace attrition::engine::loading {
namespace {

std::vector<std::string> main_paths_of(const Overrides& overrides) {
  std::vector<std::string> paths;
  for (const Control& control : main_controls(*load(overrides))) paths.push_back(control.path);
  return paths;
}

TEST(Controls, DescribeAnyKeyWithASensibleRange) {
  const auto loaded = load({"params.big_hit=70", "draw.opening=3",
                            "mechanics.frost.keys.limit={default=5, min=1, max=20}", "frost={}"});
  const auto summary = [&](const char* path) {
    const Control control = find_control(*loaded, path).value();
    return control.label + ' ' + write_json(control.value) + ' ' + std::to_string(control.min) +
           ".." + std::to_string(control.max);
  };
  EXPECT_EQ(summary("fatigue.step"), "Fatigue step 1 0..10");
  EXPECT_EQ(summary("actors.ada.hp"), "Ada: Hit points 30 1..60");
  EXPECT_EQ(summary("actors.bo.draw.opening"), "Bo: Opening hand 3 0..10");
  EXPECT_EQ(summary("cards.x.cost"), "X: Cost 0 0..10");
  EXPECT_EQ(summary("params.big_hit"), "Big hit 70 0..200");
  EXPECT_EQ(summary("frost.limit"), "Frost: Limit 5 1..20");
  EXPECT_THAT(find_control(*loaded, "draw.when_empty").value().choices, testing::Contains("flip"));
  for (const char* path :
       {"", ".", "draw", "actors.cy.hp", "draw.opening.x", "actors.ada.turn.order"}) {
    EXPECT_FALSE(find_control(*loaded, path).has_value()) << path;
  }
}

TEST(Controls, KeepTheirRangeWhileTheValueMoves) {
  EXPECT_EQ(find_control(*load({"actors.ada.hp=55"}), "actors.ada.hp").value().max, 60);
}

TEST(Controls, AreThoseListedOrThoseOfTheMechanicsThatAreOn) {
  EXPECT_THAT(main_paths_of({}), ElementsAre("draw.opening", "draw.per_turn"));
  EXPECT_THAT(main_paths_of({"draw.when_empty=fatigue"}), testing::Contains("fatigue.step"));
  const std::vector<Control> listed =
      main_controls(*load({"controls=['mana.max', {path='actors.bo.hp', label='Boss', max=99}]"}));
  ASSERT_EQ(listed.size(), 2U);
  EXPECT_EQ(listed[1].label, "Boss");
  EXPECT_EQ(to_node(listed[1])["max"].integer(), 99);
}

TEST(Schema, DescribesKeysAsTheLoaderTakesThem) {
  const Node schema = ruleset_schema();
  const Node& actor = schema["properties"]["actors"]["additionalProperties"]["properties"];
  EXPECT_EQ(actor["hp"]["default"].integer(), load({})->rules.actors[0].hp);
  EXPECT_EQ(actor["hp"]["minimum"].integer(), 1);
  EXPECT_EQ(actor["draw"]["properties"]["when_empty"]["enum"].items().size(), 5U);
  EXPECT_EQ(actor["turn"]["properties"].find("order"), nullptr);
  EXPECT_EQ(write_json(schema["required"]), R"(["sides"])");
}

TEST(Schema, ListsTheSectionsOfARulesetWithoutMechanicsOfItsOwn) {
  const Node schema = ruleset_schema();
  EXPECT_EQ(write_json(schema["if"]), R"({"required":["mechanics"]})");
  const Node& actor = schema["else"]["properties"]["actors"]["additionalProperties"];
  for (const Node* table_schema : {&schema["else"], &actor}) {
    EXPECT_THAT(strings_in((*table_schema)["propertyNames"]["enum"]),
                testing::IsSupersetOf({"fatigue", "stress", "rules"}));
  }
}

TEST(Check, FindsTheErrorsOfAVariantThatWasNotChosen) {
  EXPECT_EQ(attrition::check(table + "[variants.fine.mana]"), "[]");
  EXPECT_THAT([] { attrition::check(table + "[variants.slip.fatige]"); },
              testing::ThrowsMessage<Error>(HasSubstr(R"((with the variant "slip"))")));
}

TEST(Reference, PageIsUpToDate) {
  const std::string path = ATTRITION_SOURCE_DIR "/docs/reference.md";
  if (std::getenv("REWRITE") != nullptr) std::ofstream(path) << reference_page();
  std::ifstream file(path);
  EXPECT_TRUE(std::string(std::istreambuf_iterator<char>(file), {}) == reference_page())
      << "docs/reference.md is stale: run this test with REWRITE=1.";
}

}  // namespace
}  // namespace attrition::engine::loading
