/** A duel of two unshuffled decks that share no card, with `more` TOML after it. */
export const duel = (more = "") => `
name = "Test duel"
sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["bo"], bot = "pass" }]
mana = { start = 1, growth = 0 }
draw = { shuffle = false, opening = 2, when_empty = "fatigue" }
actors.ada = { hp = 10, cards = ["jab", "meteor", "jab", "peek", "jab", "antidote"] }
actors.bo = { hp = 10, cards = ["kick", "kick", "kick", "kick", "kick"] }
cards.jab = { cost = 1, effect = "damage 2" }
cards.meteor = { cost = 9, effect = "damage 9" }
cards.peek = { effect = "draw 1" }
cards.antidote = { effect = "heal 1" }
cards.kick = { cost = 1, effect = "damage 1" }
${more}`;

const deck = `["pin", "mend", "wall", "moth", "boar", "hornet", "pin", "pin"]`;

/** Seven units a side, all ready, and six cards in hand. */
export const crowded = `
name = "Crowded"
sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["bo"], bot = "greedy", player = true }]
turn.order = "side"
combat = {}
units.max = 8
mana = { start = 3, growth = 0 }
draw = { shuffle = false, opening = 5, when_empty = "fatigue" }
actors.ada = { tags = ["keeper"], cards = ${deck} }
actors.bo = { tags = ["keeper"], cards = ${deck} }

[[rules]]
on = "game_start"
who = "keeper"
do = "summon wall; repeat 2 { summon moth; summon boar; summon hornet }"

[cards]
pin = { cost = 1, effect = "damage 3" }
mend = { cost = 1, effect = "armor += 2" }
wall = { cost = 2, unit = { hp = 9, strength = 1, keywords = ["guard"] } }
moth = { cost = 2, unit = { hp = 2, strength = 1, keywords = ["haste", "ward"] } }
boar = { cost = 3, unit = { hp = 5, strength = 4, keywords = ["haste"] } }
hornet = { cost = 3, unit = { hp = 1, strength = 2, keywords = ["haste", "drain"] } }
`;

export const fourSides = `
sides = [
  { id = "north", name = "The Grand Duchy of the Upper and Lower Marches", actors = ["ada"] },
  { id = "east", name = "Восточное княжество", actors = ["bo"], bot = "greedy", player = true },
  { id = "south", actors = ["cy"], bot = "greedy", player = true },
  { id = "west", actors = ["di"], bot = "greedy", player = true },
]
mana = { start = 2, growth = 0 }
draw = { opening = 2, when_empty = "fatigue" }
end.rounds = 4
tracks = { faith = { max = 12 }, unrest = { max = 5 }, grain = { show = "number" } }
decks.common = { letter = 8, harvest = 8 }
actors.ada = { name = "The Archduchess of All That Lies Beyond the Hills", deck = "common" }
actors.bo = { name = "Великий князь всех восточных земель", deck = "common" }
actors.cy.deck = "common"
actors.di.deck = "common"
cards.letter = { name = "A Strongly Worded Letter", cost = 1, effect = "damage 2; unrest += 1" }
cards.harvest = { cost = 1, effect = "grain += 3; faith += 1" }
`;
