const legal = "[data-offer][aria-disabled=false]";

/** What the keyboard comes to first, best first. */
const choices = [".aim", `.options ${legal}`, `.hand ${legal}`, `.unit ${legal}`];
const answers = [
  ...choices,
  `.shared ${legal}`,
  `.ways ${legal}`,
  `.town ${legal}`,
  ".buttons button:not([aria-disabled=true], .holders *)",
];

function focusFirst(root: ParentNode, selectors: string[]): void {
  const found = selectors.map((selector) => root.querySelector<HTMLElement>(selector));
  found.find(Boolean)?.focus({ preventScroll: true });
}

/** The prompt and a dialog are places where a key does nothing. */
export function park(root: ParentNode): void {
  focusFirst(root, [".sheet", ".prompt"]);
}

/** Leads on to the next card or answer, but never to anything that would end the turn. */
export function lead(root: ParentNode, isQuestion: boolean): void {
  focusFirst(root, [
    ".sheet",
    ".confirming .cancel",
    ...(isQuestion ? answers : choices),
    ".prompt",
  ]);
}

/** From the prompt, Tab goes to the first thing that can be done. Left and Right go round them all. */
export function moveFocus(root: ParentNode, event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const isParked = from.matches(".prompt");
  const tabs = isParked && event.key === "Tab" && !event.shiftKey;
  const way = event.key === "ArrowLeft" ? -1 : event.key === "ArrowRight" || tabs ? 1 : 0;
  if (way === 0 || !(isParked || from.matches("[data-offer], .buttons button"))) return;

  const isAiming = root.querySelector(".aim") !== null;
  const selectors = isAiming ? [".aim", ".cancel"] : answers;
  const stops = [
    ...new Set(selectors.flatMap((each) => [...root.querySelectorAll<HTMLElement>(each)])),
  ];
  if (stops.length === 0) return;
  event.preventDefault();
  const now = stops.indexOf(from);
  stops.at(now < 0 ? Math.min(way, 0) : (now + way) % stops.length)?.focus();
}
