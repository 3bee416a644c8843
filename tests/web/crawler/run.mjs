// Makes a test of each scenario and seed. docs/architecture.md lists the variables.
import { relative } from "node:path";
import { after, test } from "node:test";
import { Club } from "../club.mjs";
import { Crawl } from "./crawl.mjs";
import { launchBrowser } from "./device.mjs";
import { Report } from "./report.mjs";

const { env } = process;
const FIRST_SEED = Number(env.VEDETTE_SEED ?? 1);
const SEEDS = Number(env.VEDETTE_SEEDS ?? 1);
const STEPS = Number(env.VEDETTE_STEPS ?? 4);

function commandFor(scenario, seed) {
  return [
    `VEDETTE_BIN=${env.VEDETTE_BIN} VEDETTE_SCENARIO=${scenario.name}`,
    `VEDETTE_SEED=${seed} VEDETTE_STEPS=${STEPS}`,
    ...(env.VEDETTE_KEEP_GOING ? ["VEDETTE_KEEP_GOING=1"] : []),
    `node ${relative(process.cwd(), process.argv[1])}`,
  ].join(" ");
}

export function crawlEach(scenarios) {
  let browser;
  after(() => browser?.close());
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
    for (const scenario of scenarios) {
      const skip = Boolean(env.VEDETTE_SCENARIO) && env.VEDETTE_SCENARIO !== scenario.name;
      test(`a crawl of ${scenario.name} with seed ${seed}`, { skip }, async (t) => {
        browser ??= await launchBrowser();
        const club = new Club(t);
        await club.serve();
        const report = new Report(commandFor(scenario, seed), Boolean(env.VEDETTE_KEEP_GOING));
        const crawl = new Crawl({ club, browser, scenario, seed, steps: STEPS, report });
        t.after(() => crawl.close());
        await report.watch(() => crawl.run()).finally(() => t.diagnostic(report.summary()));
      });
    }
  }
}
