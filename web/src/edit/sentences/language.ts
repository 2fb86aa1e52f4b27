// The blanks of sentences, and what can go in them: numbers, conditions, actors and events.
import type { Blank, Choice, Form, Grammar } from "./grammar";
import type { Names } from "./names";
import { stepForms } from "./steps";

/** What the code in one field can speak of. */
export interface Setting {
  /** It runs for some actor. A rule of the whole game does not. */
  hasSelf: boolean;
  hasTarget: boolean;
  /** The names of a phrase's gaps, or of a named effect's numbers. */
  gaps?: readonly string[];
}

export const gameEvents: readonly Choice[] = [
  ["round_end", "a round ends"],
  ["round_start", "a round starts"],
  ["game_start", "the game starts"],
  ["beat", "time passes"],
  ["embark", "the party sets out"],
  ["enter", "the party enters a room"],
  ["fight", "a fight starts"],
  ["victory", "a fight is won"],
  ["retreat", "the party retreats"],
  ["town", "the party comes home"],
  ["week", "a week passes"],
];

export const actorEvents: readonly Choice[] = [
  ["turn_start", "your turn starts"],
  ["turn_end", "your turn ends"],
  ["phase", "a phase starts"],
  ["play", "you have played a card"],
  ["playing", "you are playing a card"],
  ["draw", "you draw a card"],
  ["discarded", "you discard a card"],
  ["lost", "you lose a card"],
  ["damaged", "you are damaged"],
  ["healed", "you are healed"],
  ["summoned", "you are summoned"],
  ["out", "you go out"],
  ["rest", "you rest"],
  ["shuffled", "you shuffle"],
  ["reshuffle", "you reshuffle"],
  ["empty_draw", "you draw from an empty deck"],
  ["dealing", "you are about to deal damage"],
  ["taking", "you are about to take damage"],
  ["healing", "you are about to be healed"],
  ["paying", "you are about to pay"],
];

const comparisons: Choice[] = [
  [">=", "is at least"],
  ["<=", "is at most"],
  [">", "is above"],
  ["<", "is below"],
  ["==", "is"],
  ["!=", "is not"],
];

const whole = (choices: readonly Choice[]): Form[] =>
  choices.map(([code, says]) => ({ code, says }));
const only = <Item>(wanted: unknown, ...items: Item[]) => (wanted ? items : []);

function whoForms(names: Names, { hasSelf, gaps = [] }: Setting): Form[] {
  const units: Choice[] = [
    ["enemies where is(unit)", "each enemy unit"],
    ["party where is(unit)", "each of your units"],
    ["enemies where not is(unit)", "each opponent"],
    ["owner", "its owner"],
    ["unit", "this new unit"],
  ];
  const relatives: Choice[] = [
    ["self", "yourself"],
    ["target", "the target"],
    ["enemies", "each enemy"],
    ["allies", "each ally"],
    ["party", "you and each ally"],
    ["random_enemy", "a random enemy"],
    ["random_ally", "a random ally"],
    ["chosen of enemies", "an enemy of your choice"],
    ["source", "whoever began this"],
    ["subject", "the one it happened to"],
    ...only(names.hasUnits, ...units),
  ];
  return [
    ...whole([
      ...only(gaps.includes("who"), ["who", "whoever the card names"] as const),
      ...only(hasSelf, ...relatives),
      ["everyone", "everyone"],
      ...only<Choice>(
        names.hasUnits,
        ["everyone where not is(unit)", "each player"],
        ["everyone where is(unit)", "each unit"],
      ),
      ...names.groups,
    ]),
    ...only(hasSelf, {
      code: "chosen of $who",
      says: "one that you choose of $who",
      start: { who: "everyone" },
    }),
    { code: "random of $who", says: "a random one of $who", start: { who: "everyone" } },
    {
      code: "lowest $n of $who",
      says: "the one lowest in $n of $who",
      start: { n: "hp", who: "everyone" },
    },
    {
      code: "highest $n of $who",
      says: "the one highest in $n of $who",
      start: { n: "hp", who: "everyone" },
    },
    ...only(names.hasUnits, { code: "owner of $who", says: "the owner of $who" }),
    {
      code: "$who where $if",
      says: "$who where $if",
      start: { who: "everyone", if: "hp < max_hp" },
    },
  ];
}

