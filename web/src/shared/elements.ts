import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Observable } from "./observable";

/** Like Lit's `customElement`, but harmless on a page that loads the script twice. */
export const element = (tag: string) => (type: CustomElementConstructor) => {
  if (!customElements.get(tag)) customElements.define(tag, type);
};

/** Redraws an element when its subject changes, for as long as the element is on the page. */
export class Watching implements ReactiveController {
  #watched: Observable | undefined;
  #stop: (() => void) | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & Node,
    private readonly subject: () => Observable | undefined,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    if (this.host.isConnected) this.#follow(this.subject());
  }

  hostDisconnected(): void {
    this.#follow(undefined);
  }

  #follow(subject: Observable | undefined): void {
    if (subject === this.#watched) return;
    this.#stop?.();
    this.#watched = subject;
    this.#stop = subject?.watch(() => this.host.requestUpdate());
  }
}

/** The value of the field that an event came from. */
export function entered(event: Event): string {
  return (event.target as HTMLInputElement | HTMLSelectElement).value;
}
