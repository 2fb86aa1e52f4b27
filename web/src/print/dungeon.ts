// A dungeon on paper: its map, what each room holds, and the tables that the rest is rolled from.
import type { Expedition, PlayInfo, Room } from "attrition-engine";
import { html } from "lit";
import { namesOf } from "../edit/editing";
import { inWords, type Kind } from "../edit/sentences/grammar";
import { grammarFor } from "../edit/sentences/language";
import { at, type Table } from "../edit/tree";
import { compile } from "../shared/draft";
import { resolvedOf } from "../shared/resolved";
import { amountOf, counted, listed, title } from "../shared/words";
import type { Project } from "../site/project";
import type { Campaign, DrawnRoom, Dungeon, Feature, Rolled, Terms } from "./dungeon-keys";
import { lettered, ownName, printedMap } from "./map";
import { surveyed } from "./survey";

/** Its lead is set in bold. A sentence that is false, 0 or missing is left out. */
type Paragraph = [lead: string, ...sentences: (string | false | 0 | undefined)[]];
type Chapter = [title: string, Paragraph[]];

const whenFeaturesAct: Record<Feature["kind"], string> = {
  environment: "At each entry",
  hazard: "At each entry",
  trap: "At the first entry",
  treasure: "Once the room is safe",
  tool: "Once the room is safe",
  survivor: "For a trade",
  camp: "For a trade",
};

/** What each room, feature and obstacle costs and does, in the words that the engine would give an ability. */
function wordedTerms({ engine, loaded }: Project, { rooms, features, obstacles }: Dungeon) {
  const drawn = typeof rooms === "number" ? {} : rooms;
  const all = [drawn, features, obstacles].flatMap((table) => Object.values<Terms>(table ?? {}));
  const id = (index: number) => `printed_terms_${index}`;
  const added = all.map(({ effect = "", pay = {}, if: condition }, index) => [
    `abilities.${id(index)}`,
    { effect, pay, ...(condition && { if: condition }) },
  ]);
  const overrides = { ...loaded.overrides, ...Object.fromEntries(added) };
  const { abilities } = compile(engine, { ...loaded, overrides }).describe();
  return new Map<Terms | undefined, PlayInfo | undefined>(
    all.map((terms, index) => [terms, abilities[id(index)]]),
  );
}

class DungeonSheet {
  readonly map: Expedition;
  readonly #dungeon: Dungeon;
  readonly #campaign: Campaign | undefined;
  /** Its rooms' kinds are dealt, and not written. */
  readonly #isStocked: boolean;
  readonly #grammar;
  readonly #worded;

