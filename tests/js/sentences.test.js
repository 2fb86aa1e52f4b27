import assert from "node:assert/strict";
import { test } from "node:test";
import { importSheet, load } from "attrition-engine";
import { pageModule } from "./support/page-module.js";

const { inWords, itemsIn, parse, startOf, write } = await pageModule("edit/sentences/grammar");
const { labelOf } = await pageModule("edit/sentences/labels");
const { grammarFor } = await pageModule("edit/sentences/language");
const { namesIn } = await pageModule("edit/sentences/names");
const { treeOf } = await pageModule("edit/tree");

const engine = await load();
const source = `${importSheet(engine, "Name,Attack,Health,Fame,Type\nOx,1,1,2,Beast").ruleset}
[tracks.dread]
scope = "game"
[effects.burn]
takes = ["n"]
do = "pierce n"`;
const names = namesIn(engine.ruleset(source).describe(), treeOf(source));
const grammar = grammarFor(names, { hasSelf: true, hasTarget: true });
const fresh = (kind, form) => write(grammar, kind, form, startOf(grammar, form));

test("every sentence in the menus is code that loads, and reads back as itself", () => {
  const wrappers = { step: "?", amount: "heal ?", condition: "if ? {}", who: "heal 1 for ?" };
  // These are about a hit that is being answered, another actor's event, a mode or a room.
  const needsItsPlace = /^(cancel|amount .?=|subject|mode_is|room_is)/;
  for (const [kind, wrapper] of Object.entries(wrappers)) {
    const codes = grammar.forms[kind].map((form) => fresh(kind, form));
    for (const code of codes) {
      const { form, blanks } = parse(grammar, kind, code) ?? assert.fail(code);
      assert.equal(write(grammar, kind, form, blanks), code);
    }
    const effect = codes
      .filter((code) => !needsItsPlace.test(code) && !code.startsWith("kind_is"))
      .map((code) => wrapper.replace("?", code));
    engine.ruleset(source, { set: { "cards.ox.effect": effect.join("\n") } });
  }
});

test("the menus have every statement and function of the language", () => {
  const offered = JSON.stringify([grammar.forms, grammar.blanks]);
  const leftToCode = ["len", "phase_is", "committed"];
  const missing = engine
    .schema()
    .definitions.word.enum.filter((word) => !new RegExp(`\\b${word}\\b`).test(offered));
  assert.deepEqual(missing.sort(), leftToCode.sort());
});

test("a change to one blank leaves the meaning of the rest", () => {
  const change = (kind, code, blanks) => {
    const found = parse(grammar, kind, code);
    return write(grammar, kind, found.form, { ...found.blanks, ...blanks });
  };
  assert.equal(change("amount", "hp - 1 - 2", { m: "3 + 4" }), "(hp - 1) - (3 + 4)");
  assert.equal(
    change("step", "armor += 2", { who: "lowest hp of party" }),
    "(lowest hp of party).armor += 2",
  );
  assert.equal(change("step", "DRAW 2 to enemies", { n: "1" }), "draw 1 for enemies");
  assert.equal(
    change("step", "if hp < 3 { heal 1 } else if hp < 5 { draw 1 }", { do: "" }),
    "if hp < 3 {} else { if hp < 5 { draw 1 } }",
  );
  assert.deepEqual(itemsIn('say "a; b"\nheal 1 +\n 2; if hp { a; b }\nelse { c }'), [
    'say "a; b"',
    "heal 1 +\n 2",
    "if hp { a; b }\nelse { c }",
  ]);
});

test("each entry of a menu says what goes in its blanks, and no two read alike", () => {
  for (const forms of Object.values(grammar.forms)) {
    const labels = forms.map((form) => labelOf(grammar, form));
    assert.deepEqual(labels, [...new Set(labels)]);
    for (const label of labels) assert.doesNotMatch(label, /…|\$|\[\]/);
  }
  const give = grammar.forms.step.find(({ says }) => says.startsWith("Give $who"));
  assert.equal(labelOf(grammar, give), "Give [someone] [number] [stat or track]");
});

test("a sum in words keeps its brackets", () => {
  const words = inWords(grammar, { kind: "amount" }, "(round - 1) / 2");
  assert.equal(words, "(the round minus 1) divided by 2");
});
