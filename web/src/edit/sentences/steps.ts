// A sentence for each statement of the language.
import { title } from "../../shared/words";
import type { Blanks, Form } from "./grammar";
import type { Names } from "./names";

/** `victim` is whom a new step harms, and `you` whom it helps. */
export function stepForms(names: Names, you: string, victim: string): Form[] {
  const mine = { usual: { who: "self", until: "", kind: "" }, start: { who: you } };
  const theirs = { usual: { who: "target", kind: "", text: "" }, start: { who: victim } };
  const ending = { usual: { who: "self", text: "" }, start: { who: you } };
  const from = (start: Blanks) => ({ ...mine, start: { who: you, ...start } });
  const aUnit = {
    start: { who: victim === "target" || victim === "who" ? victim : "everyone where is(unit)" },
  };
  const groups: Record<string, (Form | false)[]> = {
    "Hit points": [
      { code: "damage $n[ to $who]", says: "Deal $n damage to $who", ...theirs },
      {
        code: "damage $n as $word[ to $who]",
        says: "Deal $n damage of the kind $word to $who",
        ...theirs,
      },
      { code: "pierce $n[ to $who]", says: "Deal $n damage, past armor, to $who", ...theirs },
      { code: "heal $n[ for $who]", says: "Heal $who by $n", ...mine },
      { code: "kill[ $text][ to $who]", says: "Put $who out of the game", ...theirs },
    ],
    "Numbers and tracks": [
      names.gameTracks.length > 0 && {
        code: "$track += $n",
        says: "The game's $track rises by $n",
      },
      names.gameTracks.length > 0 && {
        code: "$track -= $n",
        says: "The game's $track falls by $n",
      },
      names.gameTracks.length > 0 && { code: "$track = $n", says: "The game's $track becomes $n" },
      { code: "[$who.]$value += $n[ until $until]", says: "Give $who $n $value $until", ...mine },
      {
        code: "[$who.]$value -= $n[ until $until]",
        says: "Take $n $value from $who $until",
        ...mine,
      },
      { code: "[$who.]$value = $n", says: "Set the $value of $who to $n", ...mine },
    ],
    Cards: [
      { code: "draw $n[ for $who]", says: "Draw $n cards for $who", ...mine },
      { code: "move this to $to", says: "Move this card to the $to" },
      {
        code: "move top of $pile to $to[ for $who]",
        says: "Move the top card of the $pile to the $to, for $who",
        ...from({ pile: "deck" }),
      },
      {
        code: "move all from $pile[ where $only] to $to[ for $who]",
        says: "Move all cards from the $pile to the $to, for $who, where $only",
        usual: { who: "self", only: "true" },
        start: mine.start,
      },
      {
        code: "move $n chosen from top $m of $pile to $to[ for $who]",
        says: "Pick $n of the top $m cards of the $pile for the $to, for $who",
        ...from({ m: "3", pile: "deck", to: "hand" }),
      },
      {
        code: "move up to $n chosen from $pile[ where $only] to $to[ for $who]",
        says: "Move up to $n chosen cards from the $pile to the $to, for $who, where $only",
        usual: { who: "self", only: "true" },
        start: mine.start,
      },
      {
        code: "move $n chosen by $other from $pile to $to[ for $who]",
        says: "Have $other pick $n cards from the $pile for the $to, for $who",
        ...from({ other: you, who: victim }),
      },
      {
        code: "move $n $how from $pile where $only to $to[ for $who]",
        says: "Move $n $how cards, where $only, from the $pile to the $to, for $who",
        ...from({ only: "card.cost > 0" }),
      },
      {
        code: "move $n $how from $pile to $to[ for $who]",
        says: "Move $n $how cards from the $pile to the $to, for $who",
        ...mine,
      },
      {
        code: "move $n from $pile to $to[ for $who]",
        says: "Move the first $n cards from the $pile to the $to, for $who",
        ...from({ pile: "deck" }),
      },
      {
        code: "create $n copy of card in $to[ for $who]",
        says: "Add $n copies of that card to the $to of $who",
        ...mine,
      },
      names.cards.length > 0 && {
        code: "create $n $card in $to[ for $who]",
        says: "Add $n new $card to the $to of $who",
        ...mine,
      },
      {
        code: "shuffle[ $pile][ for $who]",
        says: "Shuffle the $pile of $who",
        usual: { who: "self", pile: "deck" },
        start: mine.start,
      },
      {
        code: "$copy.$number += $n[ until $until]",
        says: "Raise the $number of $copy by $n $until",
        usual: { until: "" },
      },
      {
        code: "$copy.$number -= $n[ until $until]",
        says: "Lower the $number of $copy by $n $until",
        usual: { until: "" },
      },
      { code: "resolve card", says: "Do what that card does" },
      {
        code: "resolve card on $who",
        says: "Do what that card does, on $who",
        start: theirs.start,
      },
    ],
    "Units and keywords": [
      { code: "summon $actor[ for $who]", says: "Summon $actor on the side of $who", ...mine },
      names.hasUnits && {
        code: "dismiss $who[ to $pile]",
        says: "Take $who off the table, to the $pile",
        usual: { pile: "discard" },
        ...aUnit,
      },
      names.hasUnits && { code: "convert $who", says: "Take control of $who", ...aUnit },
      { code: "silence $who", says: "Silence $who", start: theirs.start },
      names.keywords.length > 0 && {
        code: "give $keyword[ to $who][ until $until]",
        says: "Give $keyword to $who $until",
        ...mine,
      },
      names.keywords.length > 0 && {
        code: "give $keyword $n[ to $who][ until $until]",
        says: "Give $n of $keyword to $who $until",
        ...mine,
      },
      names.keywords.length > 0 && {
        code: "remove $keyword[ for $who]",
        says: "Take $keyword away from $who",
        ...mine,
      },
    ],
    "Turns and endings": [
      { code: "end_turn[ for $who]", says: "End the turn of $who", usual: { who: "everyone" } },
      {
        code: "win[ $text][ for $who]",
        says: "Win the game for $who",
        ...ending,
        start: { who: you === "self" ? you : (names.sides[0]?.[0] ?? you) },
      },
      { code: "lose[ $text][ for $who]", says: "Lose the game for $who", ...ending },
      { code: "tie[ $text]", says: "End the game in a tie", usual: { text: "" } },
      { code: "cancel", says: "Cancel what is being answered" },
      { code: "amount = $n", says: "Make the amount $n" },
      { code: "amount += $n", says: "Raise the amount by $n" },
      { code: "amount -= $n", says: "Lower the amount by $n" },
    ],
    "Choices, repeats and conditions": [
      { code: "if $if $do else $else", says: "If $if $do otherwise $else" },
      { code: "if $if $do", says: "If $if $do" },
      { code: "repeat $n $do", says: "Do this $n times $do", start: { n: "2" } },
      {
        code: "each card in $pile[ where $only] $do",
        says: "For each card in the $pile, where $only $do",
        usual: { only: "true" },
      },
      { code: "each $who $do", says: "Have $who do this $do", start: { who: "everyone" } },
      { code: "may $do else $else", says: "You may $do otherwise $else" },
      { code: "may $do", says: "You may $do" },
      { code: "choose $branches", says: "Choose one $branches" },
      { code: "pick $outcomes", says: "One of these, by chance $outcomes" },
      { code: "at $moment $do", says: "The next time that $moment $do" },
      {
        code: "aim $who",
        says: "Make $who the target",
        start: { who: you === "self" ? "chosen of enemies" : you },
      },
      { code: "let $word = $n", says: "Let $word stand for $n" },
      { code: "say $text", says: "Write $text in the log" },
    ],
    "Your own effects": names.effects
      .filter(({ takes }) => takes.length <= 2)
      .map(({ id, takes }) => {
        const blanks = ["$n", "$m"].slice(0, takes.length).join(", ");
        return { code: `${id}(${blanks})`, says: `${title(id)} ${blanks}` };
      }),
  };
  return Object.entries(groups).flatMap(([group, forms]) =>
    forms.flatMap((form) => (form ? [{ ...form, group }] : [])),
  );
}
