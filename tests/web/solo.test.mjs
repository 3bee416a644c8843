// One person plays alone, takes moves back, and publishes the story.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Club, Phone, SCREENS } from "./club.mjs";
import { HostPage } from "./host_page.mjs";
import { DEPLOYING, OPENING, openBattle, TABLETOP } from "./scenarios.mjs";

const TABLET = { viewport: SCREENS.tablet, hasTouch: true, isMobile: true };
const LOCATED = fileURLToPath(new URL("../maps/located.jpg", import.meta.url));
const AREA_SIZE = 40;
const BY_TURNS = 'cards = ["2H", "2S", "3H", "3S", "4H", "4S"]';

function placesIn(club) {
  const [{ view }] = club.type("solo", "view");
  return view.formations.map(({ name, area }) => `${name} ${area}`).join();
}

async function saved(device, button) {
  const [download] = await Promise.all([device.page.waitForEvent("download"), device.tap(button)]);
  return readFileSync(await download.path());
}

test("control follows the card, and each undo is one tap, after a reload too", async (t) => {
  const club = new Club(t).found("drill", BY_TURNS, "--solo");
  await club.serve();
  const tablet = await club.phone("solo", TABLET);
  await tablet.tap("Begin");
  const start = placesIn(club);
  await tablet.tapCounter("Van");
  await tablet.tap("Move to C2");
  const afterRed = placesIn(club);
  await tablet.tapCounter("Garrison");
  await tablet.isSound("solo");
  await tablet.tap("Move to");
  assert.equal(new Set([start, afterRed, placesIn(club)]).size, 3);

  await tablet.tap("Undo");
  assert.equal(placesIn(club), afterRed);
  await tablet.page.reload();
  await tablet.tap("Undo");
  assert.equal(placesIn(club), start);
});

test("a tap on a lit enemy scouts it, and does not pick it", async (t) => {
  const club = new Club(t).found("drill", OPENING, "--solo");
  await club.serve();
  club.type("solo", "ready", "move Van C2");
  const tablet = await club.phone("solo", TABLET);
  await tablet.tapCounter("Van");
  await tablet.tapCounter("Garrison");
  assert.equal(club.type("solo", "view")[0].view.formations[0].status, "watching");
});

async function openUnderOwnFog(t) {
  const club = new Club(t).found("drill", BY_TURNS, "--solo");
  await club.serve();
  club.type("solo", "ready");
  const tablet = await club.phone("solo", TABLET);
  await tablet.tap("Side to move only");
  await tablet.counter("Garrison").waitFor({ state: "detached" });
  return { club, tablet };
}

test("the solo seat can choose to see only what the side to move knows", async (t) => {
  const { tablet } = await openUnderOwnFog(t);
  await tablet.tapCounter("Van");
  await tablet.tap("Move to C2");
  await tablet.page.reload();
  await tablet.counter("Garrison").waitFor();
  assert.equal(await tablet.counter("Van").count(), 0);
  await tablet.tap("Both armies");
  await tablet.counter("Van").waitFor();
});

test("under its own fog, a formation's menu closes when the other side is to move", async (t) => {
  const { club, tablet } = await openUnderOwnFog(t);
  await tablet.tapCounter("Van");
  await tablet.tap("More…");
  await tablet.sees("1st Foot");
  club.type("solo", "end");
  await tablet.counter("Garrison").waitFor();
  assert.equal(await tablet.page.getByRole("dialog").count(), 0);
});

test("under its own fog, the solo seat deploys through either side's eyes", async (t) => {
  const club = new Club(t);
  await club.found(club.write("deploying.toml", DEPLOYING), BY_TURNS, "--solo").serve();
  const tablet = await club.phone("solo", TABLET);
  await tablet.tap("East's view");
  await tablet.counter("Van").waitFor({ state: "detached" });
  await tablet.tap("Garrison", "Deploy at E1", "Begin");
  await tablet.counter("Van").waitFor();
  assert.equal(await tablet.counter("Garrison").count(), 0);
  assert.match(placesIn(club), /Garrison E1/);
});

