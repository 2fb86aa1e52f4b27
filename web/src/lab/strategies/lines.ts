// A strategy's lines: the start of an action, and perhaps a condition.
import type { Description } from "attrition-engine";

export interface Line {
  action: string;
  condition: string;
}

export function readLine(text: string): Line {
  const [, action = text, condition = ""] = /^(.*?)\s+if\s+(.*)$/s.exec(text) ?? [];
  return { action: action.trim(), condition };
}

export function lineText({ action, condition }: Line): string {
  return condition ? `${action} if ${condition}` : action;
}

type Named = [action: string, name: string];

/** In groups, the actions that these rules are likely to offer, by the names of their cards. */
export function actionsOf(
  { cards, abilities, mechanics, sides }: Description,
  hasDungeon: boolean,
): [string, Named[]][] {
  const tags = [...new Set(Object.values(cards).flatMap((card) => card.tags))];
  const withCards = (verb: string, word: string): Named[] => [
    [verb, `${word} any card`],
    ...tags.map((tag): Named => [`${verb} ${tag}`, `${word} any ${tag.replaceAll("_", " ")}`]),
    ...Object.entries(cards).flatMap(([id, { name, modes }]): Named[] => [
      [`${verb} ${id}`, `${word} ${name}`],
      ...Object.entries(verb === "play" ? modes : {}).map(
        ([mode, way]): Named => [`play ${id}:${mode}`, `Play ${name}: ${way.name}`],
      ),
    ]),
  ];
  const has = (id: string) => mechanics.some((mechanic) => mechanic.id === id);
  const when = (holds: boolean, ...actions: Named[]) => (holds ? actions : []);
  const groups: [string, Named[]][] = [
    ["Play", withCards("play", "Play")],
    ["Aim", sides.map(({ id, name }) => [`play on ${id}`, `Play any card on ${name}`])],
    ["Use", Object.entries(abilities).map(([id, { name }]) => [`use ${id}`, `Use ${name}`])],
    ["Choose or buy", withCards("choose", "Choose")],
    [
      "Equip",
      when(has("karta"), ...withCards("equip", "Equip"), ...withCards("sacrifice", "Sacrifice")),
    ],
    [
      "Other",
      [
        ["end", "End the turn"],
        ...when(
          has("rest"),
          ["rest", "Rest"],
          ["rest short", "Rest short"],
          ["rest long", "Rest long"],
          ["negate", "Negate a hit"],
        ),
        ...when(hasDungeon, ["retreat", "Retreat"], ["search", "Search a room"]),
        ["react", "React"],
        ["pass", "Pass"],
        ["yes", "Say yes"],
        ["no", "Say no"],
      ],
    ],
  ];
  return groups.filter(([, actions]) => actions.length > 0);
}
