import { instantiateTable } from "../engines/table-module";
import { serveBots } from "./serve-bots";
import { awaitEngine } from "./start";

awaitEngine(async ({ module }) => serveBots(await instantiateTable(module)));
