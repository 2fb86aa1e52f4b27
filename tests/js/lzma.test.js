// The embeds' decoder, against the library that packs their engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { compress } from "lzma1";
import { pageModule } from "./support/page-module.js";

const { unpack } = await pageModule("embed/engines/lzma");
const packed = (bytes) => Uint8Array.from(compress(bytes, 1)).buffer;

test("whatever is packed comes back, with its repeats near and far", () => {
  const pieces = fc.array(fc.uint8Array({ minLength: 1, maxLength: 300, size: "max" }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(pieces, fc.array(fc.nat(), { maxLength: 40 }), (all, order) => {
      const bytes = Uint8Array.from(order.flatMap((index) => [...all[index % all.length]]));
      assert.deepEqual(unpack(packed(bytes)), bytes);
    }),
    { numRuns: 40 },
  );
});

test("a stream that is cut short is refused", () => {
  const whole = packed(Uint8Array.from({ length: 999 }, (_, index) => (index * index) % 251));
  assert.throws(() => unpack(whole.slice(0, 60)), RangeError);
});
