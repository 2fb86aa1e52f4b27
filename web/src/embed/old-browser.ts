// In a browser that cannot show a figure, these take the elements' names first, and say so.
import { browserProblem } from "../shared/browser";
import { element } from "../shared/elements";

const message = browserProblem();

for (const tag of message ? ["attrition-game", "attrition-chart"] : []) {
  element(tag)(
    class extends HTMLElement {
      connectedCallback(): void {
        if (this.shadowRoot) return;
        const paragraph = document.createElement("p");
        paragraph.setAttribute("role", "alert");
        paragraph.setAttribute("part", "message");
        paragraph.textContent = `This figure cannot be shown. ${message}`;
        this.attachShadow({ mode: "open" }).append(paragraph);
        const detail = { message };
        this.dispatchEvent(
          new CustomEvent("attrition-error", { detail, bubbles: true, composed: true }),
        );
      }
    },
  );
}
