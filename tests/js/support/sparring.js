/**
 * A short, even duel, with a bot, `quick`, that learns it in a moment. Where Blue has a second Hook, Red has
 * Haymaker, which is far too strong at a `price` of 1.
 */
export const sparring = ({ price = 1, more = "" } = {}) => `name = "Sparring"
sides = [
  { id = "red", actors = ["ada"] },
  { id = "blue", actors = ["bo"], bot = "greedy", player = true },
]
turn = { order = "side", first = "random" }
mana = { start = 3, growth = 0 }
draw = { opening = 1, when_empty = "reshuffle" }
end.rounds = 12
bots.quick.else = "learner:300"

[actors]
ada = { hp = 12, cards = { jab = 2, cross = 2, hook = 1, haymaker = 1 } }
bo = { hp = 12, cards = { jab = 2, cross = 2, hook = 2 } }

[cards]
jab = { cost = 1, effect = "damage 1" }
cross = { cost = 2, effect = "damage 2" }
hook = { cost = 3, effect = "damage 3" }
haymaker = { cost = ${price}, effect = "damage 5" } # It swings wide.
${more}`;

/** Two turns each, in which to choose between a blow and a better one. Even default training is quick. */
export const tiny = `sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["bo"] }]
turn = { order = "side", max_plays = 1 }
draw = { opening = 2, per_turn = 0 }
end.rounds = 2
actors = { ada = { hp = 3, deck = "light" }, bo = { hp = 3, deck = "light" } }
decks = { light = { jab = 2, hook = 1 }, heavy = { hook = 3 } }
cards = { jab.effect = "damage 1", hook.effect = "damage 2" }

[bots]
eager = { prefer = ["play hook", "play"] }
idle = { never = ["play"] }
`;
