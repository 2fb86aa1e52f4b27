import { serveRequests } from "../../workers/serve";
import { instantiateTable } from "../engines/table-module";
import { serveBots } from "./serve-bots";
import { awaitEngine } from "./start";

awaitEngine(async ({ module, forBots }) => {
  const call = await instantiateTable(module);
  if (forBots) return serveBots(call);
  // This hears of a task before `serveRequests` does. See pool.ts.
  addEventListener("message", ({ data }: MessageEvent<{ mechanics: Map<string, string> }>) => {
    for (const [name, text] of data.mechanics) call("add_mechanic", { name, text });
  });
  return serveRequests(call);
});
