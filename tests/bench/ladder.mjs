// Measures the gateway's memory for ladders: VEDETTE_BIN=build/bin node tests/bench/ladder.mjs
import { setTimeout as sleep } from "node:timers/promises";
import { Club } from "../web/club.mjs";
import { post } from "../web/http.mjs";
import { gatewayPeak } from "./gateway_memory.mjs";

function ladderOf(players) {
  const platoons = Array.from(
    { length: players },
    (_, index) => `[[platoons]]\nname = "Platoon ${index + 1}"\nfaction = "Parish Militia"\n`,
  );
  return `format = 1\nname = "Ladder"\nmode = "ladder"\n${platoons.join("")}`;
}

/** Brings every player's page up to date, and waits out the gateway's limit on requests. */
async function pollAll(club) {
  for (const [seat, code] of Object.entries(club.codes)) {
    if (!seat.startsWith("Platoon")) continue;
    while ((await post(club, code, "poll")).status === 429) await sleep(100);
  }
}

for (const players of [2, 64, 128, 256]) {
  const club = new Club();
  await club.found(club.write("ladder.toml", ladderOf(players))).serve();
  await pollAll(club);
  club.type("umpire", "round");
  await pollAll(club);
  const results = Array.from({ length: players / 2 }, (_, game) => {
    return [`result ${game + 1} winner draw`, `result ${game + 1} send`];
  });
  // Each reply has the whole view, and all of them at once would be too much to read.
  while (results.length > 0) club.type("umpire", ...results.splice(0, 16).flat());
  await pollAll(club);
  console.log(`${players} players: the gateway peaks at ${gatewayPeak(club)} MiB`);
  await club.close();
}
