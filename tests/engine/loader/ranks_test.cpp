#include "loader/controls.hpp"
#include "loader/loading.hpp"
#include "support/table.hpp"

namespace attrition::engine::loading {
namespace {

constexpr const char* foes = "cards.foe={ranks='2..4', effect='pierce this.rank to self'}";

TEST(Ranks, EachCardHasItsRankAndTheFamilysTag) {
  test::Table({foes})
      .hand("ada", "foe_4 x")
      .rule("play", "armor += 1", "if='card_is(foe)'")
      .play("play foe_4, play x")
      .expect("ada.hp = 26; ada.armor = 1");
}

TEST(Ranks, ADeckOrAPileTakesTheWholeFamilyInOrder) {
  test::Table({foes, "actors.ada.cards={foe=2}"}).expect("size ada.deck = 6");
  test::Table({foes, "cards.foe.ranks='9..11'", "actors.ada.cards={foe=1, foe_10=2, x=1}",
               "actors.bo.cards=['x', 'foe']"})
      .expect("ada.deck = [foe_9, foe_10, foe_10, foe_11, x]")
      .expect("bo.deck = [x, foe_9, foe_10, foe_11]");
  EXPECT_EQ(load({foes, "piles.pack.cards={foe=2, foe_3=0}"})->rules.piles[0].cards.size(), 4U);
}

TEST(Ranks, NamesHoldTheRankAndOneRankCanDiffer) {
  const auto loaded =
      load({"cards.a={ranks='1..2', name='{rank} of cups', image='{rank}.png', cost=1}",
            "cards.a_1={name='Ace', tags=['high']}", "cards.b={like='a', name='Coins'}",
            "cards.c.like=a_2", "cards.d.ranks='0..0'"});
  std::vector<std::string> names;
  for (const CardKind& card : loaded->rules.cards) names.push_back(card.name);
  EXPECT_THAT(names, ElementsAre("Ace", "2 of cups", "Coins 1", "Coins 2", "C", "D 0", "X", "Y"));
  EXPECT_THAT(loaded->rules.cards[0].tags, ElementsAre("high", "a"));
  EXPECT_THAT(loaded->rules.cards[2].tags, ElementsAre("b"));
  EXPECT_EQ(loaded->rules.cards[0].image, "1.png");
  const std::string resolved = write_json(loaded->resolved);
  EXPECT_EQ(write_json(build_ruleset(resolved)->resolved), resolved);
}

TEST(Ranks, AFamilyIsUnusedOnlyAsAWhole) {
  EXPECT_THAT(messages(load({foes})->warnings),
              ElementsAre(R"(the card "foe" is in no deck and is never created)"));
  EXPECT_THAT(messages(load({foes, "actors.bo.cards=['foe_3']"})->warnings), IsEmpty());
  EXPECT_THAT(messages(load({foes, "cards.y.like=foe"})->warnings), IsEmpty());
}

TEST(Ranks, AFamilysKeyCanBeAControl) {
  const auto loaded = load({foes, "cards.foe.cost=2", "controls=['cards.foe.cost']"});
  EXPECT_EQ(main_controls(*loaded).at(0).label, "Foe: Cost");
  EXPECT_EQ(main_controls(*loaded).at(0).value.integer(), 2);
}

TEST(Ranks, EachMistakeIsReportedOnce) {
  for (const char* range : {"'4..2'", "'-1..2'", "'2-4'", "5", "[2, 4]", "'1..99999999999'", "''"})
    expect_one_error_each({{{std::string("cards.foe.ranks=") + range}, R"(as in "2..14")"}});
  expect_one_error_each({
      {{"cards.foe.ranks='1..5000'"}, "the limit is 2,000"},
      {{foes, "cards.foe.cost=true"}, "cards.foe.cost must be"},
      {{foes, "cards.foe.effect='damag 1'"}, "damag"},
      {{foes, "cards.foe.values.rank=1"}, R"(gives each of these cards its "rank")"},
      {{foes, "cards.foe_2.like=x"}, R"("foe_2" is one of the ranks of "foe")"},
      {{foes, "cards.foe.like=foe_2"}, "cannot be like itself"},
      {{foes, "cards.a.like=foe_2", "cards.foe.like=a"}, "cannot be like itself"},
      {{foes, "actors.bo.cards={foe=200}"}, "the limit is 500"},
      {{foes, "actors.bo.cards=['foe_5']"}, R"(unknown card "foe_5")"},
      {{foes, "actors.bo.equipped=['foe']"}, "cannot be equipped"},
  });
}

}  // namespace
}  // namespace attrition::engine::loading
