// The table's card face at a fixed size, for paper and for pictures.
import type { Description } from "attrition-engine";
import { html, render } from "lit";
import { cardFace } from "../table/parts/card";

export interface Printed {
  description: Description;
  smallPrint: Record<string, string>;
}

/** By card, the size of text in points that does not fit at the usual size. */
export type TextSizes = ReadonlyMap<string, number>;

const usualPoints = 10;
const leastPoints = 2;
export const legiblePoints = 6;

export function printedFace(printed: Printed, id: string | null, sizes: TextSizes) {
  const points = sizes.get(id ?? "") ?? usualPoints;
  return html`<div class="face" .style=${`--points:${points}`}>${cardFace(printed, { id })}</div>`;
}

/** Lays the cards out in `stage`, and shrinks the text of each until all of it shows. */
export function fittedSizes(printed: Printed, ids: string[], stage: HTMLElement): TextSizes {
  const sizes = new Map<string, number>();
  render(
    ids.map((id) => printedFace(printed, id, sizes)),
    stage,
  );
  const overflows = ({ face }: { face: HTMLElement }) =>
    [...face.querySelectorAll(".card, .text")].some(
      (part) => part.scrollHeight > part.clientHeight + 1,
    );
  const faces = stage.querySelectorAll<HTMLElement>(".face");
  let tight = ids.map((id, index) => ({ id, face: faces[index] as HTMLElement }));
  // All are measured and then all are changed, so that each round lays the page out once.
  for (let points = usualPoints - 0.5; points >= leastPoints && tight.length > 0; points -= 0.5) {
    tight = tight.filter(overflows);
    for (const { id, face } of tight) {
      sizes.set(id, points);
      face.style.setProperty("--points", String(points));
    }
  }
  render([], stage);
  return sizes;
}
