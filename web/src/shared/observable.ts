/** Something that tells its watchers when it has changed. */
export class Observable {
  readonly #watchers = new Set<() => void>();

  /** Returns the function that stops watching. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  protected get watched(): boolean {
    return this.#watchers.size > 0;
  }

  protected changed(): void {
    for (const watcher of [...this.#watchers]) watcher();
  }
}
