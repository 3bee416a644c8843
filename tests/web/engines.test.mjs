// Plays a whole campaign by taps in WebKit, and in Chromium over HTTPS.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { OPENING, TABLETOP } from "./scenarios.mjs";
import { WebKit } from "./webkit.mjs";

const ONE_BATTLE = TABLETOP.replace("max_battles = 2", "max_battles = 1");
const IN_NAMESPACE = "VEDETTE_IN_NAMESPACE";

/** Red plays by taps, and Black at a console. */
async function playToTheEnd(club, red) {
  club.type("black", "ready");
  await red.tap("I am ready");
  await red.sees("Your move");
  await red.tapCounter("Van");
  await red.tap("Move to C2");
  await red.sees("4 points left");
  await red.tap("Move to D2");
  await red.sees("rolls a 4");
  await red.tap("Attack D2", "Yes", "Open battle 1");
  await (red.tick ?? red.tap).call(red, "West");
  await red.tap("Militia: one SP fewer", "Send the result", "Yes");
  await red.sees("Waiting for East to answer");
  club.type("black", "confirm 1");
  await red.sees("West wins");
  await red.tap("Replay");
  await red.sees("Replay: card 1");
  assert.equal(club.type("black", "view")[0].view.ending.winner, "red");
}

async function playOverHttps(t) {
  const club = new Club(t);
  club.web = "0.0.0.0:7816";
  await club.found(club.write("drill.toml", ONE_BATTLE), OPENING).serve();
  club.link = "https://127.0.0.1:7816/";
  const red = await club.phone("red");
  await playToTheEnd(club, red);

  // A browser that has forgotten the certificate refuses every request that the open page makes.
  await red.page.route("**/api/*", (route) => route.abort("failed"));
  await club.stopServer();
  await club.serve();
  await red.sees("a browser forgets that it accepted");
  await red.isSound("forgotten-certificate");
  await Promise.all([
    red.page.waitForEvent("load"),
    red.page.getByRole("button", { name: "Reload" }).tap(),
  ]);
  await red.page.unroute("**/api/*");
  await red.sees("West wins");
}

if (process.env[IN_NAMESPACE]) {
  test("Chromium plays a campaign over HTTPS", playOverHttps);
} else {
  test("WebKit plays a campaign", async (t) => {
    const club = new Club(t);
    await club.found(club.write("drill.toml", ONE_BATTLE), OPENING).serve();
    const red = await WebKit.open(t, club.home);
    await red.goTo(`${club.link}#${club.codes.red}`);
    await red.sees("Look over your army");
    await playToTheEnd(club, red);
    const names = await red.evaluate(() =>
      [...document.querySelectorAll(".names text")].map((one) => one.textContent),
    );
    assert.ok(names.includes("Midford"), names.join());
  });

  const canIsolate = spawnSync("unshare", ["-Urn", "true"]).status === 0;
  test("a campaign is played over HTTPS in a network namespace", { skip: !canIsolate }, () => {
    const script = 'ip link set lo up && exec "$@"';
    const { status, stdout } = spawnSync(
      "unshare",
      ["-Urn", "sh", "-c", script, "-", process.execPath, process.argv[1]],
      {
        env: { ...process.env, [IN_NAMESPACE]: "1" },
        encoding: "utf8",
      },
    );
    assert.equal(status, 0, stdout);
  });
}
