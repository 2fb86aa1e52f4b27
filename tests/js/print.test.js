import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "attrition-engine";
import { attritionJson } from "./support/command.js";
import { pageModule } from "./support/page-module.js";

const { surveyed } = await pageModule("print/survey");
const { routeOf } = await pageModule("table/expedition/plan");
const engine = await load();

test("the printed map is the one that the seed gives in play", () => {
  for (const id of ["escape", "disaster-dungeon", "hamlet"]) {
    const { dungeon } = engine.ruleset(id).start().record().ruleset;
    const plan = ({ rooms, doors, goal, objective, themes }) => [
      rooms.map(({ id, x, y, kind }) => [id, x, y, dungeon.rooms > 0 && kind]).sort(),
      doors.map(({ from, to, kind }) => [from, to, kind]),
      [goal, objective, themes],
    ];
    const played = attritionJson(["dungeon", id, "--seed", "7"]);
    assert.deepEqual(plan(surveyed(engine, dungeon, "7")), plan(played));
  }
});

test("a passage goes round a room that it does not open into", () => {
  const rooms = [0, 1, 2].map((x) => ({ id: x, x, y: 0 }));
  assert.equal(routeOf(rooms, { from: 0, to: 1 }).line, "M0 0L1 0");
  assert.equal(routeOf(rooms, { from: 0, to: 2 }).line, "M0 0L0.7 -0.45L1.3 -0.45L2 0");
});
