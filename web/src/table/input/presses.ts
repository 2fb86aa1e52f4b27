import { type Marked, marked } from "../scene";

const longPress = 450;
/** Pixels that a pointer may slip without dragging. */
const slip = 10;

export interface PressHandlers {
  /** Changes whenever the game moves. */
  position(): unknown;
  enlarge(element: Marked): void;
  /** Returns what follows the pointer, if the element can be dragged. */
  drag(element: Marked): Drag | undefined;
}

export interface Drag {
  move(x: number, y: number): void;
  /** Without a place if the browser took the pointer away. */
  end(place?: { x: number; y: number }): void;
}

/** Tells clicks from drags and long presses, and drops a click that was meant for an earlier position. */
export class Presses {
  byTouch = false;

  #press: Pick<PointerEvent, "x" | "y" | "target"> | undefined;
  #drag: Drag | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The position at the last press, and at the first click of a double one. */
  #pressedAt: unknown;
  #firstClickedAt: unknown;
  /** The press has been used up, and its click means nothing. */
  #spent = false;

  constructor(private readonly handlers: PressHandlers) {}

  listenTo(felt: HTMLElement): void {
    felt.addEventListener("pointerdown", (event) => this.#down(event));
    felt.addEventListener("pointermove", (event) => this.#move(felt, event));
    felt.addEventListener("pointerup", ({ x, y }) => this.#end({ x, y }));
    felt.addEventListener("pointercancel", () => this.#end());
    felt.addEventListener("click", (event) => this.#click(event), true);
    felt.addEventListener("contextmenu", (event) => {
      if (this.#spent || this.#enlarge(event.target)) event.preventDefault();
    });
  }

  #down(event: PointerEvent): void {
    this.#end();
    this.byTouch = event.pointerType === "touch";
    this.#pressedAt = this.handlers.position();
    this.#spent = false;
    if (event.button !== 0) return;
    const { x, y, target } = event;
    this.#press = { x, y, target };
    if (this.byTouch) this.#timer = setTimeout(() => this.#enlarge(target), longPress);
  }

  #move(felt: HTMLElement, { x, y, pointerId, buttons }: PointerEvent): void {
    if (buttons === 0) this.#end();
    const press = this.#press;
    if (press && Math.hypot(x - press.x, y - press.y) > slip) {
      this.#end();
      const source = marked(press.target, ":is(.held, .face)[aria-disabled=false]");
      this.#drag = source?.isConnected ? this.handlers.drag(source) : undefined;
      this.#spent = this.#drag !== undefined;
      if (this.#spent) felt.setPointerCapture(pointerId);
    }
    this.#drag?.move(x, y);
  }

  #end(place?: { x: number; y: number }): void {
    clearTimeout(this.#timer);
    this.#drag?.end(this.#pressedAt === this.handlers.position() ? place : undefined);
    this.#press = this.#drag = undefined;
  }

  #enlarge(target: EventTarget | null): boolean {
    const element = marked(target, "[data-spread]");
    if (!element) return false;
    this.#end();
    this.#spent = true;
    this.handlers.enlarge(element);
    return true;
  }

  #click(event: MouseEvent): void {
    if (event.detail === 0) return; // From a key.
    // Two taps play a card, so a third begins afresh.
    if (event.detail === 1 || (this.byTouch && event.detail > 2))
      this.#firstClickedAt = this.#pressedAt;
    const isStale = this.#firstClickedAt !== this.handlers.position();
    if (this.#spent || (isStale && !marked(event.target, ".tools"))) event.stopPropagation();
  }
}
