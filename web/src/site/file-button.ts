import { html } from "lit";

/** A button that asks for files. */
export function fileButton(label: string, accept: string, take: (files: File[]) => unknown) {
  const ask = () => {
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      multiple: true,
      accept,
    });
    input.onchange = () => take([...(input.files ?? [])]);
    input.click();
  };
  return html`<button class="button" @click=${ask}>${label}</button>`;
}
