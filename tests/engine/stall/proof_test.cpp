#include <gmock/gmock.h>

#include <string>

#include "document/json.hpp"
#include "stall/proof_text.hpp"
#include "support/table.hpp"

// Proofs from the rules alone. Each game that ends is set beside one that only just does not.

namespace attrition::test {
namespace {

engine::EndProof proof_of(Table& table) {
  engine::proof::Effort effort = engine::usual_effort;
  return engine::prove_end(table.loaded()->rules, effort);
}

bool is_proved(std::string_view ruleset, const Words& overrides = {}) {
  return proof_of(Table(overrides).text(ruleset)).holds();
}

TEST(Proof, HoldsForTheShippedGamesThatRunDown) {
  for (const char* name : {"fatigue-duel", "gauntlet", "initiative-coop", "land-duel", "lost-cards",
                           "minion-duel", "omen-coop", "stepping-stones", "supply-builder"}) {
    EXPECT_TRUE(proof_of(Table().ruleset(name)).last_round) << name;
  }
}

constexpr std::string_view salvaging = R"(
  sides = [{ id = "heroes", actors = ["hero"] }]
  actors.hero.cards = { step = 7, salvage = 1 }
  turn = { min_plays = 2, max_plays = 2 }
  draw = { opening = "all", per_turn = 0 }
  rest = {}
  cards.step = {}
  cards.salvage = { effect = "move 2 chosen from lost to hand", lost = true })";

TEST(Proof, ACardThatRecoversOthersIsWeighedButTwoRecoverEachOther) {
  Table table;
  const engine::EndProof proof = proof_of(table.text(salvaging));
  ASSERT_TRUE(proof.holds());
  EXPECT_THAT(write_json(certificate_of(table.loaded()->rules, proof)["text"]),
              testing::ContainsRegex("for each card in Hero's hand \\([0-9]+ for Salvage\\)"));
  EXPECT_FALSE(is_proved(salvaging, {"actors.hero.cards.salvage=2"}));
  EXPECT_FALSE(is_proved(salvaging, {"cards.step.if='hp > 30'"}));
}

constexpr std::string_view minions = R"(
  sides = [{ id = "red", actors = ["keeper"] }, { id = "blue", actors = ["keeper"] }]
  turn.order = "side"
  combat = {}
  mana = {}
  draw = { opening = 3, hand_limit = 10, when_empty = "fatigue" }
  actors.keeper = { abilities = ["plate", "recruit"], cards = { leech = 9, priest = 9, feast = 2 } }
  abilities.plate = { cost = 2, effect = "armor += 2" }
  abilities.recruit = { cost = 2, effect = "summon leech" }
  cards.leech.unit = { hp = 2, strength = 2, keywords = ["drain"] }
  cards.priest.unit = { hp = 1, rules = [{ on = "out", do = "heal 4 for owner" }] }
  cards.feast = { target = "any", effect = "target.max_hp += 2; target.hp += 2" })";

TEST(Proof, RisingFatigueOutgrowsHealingThatNeverStops) {
  EXPECT_TRUE(is_proved(minions));
  EXPECT_FALSE(is_proved(minions, {"fatigue.step=0"}));
  EXPECT_FALSE(is_proved(minions, {"rules=[{on='damaged', do='heal amount'}]"}));
  EXPECT_FALSE(is_proved(minions, {"abilities.plate.effect='create 1 feast in deck'"}));
}

constexpr std::string_view outbreak = R"(
  sides = [{ id = "team", actors = ["medic", "medic"] }]
  draw.per_turn = 0
  piles.stock = { scope = "game", cards = { city = 40 } }
  actors.medic = {}
  cards.city = {}
  rules = [{ on = "turn_end", do = "if stock < 2 { lose } else { move 2 from stock to hand }" }])";

TEST(Proof, ASharedDeckIsAClockUnlessCardsGoBack) {
  EXPECT_TRUE(is_proved(outbreak));
  EXPECT_FALSE(is_proved(outbreak, {"cards.city.effect='move this to stock'"}));
}

constexpr std::string_view ritual = R"(
  sides = [{ id = "you", actors = ["hero"] }, { id = "foe", actors = ["cultist"] }]
  mana = { start = 3, growth = 0 }
  draw = { per_turn = 5, discard_hand = true, when_empty = "reshuffle" }
  escalation = { every = 3 }
  actors.hero.cards = { defend = 9 }
  actors.cultist.rules = [{ on = "turn_end", do = "damage strength to enemies" }]
  cards.defend = { cost = 1, effect = "armor += 5" })";

