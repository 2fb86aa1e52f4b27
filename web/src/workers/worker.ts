import { load } from "attrition-engine";
import { compile } from "../shared/draft";
import { messageOf } from "../shared/words";
import type { Job, Reply } from "./messages";

const reply = (message: Reply) => postMessage(message);

/** Milliseconds between reports, each of which the page draws. */
const interval = 200;

addEventListener("message", async ({ data: { draft, games, bot } }: MessageEvent<Job>) => {
  try {
    let reported = performance.now();
    const report = await compile(await load(), draft).simulate({
      games,
      seed: draft.seed,
      bots: bot,
      onProgress(progress) {
        if (performance.now() - reported < interval) return;
        reported = performance.now();
        reply({ report: progress.report, finished: false });
      },
    });
    reply({ report, finished: true });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
});
