import assert from "node:assert/strict";
import { test } from "node:test";
import { pageModule } from "./support/page-module.js";

const { extentOf, linear, roundedOut, ticksIn } = await pageModule("charts/scales");

const shown = (numbers) => numbers.map((number) => number.toLocaleString("en")).join(" ");

test("a chart's ticks are round, and reach both ends of a round span", () => {
  assert.equal(shown(ticksIn([-0.3, 0.3], 6)), "-0.3 -0.2 -0.1 0 0.1 0.2 0.3");
  assert.equal(shown(ticksIn([-0.4, 11.9], 3)), "0 5 10");
  assert.equal(shown(ticksIn([1.1, 1.9], 1)), "1.5");
  assert.equal(shown(roundedOut([-0.03, 0.243])), "-0.04 0.26");
});

test("one value goes in the middle, and a missing one has no place", () => {
  const span = roundedOut(extentOf([4, undefined, null]));
  assert.deepEqual(ticksIn(span, 4), [4]);
  assert.deepEqual([4, undefined].map(linear(span, [0, 100])), [50, Number.NaN]);
  assert.deepEqual(ticksIn(extentOf([]), 4), []);
});
