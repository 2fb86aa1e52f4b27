import { instantiate } from "../../../../wasm/src/module";
import { serveRequests } from "../../workers/serve";

// It is started from a blob and sent the compiled engine, so it fetches nothing from anywhere.
addEventListener("message", ({ data }) => instantiate(data).then(serveRequests, reportError), {
  once: true,
});
