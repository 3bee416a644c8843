import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { ask, etagsAfter, order, post } from "./http.mjs";
import { TABLETOP } from "./scenarios.mjs";

const MARKUP = `<img src=x onerror="document.title='hacked'"></text></script><!--`;

/** Two real servers differ in their clocks and their random bytes, and so in hashes of those. */
function masked({ status, headers, text }) {
  const steady = text
    .replace(/\b[0-9a-f]{16,}\b/g, "#")
    .replace(/"time":"\d+"|\d{4}-\d\d-\d\d \d\d:\d\d/g, "#");
  return { status, headers, steady };
}

/** Returns all that Red's browser is sent, while Black and the umpire use the same gateway. */
async function redsBytes(t, scenario, blacksOrders) {
  const club = new Club(t);
  await club
    .found(club.write("twin.toml", scenario), 'cards = ["KS", "KH", "QS"]\ndice = [1]')
    .serve();
  const { red, black, umpire } = club.codes;
  const sent = [];
  const held = new Map();
  let etags = "";
  const poll = async (route) => {
    const answer = await post(club, red, route, etags);
    etags = etagsAfter(answer, held);
    sent.push(masked(answer));
  };
  await order(club, umpire, "start");
  await poll("poll");
  for (const line of blacksOrders) {
    assert.equal((await order(club, black, line)).refusal, undefined);
    await post(club, umpire, "view", { audience: "black" });
    assert.equal((await post(club, red, "poll", etags)).status, 204, line);
  }
  await order(club, black, "end");
  // Black's answer can overtake Red's card, and an order given before that comes is refused.
  await poll("watch");
  for (const line of ["move Van C2", "move Van C1"]) {
    assert.equal((await order(club, red, line)).refusal, undefined);
  }
  await poll("poll");
  for (const audience of ["red", "black", "umpire", "spectator"]) {
    sent.push(masked(await post(club, red, "view", { audience, card: 1 })));
  }
  for (const line of ["log", "forces", "chronicle page.html", "as black forces"]) {
    sent.push(masked(await post(club, red, "plan", { action: { line } })));
  }
  const page = await fetch(club.link);
  sent.push((await page.text()).replace(club.web, "#"));
  return sent;
}

test("twin campaigns that differ in Black's secrets send Red's browser the same", async (t) => {
  const other = TABLETOP.replace("Grenadiers", "Old Guard")
    .replace("Reserve", "Horde")
    .replace("sp = 6", "sp = 40");
  const one = await redsBytes(t, TABLETOP, ["move Reserve F1"]);
  assert.match(JSON.stringify(one), /Van moves/);
  assert.deepEqual(
    await redsBytes(t, other, [
      "move Horde E3",
      "tell side psst",
      "move Horde F3",
      "march Horde A3",
    ]),
    one,
  );
});

test("users' text stays text on every screen", async (t) => {
  const club = new Club(t);
  const named = (tag) => `'''${MARKUP}${tag}'''`;
  const scenario = TABLETOP.replace('"Van"', named("V"))
    .replace('"Midford"', named("M"))
    .replace('"Militia"', named("U"))
    .replace('"West"', named("W"));
  await club
    .found(
      club.write("markup.toml", scenario),
      'cards = ["KH", "QH"]\ndice = [6]',
      "--name",
      MARKUP,
    )
    .serve();
  club.type("umpire", "start", `announce ${MARKUP}`);
  const red = await club.phone("red");
  await red.tap(/^<img.*V$/, "Move to C2", "Move to D2", "Attack D2", "Yes");
  for (const taps of [["Army"], ["Log"], ["Talk"], ["Open battle 1"], ["Battle sheet"]]) {
    await red.tap(...taps);
    await red.sees(MARKUP);
    assert.equal(await red.page.locator("img").count(), 0);
  }
  await red.tap("Close", "Map");
  await red.isSound("long-names");
  assert.match(await red.page.title(), /^Your turn - <img/);
});

test("another site's page can neither give an order nor frame the page", async (t) => {
  const club = new Club(t);
  await club.found("drill").serve();
  const red = await club.phone("red");
  const { plan } = await ask(club, club.codes.red, "plan", { action: { line: "resign" } });
  const ticket = JSON.stringify({ requestHex: plan.ticket.requestHex });
  const site = createServer((_, response) =>
    response.end("<!DOCTYPE html><title>Elsewhere</title>"),
  ).listen(0, "127.0.0.1");
  t.after(() => site.close());
  await once(site, "listening");
  await red.page.goto(`http://127.0.0.1:${site.address().port}/`);
  const outcomes = await red.page.evaluate(
    ([address, body, code]) =>
      Promise.allSettled([
        fetch(address, { method: "POST", body, mode: "no-cors", credentials: "include" }),
        fetch(address, { method: "POST", body, headers: { Authorization: `Bearer ${code}` } }),
      ]).then((all) => all.map(({ status }) => status)),
    [`${club.link}api/send`, ticket, club.codes.red],
  );
  assert.deepEqual(outcomes, ["fulfilled", "rejected"]);
  assert.equal(club.type("red", "view")[0].view.phase, "deployment");
  const policy = (await fetch(club.link)).headers.get("Content-Security-Policy");
  assert.match(
    policy,
    /default-src 'none'; script-src 'self'; style-src 'self';.*frame-ancestors 'none'/,
  );
  assert.doesNotMatch(policy, /unsafe/);
});
