// The script of the manual's pages, which can also be read without it.
import { offerSearch } from "./search";

for (const code of document.querySelectorAll(".code pre")) {
  const button = Object.assign(document.createElement("button"), { textContent: "Copy" });
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(`${code.textContent}\n`);
      button.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(code);
      button.textContent = "Selected, for you to copy";
    }
  });
  button.addEventListener("blur", () => {
    button.textContent = "Copy";
  });
  code.before(button);
}

const menu = document.querySelector("nav");
const current = menu?.querySelector<HTMLElement>("[aria-current]");
if (menu && current) menu.scrollTop = current.offsetTop - menu.clientHeight / 3;

offerSearch(document.querySelector("[role=search]") as HTMLElement);
