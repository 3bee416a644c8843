// Plays a week between club nights on a phone: orders by taps, the seal, the dispatch and its
// replay.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Club } from "./club.mjs";

const CHANCE =
  'cards = ["QH", "2S", "KH", "3S", "2H", "4S", "5S", "6S", "7S", "8S", "9S", "10S"]\ndice = [4]';

/** Taps the map that many areas to the right of a counter, and down from it. */
async function tapBeside(phone, counter, across, down) {
  const { x, y } = await phone.counter(counter).evaluate(
    (piece, [columns, rows]) => {
      const box = piece.getBoundingClientRect();
      const side = piece.closest("svg").querySelector(".picked").getBoundingClientRect().width;
      return { x: box.x + box.width / 2 + columns * side, y: box.y + box.height / 2 + rows * side };
    },
    [across, down],
  );
  await phone.touch(() => phone.page.touchscreen.tap(x, y));
}

test("orders are written by taps, and the dispatch is the first thing seen afterwards", async (context) => {
  const club = new Club(context).found("drill", CHANCE, "--pace", "orders", "--deadline", "48h");
  await club.serve();
  club.type("umpire", "rule battles table", "start");
  const red = await club.phone("red");
  await red.sees("Write your orders, and seal them.");
  await red.sees(/(47 hours|2 days) left · /);
  await red.isSound("writing-orders");
  await red.tap("Hide the guide", "Show the whole map");
  await red.tapCounter("Van");
  await tapBeside(red, "Van", 1, -1);
  await red.tap("Then…");
  await tapBeside(red, "Van", 2, 0);
  await red.tap("Bold");
  await red.sees("marching to D2 by C1, bold");
  await red.isSound("march-written");
  await tapBeside(red, "Van", 1, 1);
  await red.sees("March Van here instead");
  assert.equal(club.type("red", "view")[0].view.formations[0].destination, "D2");
  await red.tap("Seal orders");
  await red.sees("1 of your 1 formation will march.");
  await red.tap("Yes");
  await red.sees("Waiting for East to seal.");
  await red.tap("Unseal", "Seal orders", "Yes");

  const umpire = await club.phone("umpire");
  await umpire.tap("Umpire");
  await umpire.sees("East to seal orders");
  await umpire.isSound("umpire-awaiting-orders");
  await umpire.tap("Run now", "Yes");

  const black = await club.phone("black");
  await black.sees("Dispatch: cards 1 to 3");
  await black.sees("Garrison is defending, and you may choose");
  await black.isSound("dispatch");
  await black.page.reload();
  await black.tap("Go on");
  await black.page.reload();
  await black.sees("Battle 1 waits for its result.");
  assert.doesNotMatch(await black.text(), /Dispatch: cards/);

  await red.front();
  await red.sees("Van went from B2 to C1, in 1 step.");
  await red.tap("Watch it on the map");
  await red.sees("West's Van scouts Midford (D2)");
  await red.sees("Battle 1 waits for its result.");
  await red.tap("Dispatch");
  await red.sees("Battle 1 at Midford (D2) waits for the table.");
});

test("a tap on a place's name is a tap on the place", async (context) => {
  const club = new Club(context).found("hundred-days", undefined, "--pace", "orders");
  await club.serve();
  club.type("umpire", "start");
  const ney = await club.phone("Ney");
  await ney.tap("Hide the guide", "II Corps");
  await ney.isSound("writing-among-places");
  const name = await ney.page.locator(".names text", { hasText: "Charleroi" }).boundingBox();
  await ney.touch(() =>
    ney.page.touchscreen.tap(name.x + name.width / 2, name.y + name.height / 2),
  );
  await ney.sees("marching to Charleroi");
});
