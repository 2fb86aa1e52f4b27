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
