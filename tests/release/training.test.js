// The questions whose bots train in full, whatever `--bot` says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "attrition-engine";
import { attritionJson } from "../js/support/command.js";
import { tiny } from "../js/support/sparring.js";

const rules = (await load()).ruleset(tiny);
// The command must train for itself.
const place = { input: tiny, env: { ...process.env, ATTRITION_CACHE: "" } };

for (const [question, flags, options] of [
  ["review", ["--measure", "ada.hp"], { measures: ["ada.hp"] }],
  ["skill", [], {}],
]) {
  test(`${question} is the same as the command's`, async () => {
    const answer = await rules[question]({ games: 100, seed: 7, ...options });
    const words = [question, "-", ...flags, "--games", 100, "--seed", 7];
    assert.deepEqual(answer, attritionJson(words, place));
    assert.ok(answer.findings.length > 0);
  });
}
