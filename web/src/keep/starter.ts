import type { Draft } from "../shared/draft";

/** A new project: the least that is already a game. */
export const starter: Draft = {
  shipped: null,
  source: `name = "My game"
description = "Play cards to bring your rival to 0 hp."

[[sides]]
id = "red"
actors = ["hero"]

[[sides]]
id = "blue"
actors = ["rival"]
bot = "greedy"
player = true

[mana]
max = 5

[draw]
opening = 3
when_empty = "fatigue"

[actors.hero]
hp = 20
cards = { strike = 6, guard = 4 }

[actors.rival]
hp = 20
cards = { strike = 6, guard = 4 }

[cards.strike]
cost = 1
effect = "damage 3"

[cards.guard]
cost = 1
effect = "armor += 2"
`,
  variants: [],
  overrides: {},
  seed: "1",
};
