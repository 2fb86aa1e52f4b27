// What a closer look at an actor, or at the game itself, explains.
import type { Actor } from "attrition-engine";
import type { Fact, Scene, Spread } from "../scene";

export function actorCloseUp({ description, offers }: Scene, id: string, actor: Actor): Spread {
  const { name, kind, unit, keywords = [], temporary = [], abilities, silenced } = actor;
  const tracks = Object.entries(actor.tracks).flatMap(([track, value]) => {
    const info = description.tracks[track];
    const isOnShow = info && info.show !== "never" && (value !== 0 || info.show === "meter");
    return isOnShow ? [{ name: `${info.name} ${value}`, text: info.help }] : [];
  });
  const [hand, deck, discard] = [actor.hand.length, actor.deck.length, actor.discard.length];
  const usable = abilities.flatMap((ability) => description.abilities[ability.id] ?? []);
  const reason = unit && offers.find(({ action }) => action.actor === id)?.reason;
  return {
    title: name,
    note: [
      description.uses_hp ? `${actor.hp} of ${actor.max_hp} hp.` : "",
      unit || actor.strength > 0 ? `Strength ${actor.strength}.` : "",
      hand + deck + discard > 0 ? `${hand} in hand, ${deck} in deck, ${discard} in discard.` : "",
    ].join(" "),
    cards: unit ? [kind] : [],
    facts: [
      ...(unit?.waiting ? [{ name: "Waiting", text: "It first acts in the next round." }] : []),
      ...(silenced ? [{ name: "Silenced", text: "Its own rules and keywords are off." }] : []),
      ...keywords,
      ...(silenced || unit ? [] : (description.actors[kind]?.rules ?? [])),
      ...temporary.map(({ text }) => ({ name: "", text })),
      ...tracks,
      ...usable,
      ...(reason ? [{ name: "Not now", text: reason }] : []),
      ...actor.forecasts.flatMap(({ kind, label, value }) =>
        kind === "next_card" ? [] : { name: "", text: `${label}: ${value}.` },
      ),
    ],
  };
}

const controls: Fact[] = [
  {
    name: "To play",
    text: "Click a card or a unit, then its target, or drag it there. On a touch screen, a first tap shows what a card would do.",
  },
  { name: "To look closer", text: "Right-click anything, hold a finger on it, or press I." },
  {
    name: "Keys",
    text: "Left and Right choose, and Enter plays. Escape cancels, or skips a bot's turn.",
  },
];

/** A variant comes first, since the game's own words may no longer hold under it. */
export function gameCloseUp({ match: { variants }, description }: Scene): Spread {
  return {
    title: description.name,
    cards: [],
    facts: [
      ...variants.map(({ name, description: text }) => ({ name, text })),
      { name: variants.length > 0 ? "Without the variant" : "", text: description.description },
      ...controls,
      ...description.rules.filter(({ text, mechanic }) => text && !mechanic),
    ],
  };
}
