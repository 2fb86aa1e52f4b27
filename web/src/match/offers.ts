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
  /** Set where the options differ only in their targets. */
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

/** One way to play something, which still has to be aimed if it has several targets. */
function aimed(key: string, label: string, group: Group): Offer {
  const [action] = group;
  const legal = group.filter((entry) => entry.reason === undefined);
  const options = legal.map((entry) => ({
    key: entry.text,
    label: entry.label,
    action: entry,
    target: entry.target,
    options: [],
  }));
  return { key, label, action, options: legal.length > 1 ? options : [], reason: action.reason };
}

function labelOf({ verb, card, ability, label }: Action, { cards, abilities }: Description) {
  if (ability) return abilities[ability]?.name ?? label;
  return card ? `${title(verb)} ${cards[card]?.name ?? card}` : label;
}

/** In town every hero's actions are on show at once, each by itself. */
function townOffers({ actions, blocked }: View): Offer[] {
  return [...actions, ...blocked]
    .map((entry: Entry) => aimed(entry.text, entry.label, [entry]))
    .sort((a, b) => a.key.localeCompare(b.key));
}

/** An actor's legal and blocked actions, gathered by card or ability, then by mode, then by target. */
export function offersFor(actor: string, view: View, description: Description): Offer[] {
  if (view.expedition?.phase === "town") return townOffers(view);
  // Legal actions come first, so a group is blocked only if all of it is.
  const entries = [...view.actions, ...view.blocked].filter(
    (entry) => entry.actor === actor || entry.verb === "end",
  );
  const subject = ({ verb, card, ability, room }: Action) =>
    `${verb} ${card ?? ability ?? room ?? ""}`;

  return groups(entries, subject).map(([key, group]) => {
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
