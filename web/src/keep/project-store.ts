// The browser's store of projects and of their earlier versions.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Draft } from "../shared/draft";
import { readWork, type StoredWork, type Work } from "./work";

/** What the lists show, so that they need not read every project. */
export interface Label {
  id: string;
  name: string;
  /** False for a mere game on a shipped ruleset. */
  own: boolean;
  /** Rises with each save, so that a tab notices another's. */
  revision: number;
  /** When it was last saved, and when its rules last changed, in milliseconds. */
  saved: number;
  edited: number;
  /** Set in a copy, for as long as it has the same name as its original. */
  copyOf?: string;
}

export interface Version {
  project: string;
  edited: number;
  draft: Draft;
}

interface Stores extends DBSchema {
  labels: { key: string; value: Label };
  works: { key: string; value: StoredWork };
  versions: { key: [string, number]; value: Version };
}

const everyStore = ["labels", "works", "versions"] as const;
const mostVersions = 50;
/** Rules become a version if they stood this many milliseconds, or if this much text then changed. */
const settled = { time: 20_000, length: 100 };

const versionsOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);
const rulesIn = ({ source, overrides }: Draft) => source + JSON.stringify(overrides);

/** Where one opened project is saved. */
export interface Slot {
  id: string;
  /** 0 until it has been. */
  revision: number;
  /** The draft as of that revision. */
  base?: Draft;
  copyOf?: string | undefined;
  /** Rules that the next write keeps as a version, however briefly they stood. */
  milestone?: Draft | undefined;
}

export interface Save extends Pick<Label, "name" | "own"> {
  work: StoredWork;
}

export class ProjectStore {
  #connection: Promise<IDBPDatabase<Stores>> | undefined;

  #database(): Promise<IDBPDatabase<Stores>> {
    const forget = () => {
      this.#connection = undefined;
    };
    this.#connection ??= openDB<Stores>("attrition", 1, {
      upgrade(database) {
        database.createObjectStore("labels", { keyPath: "id" });
        database.createObjectStore("works");
        database.createObjectStore("versions", { keyPath: ["project", "edited"] });
      },
      // A newer build, in another tab, must not have to wait for this one.
      blocking(_from, _to, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).catch((error) => {
      forget();
      throw error;
    });
    return this.#connection;
  }

  /** The most recent first. */
  async labels(): Promise<Label[]> {
    return (await (await this.#database()).getAll("labels")).sort((a, b) => b.saved - a.saved);
  }

  async versions(id: string): Promise<Version[]> {
    return (await (await this.#database()).getAll("versions", versionsOf(id))).reverse();
  }

  async read(id: string): Promise<{ label: Label; work: Work }> {
    const reading = (await this.#database()).transaction(["labels", "works"]);
    const [label, work] = await Promise.all([
      reading.objectStore("labels").get(id),
      reading.objectStore("works").get(id),
    ]);
    if (!label || !work) throw new Error("it has been deleted");
    return { label, work: readWork(work) };
  }

  /** For a backup, which must hold even what this version cannot open. */
  async readUnchecked(id: string): Promise<StoredWork | undefined> {
    return (await this.#database()).get("works", id);
  }

  /** All or nothing. False, with nothing written, if the project is no longer at `revision`. */
  async write(
    { id, revision, milestone, copyOf }: Slot,
    { name, own, work }: Save,
  ): Promise<boolean> {
    const writing = (await this.#database()).transaction(everyStore, "readwrite", {
      durability: "strict",
    });
    const labels = writing.objectStore("labels");
    const works = writing.objectStore("works");
    const versions = writing.objectStore("versions");
    const steps = async () => {
      const [label, earlier] = await Promise.all([labels.get(id), works.get(id)]);
      if (label && label.revision !== revision) return false;
      const now = Math.max(Date.now(), (label?.saved ?? 0) + 1);
      const since = label?.edited ?? now - 1;
      const replaced =
        earlier && rulesIn(earlier.draft) !== rulesIn(work.draft) ? earlier.draft : undefined;
      const leap = Math.abs((replaced ?? work.draft).source.length - work.draft.source.length);
      const version =
        milestone ?? (now - since > settled.time || leap > settled.length ? replaced : undefined);
      if (version) {
        await versions.put({ project: id, edited: since, draft: version });
        const keys = await versions.getAllKeys(versionsOf(id));
        for (const key of keys.slice(0, -mostVersions)) await versions.delete(key);
      }
      const edited = replaced || version ? now : since;
      await works.put(work, id);
      const listed = name === copyOf ? { name: `${name} (copy)`, copyOf } : { name };
      await labels.put({ id, ...listed, own, revision: revision + 1, saved: now, edited });
      return true;
    };
    return (await Promise.all([steps(), writing.done]))[0];
  }

  async remove(id: string): Promise<void> {
    const removing = (await this.#database()).transaction(everyStore, "readwrite");
    await Promise.all([
      removing.objectStore("labels").delete(id),
      removing.objectStore("works").delete(id),
      removing.objectStore("versions").delete(versionsOf(id)),
      removing.done,
    ]);
  }
}
