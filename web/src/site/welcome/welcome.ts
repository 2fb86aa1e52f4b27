import type { PlayInfo } from "attrition-engine";
import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import type { Autosave } from "../../keep/autosave";
import { starter } from "../../keep/starter";
import base from "../../shared/base.css";
import { element, Watching } from "../../shared/elements";
import { moment, title } from "../../shared/words";
import { emblem, unitHue } from "../../table/art/emblem";
import emblemStyles from "../../table/styles/emblem.css";
import { navigation } from "../navigation";
import { ProjectElement } from "../project-element";
import welcome from "./welcome.css";

const example = "minion-duel";
/** The shipped games by kind, the simplest first. */
const kinds: [string, string[]][] = [
  ["Duels", ["minion-duel", "fatigue-duel", "speed-duel", "karta-duel", "land-duel"]],
  ["Deck-builders", ["deck-builder", "supply-builder"]],
  ["Solo games", ["solo-fight", "gauntlet", "stepping-stones"]],
  [
    "Co-operative games",
    ["exhaustion-survey", "lost-cards", "breaking-point", "initiative-coop", "omen-coop"],
  ],
  ["Dungeons and campaigns", ["escape", "disaster-dungeon", "hamlet", "settlers"]],
];
const mostRecent = 4;
const roles: PlayInfo["role"][] = ["attack", "summon", "guard", "other", "draw", "heal"];

function cover(id: string, role = roles[unitHue(id) % roles.length] ?? "other") {
  return html`<span class="cover" .style=${`--hue:${unitHue(id)}`}>${emblem(id, role)}</span>`;
}

/** What Attrition is for, the three ways in, and the games to choose from. */
@element("attrition-welcome")
export default class Welcome extends ProjectElement {
  static override styles = [base, emblemStyles, welcome];

  @property({ attribute: false }) autosave!: Autosave;

  constructor() {
    super();
    new Watching(this, () => this.autosave);
  }

  protected override render() {
    const { project } = this;
    const start = () => {
      project.begin({ draft: starter });
      navigation.go("Edit");
    };
    const way = (name: string, text: string, role: PlayInfo["role"], act: () => void) =>
      html`<li><button class="way" @click=${act}>${cover(name, role)}<span><b>${name}</b> ${text}</span></button></li>`;
    return html`<section class="pitch" aria-labelledby="pitch">
        <h2 id="pitch">Design a card game, and find out how it plays</h2>
        <p>Write the rules once, without programming. Play them here, have bots play thousands of games to show
          what is too strong and whether the game can stall, then print it or send testers a link. It all stays in your browser.</p>
        <ul class="ways">
          ${way("Play an example", "A duel against a bot, dealt and ready.", "attack", () => this.#play(example))}
          ${way("Bring a sheet", "Paste your cards from a spreadsheet, and play them.", "draw", () => navigation.go("Import"))}
          ${way("Start a game", "Begin with two cards, and add your own.", "other", start)}
        </ul>
      </section>
      ${this.#recent()}
      <section aria-labelledby="examples">
        <h2 id="examples">Games to play, and to take apart</h2>
        ${kinds.map(
          ([kind, ids]) =>
            html`<h3>${kind}</h3><ul class="games">${ids.map((id) => this.#game(id))}</ul>`,
        )}
      </section>`;
  }

  #recent() {
    const { autosave } = this;
    if (autosave.labels.length === 0) return nothing;
    const open = async (id: string) => {
      if (id !== autosave.id) await autosave.open(id);
      if (id === autosave.id) navigation.go("Play");
    };
    return html`<section aria-labelledby="recent">
      <h2 id="recent">Carry on</h2>
      <ul class="games">${autosave.labels.slice(0, mostRecent).map(
        ({ id, name, own, saved }) => html`<li><button class="game" @click=${() => open(id)}>
          <span><b>${name}</b> <small>${own ? "Your project" : "Your game"}, ${moment(saved)}</small></span>
        </button></li>`,
      )}</ul>
    </section>`;
  }

  #game(id: string) {
    const { name, description } =
      this.project.library.rulesets.find((each) => each.id === id) ?? {};
    return html`<li><button class="game" data-ruleset=${id} @click=${() => this.#play(id)}>
      ${cover(id)}<span><b>${name}</b> <small>${title(id)}</small> ${description}</span>
    </button></li>`;
  }

  #play(id: string): void {
    this.project.open(id);
    navigation.go("Play");
  }
}
