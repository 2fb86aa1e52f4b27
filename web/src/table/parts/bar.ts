import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { isForWholeTurn, type Offer } from "../../match/offers";
import { own } from "../../shared/own";
import type { Scene } from "../scene";
import { gem } from "./card";
import { isOnCard } from "./hand";
import { offerButton } from "./offer";

const besideTheMap = ["go", "retreat"];

function prompt({ match, view, picking, holder }: Scene): string {
  if (view.result) return view.result.text;
  if (picking)
    return `${picking.label}: choose ${picking.options[0]?.target ? "a target" : "how"}.`;
  const name = view.actors[view.to_act ?? ""]?.name;
  if (view.pending) {
    // The hand on show is not a unit's own, so it does not tell who is asked.
    const isForUnit = match.awaitsViewer && holder !== view.to_act;
    return isForUnit ? `${name}: ${view.pending.prompt}` : view.pending.prompt;
  }
  if (match.awaitsViewer) {
    const mover = view.turn?.actors.includes(holder ?? "") ? view.actors[holder ?? ""]?.name : name;
    return `Your move, ${mover}.`;
  }
  return match.paused ? `Paused before ${name} acts.` : `${name} is playing.`;
}

/** What the offer under the pointer would cost and do, or why it cannot be taken. */
function preview({ match, description, pointed }: Scene) {
  if (!pointed) return match.notice ? html`<span class="warning">${match.notice}</span>` : nothing;
  if (pointed.reason !== undefined) return html`<span class="warning">${pointed.reason}</span>`;

  const { action, options } = pointed;
  if (options.length === 0) {
    const keywords = description.cards[action.card ?? ""]?.keywords ?? [];
    const reminders = keywords.map(({ name, text }) => `${name}: ${text}`);
    return [...match.preview(action.text), ...reminders].join(" ");
  }
  const text = description.abilities[action.ability ?? ""]?.text ?? "";
  return `${text} Choose ${options[0]?.target ? "a target" : "how to play it"} next.`;
}

/** What is asked, over the preview. */
export function words(scene: Scene, asked: string) {
  const look = scene.tapped ? "tapped" : scene.pointed ? "pointed" : "";
  return html`<div class="words">
    <p class="prompt" tabindex="-1">${scene.tapped ? "Tap again to play." : asked}</p>
    <p id="preview" class=${look}><span>${preview(scene)}</span></p>
  </div>`;
}

function actionButton(scene: Scene, offer: Offer) {
  const { verb, ability, actor, branch } = offer.action;
  const { legal, pending } = scene.view;
  if (verb === (legal.includes("next") ? "next" : "end") || verb === "pass")
    return offerButton(scene, offer, "button primary");
  if (pending?.branches) {
    const text = own(pending.branches, branch ?? verb);
    return offerButton(scene, offer, "button branch", html`${offer.label} <small>${text}</small>`);
  }
  // While a target is picked, the prompt has already said what for.
  if (offer.target)
    return offerButton(scene, offer, "button", scene.view.actors[offer.target]?.name);
  const price = scene.view.actors[actor]?.abilities.find(({ id }) => id === ability)?.price;
  return offerButton(scene, offer, "button", html`${price ? gem(price) : nothing} ${offer.label}`);
}

function buttons(scene: Scene, again: () => void) {
  const { match, view, picking, offers } = scene;
  if (view.result)
    return html`<button class="button primary" data-next @click=${again}>Play again</button>`;
  if (match.paused && !match.awaitsViewer) {
    return html`<button class="button primary" data-next @click=${() => match.resume()}>Play on from here</button>`;
  }

  const last = (offer: Offer) => Number(isForWholeTurn(offer.action));
  const isOnUnit = ({ action }: Offer) => action.ability && view.actors[action.actor]?.unit;
  const shown =
    picking?.options ??
    offers
      .filter((offer) => !isOnCard(scene, offer) && !isOnUnit(offer))
      .filter((offer) => !besideTheMap.includes(offer.action.verb))
      .sort((a, b) => last(a) - last(b));
  return html`${repeat(
    shown,
    ({ key }) => key,
    (offer) => actionButton(scene, offer),
  )}
    ${picking ? html`<button class="button" @click=${scene.cancel}>Cancel</button>` : nothing}`;
}

/** In a shared turn, the player picks whose cards to look at. */
function holders(scene: Scene) {
  const { view, match, holder } = scene;
  const actors = match.awaitsViewer && !view.pending ? (view.turn?.actors ?? []) : [];
  const able = actors.filter(
    (id) =>
      !view.actors[id]?.unit && (id === holder || view.actions.some(({ actor }) => actor === id)),
  );
  if (able.length < 2) return nothing;
  return html`<div class="holders" role="group" aria-label="Act as">${able.map(
    (id) =>
      html`<button class="button" aria-pressed=${id === holder} @click=${() => scene.hold(id)}>${view.actors[id]?.name}</button>`,
  )}</div>`;
}

/** The foot of the table: what is asked, and every answer that is not a card. */
export function bar(scene: Scene, again: () => void) {
  return html`<div class="foot ${scene.view.result ? "over" : ""}">
    ${holders(scene)}
    ${words(scene, prompt(scene))}
    <div class="buttons ${scene.picking ? "options" : ""}">${buttons(scene, again)}</div>
  </div>`;
}
