import type { CardInfo, Description } from "attrition-engine";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { Observable } from "../../shared/observable";
import { emblem } from "./emblem";

const mostHostsNamed = 3;

const isCarried = (image: string) => /^data:image\//i.test(image);

/** Where an `image` would be fetched from, if it is a plain web address. */
function addressOf(image: string): URL | undefined {
  if (!image || isCarried(image)) return undefined;
  try {
    const address = new URL(image, document.baseURI);
    return /^https?:$/.test(address.protocol) ? address : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The cards' own pictures. A ruleset may be a stranger's, and a request would tell them who is
 * looking, so none is made until the visitor allows that very address.
 */
class Pictures extends Observable {
  readonly #allowed = new Set<string>();
  readonly #broken = new Set<string>();

  /** A card's picture if it may be shown, and otherwise its emblem. */
  art(id: string, { image, role }: CardInfo) {
    if (this.#broken.has(image) || !(isCarried(image) || this.#allowed.has(image))) {
      return guard([id, role], () => emblem(id, role));
    }
    const fail = () => {
      this.#broken.add(image);
      this.changed();
    };
    return html`<img class="emblem" alt="" referrerpolicy="no-referrer" src=${image} @error=${fail}>`;
  }

  /** Asks for the pictures that have not been allowed, or says that some did not come. */
  question({ cards }: Description) {
    const images = Object.values(cards).map(({ image }) => image);
    const waiting = images.filter((image) => !this.#allowed.has(image) && addressOf(image));
    if (waiting.length === 0) {
      return images.some((image) => this.#broken.has(image))
        ? html`<p class="pictures">Some of the cards' pictures could not be loaded.</p>`
        : nothing;
    }
    const hosts = [...new Set(waiting.map((image) => addressOf(image)?.host))];
    const others = hosts.splice(mostHostsNamed).length;
    const allow = () => {
      for (const image of waiting) this.#allowed.add(image);
      this.changed();
    };
    return html`<p class="pictures">The cards have pictures at ${hosts.join(", ")}${others > 0 ? ` and ${others} more` : ""}.
      <button class="button" @click=${allow}>Fetch the pictures</button></p>`;
  }
}

export const pictures = new Pictures();
