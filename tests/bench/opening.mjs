// Measures the time from starting Vedette, as the menu does, to a host's page that can be used:
// VEDETTE_BIN=build/bin node tests/bench/opening.mjs
import { once } from "node:events";
import { Club } from "../web/club.mjs";
import { adminLinkOf, LAPTOP, startFromMenu } from "../web/host_page.mjs";

const RUNS = 5;

for (const scenarios of [[], ["europe", "empires", "hundred-days", "county", "ladder"]]) {
  const club = new Club();
  for (const scenario of scenarios) club.found(scenario);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const { page } = await club.device(LAPTOP);
    const start = performance.now();
    await startFromMenu(club, "--web", "127.0.0.1:0");
    await page.goto(adminLinkOf(club));
    await page
      .getByRole("button", { name: /Choose a scenario|Make a slip/ })
      .first()
      .waitFor();
    times.push(performance.now() - start);
    await page.close();
    club.server.kill("SIGTERM");
    await once(club.server, "close");
  }
  const median = times.sort((one, other) => one - other)[Math.floor(RUNS / 2)];
  console.log(`With ${scenarios.length} campaigns: ${Math.round(median)} ms`);
  await club.close();
}
