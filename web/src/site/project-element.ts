import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import { Watching } from "../shared/elements";
import type { Project } from "./project";

/** A screen, or a part of one. It is drawn again whenever the draft changes, or another game is put on the table. */
export class ProjectElement extends LitElement {
  @property({ attribute: false }) project!: Project;

  constructor() {
    super();
    new Watching(this, () => this.project);
    new Watching(this, () => this.project.games);
  }
}
