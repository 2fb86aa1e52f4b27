import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { pageModule } from "./support/page-module.js";

const { fragmentOf, workIn } = await pageModule("share/link");

const text = fc.string({ unit: "binary" });
const plain = (fields) => fc.record(fields, { noNullPrototype: true });
const line = {
  seed: fc.bigInt(0n, 2n ** 64n - 1n).map(String),
  moves: fc.array(plain({ action: text, chosen: fc.boolean() })),
  notes: fc.array(plain({ step: fc.nat(), text })),
};
const works = plain({
  draft: plain({
    shipped: fc.option(text),
    source: text,
    variants: fc.array(text),
    overrides: fc.dictionary(text, fc.oneof(fc.integer(), text), { noNullPrototype: true }),
    seed: text,
  }),
  game: plain({
    ...line,
    step: fc.nat(),
    seats: plain({ red: fc.constantFrom(null, "greedy") }),
    branches: fc.array(plain({ ...line, name: text }), { maxLength: 2 }),
  }),
});

const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns: 50 });
const packed = (content) => `#v1.${deflateSync(content).toString("base64url")}`;

test("a link gives back what was put in it, and needs no escaping", () =>
  holds(works, async (work) => {
    const fragment = await fragmentOf(work);
    assert.match(fragment, /^#v1\.[\w-]+$/);
    assert.deepEqual(await workIn(fragment), work);
  }));

test("a link that is cut or altered is refused, and never misread", () =>
  holds(works, fc.nat(), fc.constantFrom(..."Aa0_-%. "), async (work, place, letter) => {
    const fragment = await fragmentOf(work);
    const at = 4 + (place % (fragment.length - 8));
    await assert.rejects(workIn(fragment.slice(0, at)), /damaged/);
    await workIn(fragment.slice(0, at) + letter + fragment.slice(at + 1)).then(
      (read) => assert.deepEqual(read, work),
      ({ message }) => assert.match(message, /damaged/),
    );
  }));

test("a link to anything but a project is refused", () =>
  holds(fc.jsonValue(), async (value) => {
    for (const content of [value, { attrition: "project", format: 1, draft: value }]) {
      await assert.rejects(workIn(packed(JSON.stringify(content))), /damaged/);
    }
  }));

test("a newer link, and one that inflates enormously, say so", async () => {
  await assert.rejects(workIn("#v2.abc"), /newer/);
  await assert.rejects(workIn(packed('{"attrition": "project", "format": 2}')), /newer/);
  await assert.rejects(workIn(packed(Buffer.alloc(20 << 20, " "))), /limit of 4 MB/);
});

test("a link that the page could not store or deal again is refused", async () => {
  const draft = { shipped: null, source: "", variants: [], overrides: {}, seed: "1" };
  const line = { seed: "1", moves: [], notes: [] };
  const game = { ...line, step: 0, seats: {}, branches: [] };
  const link = (work) => packed(JSON.stringify({ attrition: "project", format: 1, ...work }));
  await workIn(link({ draft, game }));

  const name = JSON.parse("[".repeat(40) + "]".repeat(40));
  await assert.rejects(workIn(link({ draft: { ...draft, overrides: { name } } })), /damaged/);
  for (const seed of ["x", "", String(2n ** 64n)]) {
    const branches = [{ ...line, seed, name: "Odd" }];
    await assert.rejects(workIn(link({ draft, game: { ...game, branches } })), /damaged/);
  }
});
