#include <gtest/gtest.h>

#include <string>

#include "document/english.hpp"
#include "support/table.hpp"

namespace attrition::test {
namespace {

const Words gardens{"cards.x.values.vp=1", "cards.y.values.vp='owned / 2'"};

TEST(Owned, IsEveryCardOfTheActorsThatIsNotLost) {
  Table({"piles.bag.cards=['z']", "piles.market={scope='game', cards=['z']}", "draw.opening=3",
         "cards.x={effect='armor = owned', lost=true}", "cards.y.stays=true"})
      .deck("ada", "x y z z")
      .a("armor = owned; pierce count(owned where card_is(z)) + 10 * target.owned")
      .play("play y, play z, play x")
      .expect("ada.armor = 5")
      .play("use a")
      .expect("ada.armor = 4; bo.hp = 17");
}

TEST(Owned, IsOnlyRead) {
  Table().a("owned += 1").is_refused({"read only"});
  Table().a("move 1 from owned to hand").is_refused({"\"owned\"", "counted"});
  Table().a("armor = top of owned.cost").is_refused({"\"owned\"", "counted"});
  Table().rule("round_end", "ada.armor = owned").is_refused({"\"owned\" needs an actor"});
}

TEST(Owned, IsShadowedByARulesetsOwnIds) {
  for (const char* own : {"tracks.owned.start=3", "params.owned=3", "piles.owned.cards={x=3}"})
    Table({own}).a("armor = owned").play("use a").expect("ada.armor = 3");
  Table().a("let owned = 3; armor = owned").play("use a").expect("ada.armor = 3");
  Table({"actors.bo.tags=['owned']"})
      .a("armor = owned.hp + count(owned)")
      .play("use a")
      .expect("ada.armor = 31");
  Table({"cards.x.values.owned=3"})
      .hand("ada", "x")
      .a("armor = hand.owned + owned.owned")
      .play("use a")
      .expect("ada.armor = 6");
  Table(
      {"mechanics.m={tracks.owned.start=3, rules=[{on='turn_start', do='armor = owned'}]}", "m={}"})
      .expect("ada.armor = 3");
}

TEST(CardValue, CanCountWhatIsOwned) {
  Table table(gardens);
  table.set({"draw.opening=2"}).deck("ada", "x x y z").a("armor = owned.vp");
  table.play("use a").expect("ada.armor = 4");
  table.plays_soundly();
  Table(gardens)
      .set({"end={if=true, winner='most owned.vp, then least turns'}"})
      .deck("ada", "x x")
      .deck("bo", "y z z z")
      .play("end")
      .expect("result.winner = blue");
}

TEST(CardValue, IsReadForTheCardsHolder) {
  const Words by_hp{"cards.y.values.vp='hp'", "actors.bo.hp=7",
                    "piles.market={scope='game', cards=['y']}"};
  const auto armor_after = [&](const char* effect) {
    return Table(by_hp).hand("ada", "y").hand("bo", "y").a(effect).play("use a").at("ada.armor");
  };
  EXPECT_EQ(armor_after("armor = bo.hand.vp"), "7");
  EXPECT_EQ(armor_after("armor = everyone.owned.vp"), "37");
  EXPECT_EQ(armor_after("armor = top of bo.hand.vp"), "7");
  EXPECT_EQ(armor_after("move 1 from hand to bo.discard; armor = card.vp"), "7");
  EXPECT_EQ(armor_after("move 1 from bo.hand where card.vp == 7 to hand; armor = card.vp"), "30");
  EXPECT_EQ(armor_after("armor = market.vp"), "30");
  Table(by_hp).rule("game_start", "ada.armor = market.vp + 1").expect("ada.armor = 1");
}

TEST(CardValue, CanDecideWhatIsLegalAndReadOtherValues) {
  Table({"cards.x.values={a='this.b * 2', b='armor'}", "cards.y.values={a=0, b='card.a + hand'}",
         "turn.play_if='card.a > 2'"})
      .hand("ada", "x y")
      .a("armor += 2")
      .expect("legal = {end, use a, use b}")
      .play("use a")
      .expect("legal = {end, use a, use b, play x}");
}

TEST(CardValue, CannotBeRandomOrReadItselfOrTakeForEver) {
  Table({"cards.x.values.vp='1d6'"}).is_refused({"luck"});
  Table({"cards.x.values.vp='target.hp'"}).is_refused({"target"});
  Table({"cards.x.values.vp='owned.vp'"}).is_refused({"\"vp\" of the card \"x\" reads itself"});
  Table({"cards.x.values={a='this.b', b='card.a'}"}).is_refused({"reads itself"});
  Table({"cards.x.values.a='hand.b'", "cards.y.values.b='count(enemies where deck.a)'"})
      .is_refused({"reads itself"});
  Table({"cards.x.values={a='hand.b', b='hand.c', c='hand.d', d='hp'}"})
      .a("armor = hand.a")
      .is_refused({"nested too deeply"});

  std::string values = "cards.x.values={h='hp'";
  for (char name = 'a'; name < 'h'; ++name) {
    const std::string next = std::string("this.") + static_cast<char>(name + 1);
    values += engine::fill_in(", {}='{}+{}+{}'", {std::string(1, name), next, next, next});
  }
  Table({values + "}"}).is_refused({"1,000 terms"});
}

}  // namespace
}  // namespace attrition::test
