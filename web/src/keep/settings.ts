// What the browser keeps apart from any project. Storage may be refused, and the page works without it.
import { openDB } from "idb";

export interface ReplayFile {
  name: string;
  text: string;
}

const paceKey = "attrition-pace";

export function keptPace(): number | undefined {
  try {
    const pace = localStorage.getItem(paceKey);
    return pace && /^\d{1,4}$/.test(pace) ? Number(pace) : undefined;
  } catch {
    return undefined;
  }
}

export function keepPace(pace: number): void {
  try {
    localStorage.setItem(paceKey, String(pace));
  } catch {
    // It lasts until the page is closed.
  }
}

const database = () =>
  openDB("attrition-testers", 1, { upgrade: (made) => void made.createObjectStore("files") });

export async function keptReplays(): Promise<readonly ReplayFile[]> {
  try {
    return (await (await database()).get("files", "replays")) ?? [];
  } catch {
    return [];
  }
}

export async function keepReplays(replays: readonly ReplayFile[]): Promise<void> {
  try {
    await (await database()).put("files", replays, "replays");
  } catch {
    // The designer still has the files that they came in.
  }
}