function amountForms(names: Names, { gaps = [] }: Setting, you: string): Form[] {
  const yours = { usual: { who: "self" }, start: { who: you } };
  return [
    ...whole(gaps.filter((gap) => gap !== "who").map((gap) => [gap, `the number {${gap}}`])),
    ...whole([
      ...names.gameTracks,
      ...names.params,
      ["round", "the round"],
      ["amount", "that amount"],
    ]),
    ...whole(
      ["d4", "d6", "2d6", "d8", "d10", "d12", "d20"].map((dice) => [dice, `a roll of ${dice}`]),
    ),
    { code: "$n $plus $m", says: "$n $plus $m" },
    { code: "$n $times $m", says: "$n $times $m", start: { m: "2" } },
    { code: "$copy.$number", says: "the $number of $copy" },
    { code: "[$who.]$readable", says: "the $readable of $who", ...yours },
    { code: "top of $pile.$number", says: "the $number of the top card of your $pile" },
    { code: "$heap.$number", says: "the total $number in your $heap" },
    {
      code: "count($heap where $only)",
      says: "how many cards in your $heap where $only",
      start: { only: "card.cost > 0" },
    },
    { code: "count($who)", says: "how many there are of $who", start: { who: "everyone" } },
    ...only(names.keywords.length, {
      code: "[$who.]has($keyword)",
      says: "the number of $keyword on $who",
      ...yours,
    }),
    { code: "min($n, $m)", says: "the lower of $n and $m" },
    { code: "max($n, $m)", says: "the higher of $n and $m" },
    {
      code: "hits($n, $m)",
      says: "how many of $n dice show $m or more",
      start: { n: "3", m: "5" },
    },
  ];
}

function conditionForms(names: Names, you: string, test: string): Form[] {
  const yours = { usual: { who: "self" }, start: { who: you } };
  return [
    ...whole([
      ["true", "always"],
      ["false", "never"],
    ]),
    { code: "$if or $also", says: "$if or $also" },
    { code: "$if and $also", says: "$if and $also" },
    { code: "not $if", says: "it is not so that $if" },
    { code: "$n $is $m", says: "$n $is $m", start: { n: test.split(" ")[0] ?? "round", m: "3" } },
    { code: "chance($n)", says: "a chance of $n in 100 comes up", start: { n: "50" } },
    ...only(names.keywords.length, {
      code: "[$who.]has($keyword)",
      says: "$who has $keyword",
      ...yours,
    }),
    { code: "[$who.]is($group)", says: "$who is $group", ...yours },
    ...only(names.cards.length, { code: "card_is($sort)", says: "the card is $sort" }),
    ...only(names.keywords.length, { code: "card.has($keyword)", says: "the card has $keyword" }),
    ...only(names.phases.length, { code: "phase_is($phase)", says: "the phase is $phase" }),
    { code: "kind_is($word)", says: "its kind is $word", start: { word: "damage" } },
    { code: "mode_is($word)", says: "the card's mode is $word" },
    { code: "room_is($word)", says: "the room is $word" },
  ];
}

