import type { Action, Description, View } from "attrition-engine";
import { title } from "../shared/words";
import type { Match } from "./match";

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
  /** It plays all of the actor's money. */
  all?: true;
  /** The card that it goes on to choose, if it buys one. */
  answer?: Action;
  /** What to ask while its options are on show, if they only confirm it. */
  question?: string;
}

/** After the abilities, by verb. */
const buttonOrder = ["negate hand", "negate discard", "rest short", "rest long", "next"];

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

/** One way to play something. It has to be aimed if it has several targets, or `always`. */
function aimed(key: string, label: string, group: Group, always = false): Offer {
  const [action] = group;
  const legal = group.filter((entry) => entry.reason === undefined);
  const isAimed = legal.length > 1 || (always && action.target !== undefined);
  return { key, label, action, options: isAimed ? legal.map(single) : [], reason: action.reason };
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

  const offers = groups(entries, (entry) => subjectOf(entry, view)).map(([key, group]): Offer => {
    const [action] = group;
    const label = labelOf(action, description);
    const modes = groups(group, ({ mode }) => mode ?? "");
    if (modes.length === 1 || action.reason !== undefined)
      return aimed(key, label, group, isOnUnit(action, view));

    const card = description.cards[action.card ?? ""];
    const options = modes.map(([mode, ways]) =>
      aimed(`${key}:${mode}`, card?.modes[mode]?.name ?? card?.name ?? label, ways),
    );
    return { key, label, action, options };
  });
  // What is legal comes and goes, but a button must stay where it was.
  const abilities = Object.keys(description.abilities);
  const place = ({ action: { ability, verb } }: Offer) =>
    ability ? abilities.indexOf(ability) : abilities.length + buttonOrder.indexOf(verb);
  offers.sort((a, b) => place(a) - place(b));
  return [
    ...unitMenus(offers, view),
    ...moneyOffer(actor, view, description),
    ...offers,
    ...offers.flatMap((offer) => purchases(offer, description)),
  ];
}

/** An ability that buys a card is also taken by picking the card. */
function purchases({ action, label }: Offer, { cards }: Description): Offer[] {
  return (action.answers ?? []).map((answer) => ({
    key: `${action.text}, ${answer.text}`,
    label: `${label}: ${cards[answer.card ?? ""]?.name}`,
    action,
    answer,
    options: [],
  }));
}

/** It is an ability of a unit, and is taken by picking the unit. */
export function isOnUnit({ ability, actor }: Action, view: View): boolean {
  return ability !== undefined && view.actors[actor]?.unit !== undefined;
}

/** A unit that can do several things first asks which. */
function unitMenus(offers: Offer[], view: View): Offer[] {
  const able = offers.filter(({ action, reason }) => !reason && isOnUnit(action, view));
  return able.flatMap(({ action }, index) => {
    const options = able.filter((offer) => offer.action.actor === action.actor);
    const label = view.actors[action.actor]?.name ?? "";
    const isFirst = options.length > 1 && options[0] === able[index];
    return isFirst ? { key: `as ${action.actor}`, label, action, options } : [];
  });
}

function moneyPlays(actor: string, view: View, { cards }: Description): Action[] {
  return view.actions.filter(
    (action) =>
      action.actor === actor &&
      action.verb === "play" &&
      !action.mode &&
      cards[action.card ?? ""]?.money,
  );
}

function moneyOffer(actor: string, view: View, description: Description): Offer[] {
  const plays = moneyPlays(actor, view, description);
  const [action] = plays;
  const held = view.actors[actor]?.hand.filter((id) => plays.some(({ card }) => card === id)) ?? [];
  if (!action || held.length < 2) return [];
  return [{ key: "play all", label: `Play all ${held.length}`, action, options: [], all: true }];
}

export function takeOffer(match: Match, { action, all, answer }: Offer): void {
  if (all) {
    const most = match.view.actors[action.actor]?.hand.length ?? 0;
    match.actWhile((view) => moneyPlays(action.actor, view, match.description)[0], most);
  } else if (answer) {
    const next = ({ pending, actions }: View) =>
      actions.find(({ text }) => text === (pending ? answer : action).text);
    match.actWhile(next, 2);
  } else {
    match.act(action.text);
  }
}

/** The question to ask before an offer is taken, if it would throw away a turn or a week. */
export function confirmation(offer: Offer, { view, isSuddenTurn }: Match): Offer | undefined {
  const { action } = offer;
  const isInTown = view.expedition?.phase === "town";
  const canPlay = view.actions.some(({ card, ability }) => card ?? ability);
  if (action.verb !== "end" || !(isInTown || (isSuddenTurn && canPlay))) return undefined;
  const question = isInTown
    ? "Spend the week without an expedition?"
    : `This is a ${view.turn?.bonus ? "bonus" : "new"} turn. End it without playing?`;
  return {
    ...offer,
    question,
    options: [{ ...offer, key: action.text, label: isInTown ? "Stay home" : "End it" }],
  };
}

/** Whose hand to lay out: the viewer's actor who is asked, or else the one they last held. A unit's is its owner's. */
export function holderOf({ view, viewer, awaitsViewer }: Match, last: string | undefined) {
  const ownerOf = (id: string) => view.actors[id]?.unit?.owner ?? id;
  const mine = (id: string | undefined) => {
    const actor = view.actors[id ?? ""];
    return actor !== undefined && (viewer === undefined || actor.side === viewer);
  };
  const asked = view.to_act === null ? undefined : ownerOf(view.to_act);
  if (awaitsViewer) {
    const able = view.actions
      .filter((action) => !isForWholeTurn(action))
      .map(({ actor }) => ownerOf(actor));
    return able.find((id) => id === last) ?? able[0] ?? asked;
  }
  return [asked, last, ...Object.keys(view.actors)].find(mine);
}
