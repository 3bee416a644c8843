// Checks which area a tap lands on, and what that tap then means.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importPageModule } from "./page_module.mjs";

const { areaAt } = await importPageModule("map/areas.ts");
const { tap, targetsOf } = await importPageModule("map/picking.ts");

/** This is one row of squares, of which the last is sea. */
const GROUND = {
  shape: "SQUARES",
  areaSize: 40,
  regions: [],
  terrains: [
    { name: "open", isPassable: true },
    { name: "sea", isPassable: false },
  ],
  areas: {
    names: ["A1", "B1", "C1", "D1", "E1"],
    xs: [20, 60, 100, 140, 180],
    ys: [20, 20, 20, 20, 20],
    terrainIndexes: [0, 0, 0, 0, 1],
  },
};

function formation(name, area, more = {}) {
  const lists = { moves: [], attacks: [], stops: [] };
  return {
    side: "red",
    name,
    fieldValue: name,
    area,
    isOwn: true,
    isGarrison: false,
    ...lists,
    ...more,
  };
}

function commandOf({ line, fields }) {
  return [line, ...fields.map(({ value }) => value)].join(" ");
}

/** Returns a stand-in for the seat's context, which records each order that it is given. */
function seatWith(formations, mapOrders = {}) {
  const actions = ["move", "attack", "deploy", "march"].map((line) => [
    line,
    { line, fields: [{ value: "" }, { value: "" }] },
  ]);
  const orders = { side: "red", deploymentZone: [], ...Object.fromEntries(actions), ...mapOrders };
  const battlefield = { formations, orders: [orders] };
  const seat = {
    battlefield,
    given: [],
    pick: {},
    parts: { ground: GROUND },
    displayed: { situation: { battlefield, positionEtag: "7" } },
    setPick: (pick) => Object.assign(seat, { pick }),
    orders: {
      give: async ({ action }, options) => seat.given.push({ command: commandOf(action), options }),
    },
    commands: () => seat.given.map(({ command }) => command),
    async tap(...areas) {
      for (const area of areas) {
        tap(seat, battlefield, area);
        await new Promise(setImmediate);
      }
    },
  };
  return seat;
}

test("on a grid a tap finds the nearest area, and none off the map", () => {
  assert.equal(areaAt(GROUND, { x: 39, y: 1 }, 100), "A1");
  assert.equal(areaAt(GROUND, { x: 41, y: 39 }, 100), "B1");
  assert.equal(areaAt(GROUND, { x: 60, y: 70 }, 100), undefined);
});

test("on a map of places a tap finds a near centre, or else the region around it", () => {
  const corners = [
    { x: 0, y: 0 },
    { x: 400, y: 0 },
    { x: 0, y: 400 },
  ];
  const ground = {
    ...GROUND,
    shape: "PLACES",
    regions: [{ area: "Moor", corners }],
    areas: { names: ["Moor", "Fort"], xs: [50, 200], ys: [50, 190], terrainIndexes: [0, 0] },
  };
  assert.equal(areaAt(ground, { x: 190, y: 190 }, 60), "Fort");
  assert.equal(areaAt(ground, { x: 160, y: 190 }, 60), "Moor");
  assert.equal(areaAt(ground, { x: 250, y: 190 }, 60), "Fort");
  assert.equal(areaAt(ground, { x: 250, y: 190 }, 10), undefined);
});

test("taps on a stack pick each formation in turn, and then none", async () => {
  const seat = seatWith([formation("Van", "A1"), formation("Rear", "A1")]);
  const picks = [];
  for (let taps = 0; taps < 3; taps++) {
    await seat.tap("A1");
    picks.push(seat.pick.formation);
  }
  assert.deepEqual(picks, ["red Van", "red Rear", undefined]);
});

test("a tap on a step gives that order for the position on the screen", async () => {
  const seat = seatWith([formation("Van", "B1", { moves: ["A1", "C1"], attacks: ["C1"] })]);
  await seat.tap("B1", "A1", "C1");
  assert.deepEqual(seat.commands(), ["move Van A1", "attack Van C1"]);
  const [move, attack] = seat.given.map(({ options }) => options);
  assert.deepEqual(move, {
    positionEtag: "7",
    alternative: undefined,
    step: { formation: "red Van", from: "B1", to: "A1" },
  });
  assert.equal(commandOf(attack.alternative), "move Van C1");
});

test("a tap on a friend or a far area gives no order", async () => {
  const seat = seatWith([formation("Van", "B1", { moves: ["A1"] }), formation("Rear", "A1")]);
  await seat.tap("B1", "A1");
  assert.deepEqual(seat.pick, { formation: "red Rear", previous: "red Van" });
  await seat.tap("D1");
  assert.deepEqual(seat.pick, { area: "D1", formation: "red Rear" });
  await seat.tap("D1");
  assert.deepEqual([seat.pick, seat.commands()], [{}, []]);
});

test("a garrison is part of its town, so a tap there is a step or picks the army first", async () => {
  const garrison = (area) => formation(`${area} Garrison`, area, { isGarrison: true });
  const seat = seatWith([
    garrison("A1"),
    garrison("B1"),
    formation("Van", "B1", { moves: ["A1"] }),
  ]);
  await seat.tap("B1", "A1");
  assert.deepEqual(seat.commands(), ["move Van A1"]);
});

test("only the seat's own mobile formations can deploy, and each is then put down", async () => {
  const others = [{ isGarrison: true }, { isOwn: false }, { side: "black" }];
  const seat = seatWith([formation("Van", "A1")], { deploymentZone: ["A1", "B1"] });
  for (const other of others)
    assert.deepEqual(targetsOf(seat.battlefield, formation("Other", "A1", other)), []);
  await seat.tap("A1", "B1");
  assert.deepEqual([seat.commands(), seat.pick], [["deploy Van B1"], {}]);
});

test("while orders are written, a tap on any passable area is a march", async () => {
  const van = formation("Van", "A1", { takesOrders: true, canMarch: true });
  const seat = seatWith([van], { isWriting: true });
  await seat.tap("A1", "E1", "D1");
  assert.deepEqual(seat.commands(), ["march Van D1"]);
});

test("a tap never replaces a march, but extends it when the player asks", async () => {
  const van = formation("Van", "A1", { takesOrders: true, canMarch: true, stops: ["B1", "D1"] });
  const seat = seatWith([van], { isWriting: true });
  await seat.tap("A1", "C1");
  assert.deepEqual(seat.commands(), []);
  seat.setPick({ formation: "red Van", isExtending: true });
  await seat.tap("C1");
  assert.deepEqual(seat.commands(), ["march Van B1 D1 C1"]);
  assert.deepEqual(seat.pick, { formation: "red Van" });
});
