/** Each actor holds `strike`, `fireball` and `guard`, and has 2 mana. */
export const duel = {
  sides: [
    { id: "red", actors: ["ada"] },
    { id: "blue", actors: ["bo"] },
  ],
  draw: { shuffle: false, opening: 3, per_turn: 0 },
  mana: { start: 2 },
  end: { rounds: 5 },
  actors: {
    ada: { cards: ["strike", "fireball", "guard"] },
    bo: { cards: ["strike", "fireball", "guard"] },
  },
  cards: {
    strike: { cost: 1, effect: "damage 2" },
    fireball: { cost: 4, effect: "damage 6" },
    guard: { effect: "armor += 3" },
  },
  variants: { tough: { actors: { bo: { hp: 50 } } } },
};
