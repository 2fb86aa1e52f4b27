import type { Actor, Campaign, Expedition, Service } from "attrition-engine";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { momentsOf } from "../../match/moments";
import type { Offer } from "../../match/offers";
import { counted, title } from "../../shared/words";
import { seal } from "../art/emblem";
import { bar, words } from "../parts/bar";
import { tools } from "../parts/middle";
import { offerButton } from "../parts/offer";
import { chip, tracks } from "../parts/tracks";
import type { Scene } from "../scene";

const mostPips = 12;

const skyline = html`<svg class="skyline" viewBox="0 0 600 60" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
  <circle class="moon" cx="420" cy="25" r="9" />
  <path class="hills" d="M0 60V48q70-16 140-4t150-8 170 2 140-10v32Z" />
  <path d="M250 60V46l12-9 12 9v6h10V42l16-11 16 11v10h14V44l9-7 9 7v8h18V30l6-22 6 22v10h22l10 8v4h16V43l13-10 7 5v-7h4v10l3 2v9h20V46l11-8 11 8v6h14V38h-3l15-12 15 12h-3v14h18V45l14-9 14 9v15Z" />
  <path class="windows" d="M297 44h5v5h-5zM370 32h4v6h-4zM436 45h5v5h-5zM516 41h5v6h-5zM561 47h5v4h-5z" />
</svg>`;

function pips(filled: number, all: number) {
  if (all > mostPips) return nothing;
  return html`<span class="pips" aria-hidden="true">${Array.from({ length: all }, (_, index) => html`<i class=${index < filled ? "filled" : ""}></i>`)}</span>`;
}

function offered(
  scene: Scene,
  test: (offer: Offer) => boolean,
  label?: (offer: Offer) => unknown,
  look = "button",
) {
  return repeat(
    scene.offers.filter(test),
    ({ key }) => key,
    (offer) => offerButton(scene, offer, look, label?.(offer)),
  );
}

function hero(scene: Scene, campaign: Campaign, id: string, actor: Actor) {
  const { meters, chips } = tracks(scene, actor);
  const sent = campaign.party.includes(id);
  const busy = campaign.busy.includes(id);
  const own = campaign.services.filter(({ shared }) => !shared).map(({ ability }) => ability);
  const { match, view } = scene;
  const takeBack = () =>
    match.withdraw(
      match.line.findLastIndex(({ action }, step) => step < view.step && action === `send ${id}`),
    );
  const forHero = (label: string | undefined) =>
    html`${label}<span class="spoken"> ${actor.name}</span>`;
  return html`<li class="seat ${sent ? "acting" : ""}" data-actor=${id}>
    <div class="who">
      ${seal(actor.kind, actor.name)}
      <div class="vitals">
        <div class="title"><b>${actor.name}</b>
          ${sent ? chip("In the party", undefined, "turn") : busy ? chip("Staying", undefined) : nothing}
        </div>
        <small>${[`${actor.hp} hp`, ...actor.tags.map(title)].join(" · ")}</small>
      </div>
    </div>
    <div class="gauges">${meters}${chips}</div>
    <div class="errands">
      ${sent && match.awaitsViewer ? html`<button class="button" @click=${takeBack}>${forHero("Take back")}</button>` : nothing}
      ${offered(
        scene,
        ({ action }) => action.verb === "send" && action.target === id && !sent && !busy,
        () => forHero("Send"),
        "button send",
      )}
      ${offered(
        scene,
        ({ action, reason }) =>
          action.actor === id && own.includes(action.ability ?? "") && !(reason && (sent || busy)),
        ({ action }) => forHero(scene.description.abilities[action.ability ?? ""]?.name),
      )}
    </div>
  </li>`;
}

function service(scene: Scene, { ability, slots, used, stay, shared }: Service) {
  const info = scene.description.abilities[ability];
  if (!info) return nothing;
  const terms = [
    ...Object.entries(info.pay).map(([value, amount]) => `${amount} ${title(value).toLowerCase()}`),
    ...(stay ? ["the week"] : []),
  ];
  const places =
    shared || slots > mostPips
      ? nothing
      : html`<small>${pips(used, slots)} ${counted(slots - used, "place")} left</small>`;
  return html`<li>
    <b>${info.name}</b>
    <p>${info.text}</p>
    <small>${terms.length > 0 ? `Costs ${terms.join(" and ")}` : "Free"}</small>
    ${places}
    ${offered(
      scene,
      ({ action }) => shared && action.ability === ability,
      () => html`Order<span class="spoken"> ${info.name}</span>`,
    )}
  </li>`;
}