export function grammarFor(names: Names, setting: Setting): Grammar {
  const you = setting.hasSelf
    ? "self"
    : names.hasUnits
      ? "everyone where not is(unit)"
      : "everyone";
  const named = setting.gaps?.includes("who") ? "who" : undefined;
  const victim = named ?? (setting.hasTarget ? "target" : setting.hasSelf ? "enemies" : you);
  const test = setting.hasSelf ? "hp <= 5" : "round >= 3";
  const pick = (
    label: string,
    choices: readonly Choice[],
    start = choices[0]?.[0] ?? "",
  ): Blank => ({ kind: "name", label, start, choices });
  const amount: Blank = {
    kind: "amount",
    label: "How many",
    start: setting.gaps?.find((gap) => gap !== "who") ?? "1",
  };
  const condition: Blank = { kind: "condition", label: "Condition", start: test };
  const who: Blank = { kind: "who", label: "Who", start: you };
  const steps: Blank = { kind: "steps", label: "Steps", start: "" };
  const counters: Choice[] = [
    ["turns", "turns taken"],
    ["plays", "cards played this turn"],
    ["bonus_turns", "bonus turns"],
    ["rests", "rests"],
    ["reshuffles", "reshuffles"],
    ["owned", "number of cards owned"],
  ];
  const tops = names.piles.map(([id, name]): Choice => [`top of ${id}`, `top of the ${name}`]);
  return {
    blanks: {
      n: amount,
      m: { ...amount, start: "1" },
      if: condition,
      also: condition,
      only: { ...condition, start: "true" },
      who,
      other: who,
      do: steps,
      else: steps,
      branches: { kind: "branches", label: "Choices", start: "first: {}; second: {}" },
      outcomes: { kind: "outcomes", label: "Outcomes", start: "1: {}; 1: {}" },
      word: { kind: "word", label: "A word of your own", start: "x" },
      text: { kind: "text", label: "Words", start: "" },
      value: pick("What", names.values),
      readable: pick(
        "What",
        [
          ...names.values,
          ...names.piles.map(([id, name]): Choice => [id, `size of the ${name}`]),
          ...counters,
        ],
        "hp",
      ),
      track: pick("Track", names.gameTracks),
      watched: pick("Track", [...names.tracks, ["hp", "hp"]]),
      pile: pick("From", names.piles),
      to: pick("To", [...names.piles, ...tops], "discard"),
      heap: pick("Pile", [...names.piles, ["owned", "cards, wherever they are"]]),
      how: pick("Picked how", [
        ["chosen", "chosen"],
        ["random", "random"],
      ]),
      copy: pick("Which card", [
        ["card", "that card"],
        ["this", "this card"],
      ]),
      number: pick("Which number", [["cost", "cost"], ...names.cardValues, ["charges", "charges"]]),
      card: pick("Card", names.cards),
      sort: pick("Card or tag", [...names.cardTags, ...names.cards]),
      actor: pick("Actor", names.actors),
      group: pick("Side, actor or tag", [
        ...only<Choice>(names.hasUnits, ["unit", "a unit"]),
        ...names.groups,
      ]),
      keyword: pick("Keyword", names.keywords),
      phase: pick("Phase", names.phases),
      until: pick("For how long", [
        ["", "for good"],
        ["turn_end", "for this turn"],
        ["round_end", "for this round"],
        ["turn_start", "until their next turn"],
      ]),
      moment: pick("Event", [
        ...only(setting.hasSelf, ...actorEvents),
        ...gameEvents.filter(([id]) => id !== "game_start"),
      ]),
      is: pick("Comparison", comparisons),
      plus: pick("Sign", [
        ["+", "plus"],
        ["-", "minus"],
      ]),
      times: pick("Sign", [
        ["*", "times"],
        ["/", "divided by"],
        ["%", "left over after dividing by"],
      ]),
    },
    forms: {
      step: stepForms(names, named ?? you, victim),
      branch: [
        {
          code: "$word[ if $only]: $do",
          says: "The choice $word, offered $only $do",
          usual: { only: "true" },
        },
      ],
      outcome: [{ code: "$n: $do", says: "With the weight $n $do" }],
      amount: amountForms(names, setting, you),
      condition: conditionForms(names, you, test),
      who: whoForms(names, setting),
      event: [
        ...whole(gameEvents.slice(0, 3)),
        { code: "$watched >= $n", says: "$watched rises to $n", start: { n: "5" } },
        { code: "$watched <= $n", says: "$watched falls to $n", start: { n: "0" } },
        ...whole([...actorEvents, ...gameEvents.slice(3)]),
      ],
    },
  };
}
