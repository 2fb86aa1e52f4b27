import { instantiate } from "../../../../wasm/src/module";
import { serveErrands } from "../../workers/serve";

// It is started from a blob and sent the compiled engine, so it fetches nothing from anywhere.
addEventListener("message", ({ data }) => instantiate(data).then(serveErrands, reportError), {
  once: true,
});
