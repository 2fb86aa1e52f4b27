import type { ProjectElement } from "./project-element";

export interface Screen {
  name: string;
  /** Its place in the manual, which Help opens. */
  help: string;
  load(): Promise<{ default: new () => ProjectElement }>;
}

export const welcome: Screen = {
  name: "Games",
  help: "first-hour.html",
  load: () => import("./welcome/welcome"),
};
export const play: Screen = {
  name: "Play",
  help: "playing.html",
  load: () => import("./play/play"),
};
/** It has no menu, and is in none. */
export const tester: Screen = {
  name: "Test",
  help: "playing.html",
  load: () => import("../share/tester"),
};

/** In the order of the menu. Each is fetched when it is first opened. */
export const screens: Screen[] = [
  welcome,
  play,
  { name: "Edit", help: "workbench.html#edit", load: () => import("../edit/edit") },
  { name: "Mechanics", help: "mechanics.html", load: () => import("../gallery/gallery") },
  { name: "Import", help: "import.html", load: () => import("../import/import") },
  { name: "Lab", help: "workbench.html#lab", load: () => import("../lab/lab") },
  { name: "Print", help: "print.html", load: () => import("../print/print") },
  { name: "Embed", help: "embedding.html", load: () => import("../builder/builder") },
  { name: "Share", help: "keeping.html", load: () => import("../share/share") },
  { name: "Projects", help: "keeping.html", load: () => import("../keep/projects") },
];
