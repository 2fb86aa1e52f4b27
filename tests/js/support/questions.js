/** A duel in which each card asks one kind of question. Each actor draws its whole `hand`. */
export const questions = (hand, { rival = ["jab"], bot = "pass", more = "" } = {}) => `
name = "Questions"
sides = [
  { id = "red", actors = ["ada"] },
  { id = "blue", actors = ["bo"]${bot ? `, bot = "${bot}"` : ""} },
]
turn = { order = "side", phases = ["muster", "march"] }
mana = { start = 5, growth = 0 }
draw = { shuffle = false, per_turn = 0 }
abilities.bite = { who = "unit", effect = "damage strength" }
keywords.thorns.text = "Whoever hits it takes {n}."
keywords.eager = { text = "It acts at once.", ready = true }
${more}
[actors]
ada = { hp = 20, draw.opening = ${hand.length}, cards = ${JSON.stringify([...hand, "wolf", "jab", "stone", "refuse"])} }
bo = { hp = 20, rules = [{ on = "game_start", do = "mana = 5" }], draw.opening = ${rival.length}, cards = ${JSON.stringify([...rival, "stone", "snare", "refuse"])} }

[cards]
jab = { cost = 2, values.power = 1, effect = "damage this.power" }
stone = { if = false }
wolf = { cost = 1, unit = { hp = 3, strength = 2, keywords = { thorns = 2 } } }
hound = { unit = { hp = 1, strength = 1, keywords = ["eager"] } }
fork.effect = "choose { strike: damage 2 to enemies; dig_in: armor += 3; sulk if hp < 5: {} }"
dare.effect = "move 1 from deck to discard; may { armor += 1 } else { damage 1 to self }"
sling.effect = "damage 3 to chosen of everyone"
scout.effect = "move 1 chosen from top 3 of deck where not card_is(stone) to hand"
rob.effect = "move 1 chosen by self from target.hand to target.discard"
hone.effect = "move 1 chosen from hand to hand; card.cost -= 1; card.power += 2"
rage.effect = "strength += 2 until turn_end; at turn_start { draw 1 }"
hush = { target = "any", effect = "silence target" }
shoo = { target = "any", effect = "dismiss target" }
refuse = { cost = 1, react = { on = "playing", of = "enemies", if = "card_is(jab) or card_is(snare)" }, effect = "cancel" }
duck = { react.on = "taking", effect = "amount -= 1" }

[cards.snare]
cost = 2
stays = true
face_down = true
effect = "at round_end { heal 1 }"
rules = [{ on = "summoned", of = "enemies", do = "damage 1 to subject" }]
`;
