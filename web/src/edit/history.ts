import type { Project } from "../site/project";

const mostUndos = 100;

/** The texts that a project has had since it was opened, whichever screen changed them. */
class History {
  #opening: Project["opening"] | undefined;
  #sources: string[] = [];
  #now = 0;

  constructor(private readonly project: Project) {
    this.#follow();
    project.watch(() => this.#follow());
  }

  get canUndo(): boolean {
    return this.#now > 0;
  }

  get canRedo(): boolean {
    return this.#now < this.#sources.length - 1;
  }

  undo(): void {
    this.#follow();
    this.#goTo(this.#now - 1);
  }

  redo(): void {
    this.#goTo(this.#now + 1);
  }

  #goTo(index: number): void {
    const source = this.#sources[index];
    if (source === undefined) return;
    this.#now = index;
    this.project.change({ source });
  }

  #follow(): void {
    const { opening, draft } = this.project;
    const isSameProject = opening === this.#opening;
    if (isSameProject && draft.source === this.#sources[this.#now]) return;
    const past = isSameProject ? this.#sources.slice(0, this.#now + 1).slice(-mostUndos) : [];
    this.#opening = opening;
    this.#sources = [...past, draft.source];
    this.#now = past.length;
  }
}

const histories = new WeakMap<Project, History>();

/** It starts with the text that the project has when it is first asked for. */
export function historyOf(project: Project): History {
  const history = histories.get(project) ?? new History(project);
  histories.set(project, history);
  return history;
}