  constructor(private readonly project: Project) {
    const { dungeon, campaign } = resolvedOf(project.rules);
    this.#dungeon = dungeon as unknown as Dungeon;
    this.#campaign = campaign as unknown as Campaign | undefined;
    this.#isStocked = this.#dungeon.stock || typeof this.#dungeon.rooms === "number";
    this.#grammar = grammarFor(namesOf(project), { hasSelf: true, hasTarget: false });
    this.#worded = wordedTerms(project, this.#dungeon);
    const map = surveyed(project.engine, dungeon as Table, project.loaded.seed);
    this.map = { ...map, rooms: map.rooms.map((room) => ({ ...room, kind: this.#kindOf(room) })) };
  }

  get pitch(): string {
    const { themes, age, objective } = this.map;
    const seed = this.#isStocked && `This is the map of seed ${this.project.loaded.seed}.`;
    return run([...themes.map(({ text }) => text), age?.text, objective.text, seed]);
  }

  get chapters(): Chapter[] {
    const chapters: Chapter[] = [
      ["Rooms", this.map.rooms.map((room, index) => this.#room(room, index))],
      ["Doors", this.#doors()],
      ["Encounters", this.#encounters()],
      ["Features", this.#features()],
      ["Below ground", this.#belowGround()],
      ["In town", this.#town()],
    ];
    return chapters.filter(([, entries]) => entries.length > 0);
  }

  #drawn({ id }: Room): DrawnRoom {
    const { rooms } = this.#dungeon;
    return (typeof rooms === "number" ? undefined : rooms[id]) ?? {};
  }

  /** Whether a room is written with monsters, a trap and treasure. */
  #holds(room: Room) {
    const { monsters = [], encounter, features = [], treasure } = this.#drawn(room);
    const kinds = features.map((id) => this.#dungeon.features?.[id]?.kind);
    return {
      monsters: monsters.length > 0 || Boolean(encounter),
      trap: kinds.includes("trap"),
      treasure: Boolean(treasure) || kinds.includes("treasure"),
    };
  }

  #kindOf(room: Room): Room["kind"] {
    if (this.#isStocked) return room.kind;
    const { monsters, trap, treasure } = this.#holds(room);
    const threat = monsters ? "monster" : trap ? "trap" : "empty";
    const prize = threat === "empty" ? "treasure" : "guarded";
    return this.#drawn(room).kind ?? (treasure ? prize : threat);
  }

  #room(room: Room, index: number): Paragraph {
    const { entrance, goal, objective } = this.map;
    const drawn = this.#drawn(room);
    const { text, monsters = [], encounter, features = [] } = drawn;
    const holds = this.#holds(room);
    const needsBoss = room.id === goal && objective.id === "threat" && !holds.monsters;
    const needsMonsters = /monster|guarded/.test(room.kind ?? "") && !holds.monsters && !holds.trap;
    const rolled = [
      needsBoss ? "a boss" : needsMonsters && "an encounter",
      room.kind === "trap" && !holds.trap && "a trap",
      /treasure|guarded/.test(room.kind ?? "") && !holds.treasure && "a treasure",
    ].filter((each) => each !== false);
    const ways = this.#waysFrom(room);
    const featureName = (id: string) => this.#dungeon.features?.[id]?.name ?? title(id);
    return [
      `${index + 1}. ${ownName(room, index)}`,
      room.id === entrance && "The party starts here.",
      room.id === goal && "This is the goal.",
      text,
      monsters.length > 0 && `Monsters: ${this.#actors(monsters)}.`,
      encounter && `Encounter: ${title(encounter)}.`,
      features.length > 0 && `It has: ${features.map(featureName).join(", ")}.`,
      drawn.treasure && `Treasure worth ${drawn.treasure}.`,
      rolled.length > 0 && `Roll ${listed(rolled)}.`,
      ...this.#terms(drawn, "At the first entry"),
      drawn.clue && `From next door: ${drawn.clue}`,
      ways.length > 0 && `It leads to ${listed(ways)}.`,
    ];
  }

  /** The numbers of the rooms next door, with any obstacle's letter: "4 (B)". */
  #waysFrom({ id }: Room): string[] {
    const { rooms, doors } = this.map;
    const own = doors.filter(({ from, to }) => from === id || to === id);
    return rooms.flatMap((other, index) => {
      const door = other.id !== id && own.find(({ from, to }) => [from, to].includes(other.id));
      if (!door) return [];
      const letter = lettered(this.map).find(({ kind }) => kind === door.kind)?.letter;
      return letter ? `${index + 1} (${letter})` : `${index + 1}`;
    });
  }

  #doors(): Paragraph[] {
    return lettered(this.map).map(({ kind, name, letter }) => {
      const obstacle = this.#dungeon.obstacles?.[kind];
      return [
        `${letter}. ${name}`,
        obstacle?.text,
        obstacle?.secret && "Only a search finds it.",
        ...this.#terms(obstacle, "On passing"),
        obstacle?.lasting && "It must be overcome every time.",
      ];
    });
  }

  #encounters(): Paragraph[] {
    const named = this.map.rooms.map((room) => this.#drawn(room).encounter);
    return this.#table(this.#dungeon.encounters, named).map(([id, { tiers, boss, clue }, roll]) => [
      `${title(id)} (${[boss && "boss", roll].filter(Boolean).join(", ") || "never rolled"})`,
      `${tiers.map((tier) => this.#actors(tier)).join(". If met again: ")}.`,
      clue && `From next door: ${clue}`,
    ]);
  }

  #features(): Paragraph[] {
    const named = this.map.rooms.flatMap((room) => this.#drawn(room).features ?? []);
    const isRolled = this.#isStocked || this.map.rooms.some((room) => this.#drawn(room).kind);
    return Object.keys(whenFeaturesAct).flatMap((kind) =>
      this.#table(this.#dungeon.features, named, (feature) => feature.kind === kind).map(
        ([id, feature, roll]): Paragraph => [
          `${feature.name ?? title(id)} (${kind}${isRolled && roll ? `, ${roll}` : ""})`,
          feature.text,
          ...this.#terms(feature, whenFeaturesAct[feature.kind]),
          feature.reveals && `It shows the map for ${counted(feature.reveals, "door")} around.`,
        ],
      ),
    );
  }

  /** The entries that can be met on this map, each with its chance against the others, as "2 in 7". */
  #table<Entry extends Rolled & { boss?: boolean }>(
    table: Record<string, Entry> = {},
    named: (string | undefined)[],
    isWanted: (entry: Entry) => boolean = () => true,
  ): [id: string, Entry, chance: string][] {
    const allows = (limit: Rolled["themes"], present: ({ id: string } | null)[]) =>
      !limit?.length || present.some((each) => [limit].flat().includes(each?.id ?? ""));
    const weightOf = ({ weight, themes, ages }: Entry) =>
      allows(themes, this.map.themes) && allows(ages, [this.map.age]) ? weight : 0;
    const entries = Object.entries(table).filter(
      ([id, entry]) => isWanted(entry) && (weightOf(entry) > 0 || named.includes(id)),
    );
    return entries.map(([id, entry]) => {
      const rivals = entries.filter(([, other]) => other.boss === entry.boss);
      const total = rivals.reduce((sum, [, other]) => sum + weightOf(other), 0);
      return [id, entry, weightOf(entry) > 0 ? `${weightOf(entry)} in ${total}` : ""];
    });
  }

  #belowGround(): Paragraph[] {
    const { patrol, respawn, drop, treasure, retreat, ages, features = {} } = this.#dungeon;
    const { tracks } = this.project.description;
    const chances = { ...this.#dungeon.chances, ...ages?.[this.map.age?.id ?? ""]?.chances };
    const extras = [...new Set(Object.values(features).map(({ kind }) => kind))]
      .filter((kind) => chances[kind])
      .map((kind) => `${kind} ${chances[kind]}%`);
    const hasStress = Object.hasOwn(tracks, "stress");
    const cost = Object.entries(retreat.cost).filter(([id]) => id !== "stress" || hasStress);
    const items = retreat.items?.map((id) => tracks[id]?.name ?? id) ?? [];
    const entries: Paragraph[] = [
      [
        "Stocking",
        this.#isStocked && `The treasures share a value of ${this.#say("amount", treasure)}.`,
        this.#isStocked && extras.length > 0 && `A room may also have: ${extras.join(", ")}.`,
      ],
      [
        "Wandering monsters",
        patrol &&
          `After a round with no fight, the percent chance of an encounter is ${this.#say("amount", patrol)}.`,
        respawn &&
          `Back in a room that had monsters, the percent chance of one is ${this.#say("amount", respawn)}.`,
      ],
      ["Loot", drop && `A fight won brings ${this.#say("amount", drop)}.`],
      [
        "Retreat",
        retreat.if && `Only if ${this.#say("condition", retreat.if)}.`,
        cost.length > 0 && `Each hero gains ${this.#amounts(cost)}.`,
        items.length > 0 &&
          `Each of the ${listed(items)} is dropped with a chance of ${retreat.drop_chance}%.`,
      ],
    ];
    return entries.filter(([, ...sentences]) => sentences.some(Boolean));
  }

  #town(): Paragraph[] {
    if (!this.#campaign?.enabled) return [];
    const { expeditions, weeks, party, gold, reward, recruits = [], recruit_cost } = this.#campaign;
    return [
      [
        "The campaign",
        `The heroes have ${counted(weeks, "week")} to complete ${counted(expeditions, "expedition")}, with at most ${party} in a party.`,
        `They start with ${gold} gold, and loot that comes home becomes gold.`,
        reward && `A completed expedition adds ${this.#say("amount", reward)}.`,
        recruits.length > 0 &&
          `For ${this.#say("amount", recruit_cost)} gold each, they can hire: ${this.#actors(recruits)}.`,
      ],
    ];
  }

  #terms(terms: Terms | undefined, when: string) {
    const { pay = {}, text = "" } = this.#worded.get(terms) ?? {};
    return [
      Object.keys(pay).length > 0 && `Pay ${this.#amounts(Object.entries(pay))}.`,
      terms?.effect ? `${when}: ${text}` : text,
    ];
  }

  #say(kind: Kind, code: number | string): string {
    return inWords(this.#grammar, { kind }, String(code));
  }

  #amounts(amounts: [id: string, amount: number | string][]): string {
    const { tracks } = this.project.description;
    return listed(amounts.map(([id, amount]) => amountOf(amount, tracks[id]?.name ?? id)));
  }

  /** "Ogre, Rat ×2". */
  #actors(ids: string[]): string {
    const { actors } = this.project.description;
    return [...new Set(ids)]
      .map((id) => [actors[id]?.name, ids.filter((other) => other === id).length])
      .map(([name, count]) => (count === 1 ? name : `${name} ×${count}`))
      .join(", ");
  }
}

