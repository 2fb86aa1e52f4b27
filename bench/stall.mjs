// `stall` at its default budget.
import { atMost, code, digits, duration, table } from "./markdown.mjs";
import { engineOf, run } from "./programs.mjs";
import { frozen, inRoot, shipped, withMoreRules, workloads } from "./rulesets.mjs";

const mostSeconds = 5;

const natively = ({ file }) => run(inRoot("build/native/attrition"), ["stall", file, "--json"]);

async function asWebAssembly({ text }) {
  const rules = (await engineOf(inRoot)).ruleset(text);
  const before = process.cpuUsage();
  const report = await rules.stall();
  const { user, system } = process.cpuUsage(before);
  return { report, seconds: (user + system) / 1e6 };
}

export async function stall(asked) {
  const row = table("Stall", ["Ruleset", "Verdict", "Native", "Memory", "WebAssembly", "Target"]);
  for (const ruleset of asked.length > 0 ? workloads(asked) : shipped()) {
    const native = natively(ruleset);
    const { seconds } = await asWebAssembly(ruleset);
    row(
      code(ruleset.name),
      native.report.verdict,
      duration(native.seconds),
      `${digits(native.bytes / 2 ** 20)} MB`,
      duration(seconds),
      atMost(Math.max(seconds, native.seconds), mostSeconds, duration),
    );
  }

  const growth = table("Stall, by the number of rules", ["What", "Few", "Many", "Ratio", "Target"]);
  const [few, many] = [48, 480].map(
    (count) => natively(withMoreRules(frozen("fatigue-duel"), count)).seconds,
  );
  const what = "`fatigue-duel` with 48 and 480 more rules";
  growth(what, duration(few), duration(many), digits(many / few), atMost(many / few, 10));
}
