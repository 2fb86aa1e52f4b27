import type { Description, Holdings, Pile, View } from "attrition-engine";
import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import base from "../shared/base.css";
import { element, entered, Watching } from "../shared/elements";
import { option } from "../shared/option";
import { title } from "../shared/words";
import forms from "../site/forms.css";
import { submitted } from "../site/submitted";
import styles from "./by-hand.css";
import type { Playtest } from "./playtest";

/** A value or a pile, under the name that `set` and `move` know it by. */
interface Thing<Content> {
  id: string;
  name: string;
  content: Content;
}

const ownPiles = ["deck", "hand", "discard", "lost", "active", "equipped"] as const;
const ownValues = [
  "hp",
  "max_hp",
  "armor",
  "mana",
  "fatigue",
  "strength",
  "spirit",
  "speed",
] as const;

const dice = [4, 6, 8, 10, 12, 20, 100, 2].map((faces) => ({
  id: String(faces),
  name: `d${faces}`,
}));

/** Everything within reach. A side's things are reached through one of its actors. */
function thingsOn(view: View, { tracks, piles: declared }: Description) {
  const values: Thing<number>[] = [];
  const piles: Thing<Pile>[] = [];
  const gather = (prefix: string, owner: string, held: Pick<Holdings, "tracks" | "piles">) => {
    const thing = <Content>(id: string, name: string | undefined, content: Content) => ({
      id: prefix + id,
      name: `${owner}: ${name ?? title(id)}`,
      content,
    });
    for (const [id, value] of Object.entries(held.tracks)) {
      if (tracks[id]?.show !== "never") values.push(thing(id, tracks[id]?.name, value));
    }
    for (const [id, cards] of Object.entries(held.piles))
      piles.push(thing(id, declared[id]?.name, cards));
  };

  const living = Object.entries(view.actors).filter(([, actor]) => !actor.out);
  for (const [id, actor] of living) {
    const bases = {
      ...actor,
      strength: actor.base_strength,
      spirit: actor.base_spirit,
      speed: actor.base_speed,
    };
    gather(`${id}.`, actor.name, {
      tracks: {
        ...Object.fromEntries(ownValues.map((value) => [value, bases[value]])),
        ...actor.tracks,
      },
      // A unit holds no cards.
      piles: actor.unit
        ? {}
        : { ...Object.fromEntries(ownPiles.map((pile) => [pile, actor[pile]])), ...actor.piles },
    });
  }
  for (const [id, side] of Object.entries(view.sides)) {
    const member = living.find(([, actor]) => actor.side === id);
    if (member) gather(`${member[0]}.`, side.name, side);
  }
  gather("", "The game", view);
  return { values, piles };
}

@element("attrition-by-hand")
export class ByHand extends LitElement {
  static override styles = [base, forms, styles];

  @property({ attribute: false }) playtest!: Playtest;

  /** By the label of its menu. */
  @state() private chosen: Record<string, string> = {};
  @state() private refusal = "";
  @state() private rolled = "";

  constructor() {
    super();
    new Watching(this, () => this.playtest.match);
    new Watching(this, () => this.playtest);
  }

  protected override render() {
    const { view, description } = this.playtest.match;
    if (view.result) return nothing;
    if (view.expedition?.phase === "town")
      return html`<p class="help">Nothing can be changed by hand in town. Set out first.</p>`;
    const { values, piles } = thingsOn(view, description);
    const [value, valueMenu] = this.#menu("Value", values);
    const [from, fromMenu] = this.#menu(
      "From",
      piles.filter(({ content }) => content.length > 0),
    );
    const [to, toMenu] = this.#menu(
      "To",
      piles.filter(({ id }) => id !== from?.id || id.endsWith(".deck")),
      1,
    );

    const owner = view.actors[from?.id.split(".")[0] ?? ""];
    const known = owner?.contents[from?.id.split(".")[1] ?? ""] ?? from?.content ?? [];
    const cards = [...new Set(known)].flatMap((id) =>
      id ? [{ id, name: description.cards[id]?.name ?? id }] : [],
    );
    const [card, cardMenu] = this.#menu("Card", cards);

    return html`<form class="by-hand" @submit=${submitted(({ number }) => this.#do(`set ${value?.id} ${number}`))}>
        ${valueMenu}
        <label class="field">Becomes <input type="text" name="number" required autocomplete="off" placeholder="now ${value?.content}"></label>
        <button class="button">Set</button>
      </form>
      ${
        from
          ? html`<div class="by-hand">
              ${fromMenu}${toMenu}${card ? cardMenu : html`<p class="help">Reveal every card to pick from that pile.</p>`}
              <button class="button" aria-disabled=${!card} @click=${() => card && this.#do(`move ${card.id} from ${from.id} to ${to?.id}`)}>Move</button>
            </div>`
          : nothing
      }
      ${this.#countersAndDice(values)}
      ${this.refusal ? html`<p class="problem" role="alert">${this.refusal}<attrition-help topic="byHand"></attrition-help></p>` : nothing}`;
  }

  #countersAndDice(values: Thing<number>[]) {
    const holders = values.filter(({ id }) => id.endsWith(".counters"));
    const [holder, holderMenu] = this.#menu(
      "Counter on",
      holders.map((each) => ({ ...each, name: each.name.replace(/: [^:]*$/, "") })),
    );
    const [die, dieMenu] = this.#menu("Die", dice, 1);
    const roll = () => {
      const result = 1 + Math.floor(Math.random() * Number(die?.id));
      this.rolled = `The ${die?.name} shows ${result}.`;
      // A game from a sheet has a track for it. In any other, a note keeps it in the replay.
      if (values.some(({ id }) => id === "die")) this.#do(`set die ${result}`);
      else this.playtest.addNote(this.rolled);
    };
    return html`<div class="by-hand">
      ${holder ? html`${holderMenu}<button class="button" aria-label="Add a counter" @click=${() => this.#do(`set ${holder.id} ${holder.content + 1}`)}>Add</button>` : nothing}
      ${dieMenu}<button class="button" @click=${roll}>Roll</button>
      <output>${this.rolled}</output>
    </div>`;
  }

  #menu<Item extends { id: string; name: string }>(label: string, items: Item[], usual = 0) {
    const item = items.find(({ id }) => id === this.chosen[label]) ?? items[usual];
    const choose = (event: Event) => {
      this.chosen = { ...this.chosen, [label]: entered(event) };
    };
    return [
      item,
      html`<label class="field">${label} <select name=${label.toLowerCase()} @change=${choose}>${items.map(
        ({ id, name }) => option(id, name, item?.id),
      )}</select></label>`,
    ] as const;
  }

  #do(action: string): void {
    const { match } = this.playtest;
    const { step } = match.view;
    match.act(action);
    this.refusal = match.view.step === step ? match.notice : "";
  }
}
