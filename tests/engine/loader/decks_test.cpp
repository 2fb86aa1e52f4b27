#include "loader/controls.hpp"
#include "loader/loading.hpp"
#include "sheets/printout.hpp"
#include "support/table.hpp"

namespace attrition::engine::loading {
namespace {

constexpr const char* two_decks = R"(
[decks]
fire = { name = "Fire and ash", x = 2 }
ice = ["y", "x", "y"]
[variants]
hot.actors.ada.deck = "fire"
own.actors.ada.cards = ["y"]
more.decks.fire.y = 2
)";

std::size_t cards_of_ada(const Overrides& chosen, const Overrides& overrides = {}) {
  const auto loaded = load_ruleset(table + two_decks, {.variants = chosen, .overrides = overrides});
  return loaded->rules.actors[0].tiers.at(0).size();
}

TEST(Decks, AnActorTakesOneByItsId) {
  test::Table({"decks.fire={x=2}", "actors.ada.deck=fire"}).expect("ada.deck = [x, x]");
  test::Table({"cards.pip.ranks='1..2'", "decks.all={pip=1}", "actors.ada.deck=all"})
      .expect("ada.deck = [pip_1, pip_2]");
}

TEST(Decks, VariantsAndOverridesSwapThem) {
  EXPECT_EQ(cards_of_ada({"hot", "more"}), 4U);
  EXPECT_EQ(cards_of_ada({"hot", "own"}), 1U);
  EXPECT_EQ(cards_of_ada({"hot"}, {"actors.ada.deck=ice"}), 3U);
  EXPECT_EQ(cards_of_ada({}, {"actors.ada.deck=ice"}), 3U);
  EXPECT_EQ(cards_of_ada({"hot"}, {"actors.ada.cards={x=7}"}), 7U);
  EXPECT_THAT(find_control(*load({}, two_decks), "actors.bo.deck").value().choices,
              ElementsAre("fire", "ice"));
}

TEST(Decks, ASpareDeckIsPrintedAndItsCardsAreNotUnused) {
  const auto loaded = load({"decks={a={name='Ash', x=1}, b={y=2}}", "actors.ada.deck=a"});
  EXPECT_THAT(messages(loaded->warnings), IsEmpty());
  EXPECT_THAT(
      write_json(sheet::printout_of(*loaded)),
      AllOf(HasSubstr("Takes the deck Ash."), HasSubstr(R"({"name":"B","cards":{"y":2}})")));
  const std::string resolved = write_json(loaded->resolved);
  EXPECT_EQ(write_json(build_ruleset(resolved)->resolved), resolved);
}

TEST(Decks, ARulesetsOwnMechanicShadowsTheKeys) {
  for (const std::string name : {"decks", "deck"}) {
    const auto loaded = load({"mechanics." + name + ".keys.size=3", name + ".size=4",
                              "actors.ada." + name + "={size=5}"});
    EXPECT_EQ(loaded->rules.mechanics.at(0).id, name);
    EXPECT_EQ(loaded->rules.actors[0].tiers.at(0).size(), 2U);
  }
}

TEST(Decks, MistakesAreNamed) {
  expect_one_error_each(
      {
          {{"actors.bo.deck=fier"}, R"(unknown deck "fier"; did you mean "fire"?)"},
          {{"actors.bo={deck='ice', cards=['x']}"}, R"("deck" or "cards", not both)"},
          {{"actors.bo.deck=['x']"}, "actors.bo.deck must be text"},
          {{"decks.fire.q=1"}, R"(unknown card "q")"},
          {{"decks.fire.x='2'"}, "without quotes"},
          {{"decks.fire.y=499"}, "the limit is 500"},
      },
      two_decks);
}

}  // namespace
}  // namespace attrition::engine::loading
