// What should cost little or nothing: each row is this checkout against itself.
import { amount, atLeast, digits, table } from "./markdown.mjs";
import { compareActions } from "./measure.mjs";
import { atRandom, command } from "./programs.mjs";
import { frozen, inRoot, referenceDuel, withSpareCards } from "./rulesets.mjs";

/** Nobody can fall, so every game lasts this long. */
const lasting = (rounds) => [
  "actors.ada.hp=1000000",
  "actors.bo.hp=1000000",
  "draw.when_empty=reshuffle",
  `end.rounds=${rounds}`,
];

const allOff =
  "rest karta speed stamina reclaim weariness escalation narrator doom threat stress torch mood hunger"
    .split(" ")
    .map((section) => `${section}.enabled=false`);

/** Threads save time on the clock, and no CPU time. */
const byTheClock = (program) => (games) => {
  const began = performance.now();
  return { ...program(games), seconds: (performance.now() - began) / 1000 };
};

export async function scaling() {
  const row = table("Scaling", ["What", "Actions/s", "Against", "Ratio", "Target"]);
  const compare = async (what, least, program, against) => {
    const { ratio, base, other } = await compareActions(against, program);
    row(what, amount(other.rate), amount(base.rate), digits(ratio), atLeast(ratio, least));
  };
  const play = (ruleset, options) => command(inRoot, ruleset, { ...atRandom, ...options });
  const [duel, fatigue] = [referenceDuel(), frozen("fatigue-duel")];

  await compare(
    "The reference duel with 14 mechanics present but off, against none",
    0.9,
    play(duel, { set: allOff }),
    play(duel),
  );
  await compare(
    "900 rounds of it against 90",
    0.8,
    play(duel, { set: lasting(900) }),
    play(duel, { set: lasting(90) }),
  );
  await compare(
    "1,900 spare kinds of card in it against 190",
    0.8,
    play(withSpareCards(duel, 1900)),
    play(withSpareCards(duel, 190)),
  );
  for (const ruleset of [fatigue, frozen("breaking-point")]) {
    await compare(
      `\`${ruleset.name}\`: the full report against the summary`,
      0.5,
      play(ruleset, { summary: false }),
      play(ruleset),
    );
  }
  await compare(
    "`fatigue-duel`: two threads against one",
    1.8,
    byTheClock(play(fatigue, { threads: 2 })),
    byTheClock(play(fatigue)),
  );
}
