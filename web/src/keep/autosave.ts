import { Observable } from "../shared/observable";
import { messageOf } from "../shared/words";
import { navigation } from "../site/navigation";
import type { Project } from "../site/project";
import { askForDurability, deletesUnvisited, unvisitedWarning } from "./durability";
import { merged } from "./merge";
import { type Label, ProjectStore, type Save, type Slot } from "./project-store";
import { stored, type Work } from "./work";

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Saves the project whenever it changes, and says so when it cannot. */
export class Autosave extends Observable {
  readonly store = new ProjectStore();
  labels: Label[] = [];
  /** Why some work is still `unsaved`. It is tried again at the next change. */
  failure = "";
  /** Something that happened to the work, which the designer did not ask for. */
  notice = "";
  readonly unsaved = new Map<Slot, Save>();

  #slot: Slot = { id: newId(), revision: 0 };
  #opening: Project["opening"];
  #seen: Work;
  /** The rules as they were opened are always worth a version. */
  #milestone = true;
  #writing = false;
  #askedForDurability = false;
  readonly #tabs = new BroadcastChannel("attrition-shelf");

  constructor(readonly project: Project) {
    super();
    this.#opening = project.opening;
    this.#seen = project.work;
    project.onWork = () => this.#follow();
    addEventListener("popstate", () => this.#remember());
    document.addEventListener("visibilitychange", () => this.#catchUp());
    this.#tabs.onmessage = () => this.#list();
    addEventListener("beforeunload", (event) => this.unsaved.size > 0 && event.preventDefault());
  }

  /** The open project's, once it has been saved. */
  get id(): string | undefined {
    return this.#slot.revision > 0 ? this.#slot.id : undefined;
  }

  /** Opens what this tab had before a reload, or else the latest project. */
  async resume(): Promise<void> {
    await this.#list();
    const { project, shipped } = history.state ?? {};
    if (this.project.library.rulesets.some(({ id }) => id === shipped))
      return this.project.open(shipped);
    const label = this.labels.find(({ id }) => id === project) ?? this.labels[0];
    if (label) await this.open(label.id);
  }

  async open(id: string): Promise<void> {
    try {
      const { label, work } = await this.store.read(id);
      this.#begin(work, { id, revision: label.revision, base: work.draft, copyOf: label.copyOf });
    } catch (error) {
      this.tell(`A saved project could not be opened, and is left as it was: ${messageOf(error)}`);
    }
  }

  /** Goes on in a new project, and leaves this one as it is. */
  copy(): void {
    const { work, description } = this.project;
    this.#begin(work, { id: newId(), revision: 0, copyOf: description.name });
    this.#save();
  }

  /** Makes sure that the present rules are kept as a version when they next change. */
  markMilestone(): void {
    this.#milestone = true;
  }

  async remove(id: string): Promise<void> {
    try {
      await this.store.remove(id);
      if (id === this.id) this.project.open();
      // There may now be room for what could not be saved.
      await this.#write();
      await this.#list();
    } catch (error) {
      this.tell(`The project could not be deleted: ${messageOf(error)}`);
    }
  }

  tell(notice: string): void {
    this.notice = notice;
    this.changed();
  }

  #begin(work: Work, slot: Slot): void {
    this.project.begin(work, "kept");
    this.#slot = slot;
    this.#remember();
  }

  /** A tab that is come back to shows what others have saved meanwhile. */
  async #catchUp(): Promise<void> {
    if (document.hidden) return;
    await this.#list();
    const { id, revision } = this.#slot;
    const isBehind = this.labels.some((label) => label.id === id && label.revision > revision);
    if (isBehind && this.unsaved.size === 0) await this.open(id);
  }

  #follow(): void {
    const { work, opening } = this.project;
    const seen = this.#seen;
    this.#seen = work;
    if (opening !== this.#opening) {
      this.#opening = opening;
      this.#slot = { id: newId(), revision: 0 };
      this.#milestone = true;
      this.#remember();
      if (opening.from === "new") this.#save();
    } else if (
      work.draft.source !== seen.draft.source ||
      work.draft.overrides !== seen.draft.overrides
    ) {
      if (this.#milestone) this.#slot.milestone = seen.draft;
      this.#save();
      this.#milestone = false;
    } else if (work.draft !== seen.draft || work.game !== seen.game) {
      this.#save();
    }
  }

