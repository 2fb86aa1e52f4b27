import { serveRequests } from "../../workers/serve";
import { instantiateTable } from "../engines/table-module";
import { awaitEngine } from "./start";

awaitEngine(async ({ module }) => {
  const call = await instantiateTable(module);
  // A task brings its mechanics (see pool.ts), and this hears of it before `serveRequests` does.
  addEventListener("message", ({ data }: MessageEvent<{ mechanics: Map<string, string> }>) => {
    for (const [name, text] of data.mechanics) call("add_mechanic", { name, text });
  });
  return serveRequests(call);
});
