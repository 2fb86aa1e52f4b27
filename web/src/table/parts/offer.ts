import { html, nothing } from "lit";
import type { Offer } from "../../match/offers";
import type { Scene } from "../scene";

/**
 * A blocked offer stays focusable, so that it can say why it is blocked. It is previewed only when
 * a pointer moves over it or a key comes to it, and not when it merely appears under either.
 */
export function offerButton(
  scene: Scene,
  offer: Offer,
  look: string,
  content: unknown = offer.label,
) {
  const point = ({ type, target, pointerType }: PointerEvent) => {
    const isMeant =
      type === "focus" ? (target as Element).matches(":focus-visible") : pointerType !== "touch";
    if (isMeant) scene.point(offer);
  };
  const leave = () => scene.pointed?.key === offer.key && scene.point(null);
  const pressed =
    offer.options.length > 0 ? scene.picking?.key.split(":")[0] === offer.key : nothing;
  return html`<button class=${look} data-offer=${offer.key} .offer=${offer} ?data-tapped=${scene.tapped?.key === offer.key}
    aria-disabled=${offer.reason !== undefined}
    aria-pressed=${pressed} aria-describedby="preview" @click=${() => scene.take(offer)}
    @pointermove=${point} @pointerleave=${leave} @focus=${point} @blur=${leave}>${content}</button>`;
}
