// Each of these compiles the whole engine.
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertExampleRuns } from "../packaging/cmake-support.js";
import { assertPlaysInNode, installed } from "../packaging/npm-support.js";
import { checkout, freshFolder, run } from "../packaging/support.js";

/** The URL of a new repository whose `main` is the checkout as it stands, committed or not. */
async function localRepository(test) {
  const folder = await freshFolder(test);
  const git = (...parameters) => run(folder, "git", `--work-tree=${checkout}`, ...parameters);
  await run(folder, "git", "init", "--quiet", "--initial-branch=main");
  await git("add", "--all");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  await git(...author, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message=Snapshot");
  return pathToFileURL(folder).href;
}

test("npm builds the package from a git URL", async (t) => {
  await assertPlaysInNode(await installed(t, "node", `git+${await localRepository(t)}`));
});

test("FetchContent builds the library from a git URL", async (t) => {
  await assertExampleRuns(t, `-DATTRITION_GIT=${await localRepository(t)}`);
});
