import type { Ruleset } from "attrition-engine";
import { learns } from "../shared/bots";
import { own } from "../shared/own";
import { botOptions } from "../site/bot-menu";
import { menu } from "../site/fields";
import type { Project } from "../site/project";

/** By side. One that is left out keeps the bot that the rules give it, which a variant may change. */
export type Bots = Record<string, string>;

/** Who plays the Lab's games: the learner in every player's seat, unless the designer says otherwise. */
export class Players {
  #chosen: Bots = {};

  constructor(private readonly project: Project) {}

  get bots(): Bots {
    const { sides } = this.project.description;
    const hasPlayers = sides.some(({ player }) => player);
    return Object.fromEntries(
      sides.flatMap(({ id, player }) => {
        const seated = own(this.#chosen, id) ?? (player || !hasPlayers ? "learner" : undefined);
        return seated ? [[id, seated]] : [];
      }),
    );
  }

  /** The same with `greedy` for each bot that learns; nothing if none does. */
  firstLook(rules: Ruleset): Bots | undefined {
    const slow = this.#all().filter(([, bot]) => learns(rules, bot));
    if (slow.length === 0) return undefined;
    return { ...this.bots, ...Object.fromEntries(slow.map(([side]) => [side, "greedy"])) };
  }

  fields(changed: () => void) {
    const { project } = this;
    return this.#all().map(([side, bot], index) =>
      menu(
        `${project.description.sides[index]?.name} played by`,
        botOptions(project, project.rules, bot, { withIds: true }),
        (chosen) => {
          this.#chosen = { ...this.#chosen, [side]: chosen };
          changed();
        },
      ),
    );
  }

  #all(): [side: string, bot: string][] {
    const { bots } = this;
    return this.project.description.sides.map(({ id, bot }) => [
      id,
      own(bots, id) ?? bot ?? "greedy",
    ]);
  }
}
