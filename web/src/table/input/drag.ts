import type { Offer } from "../../match/offers";
import type { Effects } from "../motion/effects";
import { type Marked, marked } from "../scene";
import type { Drag } from "./presses";

interface Player {
  pick(offer: Offer | null): void;
  point(offer: Offer | null): void;
  take(offer: Offer): void;
}

/** A card or a unit with targets draws an arrow to one. Any other card is carried onto the table. */
export function dragOf(source: Marked, effects: Effects, player: Player): Drag {
  const { offer } = source;
  const aims = offer.options.some(({ target }) => target);
  const under = (x: number, y: number) =>
    (source.getRootNode() as ShadowRoot).elementFromPoint(x, y);
  const start = effects.centreOf(source);
  const marker = aims ? effects.add("arrow") : effects.copyOf(source);
  if (aims) player.pick(offer);
  else source.style.opacity = "0.35";

  return {
    move(x, y) {
      const to = effects.at(x, y);
      effects.place(marker, aims ? start : to);
      if (!aims) return;
      effects.stretch(marker, start, to);
      player.point(marked(under(x, y), ".aim")?.offer ?? null);
    },
    end(place) {
      marker.remove();
      source.style.opacity = "";
      const landing = place && under(place.x, place.y);
      if (aims) {
        const aim = marked(landing, ".aim");
        if (aim) player.take(aim.offer);
        // A drag that ends where it began was a clumsy click.
        else if (!source.contains(landing ?? null)) player.pick(null);
        return;
      }
      const actor = marked(landing, "[data-actor]")?.dataset.actor;
      const { target = actor } = offer.action;
      const missesTarget = actor !== undefined && actor !== target && offer.options.length === 0;
      if (marked(landing, ".tabletop") && !missesTarget) player.take(offer);
    },
  };
}
