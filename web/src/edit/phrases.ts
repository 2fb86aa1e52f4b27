// Starting points in the effect language, for the forms' menus and the text's completion.

/** What each does, and its spelling. */
export const phrases: Readonly<Record<string, string>> = {
  "Deal damage": "damage 2",
  "Deal damage to every enemy": "damage 1 to enemies",
  "Deal damage past armor": "pierce 1",
  "Roll for damage": "damage 1d6",
  Heal: "heal 2",
  "Gain armor": "armor += 2",
  "Gain mana": "mana += 1",
  "Gain strength": "strength += 1",
  "Draw cards": "draw 1",
  "Discard a card": "move 1 chosen from hand to discard",
  "Make the target discard": "move 1 random from hand to discard for target",
  "Take back a discard": "move 1 chosen from discard to hand",
  "Lose a card for good": "move 1 chosen from hand to lost",
  "Take another turn": "extra_turns += 1",
  "Make the target miss a turn": "target.skips += 1",
  "End the turn": "end_turn",
  "Only when hurt": "if hp < max_hp / 2 { damage 2 }",
  "Half of the time": "if chance(50) { draw 1 }",
};

export const events =
  `game_start round_start round_end beat turn_start turn_end reshuffle empty_draw out
  summoned rest play draw damaged healed dealing taking healing paying`.split(/\s+/);

export const words =
  `self target source enemies allies party everyone random_enemy random_ally hp max_hp
  armor strength spirit speed mana fatigue round amount deck hand discard lost active equipped create
  shuffle summon kill lose win tie repeat each pick say count min max chance`.split(/\s+/);

/** The keys that hold effects. */
export const effectKeys: readonly unknown[] = ["effect", "do"];
