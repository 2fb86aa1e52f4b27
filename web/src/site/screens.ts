import type { ProjectElement } from "./project-element";

export interface Screen {
  name: string;
  load(): Promise<{ default: new () => ProjectElement }>;
}

/** In the order of the menu, the table first. Each is fetched when it is first opened. */
export const screens: [Screen, ...Screen[]] = [
  { name: "Play", load: () => import("./play/play") },
  { name: "Lab", load: () => import("../lab/lab") },
  { name: "Import", load: () => import("../import/import") },
  { name: "Print", load: () => import("../print/print") },
  { name: "Embed", load: () => import("../builder/builder") },
];
