import assert from "node:assert/strict";
import { test } from "node:test";
import { habits, spellings, workbook } from "../browser/support/workbook.js";
import { attrition, attritionJson } from "./support/command.js";

test("the command reads a workbook's visible tabs as decks, with the habits of spreadsheets", () => {
  const { cards, decks, skipped } = attritionJson(["import", "-"], { input: habits.file.buffer });
  assert.deepEqual(decks, habits.decks);
  assert.equal(cards.wall.cost, 3);
  assert.deepEqual(cards.sleet.unread, habits.unread);
  assert.deepEqual(skipped, [{ line: 0, reason: "tab", text: "Lookups" }]);
  const chosen = attritionJson(["import", "-", "--tab", "Fire"], { input: habits.file.buffer });
  assert.deepEqual(chosen.deck, habits.decks.fire);
});

test("the command reads a workbook's spellings as the page does", () => {
  const { stdout } = attrition(["import", "-", "--duel"], { input: spellings.file.buffer });
  assert.ok(stdout.includes(spellings.card));
});

test("a workbook that is damaged, or unpacks without end, is refused", () => {
  const refusal = (input) => attrition(["import", "-"], { input }).stderr;
  assert.match(
    refusal(habits.file.buffer.subarray(0, 200)),
    /cannot be read as an xlsx workbook: it is damaged/,
  );
  assert.match(refusal(workbook({ Deck: [" ".repeat(21 * 2 ** 20)] }).buffer), /limit of 20 MB/);
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  assert.match(
    refusal(workbook({ Deck: [["Name", "Cost"], ["Jab", 1], far] }).buffer),
    /too many columns/,
  );
});

test("a workbook may have 200 tabs, whose blank rows count towards its 2 MB", () => {
  const read = (length, rows) => {
    const tabs = Object.fromEntries(Array.from({ length }, (_, index) => [`Tab${index}`, rows]));
    return attrition(["import", "-", "--json"], { input: workbook(tabs).buffer });
  };
  const rows = [
    ["Name", "Cost"],
    ["Jab", 1],
  ];
  assert.deepEqual(JSON.parse(read(200, rows).stdout).deck, { jab: 200 });
  assert.match(read(201, rows).stderr, /limit of 200 tabs/);
  assert.match(read(200, ['<row r="1048576"><c><v>1</v></c></row>']).stderr, /limit of 2 MB/);
});