test("the host's page starts a game against the bot, with its battles on the table", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club);
  await host.press("Play against the bot", "The Hundred Days");
  assert.ok(await host.page.getByLabel("On the table").isChecked());
  await host.device.isSound("host-solo");
  await host.confirm("Start");
  const [page] = await Promise.all([
    host.page.context().waitForEvent("page"),
    host.page.getByRole("link", { name: "Play on this machine" }).click(),
  ]);
  await page.getByRole("button", { name: "I am ready" }).click();
  await new Phone(page).sees("Your move");
});

test("a battle is written up with a photograph, and reaches the board once published", async (t) => {
  const club = new Club(t);
  club.found(club.write("tabletop.toml", TABLETOP), OPENING);
  const lines = await club.serve("--board", "127.0.0.1:0");
  openBattle(club);
  club.type("umpire", "result 1 winner red", "result 1 send");
  const red = await club.phone("red");
  await red.tap("Battles", "Battle 1", "Name it, and write it up");
  await red.fill("The battle's name", "Bloody <b>Ford");
  await red.fill("Your write-up", "We crossed at dawn.\nThey ran.");
  await red.page.getByLabel("Add photographs").setInputFiles(LOCATED);
  await red.page.locator(".photographs img").waitFor();
  await red.page.reload();
  await red.tap("Save the story");
  await red.sees("Your write-up, not published");
  await red.isSound("story");

  const board = await club.device();
  await board.page.goto(`http://${lines[1].split(" ").pop()}/`);
  await board.page.getByRole("link", { name: "Read the gazette" }).click();
  await board.sees("Public edition");
  assert.doesNotMatch(await board.page.content(), /Bloody|dawn/);
  await red.tap("Publish", "Yes");
  await board.page.reload();
  await board.sees("Bloody <b>Ford");
  await board.isSound("gazette-public");
  const source = await board.page.locator(".write-up img").getAttribute("src");
  assert.doesNotMatch(Buffer.from(source.split(",")[1], "base64").toString("latin1"), /Exif/);
});

test("the gazette is copied for a blog, and its map is saved for print", async (t) => {
  const club = new Club(t);
  club.found(club.write("tabletop.toml", TABLETOP), OPENING);
  await club.serve();
  openBattle(club);
  club.type("umpire", "result 1 winner red", "result 1 send");
  const red = await club.phone("red", TABLET);
  await red.page.context().grantPermissions(["clipboard-read"]);
  await red.tap("Menu", "The gazette", "Copy for a blog");
  await red.isSound("gazette");
  const [markdown, richText] = await red.page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const read = async (type) => (await item.getType(type)).text();
    return [await read("text/plain"), await read("text/html")];
  });
  assert.match(markdown, /^# .*Van/s);
  assert.match(richText, /<h3>.*Van/s);
  await red.page.evaluate(() => {
    const { serializeToString } = XMLSerializer.prototype;
    XMLSerializer.prototype.serializeToString = function (map) {
      window.printed = map;
      return serializeToString.call(this, map);
    };
  });
  const picture = await saved(red, "Save the map as a picture");
  const gaps = await red.page.evaluate(() =>
    [...window.printed.querySelectorAll(".town[data-label]")].map((town) => {
      const [x, y] = town.getAttribute("transform").match(/\d+/g);
      const name = [...window.printed.querySelectorAll(".names text")].find(
        ({ textContent }) => textContent === town.dataset.label,
      );
      return Math.hypot(name.getAttribute("x") - x, name.getAttribute("y") - y);
    }),
  );
  assert.equal(gaps.filter((gap) => gap < AREA_SIZE).length, 3, String(gaps));
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
  assert.equal(Math.max(picture.readUInt32BE(16), picture.readUInt32BE(20)), 3600);
});
