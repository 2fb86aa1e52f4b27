// A game of each shipped ruleset, kept as a script with its log beside it, so that a change of
// rules or of wording shows as a readable diff. When that change is meant, rewrite them with
//
//     REWRITE=1 node --test tests/js/playthroughs.test.js
//
// The actions come from the file, so the bots can change freely. A rewrite keeps them as far as
// they are still legal, and then `greedy` plays on.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "attrition-engine";

const engine = await load();
const mostActions = 150;

function actionsIn(script) {
  return script.split("\n").flatMap((line) => line.replace(/(^| )#.*/, "").trim() || []);
}

/** The action, and beside it a comment that tells what followed. */
function entry(action, events) {
  const log = events.map(({ text }) => text).join(" ");
  const lines = log.match(/\S.{0,95}(?= |$)/g) ?? [""];
  return lines.map((line, at) => `${`${(at ? "" : action).padEnd(31)} # ${line}`.trimEnd()}\n`);
}

function playthrough(id, kept, playsOn) {
  const game = engine.ruleset(id).start();
  const taken = [];
  while (taken.length < mostActions && game.legal().length > 0) {
    if (!game.legal().includes(kept[taken.length])) kept.length = 0;
    if (kept.length === 0 && !playsOn) break;
    taken.push(kept[taken.length] ?? game.suggest("greedy"));
    game.apply(taken.at(-1));
  }
  const { events, result, round, hash } = game.view();
  const after = (step) => events.filter((event) => event.step === step);
  return [
    `# attrition play ${id} --script tests/playthroughs/${id}.txt\n\n`,
    ...["", ...taken].flatMap((action, step) => entry(action, after(step))),
    `\n# ${result ? "Over" : "Left"} in round ${round}, with the hash ${hash}.\n`,
  ].join("");
}

for (const { id } of engine.list().rulesets) {
  test(`${id} plays as its playthrough tells`, () => {
    const file = new URL(`../playthroughs/${id}.txt`, import.meta.url);
    const written = () => (existsSync(file) ? readFileSync(file, "utf8") : "");
    if (process.env.REWRITE) writeFileSync(file, playthrough(id, actionsIn(written()), true));
    assert.equal(playthrough(id, actionsIn(written()), false), written());
  });
}