TEST(Proof, AHitThatKeepsGrowingGetsThrough) {
  EXPECT_TRUE(is_proved(ritual));
  EXPECT_FALSE(is_proved(ritual, {"stats.max=8"}));
  EXPECT_FALSE(is_proved(ritual, {"cards.defend.effect='enemies.skips = 1'"}));
  EXPECT_FALSE(is_proved(ritual, {"cards.defend.effect='enemies.strength -= 1'"}));
}

constexpr std::string_view tricks = R"(
  sides = [{ id = "north", actors = ["player"] }, { id = "south", actors = ["player"] }]
  draw = { opening = "all", per_turn = 0 }
  turn = { min_plays = 1, max_plays = 1 }
  end.if = "everyone.hand == 0"
  tracks.score = {}
  actors.player.cards = { pip = 1 }
  cards.pip = { ranks = "1..13", effect = "score += this.rank" })";

TEST(Proof, CardsThatMustBePlayedRunOutOrRunUpAScore) {
  EXPECT_TRUE(is_proved(tricks));
  EXPECT_FALSE(is_proved(tricks, {"turn.min_plays=0"}));
  const std::string_view recycling = "draw={per_turn=1, when_empty='reshuffle'}";
  EXPECT_FALSE(is_proved(tricks, {recycling, "end.if='score < 0'"}));
  EXPECT_TRUE(is_proved(tricks, {recycling, "end.if='score >= 200'"}));
}

constexpr std::string_view kingdom = R"(
  sides = [{ id = "north", actors = ["lord"] }, { id = "south", actors = ["lord"] }]
  draw = { per_turn = 5, discard_hand = true, when_empty = "reshuffle" }
  turn.played_to = "active"
  end.rounds = 30
  actors.lord.cards = { village = 5, throne = 5 }
  cards.village.effect = "draw 2"
  cards.throne.effect = "move 1 chosen from hand to active; repeat 2 { resolve card }")";

TEST(Proof, AClockNeedsEveryRoundToEnd) {
  EXPECT_EQ(proof_of(Table().text(kingdom)).last_round, 30);
  EXPECT_FALSE(is_proved(kingdom, {"turn.played_to='discard'"}));
  EXPECT_FALSE(is_proved(kingdom, {"cards.throne.effect='resolve card'"}));
  EXPECT_FALSE(is_proved(kingdom, {"cards.village.effect='extra_turns += 1'"}));
}

TEST(Proof, AClockRunsOnWhileFallenMonstersAreReplaced) {
  Table table({"doom={thresholds=[3,4]}", "actors.bo.rules=[{on='out', do='summon bo'}]"});
  EXPECT_EQ(proof_of(table.a("damage 30")).last_round, 7);
  Table reborn({"doom={thresholds=[3,4]}", "actors.ada.rules=[{on='out', do='summon ada'}]"});
  EXPECT_FALSE(proof_of(reborn).holds());
}

TEST(Proof, ACampaignEndsIfEachExpeditionDoes) {
  constexpr std::string_view campaign = R"(
    sides = [{ id = "heroes", actors = ["ada", "bo"] }, { id = "monsters" }]
    actors = { ada = {}, bo = {}, rat = { hp = 1 } }
    dungeon.rooms = 6
    dungeon.patrol = 20
    dungeon.encounters.rats.tiers = [["rat", "rat"]]
    dungeon.features.pit = { kind = "trap", effect = "damage 1 to party" }
    campaign = { expeditions = 3, weeks = 5, party = 1 })";
  EXPECT_FALSE(is_proved(campaign));
  EXPECT_TRUE(is_proved(campaign, {"doom={}"}));
  EXPECT_TRUE(is_proved(campaign, {"draw.when_empty=fatigue"}));
}

TEST(Proof, RunsOutOfEffortAndSaysSo) {
  engine::proof::Effort effort{1'000};
  const engine::EndProof proof = engine::prove_end(Table().text(minions).loaded()->rules, effort);
  EXPECT_FALSE(proof.holds());
  EXPECT_TRUE(proof.is_too_large);
}

}  // namespace
}  // namespace attrition::test
