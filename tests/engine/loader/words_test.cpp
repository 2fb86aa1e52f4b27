#include "ruleset/words.hpp"

#include "loader/loading.hpp"
#include "loader/schema.hpp"
#include "ruleset/footprint.hpp"

namespace attrition::engine::loading {
namespace {

Footprint footprint(const std::string& effect) {
  const auto loaded = load({"abilities.a.effect=" + effect});
  return footprint_of(loaded->rules.code, loaded->rules.abilities[0].play.effect);
}

PileSet piles(std::initializer_list<Pile> members) {
  PileSet set;
  for (const Pile pile : members) set.set(static_cast<int>(pile));
  return set;
}

TEST(Footprint, FindsReadsInEveryOperand) {
  for (const char* effect :
       {"damage 1 + spirit", "heal 1 to lowest spirit of party", "if spirit { draw 1 }",
        "draw (allies where spirit > 0).hp", "pick { spirit: draw 1 }",
        "move 1 from hand where spirit > 0 to discard", "shuffle (highest spirit of party).deck",
        "move 1 from (highest spirit of party).hand to hand",
        "move 1 from hand to (highest spirit of party).hand", "draw count(hand where spirit)"}) {
    EXPECT_TRUE(footprint(effect).reads_value(Value::spirit)) << effect;
  }
  EXPECT_FALSE(footprint("say '{spirit}'").reads_value(Value::spirit));
  EXPECT_TRUE(footprint("damage round").reads.has(Fact::round));
  EXPECT_TRUE(footprint("damage 1").reads.has(Fact::target));
  EXPECT_FALSE(footprint("damage 1 to enemies").reads.has(Fact::target));
}

TEST(Footprint, NamesTheValuesAndPilesThatAreWritten) {
  const Footprint found = footprint("armor += deck; move 1 from hand to lost");
  EXPECT_TRUE(found.writes_value(Value::armor));
  EXPECT_EQ(found.values_written.count(), 1U);
  EXPECT_EQ(found.piles_read, piles({Pile::deck}));
  EXPECT_EQ(found.piles_written, piles({Pile::hand, Pile::lost}));
  EXPECT_TRUE(footprint("let n = 1; repeat n { say 'x' }").writes.within({Fact::local, Fact::log}));
}

TEST(Footprint, KnowsLuckAndQuestions) {
  for (const char* effect : {"heal 1d6", "heal 1 to random_ally", "pick { 1: heal 1 }", "shuffle"})
    EXPECT_TRUE(footprint(effect).random) << effect;
  EXPECT_FALSE(footprint("heal hp / 2; armor += 1").random);
  EXPECT_TRUE(footprint("move up to 2 chosen from hand to deck").asks);
  EXPECT_TRUE(footprint("damage 1").asks);
  EXPECT_FALSE(footprint("move 2 from hand to deck").asks);
}

TEST(Schema, ListsTheWordsOfTheLanguageForEditors) {
  const Node schema = ruleset_schema();
  const std::string words = write_json(schema["definitions"]["word"]["enum"]);
  for (const std::string word : {"damage", "if", "len", "mode_is", "allies", "hp", "hand"})
    EXPECT_THAT(words, HasSubstr('"' + word + '"'));
  for (const std::string other : {"", "+=", "playing"})
    EXPECT_THAT(words, testing::Not(HasSubstr('"' + other + '"')));
  const Node& on = schema["properties"]["rules"]["items"]["properties"]["on"];
  EXPECT_EQ(on["examples"].items().size(), trigger_names.size());
}

}  // namespace
}  // namespace attrition::engine::loading
