import { html } from "lit";

/** Filled shapes on a 24 by 24 grid. */
export const glyphs = {
  heart: "M12 21.5 3.6 13A5.6 5.6 0 0 1 12 5.6 5.6 5.6 0 0 1 20.4 13Z",
  shield: "M12 2 21 5v6c0 5.5-3.6 9.2-9 11.5C6.6 20.2 3 16.5 3 11V5Z",
  sword: "M12 0l2.6 4v11H18v2.4h-4.7V21l1 1-2.3 2-2.3-2 1-1v-3.6H6V15h3.4V4Z",
  drop: "M12 1.5c4 5.5 7.5 9 7.5 13.5a7.5 7.5 0 0 1-15 0C4.5 10.5 8 7 12 1.5Z",
  eye: "M0 12q12-15 24 0-12 15-24 0Zm7 0a5 5 0 0 0 10 0 5 5 0 0 0-10 0Zm2.5 0a2.5 2.5 0 0 0 5 0 2.5 2.5 0 0 0-5 0Z",
  spark: "M12 0q1.5 10.5 12 12-10.5 1.5-12 12Q10.5 13.5 0 12 10.5 10.5 12 0Z",
  bolt: "M14.5 1 4 14h6.5L9 23 20 9.5h-6.5Z",
  banner: "M4 1h2.4v2H21l-4 5.5 4 5.5H6.4v9H4Z",
  hourglass: "M5 2h14v4l-5 6 5 6v4H5v-4l5-6-5-6Zm2.5 2.5v.8L9 7h6l1.5-1.7v-.8Z",
  lines: "M3 4h18v3H3Zm0 6.5h18v3H3ZM3 17h12v3H3Z",
  query:
    "M5.5 8a6.5 6.5 0 1 1 9.5 5.8q-1.2.7-1.2 2.2h-3.6q0-3.6 3-5.3A3 3 0 1 0 9 8ZM10 18.5h4v4h-4Z",
  undo: "M9 3v4.5h5a7 7 0 0 1 0 14H8v-3h6a4 4 0 0 0 0-8H9V15L2 9Z",
  redo: "M15 3v4.5h-5a7 7 0 0 0 0 14h6v-3h-6a4 4 0 0 1 0-8h5V15l7-6Z",
};

/** An icon only ever repeats the words beside it, so it is not spoken. */
export function icon(name: keyof typeof glyphs) {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${glyphs[name]} /></svg>`;
}
