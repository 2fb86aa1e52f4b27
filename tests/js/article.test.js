// What the site's article says of its figures is true.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { load } from "attrition-engine";

const engine = await load();
const read = (name) =>
  readFile(new URL(`../../web/public/article/${name}`, import.meta.url), "utf8");
const article = (await read("index.html")).replace(/\s+/g, " ");
const says = (words) => assert.ok(article.includes(words), `it does not say: ${words}`);

test("the recorded trip goes as the article tells it", async () => {
  const game = engine.replay(await read("ossuary.replay.json"));
  const { actors, events, tracks, result } = game.view();
  const haul = game.rules.control("params.haul").value;
  const slain = Object.values(actors).filter(({ side, out }) => out && side === "ossuary");
  says(`carry ${haul} loot`);
  says(
    `puts down ${slain.length} enemies, and is ${haul - tracks.loot} loot short when Hale’s heart stops`,
  );
  assert.deepEqual([result.cause, actors.hale.tracks.stress], ["heart attack", 200]);

  const afflicted = events.filter(({ value, amount }) => value === "stress_trait" && amount < 0);
  const { round } = afflicted[0];
  assert.deepEqual(
    afflicted.map((each) => [each.actor, each.round]),
    [
      ["hale", round],
      ["pike", round],
    ],
  );
  says(`lost in round ${round}, when Hale and Pike both fail`);
  says(`round="${round}"`);
});

test("of the two parties, only the one without contagion gets home", () => {
  const [, variant, seed] = /versus="(\w+)" seed="(\d+)"/.exec(article);
  const causes = [[], [variant]].map((variants) => {
    const game = engine.ruleset("breaking-point", { variants }).start({ seed });
    while (game.legal().length > 0) game.apply(game.suggest());
    return game.view().result.cause;
  });
  assert.deepEqual(causes, ["heart attack", "loot"]);
});

test("the chart's slider runs from nearly every party getting home to most breaking", async () => {
  const [, path] = /<attrition-chart [^>]*controls="([\w.]+)"/.exec(article);
  const { min, max } = engine
    .ruleset("breaking-point")
    .describe()
    .controls.find((each) => each.path === path);
  const games = 60;
  const share = async (value, wanted) => {
    const rules = engine.ruleset("breaking-point", { set: { [path]: value } });
    const { rows } = (await rules.simulate({ games })).tables.causes;
    return rows.find(({ cause }) => cause === wanted).games / games;
  };
  assert.ok((await share(min, "loot")) > 0.9);
  assert.ok((await share(max, "heart attack")) > 0.6);
});
