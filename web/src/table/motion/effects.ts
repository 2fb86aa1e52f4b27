import { render } from "lit";

export interface Point {
  x: number;
  y: number;
}

/** A keyframe that puts an effect's centre at a point. */
export function frame({ x, y }: Point, scale = 1, opacity = 1, offset?: number): Keyframe {
  return { translate: `${x}px ${y}px`, scale, opacity, offset, easing: "ease-in-out" };
}

/** The layer over the table where things fly. It takes no input, and Lit draws nothing in it. */
export class Effects {
  constructor(readonly layer: HTMLElement) {}

  /** A point of the window, in the layer. */
  at(x: number, y: number): Point {
    const origin = this.layer.getBoundingClientRect();
    return { x: x - origin.x, y: y - origin.y };
  }

  centreOf(element: Element): Point {
    const { x, y, width, height } = element.getBoundingClientRect();
    return this.at(x + width / 2, y + height / 2);
  }

  add(look: string, content?: unknown): HTMLElement {
    const effect = this.layer.appendChild(document.createElement("div"));
    effect.className = `effect ${look}`;
    render(content, effect);
    return effect;
  }

  /** A picture of an element, at the size that it has or had. */
  copyOf(element: HTMLElement, { width, height } = element.getBoundingClientRect()): HTMLElement {
    const copy = element.cloneNode(true) as HTMLElement;
    copy.querySelector(".aim")?.remove();
    copy.removeAttribute("data-actor");
    Object.assign(copy.style, { width: `${width}px`, height: `${height}px` });
    return this.add("copy", copy);
  }

  place(effect: HTMLElement, { x, y }: Point): void {
    effect.style.translate = `${x}px ${y}px`;
  }

  /** Turns a line that starts at `from`, and makes it reach `to`. */
  stretch(line: HTMLElement, from: Point, to: Point): void {
    const [x, y] = [to.x - from.x, to.y - from.y];
    Object.assign(line.style, { width: `${Math.hypot(x, y)}px`, rotate: `${Math.atan2(y, x)}rad` });
  }

  /** The effect is unseen before `delay`, and is gone afterwards. */
  run(effect: HTMLElement, frames: Keyframe[], delay: number, duration: number): void {
    effect.style.opacity = "0";
    effect.animate(frames, { delay, duration }).onfinish = () => effect.remove();
  }

  clear(): void {
    this.layer.replaceChildren();
  }
}
