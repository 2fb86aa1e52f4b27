import type { Expedition } from "attrition-engine";
import { html, nothing } from "lit";
import { offerButton } from "../parts/offer";
import { chip } from "../parts/tracks";
import type { Scene } from "../scene";
import { map } from "./map";

const harmful = ["hazard", "trap"];

/** The price is laid out first, and only then is there a button to pay it. */
function retreat(scene: Scene) {
  const offer = scene.offers.find(({ action }) => action.verb === "retreat");
  if (!offer) return nothing;
  const lines =
    offer.reason === undefined ? scene.match.preview(offer.action.text) : [offer.reason];
  return html`<details class="retreat">
    <summary class="button">Retreat…</summary>
    <div class="price">
      <b>The price of retreat</b>
      <ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>
      ${offerButton(scene, offer, "button", "Retreat now")}
    </div>
  </details>`;
}

/** The doors again, in words: each with what stands in the way, and its clue. */
function ways(scene: Scene, { room: here, rooms, doors }: Expedition) {
  const steps = scene.offers.filter(({ action }) => action.verb === "go");
  return html`<ul class="ways" aria-label="Ways on">${steps.map((step) => {
    const room = rooms.find(({ id }) => id === step.action.room);
    const door = doors.find(({ from, to }) =>
      [from, to].every((id) => id === here || id === room?.id),
    );
    return html`<li>${offerButton(scene, step, "button")}
      <span>${door?.clear ? nothing : html`<b>${door?.name}.</b>`} ${room?.visited ? "Visited." : room?.clue}</span></li>`;
  })}</ul>`;
}

function setting({ themes, age }: Expedition) {
  return [
    ...themes.map(({ name, text }) => chip("Theme:", name, "", text)),
    age ? chip("Age:", age.name, "", age.text) : nothing,
  ];
}

function task({ objective, reached_goal, campaign }: Expedition) {
  const week = campaign ? `Week ${campaign.week} of ${campaign.weeks}. ` : "";
  return week + (reached_goal ? "Get back to the entrance." : objective.text);
}

/** Where the party is. In a fight it is one line, and the monsters take the map's place. */
export function whereabouts(scene: Scene, expedition: Expedition) {
  const room = expedition.rooms.find(({ id }) => id === expedition.room);
  if (!room) return nothing;
  const exploring = expedition.phase !== "fighting";
  const features = exploring
    ? html`${room.text ? html`<p>${room.text}</p>` : nothing}
      <ul class="features">${room.features.map(
        ({ name, kind, text }) =>
          html`<li class=${harmful.includes(kind) ? "harmful" : ""}><b>${name}</b> <small>${kind}</small> ${text}</li>`,
      )}</ul>`
    : room.features
        .filter(({ kind }) => kind === "environment")
        .map(({ name, text }) => chip(name, undefined, "status", text));

  return html`<section class="delve ${exploring ? "exploring" : ""}" aria-label="Expedition">
    ${exploring ? map(scene, expedition) : nothing}
    <div class="locale">
      <div class="title"><b class="place">${room.name}</b>${exploring ? setting(expedition) : nothing}</div>
      ${exploring ? ways(scene, expedition) : nothing}
      ${features}
      <div class="parting">
        <p>${task(expedition)}</p>
        ${retreat(scene)}
      </div>
    </div>
  </section>`;
}
