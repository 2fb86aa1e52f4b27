import type { Actor } from "attrition-engine";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { isForWholeTurn, isOnUnit, type Offer } from "../../match/offers";
import { own } from "../../shared/own";
import type { Scene } from "../scene";
import { gem } from "./card";
import { isOnCard } from "./hand";
import { offerButton } from "./offer";

const besideTheMap = ["go", "retreat"];

function prompt({ match, view, picking, holder, tapped }: Scene): string {
  if (view.result) return view.result.text;
  if (tapped && !tapped.reason)
    return tapped.answer ? "Tap again to take it." : "Tap again to play.";
  if (picking)
    return (
      picking.question ??
      `${picking.label}: choose ${picking.options[0]?.target ? "a target" : "how"}.`
    );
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

/** What the offer under the pointer would cost and do. */
export function previewLines({ match, description, pointed }: Scene): string[] {
  if (!pointed || pointed.reason !== undefined) return [];
  const { action, options, all, answer } = pointed;
  if (all) return ["Plays every card in hand that is free and only earns."];
  const text = description.abilities[action.ability ?? ""]?.text ?? "";
  if (answer) return [text];
  if (options.length === 0) return match.preview(action.text);
  return [`${text} Choose ${options[0]?.target ? "a target" : "how to play it"} next.`];
}

/** Says so when the turn can only be ended, or cannot be yet. */
function turnAdvice({ view: { actions, blocked, pending, expedition } }: Scene): string {
  if (pending || expedition?.phase === "town") return "";
  const onlyEnds = actions.length > 0 && actions.every(isForWholeTurn);
  if (!onlyEnds) return blocked.find(({ verb }) => verb === "end")?.reason ?? "";
  return `Nothing more can be played${actions.some(({ verb }) => verb === "next") ? " in this phase" : ""}.`;
}

/** A preview is put as a question, so that it is not read as something that has happened. */
function preview(scene: Scene) {
  const { match, pointed, picking, description } = scene;
  if (pointed?.reason !== undefined) return html`<span class="warning">${pointed.reason}</span>`;
  if (pointed && pointed.key !== picking?.key) {
    const lines = previewLines(scene).join(" ");
    return lines && html`<b>${pointed.label}?</b> ${lines}`;
  }
  if (picking) {
    const { card = "", ability = "" } = picking.action;
    return (description.cards[card] ?? description.abilities[ability])?.text;
  }
  return html`<span class="warning">${match.notice}</span> <slot></slot> ${turnAdvice(scene)}`;
}

/** What is asked, over the preview. Skip keeps away from where End turn is about to be. */
export function words(scene: Scene, asked: string) {
  const { match, view } = scene;
  const canSkip =
    !view.result && !match.awaitsViewer && !match.paused && !match.handOver && match.beat > 0;
  return html`<div class="words">
    <div class="asking">
      <p class="prompt" tabindex="-1">${asked}</p>
      ${canSkip ? html`<button class="button skip" @click=${() => match.skip()}>Skip</button>` : nothing}
    </div>
    <p id="preview">${preview(scene)}</p>
  </div>`;
}

function actionButton(scene: Scene, offer: Offer) {
  const { verb, ability, actor, branch } = offer.action;
  const { legal, pending } = scene.view;
  if (scene.picking?.question) return offerButton(scene, offer, "button");
  if (verb === (legal.includes("next") ? "next" : "end") || verb === "pass" || verb === "done")
    return offerButton(scene, offer, "button primary");
  if (pending?.branches) {
    const text = own(pending.branches, branch ?? verb);
    return offerButton(scene, offer, "button branch", html`${offer.label} <small>${text}</small>`);
  }
  if (offer.all) return offerButton(scene, offer, "button bright");
  const price = scene.view.actors[actor]?.abilities.find(({ id }) => id === ability)?.price;
  return offerButton(scene, offer, "button", html`${price ? gem(price) : nothing} ${offer.label}`);
}

/** Everyone who can be aimed at is on the table, but for the fallen and those at home. */
function isAimedOnTable({ view }: Scene, { target = "" }: Offer): boolean {
  const actor = view.actors[target];
  return actor !== undefined && !actor.out && !actor.at_home;
}

/** A dead Attack button for a keeper with no weapon would suggest that its units cannot attack. */
function isUnarmed(actor: Actor | undefined, ability: string | undefined): boolean {
  return ability === "attack" && actor?.strength === 0;
}

function buttons(scene: Scene) {
  const { match, view, picking, offers } = scene;
  const shown = (
    picking?.options ??
    offers
      .filter((offer) => !isOnCard(scene, offer) && !isOnUnit(offer.action, view))
      .filter(({ answer }) => !answer)
      .filter(
        ({ action, reason }) => !(reason && isUnarmed(view.actors[action.actor], action.ability)),
      )
      .filter((offer) => !besideTheMap.includes(offer.action.verb))
  ).filter((offer) => !isAimedOnTable(scene, offer));
  const isLast = ({ action }: Offer) => !picking && ["end", "pass", "done"].includes(action.verb);
  const row = (some: Offer[]) =>
    repeat(
      some,
      ({ key }) => key,
      (offer) => actionButton(scene, offer),
    );
  const plain = (label: string, look: string, act: () => void) =>
    keyed(label, html`<button class="button ${look}" @click=${act}>${label}</button>`);

  // The corner is only for moving on or backing out, so no play turns into End turn as it is pressed.
  const corner = view.result
    ? plain("Result", "primary", () => scene.showResult(true))
    : match.paused && !match.awaitsViewer
      ? plain("Play on from here", "primary", () => match.resume())
      : picking
        ? plain("Cancel", "cancel", scene.cancel)
        : row(shown.filter(isLast));
  return html`<div class="others">${holders(scene)}${row(shown.filter((offer) => !isLast(offer)))}</div>
    <div class="corner">${corner}</div>`;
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
export function bar(scene: Scene) {
  const { view, picking, match } = scene;
  const look = picking?.question ? "confirming" : picking ? "options" : "";
  const asks = view.pending && match.awaitsViewer;
  const holder = view.actors[scene.holder ?? ""];
  const hasOthers =
    holder?.abilities.some(({ id }) => !isUnarmed(holder, id)) ||
    holder?.mechanics.includes("rest") ||
    view.turn?.phases;
  return html`<div class="foot ${hasOthers ? "with-others" : ""} ${view.result ? "over" : asks ? "asks" : ""}">
    ${words(scene, prompt(scene))}
    <div class="buttons ${look}">${buttons(scene)}</div>
  </div>`;
}