function recruits(scene: Scene, { recruit_cost }: Campaign) {
  const isRecruit = ({ action }: Offer) => action.verb === "recruit";
  if (!scene.offers.some(isRecruit)) return nothing;
  return html`<li><b>Recruits</b><small>Each costs ${recruit_cost} gold</small>
    <div class="errands">${offered(scene, isRecruit)}</div></li>`;
}

/** How the last expedition went, until the next begins. */
function homecoming({ match, view }: Scene) {
  const events = match.log.slice(0, view.step + 1).flat();
  const last = (happening: string) =>
    events.findLastIndex((event) => event.happening === happening);
  const home = events[last("homecoming")];
  if (!home) return nothing;
  const trip = events.slice(last("embark"), last("homecoming"));
  const fights = trip.filter(({ happening }) => happening === "victory").length;
  const isHero = ({ actor = "" }) => view.actors[actor]?.side === match.description.sides[0]?.id;
  const fates = [
    ...momentsOf(trip, view, match.description)
      .filter(({ event }) => event.origin?.kind === "rule" && !event.to)
      .map(({ event }) => event),
    ...trip.filter(({ type }) => type === "out"),
  ].filter(isHero);
  return html`<div class="homecoming" role="group" aria-label="The last expedition">
    <b>${home.text}</b> It won ${counted(fights, "fight")} in ${counted(home.round - (trip[0]?.round ?? 0), "round")}.
    ${fates.map(({ text }) => `${text} `)}
  </div>`;
}

function foot(scene: Scene, { party, party_size }: Campaign) {
  return html`<div class="foot">
    ${words(scene, `Choose this week's party: ${party.length} of ${party_size}.`)}
    <div class="buttons">
      <div class="others">${offered(scene, ({ action }) => action.verb === "end")}</div>
      <div class="corner">${offered(scene, ({ action }) => action.verb === "embark", undefined, "button primary")}</div>
    </div>
  </div>`;
}

/** A campaign's week between expeditions. It takes the whole board. */
export function town(scene: Scene, expedition: Expedition, campaign: Campaign) {
  const { view, description, match } = scene;
  const side = description.sides[0]?.id ?? "";
  const heroes = Object.entries(view.actors).filter(([, actor]) => actor.side === side);
  const graves = heroes.filter(([, { out }]) => out);
  const stores = [view, view.sides[side]].flatMap((owner) =>
    owner ? tracks(scene, owner).chips : [],
  );
  const rumour = [...expedition.themes, expedition.age, expedition.objective].map(
    (each) => each?.text,
  );

  return html`<section class="town tabletop" aria-label="Town">
      <header>
        ${skyline}${tools(scene)}
        <b class="place">Week ${campaign.week} of ${campaign.weeks}</b>
        <p>${pips(campaign.completed, campaign.expeditions)} ${campaign.completed} of ${counted(campaign.expeditions, "expedition")} completed</p>
        ${view.result ? nothing : html`<p class="rumour">Next: ${rumour.join(" ")}</p>`}
      </header>
      ${homecoming(scene)}
      <div class="gauges">${stores}</div>
      <ul class="roster" aria-label="Roster">${repeat(
        heroes.filter(([, { out }]) => !out),
        ([id]) => id,
        ([id, actor]) => hero(scene, campaign, id, actor),
      )}</ul>
      <ul class="services" aria-label="Services">${campaign.services.map((each) => service(scene, each))}${recruits(scene, campaign)}</ul>
      ${graves.length === 0 ? nothing : html`<ul class="graves" aria-label="Graves">${graves.map(([, { name, cause }]) => html`<li><b>${name}</b> ${cause}</li>`)}</ul>`}
    </section>
    ${match.awaitsViewer && !scene.picking ? foot(scene, campaign) : bar(scene)}`;
}
