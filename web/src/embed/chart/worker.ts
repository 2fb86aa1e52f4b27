import { serveTasks } from "../../workers/serve";

// It is started from a blob and sent the compiled engine, so it fetches nothing from anywhere.
addEventListener("message", ({ data }) => serveTasks(data), { once: true });
