import type { Action, Description, View } from "attrition-engine";
import { title } from "../shared/words";

/** One thing to click. It takes an action, opens further options, or says why it cannot. */
export interface Offer {
  key: string;
  label: string;
  /** The action, or the first of those that the options lead to. */
  action: Action;
  options: Offer[];
  reason?: string;
  /** The actor that it picks, where there is nothing else left to pick. */
  target?: string;
}

type Entry = Action & { reason?: string };
type Group = [Entry, ...Entry[]];

function groups(entries: Entry[], keyOf: (entry: Entry) => string): [string, Group][] {
  const found = new Map<string, Group>();
  for (const entry of entries) {
    const group = found.get(keyOf(entry));
    if (group) group.push(entry);
    else found.set(keyOf(entry), [entry]);
  }
  return [...found];
}

function single(action: Action): Offer {
  return { key: action.text, label: action.label, action, target: action.target, options: [] };
}

/** Ending a turn or a phase, which is done for all who share it. */
export function isForWholeTurn({ verb }: Action): boolean {
  return verb === "end" || verb === "next";
}

/** One way to play something, which still has to be aimed if it has several targets. */
function aimed(key: string, label: string, group: Group): Offer {
  const [action] = group;
  const legal = group.filter((entry) => entry.reason === undefined);
  const options = legal.map(single);
  return { key, label, action, options: legal.length > 1 ? options : [], reason: action.reason };
}

function labelOf({ verb, card, ability, label }: Action, { cards, abilities }: Description) {
  if (ability) return abilities[ability]?.name ?? label;
  return card && verb !== "react" ? `${title(verb)} ${cards[card]?.name ?? card}` : label;
}

/** In town every hero's actions are on show at once, each by itself. */
function townOffers({ actions, blocked }: View): Offer[] {
  return [...actions, ...blocked]
    .map((entry: Entry) => aimed(entry.text, entry.label, [entry]))
    .sort((a, b) => a.key.localeCompare(b.key));
}

/** What an action does but for its mode and its target: `play wolf#2`, or `use bite as wolf`. */
function subjectOf({ verb, text, card, ability, room, branch, actor }: Action, view: View): string {
  if (ability && view.actors[actor]?.unit) return `${verb} ${ability} as ${actor}`;
  const copy = card && text.split(/[ :]/)[1];
  return `${verb} ${copy ?? ability ?? room ?? branch ?? ""}`;
}

/**
 * The legal and blocked actions of an actor and of the units that share its turn, gathered by card
 * or ability, then by mode, then by target.
 */
export function offersFor(actor: string, view: View, description: Description): Offer[] {
  if (view.expedition?.phase === "town") return townOffers(view);
  if (view.pending?.kind === "actor") return view.actions.map(single);
  // Legal actions come first, so a group is blocked only if all of it is.
  const entries = [...view.actions, ...view.blocked].filter(
    (entry) => entry.actor === actor || view.actors[entry.actor]?.unit || isForWholeTurn(entry),
  );

  return groups(entries, (entry) => subjectOf(entry, view)).map(([key, group]) => {
    const [action] = group;
    const label = labelOf(action, description);
    const modes = groups(group, ({ mode }) => mode ?? "");
    if (modes.length === 1 || action.reason !== undefined) return aimed(key, label, group);

    const card = description.cards[action.card ?? ""];
    const options = modes.map(([mode, ways]) =>
      aimed(`${key}:${mode}`, card?.modes[mode]?.name ?? card?.name ?? label, ways),
    );
    return { key, label, action, options };
  });
}
