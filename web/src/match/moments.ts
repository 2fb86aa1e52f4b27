import type { Description, GameEvent, View } from "attrition-engine";

/** An event that deserves a headline. */
export interface Moment {
  event: GameEvent;
  title: string;
  look: "harm" | "help" | "plain";
}

/** An event, and when it is shown: in beats after its action, where a beat is the pace. */
export interface Cue {
  event: GameEvent;
  at: number;
  moment?: Moment;
}

const headlines = new Map<string, [Moment["title"], Moment["look"]]>([
  ["fatigue", ["Fatigue", "harm"]],
  ["burn", ["Card lost", "harm"]],
  ["lost", ["Card lost", "harm"]],
  ["skip", ["Turn missed", "harm"]],
  ["rest", ["Rest", "plain"]],
  ["cancel", ["Cancelled", "plain"]],
  ["bonus_turn", ["Bonus turn", "help"]],
  ["victory", ["Fight won", "help"]],
]);

/** The events that put a card forward for all to read. */
export const playsOfCards = ["play", "equip", "sacrifice", "react", "resolve", "turn_up"];

const beatsByType = new Map(
  Object.entries({ use: 0.3, damage: 0.5, absorb: 0.3, shield: 0.3, heal: 0.3, change: 0.15 }),
);
const travels = ["draw", "move", "create", "reshuffle", "flip", "summon", "out", "dismiss"];
const beatsToRead = 1.3;
const beatsToTravel = 0.3;
/** A longer run of events is played faster. */
const mostBeats = 5;

/** The names of the rules that wait at a threshold of a track on show, such as "Resolve test". */
function thresholdRules(view: View, { tracks }: Description): Set<string> {
  const owners = [view, ...Object.values(view.sides), ...Object.values(view.actors)];
  return new Set(
    owners
      .flatMap(({ ranges }) => Object.entries(ranges))
      .filter(([id]) => tracks[id]?.show !== "never")
      .flatMap(([, { marks }]) => marks.map(({ name }) => name)),
  );
}

export function momentsOf(
  events: readonly GameEvent[],
  view: View,
  description: Description,
): Moment[] {
  const thresholds = thresholdRules(view, description);
  return events.flatMap((event, index): Moment[] => {
    const headline = headlines.get(event.to === "lost" ? "lost" : (event.happening ?? event.type));
    if (headline) return [{ event, title: headline[0], look: headline[1] }];
    const rule = event.origin?.kind === "rule" ? event.origin.name : "";
    const begins = rule && rule !== events[index - 1]?.origin?.name;
    return begins && thresholds.has(rule) ? [{ event, title: rule, look: "plain" }] : [];
  });
}

/** Spreads events over time, so that a watcher can follow them. Nobody has to read their own card. */
export function cuesOf(
  events: readonly GameEvent[],
  view: View,
  description: Description,
  viewer: string | null | undefined,
): { cues: Cue[]; beats: number } {
  const moments = new Map(momentsOf(events, view, description).map((each) => [each.event, each]));
  let beats = 0;
  const cues = events.map((event) => {
    const cue = { event, at: beats, moment: moments.get(event) };
    const isPlay = playsOfCards.includes(event.type);
    const isOwn = event.type !== "resolve" && view.actors[event.actor ?? ""]?.side === viewer;
    if (cue.moment || (isPlay && !isOwn)) beats += beatsToRead;
    else if (isPlay || travels.includes(event.type)) beats += beatsToTravel;
    else beats += beatsByType.get(event.type) ?? 0;
    return cue;
  });
  const scale = Math.min(1, mostBeats / beats);
  return { cues: cues.map((cue) => ({ ...cue, at: cue.at * scale })), beats: beats * scale };
}
