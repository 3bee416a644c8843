// Crawls the players' page in each scenario.
// Its variables are in docs/development/testing.md.
import assert from "node:assert/strict";
import { relative } from "node:path";
import { after, test } from "node:test";
import { Club } from "./club.mjs";
import { Crawl } from "./crawler/crawl.mjs";
import { launchBrowser } from "./crawler/device.mjs";
import { Report } from "./crawler/report.mjs";
import { SCENARIOS } from "./crawler/scenarios.mjs";

const { env } = process;
const FIRST_SEED = Number(env.VEDETTE_SEED ?? 1);
const SEEDS = Number(env.VEDETTE_SEEDS ?? 1);
const STEPS = Number(env.VEDETTE_STEPS ?? 4);
const CHOSEN = SCENARIOS.filter(({ name }) => name === (env.VEDETTE_SCENARIO || name));
assert.ok(CHOSEN.length > 0, `There is no scenario "${env.VEDETTE_SCENARIO}".`);

function commandFor(scenario, seed) {
  return [
    `VEDETTE_BIN=${env.VEDETTE_BIN} VEDETTE_SCENARIO=${scenario.name}`,
    `VEDETTE_SEED=${seed} VEDETTE_STEPS=${STEPS}`,
    ...(env.VEDETTE_KEEP_GOING ? ["VEDETTE_KEEP_GOING=1"] : []),
    `node ${relative(process.cwd(), process.argv[1])}`,
  ].join(" ");
}

const browser = await launchBrowser();
after(() => browser.close());

for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
  for (const scenario of CHOSEN) {
    test(`a crawl of ${scenario.name} with seed ${seed}`, async (t) => {
      const club = new Club(t);
      await club.serve();
      const report = new Report(commandFor(scenario, seed), Boolean(env.VEDETTE_KEEP_GOING));
      const crawl = new Crawl({ club, browser, scenario, seed, steps: STEPS, report });
      t.after(() => crawl.close());
      await report.watch(() => crawl.run()).finally(() => t.diagnostic(report.summary()));
    });
  }
}
