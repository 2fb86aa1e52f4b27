/**
 * A short, even duel, with a bot, `quick`, that learns it in a moment. Where Blue has two more Kicks, Red has
 * Haymaker, which is far too strong at a `price` of 1.
 */
export const sparring = ({ price = 1, more = "" } = {}) => `name = "Sparring"
sides = [
  { id = "red", actors = ["ada"] },
  { id = "blue", actors = ["bo"], bot = "greedy", player = true },
]
turn = { order = "side", first = "random" }
mana.start = 2
draw.opening = 2
end.rounds = 12
bots.quick.else = "learner:300"

[actors]
ada = { hp = 12, cards = { jab = 5, cross = 5, hook = 4, kick = 2, haymaker = 2 } }
bo = { hp = 12, cards = { jab = 5, cross = 5, hook = 4, kick = 4 } }

[cards]
jab = { cost = 1, effect = "damage 1" }
cross = { cost = 2, effect = "damage 2" }
hook = { cost = 3, effect = "damage 3" }
kick = { cost = 4, effect = "damage 4" }
haymaker = { cost = ${price}, effect = "damage 6" } # It swings wide.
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

/** Juggle puts itself back in the hand, and costs nothing. */
export const looping = `sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["bo"], bot = "pass" }]
draw = { opening = 1, per_turn = 0 }
end.rounds = 1
actors = { ada.cards = ["juggle"], bo.hp = 9 }
cards.juggle.effect = "damage 1; move this to hand"
`;
