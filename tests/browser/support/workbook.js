import { strToU8, zipSync } from "fflate";

const main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const related = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cell(value, column, row) {
  const at = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
  if (typeof value === "object") return `<c ${value.at ?? at}>${value.xml ?? ""}</c>`;
  if (typeof value === "number") return `<c ${at}><v>${value}</v></c>`;
  if (typeof value === "boolean") return `<c ${at} t="b"><v>${Number(value)}</v></c>`;
  if (value.startsWith("#")) return `<c ${at} t="e"><v>${value}</v></c>`;
  return `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
}

function worksheet(rows) {
  const data = rows.map((cells, row) =>
    Array.isArray(cells)
      ? `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join("")}</row>`
      : cells,
  );
  const isMerge = (xml) => xml.startsWith("<mergeCell");
  return `<worksheet xmlns="${main}"><sheetData>${data.filter((xml) => !isMerge(xml)).join("")}</sheetData><mergeCells>${data.filter(isMerge).join("")}</mergeCells></worksheet>`;
}

/** An xlsx file for `setInputFiles`. Each sheet is a list of rows; a row is its cells, or raw XML. A sheet called Hidden is. */
export function workbook(sheets, parts = {}) {
  const each = (line) => Object.keys(sheets).map(line).join("");
  const files = {
    "xl/styles.xml": `<styleSheet xmlns="${main}"><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
    "xl/workbook.xml": `<workbook xmlns="${main}" xmlns:r="${related}"><sheets>${each(
      (name, index) =>
        `<sheet name="${name}" sheetId="${index + 1}" state="${name === "Hidden" ? "hidden" : "visible"}" r:id="${name}"/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(
      (name) => `<Relationship Id="${name}" Type="${related}/worksheet" Target="${name}.xml"/>`,
    )}</Relationships>`,
    ...parts,
  };
  for (const [name, rows] of Object.entries(sheets)) files[`xl/${name}.xml`] = worksheet(rows);
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
  return { name: "cards.xlsx", mimeType: "application/zip", buffer: Buffer.from(zip) };
}

const header = ["Name", "Count", "Cost", "Text"];

/** What spreadsheets do to a list of cards, with what the command and the page must both make of it. */
export const habits = {
  file: workbook({
    Lookups: [
      ["Name", "Text"],
      ["Haste", "It is quick."],
    ],
    Hidden: [header, ["Stale", 9, 9, "Heal 1."]],
    Chart: [],
    Fire: [
      header,
      ["Smash", 4, 3, "Deal 9 damage."],
      ["Wall", {}, {}, "Gain 9 armor."],
      ["Spark", { at: "", xml: "<f>0.1*30</f><v>3.0000000000000004</v>" }, 1, "Heal 1."],
      '<row r="1048576"/>',
      '<mergeCell ref="B2:B3"/><mergeCell ref="C2:C3"/>',
    ],
    Ice: [
      header,
      ["Sleet", { xml: "<f>2*3</f>" }, { at: 's="1"', xml: "<v>45293</v>" }, "Heal 2."],
    ],
  }),
  decks: { fire: { smash: 4, wall: 4, spark: 3 }, ice: { sleet: 1 } },
  unread: ["cost: 2024-01-02", "count: #B2 is a formula with no saved value"],
};

const spelt = workbook(
  {
    Deck: [
      '<row r="2"/>',
      [],
      ["Name", "Text", "Cost", "Exhaust", "Date", "Notes"],
      `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c s="2"><v>2</v></c><c t="b"><v>true</v></c>
        <c s="1"><v>45293.5</v></c><c><v>1.25E-3</v></c></row>`,
    ],
  },
  {
    "xl/sharedStrings.xml": `<x:sst xmlns:x="${main}">
      <x:si><x:r><x:t>Tall</x:t></x:r><x:r><x:t xml:space="preserve"> </x:t></x:r><x:r><x:t>Oak</x:t></x:r><x:rPh><x:t>aid</x:t></x:rPh></x:si>
      <x:si><x:t>Heal 1._x000D_&#10;Draw a card.</x:t></x:si></x:sst>`,
    "xl/styles.xml": `<styleSheet xmlns="${main}">
      <numFmts><numFmt numFmtId="164" formatCode="d mmm yy"/><numFmt numFmtId="165" formatCode="0 &quot;mana&quot;"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>
      <dxfs><dxf><numFmt numFmtId="165" formatCode="yyyy"/></dxf></dxfs></styleSheet>`,
  },
);

/** The several ways in which a workbook can write one thing, and the card that both readers must write. */
export const spellings = {
  file: spelt,
  card: String.raw`[cards.tall_oak]
name = "Tall Oak"
cost = 2
lost = true
extra = { Date = "2024-01-02", Notes = "0.00125" }
text = "Heal 1.\nDraw a card."
effect = "heal 1; draw 1"
simulated = "full"`,
};
