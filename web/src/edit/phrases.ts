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
  "Deal damage to an enemy you pick": "damage 2 to chosen of enemies",
  "Gain strength for this turn": "strength += 2 until turn_end",
  "Keep one of the top three cards": "move 1 chosen from top 3 of deck to hand",
  "Make the hand cheaper": "each card in hand { card.cost -= 1 }",
  "Choose one of two": "choose { strike: damage 2; mend: heal 2 }",
  "Only if you want to": "may { draw 1 }",
  "At your next turn": "at turn_start { draw 1 }",
  "Only when hurt": "if hp < max_hp / 2 { damage 2 }",
  "Half of the time": "if chance(50) { draw 1 }",
};

/** The keys that hold effects. */
export const effectKeys: readonly unknown[] = ["effect", "do"];
