// What a seat and a unit both show of an actor.
import type { Actor } from "attrition-engine";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { signed } from "../../shared/words";
import { icon } from "../art/icons";
import type { Scene } from "../scene";
import { offerButton } from "./offer";
import { chip } from "./tracks";

/** The actor who is asked a question; without one, all those whose turn it is. */
export function isActing({ view }: Scene, id: string): boolean {
  return view.to_act === id || (!view.pending && Boolean(view.turn?.actors.includes(id)));
}

/** Marks those whom a question is about: who deals a hit or plays a card, and at whom. */
export function partIn({ view: { pending } }: Scene, id: string): string {
  return pending?.target === id ? "threatened" : pending?.source === id ? "threatening" : "";
}

export function armor(actor: Actor) {
  if (actor.armor <= 0) return nothing;
  return html`<span class="armor" title="Armor">${icon("shield")}<span class="spoken">Armor</span> <b>${actor.armor}</b></span>`;
}

export function hpChange({ match, view }: Scene, id: string, actor: Actor) {
  const before = match.before?.actors[id];
  // A newcomer can take the id of one that has fallen.
  const change = before && !before.out ? actor.hp - before.hp : 0;
  if (change === 0) return nothing;
  return keyed(
    view.step,
    html`<span class="change ${change < 0 ? "harm" : "help"}" aria-hidden="true">${signed(change)}</span>`,
  );
}

/** Its keywords, its rules, and what is about to wear off or to happen. */
export function traits(scene: Scene, actor: Actor) {
  const { keywords = [], temporary = [], silenced } = actor;
  const rules = silenced ? [] : (scene.description.actors[actor.kind]?.rules ?? []);
  const remind = () => scene.spread({ title: actor.name, cards: [], facts: keywords });
  return [
    keywords.map(
      (keyword) =>
        html`<button class="chip status" title=${keyword.text} @click=${remind}>${keyword.name}</button>`,
    ),
    silenced ? chip("Silenced", undefined, "harm") : nothing,
    temporary.map(({ text }) => chip(text, undefined, "forecast")),
    rules.map(
      ({ name, text }) =>
        html`<p class="trait">${name ? html`<b>${name}.</b> ` : nothing}${text}</p>`,
    ),
  ];
}

/** Covers an actor that can be picked as a target. */
export function aimAt(scene: Scene, id: string) {
  const aim = (scene.picking?.options ?? scene.offers).find(({ target }) => target === id);
  if (!aim) return nothing;
  return offerButton(scene, aim, "aim", html`<span class="spoken">${aim.label}</span>`);
}
