import { html, nothing } from "lit";
import { submitted } from "../site/submitted";
import type { Playtest } from "./playtest";

/** A field for a note on this moment, over the game's notes so far. */
export function notes(playtest: Playtest) {
  const { match, kept, removedNote } = playtest;
  return html`<form class="note" @submit=${submitted(({ note = "" }) => note && playtest.addNote(note))}>
      <textarea name="note" rows="2" aria-label="Note" placeholder="A note on this moment"></textarea>
      <button class="button">Add note</button>
    </form>
    ${removedNote ? html`<button class="link" @click=${() => playtest.addNote(removedNote.text, removedNote.step)}>Put back the note that you removed</button>` : nothing}
    ${
      kept.notes.length === 0
        ? nothing
        : html`<ul class="notes">${kept.notes.map(
            (note) => html`<li>
              <button class="link" @click=${() => match.goTo(note.step)}>Round ${match.log[note.step]?.at(-1)?.round ?? match.view.round}, action ${note.step}</button>
              <span>${note.text}</span>
              <button class="remove" aria-label="Remove the note: ${note.text}" @click=${() => playtest.removeNote(note)}>×</button>
            </li>`,
          )}</ul>`
    }`;
}
