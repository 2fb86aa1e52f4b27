import { serveRequests } from "../../workers/serve";
import { instantiateTable } from "../engines/table-module";
import { serveBots } from "./serve-bots";
import { awaitEngine } from "./start";

awaitEngine(async ({ module, forBots }) =>
  (forBots ? serveBots : serveRequests)(await instantiateTable(module)),
);
