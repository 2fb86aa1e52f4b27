import { instantiate } from "../../../../wasm/src/module";
import { serveRequests } from "../../workers/serve";
import { serveBots } from "./serve-bots";
import { awaitEngine } from "./start";

awaitEngine(async ({ module, forBots }) =>
  (forBots ? serveBots : serveRequests)(await instantiate(module)),
);
