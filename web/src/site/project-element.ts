import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import { Watching } from "../shared/elements";
import type { Project } from "./project";

/** A screen, or a part of one. It is drawn again whenever the project changes. */
export class ProjectElement extends LitElement {
  @property({ attribute: false }) project!: Project;

  constructor() {
    super();
    new Watching(this, () => this.project);
  }
}
