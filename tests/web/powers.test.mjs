// Four phones play `four-kings` through an alliance, a battle side by side, and a betrayal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club } from "./club.mjs";

const KINGS = ["Northmark", "Eastreach", "Southvale", "Westshore"];
const ROUNDS = ["K", "Q", "J", "10"].flatMap((rank) => KINGS.map((king) => `${king}:${rank}`));

async function say(phone, king, label) {
  await phone.front();
  await phone.page
    .getByRole("region", { name: `Treaty with ${king}` })
    .getByRole("button", { name: label })
    .tap();
  await phone.tap("Yes");
}

test("two kings take Crownhill together, and one turns on the other", async (t) => {
  const club = new Club(t);
  await club.found("four-kings", `cards = ${JSON.stringify(ROUNDS)}\ndice = [6]`).serve();
  const phones = [];
  for (const king of KINGS) phones.push(await club.phone(king));
  const [north, east, south, west] = phones;
  for (const phone of phones) await phone.tap("I am ready");
  const endCards = (...kings) => {
    for (const king of kings) club.type(king, "end");
  };

  await north.tap("Army");
  await say(north, "Eastreach", "Offer alliance");
  await east.tap("Army");
  await east.sees("Northmark offers Eastreach an alliance.");
  await east.isSound("offer");
  await south.tap("Army");
  await south.sees("All the sides are at war.");
  assert.doesNotMatch(await south.text(), /offers Eastreach/);
  await say(east, "Northmark", "Accept alliance");
  await south.sees("are allies.");

  await north.tap("Map");
  await north.tap("King's Host");
  await north.tap("Move to D2", "Move to D3", "Move to D4", "Move to E5");
  await east.sees("Your move");
  club.type(
    "Eastreach",
    'move "King\'s Host" H4',
    'move "King\'s Host" G4',
    'move "King\'s Host" F4',
    "end",
  );
  endCards("Southvale", "Westshore");
  await north.sees("Your move");
  await north.isSound("allies");
  club.type("Northmark", 'attack "King\'s Host" E5', "end");
  await east.tap("Map", "Join battle 1 with King's Host", "Yes");
  await east.isSound("joined");
  await west.tap("Battles");
  await west.sees(/Battle 1 \(Northmark.*Eastreach against the neutrals/);
  assert.doesNotMatch(await west.text(), /Huscarls|E5/);
  await west.isSound("battle-of-others");
  club.type("Northmark", "hand 1 Westshore", "result 1 winner Northmark", "result 1 send");
  await west.tap("Battle 1");
  await west.isSound("standing-in");
  club.type("Westshore", "confirm 1");

  await east.tap("Army");
  await say(east, "Northmark", "Declare war");

  await south.sees("Eastreach has declared war on Northmark.");
  endCards("Eastreach", "Southvale", "Westshore", "Northmark");
  await south.sees("All the sides are at war.");
  const [{ view }] = club.type("umpire", "view");
  assert.equal(view.towns.E5, "Northmark");
  await east.tap("Map");
  await east.isSound("betrayal");
  await (await club.phone("umpire")).isSound("four-kings");
});
