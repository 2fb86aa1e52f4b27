#include <gtest/gtest.h>

#include <string>

#include "support/table.hpp"

namespace attrition::test {
namespace {

const std::string one_card = R"([[sides]]
id = "red"
actors = ["ada"]

[actors.ada]
cards = ["x"]

[cards.x]
)";

const std::string with_variants = ruleset_text("bare") + R"(
[[rules]]
name = "guard"
on = "turn_start"
do = "armor += 1"

[variants.harsh]
draw = { per_turn = 2, when_empty = "fatigue" }
unset = ["rules.guard"]

[variants.stocked]
actors.ada.cards = { x = 2, y = 1 }
rules = [{ on = "turn_start", do = "armor += 10" }]

[variants.thin]
actors.ada.cards = { z = 1 }
)";

TEST(Input, AByteOrderMarkAndWindowsLineEnds) {
  Table()
      .text(
          "\xef\xbb\xbf[[sides]]\r\nid = \"red\"\r\nactors = [\"ada\"]\r\n\r\n[actors.ada]\r\n"
          "cards = [\"x\"]\r\n\r\n[cards.x]\r\nname = \"Épée\"\r\n")
      .expect("ada.hand = [x]");
}

TEST(Input, TheSameTreeAsJson) {
  Table()
      .text(R"({"sides": [{"id": "red", "actors": ["ada"]}], "actors": {"ada": {"cards": ["x"]}},
                   "cards": {"x": {"effect": "armor += 2"}}})")
      .play("play x")
      .expect("ada.armor = 2");
}

TEST(Input, AnActorsDefaults) {
  Table().expect(
      "ada.hp = 30; ada.max_hp = 30; ada.armor = 0; ada.strength = 0; ada.spirit = 0; ada.speed = "
      "1");
}

TEST(Input, AMisspeltWordOrKeyGetsItsLineAndASuggestion) {
  Table().text(one_card + "effect = \"heel 2\"\n").is_refused({":9:", "heel", "heal"});
  Table().text(one_card + "efect = \"heal 2\"\n").is_refused({":9:", "efect", "effect"});
}

TEST(Input, EveryErrorIsReported) {
  Table({"draw.when_empty=fatgue"}).deck("ada", "nope").is_refused({"nope", "fatgue", "fatigue"});
}

TEST(Input, ADeckPastTheLimit) { Table({"actors.ada.cards={x=2000000000}"}).is_refused({"500"}); }

TEST(Input, SidesActorsAndTagsShareOneSetOfNames) {
  Table({"actors.ada.tags=['blue']"}).is_refused({"blue"});
}

TEST(Input, SectionsThatAlwaysApplyTakeNoWho) {
  for (const char* section : {"turn", "draw", "fatigue", "end"}) {
    Table({std::string(section) + ".who='ada'"}).is_refused({"who"});
  }
}

TEST(Variant, ItMergesOverTheRulesetAndCanUnsetARule) {
  Table().text(with_variants).variant("harsh").expect("ada.hp = 27; ada.armor = 0");
}

TEST(Variant, ItAppendsRulesAndReplacesCardsWhole) {
  Table()
      .text(with_variants)
      .variant("stocked")
      .variant("thin")
      .expect("ada.armor = 11; ada.deck = [z]");
}

TEST(Variant, OverridesComeLast) {
  Table({"draw.per_turn=3"}).text(with_variants).variant("harsh").expect("ada.hp = 24");
}

}  // namespace
}  // namespace attrition::test