const run = (sentences: unknown[]) => sentences.filter(Boolean).join(" ");

/** For a project that has a dungeon. */
export function dungeonPages(project: Project) {
  const { map, pitch, chapters } = new DungeonSheet(project);
  return html`<article class="page rules" aria-label="The dungeon">
    <h2>The dungeon</h2>
    <p class="pitch">${pitch}</p>
    ${printedMap(map)}
    <div class="chapters">${chapters.map(
      ([heading, entries]) =>
        html`<h3>${heading}</h3>${entries.map(([lead, ...sentences]) => html`<p><b>${lead.trim().replace(/[^.!?]$/, "$&.")}</b> ${run(sentences)}</p>`)}`,
    )}</div>
  </article>`;
}

/** Each kind of monster that waits in the dungeon, with its hit points and the most that are met at once. */
export function waitingMonsters({ rules, description }: Project) {
  const tree = resolvedOf(rules);
  const { rooms = 0, encounters = {} } = (tree.dungeon ?? {}) as Partial<Dungeon>;
  const fights = [
    ...Object.values(typeof rooms === "number" ? {} : rooms).map(({ monsters = [] }) => monsters),
    ...Object.values(encounters).flatMap(({ tiers }) => tiers),
  ];
  return [...new Set(fights.flat())].map((id) => ({
    name: description.actors[id]?.name ?? id,
    hp: Number(at(tree, ["actors", id, "hp"])),
    most: Math.max(...fights.map((fight) => fight.filter((other) => other === id).length)),
  }));
}
