#include "io/playing.hpp"
#include "text/card_text.hpp"

namespace attrition::engine::by_text {
namespace {

/// Pairs of a card's keys and its text.
void expect_cards(std::initializer_list<std::pair<std::string, std::string>> cards) {
  for (const auto& [keys, text] : cards) {
    const auto loaded = load_ruleset(
        small_duel,
        {.overrides = {"cards.secret={" + keys + "}", "turn.phases=['act', 'buy']",
                       "keywords={guard={}, thorns.text='Hurts {n}.', fleeting.lost=true}",
                       "cards.wolf={unit.hp=2, tags=['spell'], values.power=1}"}});
    EXPECT_EQ(card_text(loaded->rules, loaded->rules.cards[2]), text) << keys;
  }
}

TEST(RealCardText, WordsChoices) {
  expect_cards({
      {"effect='choose { guard: armor += 2; hit: damage 3 }'",
       "Choose one: gain 2 armor; or deal 3 damage to an enemy."},
      {"effect='choose { mend if hp < max_hp: heal 3; study: { draw 1; armor += 1 } }'",
       "Choose one: heal 3 hp (only if your hp is below your max hp); or draw a card and gain 1 "
       "armor."},
      {"effect='may { pierce 2 to self; draw 2 }'",
       "You may take 2 piercing damage and draw 2 cards."},
      {"effect='may { draw 1 } else { heal 1 }'", "You may draw a card; otherwise, heal 1 hp."},
      {"effect='each enemies { may { pierce 2 to self } else { source.armor += 5 } }'",
       "Each enemy may take 2 piercing damage; otherwise, gain 5 armor."},
      {"effect='damage 2 to chosen of enemies'", "Deal 2 damage to an enemy of your choice."},
      {"effect='aim chosen of enemies; damage 2; target.skips += 1'",
       "Choose an enemy. Deal 2 damage to that enemy. That enemy misses 1 turn."},
      {"effect='aim lowest hp of party; heal 2 for target'",
       "Target the party member with the lowest hp. Restore 2 hp to the target."},
  });
}

TEST(RealCardText, WordsLooksAndResolving) {
  expect_cards({
      {"effect='move 1 chosen by self from target.hand to target.discard'",
       "Target an enemy. Look at the target's hand and move a card from it to the target's "
       "discard."},
      {"effect='move 1 chosen by target from hand to discard'",
       "An enemy looks at your hand and moves a card from it to your discard."},
      {"effect='move 1 chosen from top 3 of deck to hand'",
       "Look at the top 3 cards of your deck and move one of them to your hand."},
      {"effect='move all from top 3 of deck where card.power > 0 to hand'",
       "Move every card whose power is above 0 from among the top 3 cards of your deck to your "
       "hand."},
      {"effect='move 1 chosen from hand to discard; repeat 2 { resolve card }'",
       "Discard a card. Resolve that card twice."},
      {"effect='move top of deck to discard; resolve card on random_enemy'",
       "Move the top card from your deck to your discard. Resolve that card on a random enemy."},
  });
}

TEST(RealCardText, WordsUnits) {
  expect_cards({
      {"unit={hp=3, strength=2, keywords=['guard']}, effect='draw 1'",
       "Unit: 3 hp, 2 strength. Guard. When played, draw a card."},
      {"unit={hp=3, ready=true}, effect='unit.strength += hand'",
       "Unit: 3 hp. Can act in the round in which it arrives. When played, this unit gains "
       "strength equal to the number of cards in your hand."},
      {"unit={hp=1, rules=[{on='out', do='draw 1 for owner; owner.armor += 1'}]}",
       "Unit: 1 hp. When this unit goes out, draw a card and gain 1 armor."},
      {"unit={hp=1, keywords={thorns=2}}", "Unit: 1 hp. Thorns 2."},
      {"effect='summon wolf; unit.strength += 1'",
       "Summon a Wolf (2 hp). That Wolf gains 1 strength."},
      {"effect='summon wolf; give guard to unit'", "Summon a Wolf (2 hp). That Wolf gains Guard."},
      {"effect='dismiss target to hand', if='target.is(unit)'",
       "Return an enemy unit to its owner's hand."},
      {"effect='dismiss enemies where is(unit)'", "Dismiss each enemy unit."},
      {"effect='convert target'", "Take control of an enemy."},
      {"effect='damage 2 to self by target'", "An enemy deals 2 damage to you."},
      {"effect='damage 1 to owner of target'",
       "Target an enemy. Deal 1 damage to the target's owner."},
      {"effect='armor += count(party where is(unit))'",
       "Gain armor equal to the number of friendly units."},
      {"effect='damage 1 to enemies where not is(unit)'",
       "Deal 1 damage to each enemy that is not a unit."},
      {"effect='damage 1 to random of enemies where is(unit) and has(guard)'",
       "Deal 1 damage to a random enemy unit with Guard."},
  });
}

TEST(RealCardText, WordsAuras) {
  expect_cards({
      {"unit={hp=1, auras=[{to='allies where is(unit)', strength=1, max_hp=1}]}",
       "Unit: 1 hp. Each other friendly unit has +1 strength and +1 max hp."},
      {"stays=true, auras=[{to='party', if='target.hp < 10', keywords=['guard']}]",
       "Stays in play. Each party member has Guard while its hp is below 10."},
      {"stays=true, auras=[{to='enemies', strength=-1}]",
       "Stays in play. Each enemy has -1 strength."},
  });
}

TEST(RealCardText, WordsKeywords) {
  expect_cards({
      {"effect='silence target'", "Silence an enemy."},
      {"effect='silence everyone where is(unit)'", "Silence each unit."},
      {"effect='give guard'", "Gain Guard."},
      {"effect='give thorns 2 to allies until turn_start'",
       "Each ally gains Thorns 2 until its next turn."},
      {"effect='give guard to target until round_end'",
       "An enemy gains Guard until the end of the round."},
      {"effect='remove guard for enemies'", "Each enemy loses Guard."},
      {"effect='remove thorns'", "Lose Thorns."},
      {"effect='damage has(thorns)'", "Deal damage equal to your Thorns to an enemy."},
      {"effect='if target.has(guard) { damage 5 }'",
       "Target an enemy. If the target has Guard, deal 5 damage to the target."},
      {"effect='armor += count(hand where card.has(guard))'",
       "Gain armor equal to the number of cards in your hand with Guard."},
      {"keywords=['fleeting'], effect='draw 1'", "Fleeting. Draw a card."},
  });
}

TEST(RealCardText, WordsBoostsAndDelays) {
  expect_cards({
      {"effect='strength += 2 until turn_end'", "Gain 2 strength until the end of the turn."},
      {"effect='enemies.strength -= 1 until turn_start'",
       "Each enemy loses 1 strength until its next turn."},
      {"effect='target.strength = 0 until round_end'",
       "Set the strength of an enemy to 0 until the end of the round."},
      {"effect='at turn_start { armor += 5 }'", "At the start of your next turn, gain 5 armor."},
      {"effect='at round_end { damage 2 }'", "At the end of the round, deal 2 damage to an enemy."},
      {"effect='at taking { amount = 0 }'", "The next time you take a hit, prevent the damage."},
      {"effect='at paying { amount -= 2 }'", "The next time you play a card, lower the cost by 2."},
      {"effect='at play { draw 1 }'", "The next time you play a card, draw a card."},
  });
}

TEST(RealCardText, WordsSingleCopies) {
  expect_cards({
      {"effect='each card in hand { card.cost -= 1 }'", "Each card in your hand costs 1 less."},
      {"effect='each card in hand where card.cost > 2 { card.cost = 0 until turn_end }'",
       "Each card in your hand whose cost is above 2 costs 0 until the end of the turn."},
      {"values.power=1, effect='damage this.power; this.power += 2'",
       "Deal damage equal to this card's power to an enemy. This card gains 2 power."},
      {"effect='each card in owned { card.power += 1 }'", "Each card you own gains 1 power."},
      {"effect='each card in active { card.charges += 1 }'",
       "Each card in your active area gains 1 charge."},
      {"effect='each card in discard where card.power > 0 { move card to hand }'",
       "Move each card in your discard whose power is above 0 to your hand."},
      {"effect='move top of deck to hand; create 2 copy of card in hand'",
       "Move the top card from your deck to your hand. Add 2 copies of that card to your hand."},
      {"effect='create 1 copy of this in discard'", "Add a copy of this card to your discard."},
  });
}

TEST(RealCardText, WordsReactions) {
  expect_cards({
      {"react={on='playing', of='enemies', if='card_is(spell)'}, effect='cancel'",
       "Reaction: When an enemy is about to play a spell card, cancel that card."},
      {"react={on='playing', of='enemies'}, effect='cancel; damage 1'",
       "Reaction: When an enemy is about to play a card, cancel that card and deal 1 damage to "
       "that enemy."},
      {"react={on='taking'}, effect='amount -= 3'",
       "Reaction: When you would take a hit, lower the damage by 3."},
      {"react={on='taking', of='party', if='amount > 3'}, effect='cancel'",
       "Reaction: When a party member would take a hit, if the damage is above 3, prevent the "
       "damage."},
      {"react={on='playing', of='everyone', play=true}, effect='draw 1'",
       "Draw a card. You may also play this as a reaction when an actor is about to play a card."},
      {"stays=true, face_down=true, charges=1, rules=[{on='playing', of='enemies', do='cancel'}]",
       "Stays in play, face down. When an enemy is about to play a card, cancel that card. 1 "
       "charge."},
      {"stays=true, rules=[{on='discarded', do='armor += 1'}, {on='lost', do='heal 1'}, "
       "{on='shuffled', do='draw 1'}, {on='phase', if='phase_is(buy)', do='draw 1'}]",
       "Stays in play. When you discard a card, gain 1 armor. When you lose a card, heal 1 hp. "
       "When you shuffle, draw a card. At the start of your buy phase, draw a card."},
  });
}

TEST(RealCardText, WordsPhases) {
  expect_cards({
      {"phase='buy', effect='draw 1'", "Draw a card. Only in the buy phase."},
      {"phase=['act', 'buy'], effect='if phase_is(buy) { draw 1 }'",
       "If this is the buy phase, draw a card. Only in the act or buy phase."},
  });
}

}  // namespace
}  // namespace attrition::engine::by_text
