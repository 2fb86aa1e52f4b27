import { test } from "node:test";
import { assertPlaysInNode, installed } from "./npm-support.js";
import { localRepository } from "./support.js";

test("npm builds the package from a git URL", async (t) => {
  await assertPlaysInNode(await installed(t, "node", `git+${await localRepository(t)}`));
});
