#include "text/card_text.hpp"

#include "io/playing.hpp"
#include "text/actor_rules.hpp"

namespace attrition::engine::by_text {
namespace {

std::string text_of_card(const std::string& keys) {
  const auto loaded = load_ruleset(
      small_duel,
      {.overrides = {"cards.secret={" + keys + "}", "cards.guard.values.power=1",
                     "tracks={ doom.scope='game', coins={}, stress={} }", "params.steps=[1, 2, 4]",
                     "piles.market.scope=game", "actors.rat.tags=['undead']", "karta={}"}});
  return card_text(loaded->rules, loaded->rules.cards[2]);
}

void expect_texts(std::initializer_list<std::pair<std::string, std::string>> effects) {
  for (const auto& [effect, text] : effects) {
    EXPECT_EQ(text_of_card("effect='" + effect + "'"), text) << effect;
  }
}

TEST(CardText, WordsWhatIsOwned) {
  expect_texts({
      {"heal owned.power", "Heal hp equal to the total power of the cards you own."},
      {"if enemies.owned > 9 { draw 1 }",
       "If the number of cards enemies own is above 9, draw a card."},
  });
  EXPECT_EQ(text_of_card("values.vp='owned / 10'"),
            "This card's vp is the number of cards you own ÷ 10.");
}

TEST(CardText, WordsHitsHealsAndDraws) {
  expect_texts({
      {"damage 2; draw 1", "Deal 2 damage to an enemy. Draw a card."},
      {"damage 2d6 as fire to enemies", "Deal 2d6 fire damage to each enemy."},
      {"pierce 1 to self; heal 3 for allies", "Take 1 piercing damage. Restore 3 hp to each ally."},
      {"damage (strength + 1) * 2", "Deal damage equal to (your strength + 1) × 2 to an enemy."},
      {"heal (hp + 1) * 1 * 2", "Heal hp equal to (your hp + 1) × 2."},
      {"draw 2 for everyone", "Each actor draws 2 cards."},
      {"draw 5 - hand", "Draw up to a hand of 5."},
  });
}

TEST(CardText, WordsACallByItsTextOrElseItsBody) {
  const auto text_of = [](const std::string& effect) {
    const auto loaded = load_ruleset(
        small_duel, {.overrides = {"effects.burn={takes=['n'], do='pierce n', text='Burn {n}.'}",
                                   "effects.brace={takes=['n'], do='armor += n; burn(n)'}",
                                   "cards.secret={effect='" + effect + "'}"}});
    return card_text(loaded->rules, loaded->rules.cards[2]);
  };
  EXPECT_EQ(text_of("burn(2); draw 1"), "Burn 2. Draw a card.");
  EXPECT_EQ(text_of("if hp < 5 { burn(1d6) }"), "If your hp is below 5, burn 1d6.");
  EXPECT_EQ(text_of("burn(hp / 2)"), "Let X be your hp ÷ 2. Burn X.");
  EXPECT_EQ(text_of("brace(3)"), "Gain 3 armor. Burn 3.");
  EXPECT_EQ(text_of("brace(1d6)"), "Let X be 1d6. Gain X armor. Burn X.");
}

TEST(CardText, WordsChangesAndEndings) {
  expect_texts({
      {"coins += 1; stress -= 1", "Gain 1 coin. Lose 1 stress."},
      {"doom += 2; target.armor = 0", "Raise doom by 2. Set the armor of an enemy to 0."},
      {"bleeding = 0; target.skips += 1", "Stop bleeding. An enemy misses 1 turn."},
      {"summon rat; summon rat; end_turn", "Summon Rat twice. End the turn."},
      {R"(kill "fright"; win for red)", "An enemy goes out (fright). Red wins the game."},
  });
}

TEST(CardText, WordsCardsAndPiles) {
  expect_texts({
      {"move 2 random from hand to discard for target", "An enemy discards 2 random cards."},
      {"move top of deck to lost", "Move the top card from your deck to your lost pile."},
      {"move up to 2 chosen from market where card.power > 0 to top of deck",
       "Move up to 2 cards whose power is above 0 from the market to the top of your deck."},
      {"create 2 guard in hand; shuffle", "Add 2 Guard cards to your hand. Shuffle your deck."},
      {"armor += hand.power", "Gain armor equal to the total power in your hand."},
  });
}

TEST(CardText, WordsGroups) {
  expect_texts({
      {"damage 1 to enemies where hp < 5 and is(undead)",
       "Deal 1 damage to each enemy whose hp is below 5 and that is undead."},
      {"heal 2 for lowest hp of party", "Restore 2 hp to the party member with the lowest hp."},
      {"damage count(allies) to random_enemy",
       "Deal damage equal to the number of allies to a random enemy."},
  });
}

TEST(CardText, WordsBlocks) {
  expect_texts({
      {"if deck == 0 { draw 1 } else if not chance(25) { heal 1 }",
       "If your deck is empty, draw a card; otherwise, if a 25% chance fails, heal 1 hp."},
      {"if armor { if hand { draw 1 } else { heal 1 } }; heal 2",
       "If you have armor, (if your hand is not empty, draw a card; otherwise, heal 1 hp). "
       "Heal 2 hp."},
      {"if target.bleeding { damage 5 }",
       "Target an enemy. If the target is bleeding, deal 5 damage to the target."},
      {"let roll = 1d6; repeat roll { armor += 1 }",
       "Let X be 1d6. Do this X times: gain 1 armor."},
      {"each allies { heal hand; draw 1 }",
       "For each ally: it heals hp equal to the number of cards in its hand and it draws a card."},
      {R"(pick { 3: heal 1; 1: say "Nothing." })",
       "At random: heal 1 hp (3 in 4); or nothing (1 in 4)."},
      {"heal steps[round]", "Heal hp equal to 1/2/4 (by the round)."},
  });
}

TEST(CardText, WordsKartaRulesAndConditions) {
  EXPECT_EQ(text_of_card("karta={shield=2, speed=1}, effect='draw 1'"),
            "Karta: shield 2, +1 speed. Sacrifice: Draw a card.");
  EXPECT_EQ(text_of_card("effect='heal 9', if='hp <= max_hp / 2', lost=true"),
            "Heal 9 hp. Only if your hp is at most your max hp ÷ 2. Lost after play.");
  EXPECT_EQ(text_of_card("stays=true, rules=[{on='taking', do='amount -= 1', once=true}]"),
            "Stays in play. When you take a hit, lower the damage by 1. Only once.");
  EXPECT_EQ(text_of_card("stays=true, rules=[{on='out', of='allies', do='stress += 5'}]"),
            "Stays in play. When an ally goes out, gain 5 stress.");
  EXPECT_EQ(
      text_of_card("effect='heal 1', modes.keep.stays=true, rules=[{on='rest', do='heal 2'}]"),
      "Heal 1 hp. While in play: When you rest, heal 2 hp.");
}

TEST(CardText, StopsWhereNobodyWouldReadOn) {
  std::string arms;
  std::string sum = "hp";
  for (int count = 0; count < 250; ++count) {
    arms += "if hp { draw 1 } else ";
    sum += " + hp";
  }
  std::string effect = "draw 1";
  std::string sums = "0";
  for (int count = 0; count < 30; ++count) effect.insert(0, arms + "{ ").append(" }");
  for (int count = 0; count < 5; ++count) sums += " + (" + sum + ")";

  const std::string branches = text_of_card("effect='" + effect + "'");
  EXPECT_THAT(branches, testing::EndsWith("more besides."));
  EXPECT_LT(branches.size(), 10'000U);
  EXPECT_THAT(text_of_card("effect='heal " + sums + "'"), testing::HasSubstr("…"));
}

TEST(Rulebook, TellsOfALastReshuffleOnlyWhereDecksAreReshuffled) {
  const auto rules_when_empty = [](const std::string& policy) {
    const auto loaded = load_ruleset(
        small_duel, {.overrides = {"draw.max_reshuffles=2", "draw.when_empty=" + policy}});
    return empty_deck_rules({loaded->rules, 0, 0});
  };
  EXPECT_THAT(rules_when_empty("flip"), testing::HasSubstr("After 2 new decks"));
  EXPECT_THAT(rules_when_empty("fatigue"), testing::Not(testing::HasSubstr("new decks")));
}

TEST(Rulebook, KeepsAnOpenHandOpenWhenAllIsDealt) {
  const auto loaded =
      load_ruleset(small_duel, {.overrides = {"draw.opening=all", "actors.ada.reveal=hand"}});
  EXPECT_EQ(deal_rules({loaded->rules, 0, 0}),
            "Take all your cards into your hand. Keep your hand face up.");
}

TEST(CardText, IsKeptAsWritten) { EXPECT_EQ(text_of_card("text='Zap!', effect='heal 1'"), "Zap!"); }

}  // namespace
}  // namespace attrition::engine::by_text