  #save(): void {
    const { work, opening, description, isOwn } = this.project;
    // A shipped ruleset is not worth keeping until somebody has done something with it.
    const played = this.project.games.own.played.length > 0;
    if (opening.from === "shipped" && !isOwn && !played && !this.id) return;
    this.unsaved.set(this.#slot, {
      name: description.name,
      own: isOwn,
      work: stored(work),
    });
    void this.#write();
  }

  /** One write at a time, always of the latest. A project that is refused holds up no other. */
  async #write(): Promise<void> {
    if (this.#writing) return;
    this.#writing = true;
    this.changed();
    const refused = new Set<Save>();
    const next = () => [...this.unsaved].find(([, save]) => !refused.has(save));
    for (let entry = next(); entry; entry = next()) {
      const [slot, save] = entry;
      try {
        await this.#writeOne(slot, save);
        this.labels = await this.store.labels();
        this.#tabs.postMessage(null);
      } catch (error) {
        refused.add(save);
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        this.failure = isFull ? "the browser's storage is full" : messageOf(error);
      }
    }
    if (this.unsaved.size === 0) this.failure = "";
    this.#writing = false;
    this.changed();
  }

  async #writeOne(slot: Slot, save: Save): Promise<void> {
    const { milestone } = slot;
    if (await this.store.write(slot, save)) {
      if (slot.milestone === milestone) slot.milestone = undefined;
      if (save.own) void this.#askForDurability();
      slot.revision++;
      slot.base = save.work.draft;
      if (this.unsaved.get(slot) === save) this.unsaved.delete(slot);
      if (slot === this.#slot) this.#remember();
    } else {
      await this.#reconcile(slot);
    }
  }

  /** Another tab has saved this project since this one read it. */
  async #reconcile(slot: Slot): Promise<void> {
    const { label, work: theirs } = await this.store.read(slot.id);
    const ours = this.unsaved.get(slot);
    if (!ours) return;
    const work = slot.base && merged(slot.base, ours.work, theirs);
    if (!work) {
      Object.assign(slot, { id: newId(), revision: 0, copyOf: label.copyOf ?? label.name });
      this.tell(
        `The rules of “${ours.name}” were changed in another tab too. Both are kept: this tab now saves to a copy.`,
      );
      return;
    }
    Object.assign(slot, { revision: label.revision, base: theirs.draft });
    if (slot === this.#slot) {
      this.#begin(work, slot);
      this.#save();
      this.tell("This project was changed in another tab. This tab now has those changes too.");
    } else {
      const name = work.draft.source === ours.work.draft.source ? ours.name : label.name;
      this.unsaved.set(slot, { name, own: ours.own || label.own, work: stored(work) });
    }
  }

  /** Once a visit, since a browser that refused may agree when it has seen more of the site. */
  async #askForDurability(): Promise<void> {
    if (this.#askedForDurability) return;
    this.#askedForDurability = true;
    const isDurable = await askForDurability();
    this.changed();
    if (!isDurable && deletesUnvisited && !this.notice && navigation.screen !== "test")
      this.tell(`${unvisitedWarning} Save them as files, in Projects.`);
  }

  /** The history entry is this tab's alone, and outlives a reload. */
  #remember(): void {
    const { draft, opening } = this.project;
    if (!this.id && opening.from !== "shipped") return;
    const state = this.id ? { project: this.id } : { shipped: draft.shipped };
    if (JSON.stringify(state) === JSON.stringify(history.state)) return;
    history.replaceState(state, "", location.href);
    this.changed();
  }

  async #list(): Promise<void> {
    try {
      this.labels = await this.store.labels();
    } catch (error) {
      this.notice = `This browser's saved projects cannot be read: ${messageOf(error)}`;
    }
    this.changed();
  }
}
