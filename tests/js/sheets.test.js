import assert from "node:assert/strict";
import { test } from "node:test";
import { exportSheet, importSheet, load, printout, sheetMapping } from "attrition-engine";
import { attrition, attritionJson } from "./support/command.js";

const engine = await load();
const sheet = "Title;Qty;Energy;Text;Art\nÉpée;2,0;1;Deal 3 damage.;=A1\nPeek;;0;Look ahead.;\n";
const bytes = Buffer.from(sheet, "latin1");

test("the package and the command read a sheet alike", () => {
  const { cards, deck, decks, coverage, skipped, mapping } = importSheet(engine, bytes);
  assert.deepEqual(deck, { epee: 2, peek: 1 });
  assert.deepEqual(coverage, { full: 1, partial: 0, none: 1 });
  assert.equal(mapping.encoding, "Windows-1252");
  assert.deepEqual(importSheet(engine, sheet).cards, cards);
  const printed = attritionJson(["import", "-"], { input: bytes });
  assert.deepEqual(printed, { cards, deck, decks, coverage, skipped });
});

test("an imported game is played, exported and printed", () => {
  const { duel } = importSheet(engine, sheet);
  assert.equal(attrition(["import", "-", "--duel"], { input: sheet }).stdout, duel);
  const rules = engine.ruleset(duel);
  assert.ok(rules.start().legal().includes("play epee on rival"));
  const csv = exportSheet(rules, { deck: "rival" });
  assert.match(csv, /^epee,Épée,2,1,damage 3,Deal 3 damage\.,,,,'=A1$/m);
  assert.equal(attrition(["export", "-"], { input: duel }).stdout, csv);
  assert.deepEqual(importSheet(rules, csv).cards, importSheet(engine, sheet).cards);
  assert.deepEqual(printout(rules).decks[0], { name: "Player", cards: { epee: 2, peek: 1 } });
});

test("a report names the cards that are not wholly simulated", async () => {
  const { duel } = importSheet(engine, `${sheet}Dodge;1;1;Heal 1. Change seats.;\n`);
  const report = JSON.stringify(await engine.ruleset(duel).simulate({ games: 4 }));
  assert.match(report, /1 of 3 cards has no simulated effect: Peek/);
  assert.match(report, /1 of 3 cards is not fully simulated: Dodge/);
});

test("a refused sheet still has a mapping, and the engine goes on", () => {
  const doubtful = "name,num,copies\nJab,1,2\n";
  assert.throws(() => importSheet(engine, doubtful), { code: "sheet", message: /num.*copies/ });
  assert.throws(() => importSheet(engine, new Uint8Array(3e6)), /the limit is 2 MB/);
  const fields = sheetMapping(engine, doubtful).columns.map(({ field }) => field);
  assert.deepEqual(fields, ["name", "count", "count"]);
  assert.deepEqual(importSheet(engine, doubtful, { columns: { count: 3 } }).deck, { jab: 2 });
  assert.equal(attrition(["import", "-"], { input: doubtful }).status, 1);
});

test("--into prints the ruleset with the sheet's cards, and the deck where it is asked for", () => {
  const into = ["import", "-", "--into", "fatigue-duel", "--deck"];
  const { stdout } = attrition([...into, "quill"], { input: sheet });
  const decks = printout(engine.ruleset(stdout)).decks;
  assert.deepEqual(decks.find(({ name }) => name === "Quill").cards, { epee: 2, peek: 1 });
  assert.match(attrition([...into, "quil"], { input: sheet }).stderr, /did you mean "quill"/);
});

test("--into keeps every comment of the ruleset", () => {
  const comments = (toml) => toml.match(/(^| )# .*/gm).map((comment) => comment.trim());
  const { stdout } = attrition(["import", "-", "--into", "lost-cards"], { input: sheet });
  assert.deepEqual(comments(stdout).sort(), comments(engine.show("lost-cards")).sort());
});
