import type { ProjectElement } from "./project-element";

export interface Screen {
  name: string;
  load(): Promise<{ default: new () => ProjectElement }>;
}

export const welcome: Screen = { name: "Games", load: () => import("./welcome/welcome") };
export const play: Screen = { name: "Play", load: () => import("./play/play") };
/** It has no menu, and is in none. */
export const tester: Screen = { name: "Test", load: () => import("../share/tester") };

/** In the order of the menu. Each is fetched when it is first opened. */
export const screens: Screen[] = [
  welcome,
  play,
  { name: "Edit", load: () => import("../edit/edit") },
  { name: "Mechanics", load: () => import("../gallery/gallery") },
  { name: "Import", load: () => import("../import/import") },
  { name: "Lab", load: () => import("../lab/lab") },
  { name: "Print", load: () => import("../print/print") },
  { name: "Embed", load: () => import("../builder/builder") },
  { name: "Share", load: () => import("../share/share") },
  { name: "Projects", load: () => import("../keep/projects") },
];
