import { strToU8, zipSync } from "fflate";

const main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const related = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cell(value, column, row) {
  const at = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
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
  return `<worksheet xmlns="${main}"><sheetData>${data.join("")}</sheetData></worksheet>`;
}

/** An xlsx file for `setInputFiles`. Each sheet is a list of rows; a row is its cells, or raw XML. */
export function workbook(sheets) {
  const each = (line) => Object.keys(sheets).map(line).join("");
  const files = {
    "xl/workbook.xml": `<workbook xmlns="${main}" xmlns:r="${related}"><sheets>${each(
      (name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="${name}"/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(
      (name) => `<Relationship Id="${name}" Type="${related}/worksheet" Target="${name}.xml"/>`,
    )}</Relationships>`,
  };
  for (const [name, rows] of Object.entries(sheets)) files[`xl/${name}.xml`] = worksheet(rows);
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
  return { name: "cards.xlsx", mimeType: "application/zip", buffer: Buffer.from(zip) };
}
