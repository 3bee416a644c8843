// Four phones play `four-kings` through an alliance, a battle side by side, and a betrayal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club } from "./club.mjs";

const KINGS = ["Northmark", "Eastreach", "Southvale", "Westshore"];
const ROUNDS = ["K", "Q", "J", "10"].flatMap((rank) => KINGS.map((king) => `${king}:${rank}`));

async function ask(phone, king, label) {
  await phone.page
    .getByRole("region", { name: `Treaty with ${king}` })
    .getByRole("button", { name: label })
    .tap();
}

async function say(phone, king, label) {
  await ask(phone, king, label);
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
  const join = "Join battle 1 with King's Host";
  const attackers = () => club.type("umpire", "view")[0].view.battles[0].attackers.length;
  await east.tap("Map", join, "No");
  assert.equal(attackers(), 1);
  const tablet = await club.phone("Eastreach");
  await tablet.tap(join);
  await east.tap(join, "Yes");
  await tablet.tap("Yes");
  assert.equal(attackers(), 2);
  await east.isSound("joined");
  await west.tap("Battles");
  await west.sees(/Battle 1 \(Northmark.*Eastreach against the neutrals/);
  assert.doesNotMatch(await west.text(), /Huscarls|E5/);
  await west.isSound("battle-of-others");
  const umpire = await club.phone("umpire");
  await umpire.tap("Battles", "Battle 1");
  await umpire.sees("Huscarls");
  await umpire.tap("Map", "Southvale's view");
  await umpire.page.goBack();
  await umpire.sees("Those who are not in a battle hear only who wins.");
  await umpire.tap("All battles");
  assert.doesNotMatch(await umpire.text(), /Huscarls|Battle 1 at/);
  await umpire.tap("Map", "Menu", "Replace my code", "Yes");
  club.codes.umpire = (await umpire.text()).match(/\w+(-\w+){3,}/)[0];
  await umpire.tap("Close");
  await umpire.page.getByRole("button", { name: "Southvale's view", pressed: true }).waitFor();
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

test("an offer that is cancelled, slow, withdrawn or answered twice binds only as it should", async (t) => {
  const club = new Club(t);
  await club.found("four-kings", `cards = ${JSON.stringify(ROUNDS)}`).serve();
  club.type("umpire", "start");
  const [north, east, tablet] = [
    await club.phone("Northmark"),
    await club.phone("Eastreach"),
    await club.phone("Eastreach"),
  ];
  for (const phone of [north, east, tablet]) await phone.tap("Army");
  const truth = () => club.type("umpire", "view")[0].view;

  await ask(north, "Eastreach", "Offer peace");
  await north.tap("No");
  assert.deepEqual(truth().offers, []);

  await ask(north, "Eastreach", "Offer peace");
  const { arrived, release } = await north.hold("send");
  await north.page.getByRole("button", { name: "Yes" }).tap();
  await arrived;
  await north.page.reload();
  release();
  await ask(east, "Northmark", "Accept peace");
  club.type("Northmark", "treaty Eastreach decline");
  await east.tap("Yes");
  await east.isSound("offer-withdrawn");
  // An acceptance that comes too late binds nobody, and stands as that side's own offer.
  assert.deepEqual(
    [truth().offers, truth().treaties[0].state],
    [[{ from: "Eastreach", to: "Northmark", state: "peace" }], "war"],
  );
  club.type("Northmark", "treaty Eastreach decline");

  club.type("Northmark", "treaty Eastreach alliance");
  await ask(east, "Northmark", "Accept alliance");
  await ask(tablet, "Northmark", "Accept alliance");
  await east.tap("Yes");
  await tablet.tap("Yes");
  assert.deepEqual([truth().offers, truth().treaties[0].state], [[], "alliance"]);
});
