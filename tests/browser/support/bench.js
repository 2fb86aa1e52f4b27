import { readFile } from "node:fs/promises";
import { button } from "./site.js";

export async function goTo(page, screen) {
  const entry = page
    .getByRole("navigation", { name: "Screens" })
    .getByRole("button", { name: screen });
  await entry.click();
  await entry.and(page.locator("[aria-current]")).waitFor();
}

export function sourceOf(page) {
  return page.locator("attrition-site").evaluate(({ autosave }) => autosave.project.draft.source);
}

export async function enter(field, text) {
  await field.fill(text);
  await field.blur();
}

/** Renames the game, through the editor's form. */
export async function rename(page, name) {
  await goTo(page, "Edit");
  await button(page, "Rules").click();
  await enter(page.getByLabel("Name", { exact: true }), name);
}

export async function saved(page) {
  await page.waitForFunction(() => {
    const { autosave } = document.querySelector("attrition-site");
    return autosave.id && autosave.unsaved.size === 0;
  });
}

/** The text of the file that a button saves. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

/** Drops files on the page. They are texts, by name. */
export function drop(page, files) {
  return page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts))
      dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, files);
}

export async function linkOf(page) {
  await goTo(page, "Share");
  const field = await page.getByLabel("Link", { exact: true }).elementHandle();
  await page.waitForFunction(({ value }) => value !== "", field);
  return field.inputValue();
}

export function alert(page, words) {
  return page.getByRole("alert").filter({ hasText: words }).waitFor();
}
