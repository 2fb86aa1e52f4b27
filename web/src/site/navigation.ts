import { Observable } from "../shared/observable";

/** Which screen is shown. Each has an address, such as `#lab`, so Back and a reload work. */
class Navigation extends Observable {
  constructor() {
    super();
    addEventListener("popstate", () => this.changed());
  }

  /** The screen's name in lower case. Empty where the address names none, as a shared link does not. */
  get screen(): string {
    return /^#([a-z]+)$/.exec(location.hash)?.[1] ?? "";
  }

  /** With `replace`, Back does not return to the present address. */
  go(screen: string, { replace = false } = {}): void {
    const address = `#${screen.toLowerCase()}`;
    if (address !== location.hash)
      history[replace ? "replaceState" : "pushState"](history.state, "", address);
    this.changed();
  }
}

export const navigation = new Navigation();
