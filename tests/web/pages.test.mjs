// Checks how the board, the chronicle and the sheets are laid out.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { OPENING, openBattle, TABLETOP } from "./scenarios.mjs";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

async function openBoard(club, options) {
  const lines = await club.serve("--board", "127.0.0.1:0");
  const screen = await club.device(options);
  // Safari 15 lacks this function.
  await screen.page.addInitScript(() => delete AbortSignal.timeout);
  await screen.page.goto(`http://${lines[1].split(" ").pop()}/`);
  return screen;
}

async function openFile(club, name, options) {
  const reader = await club.device(options);
  await reader.page.goto(`file://${join(club.home, name)}`);
  return reader;
}

function boxes(page, selector) {
  return page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
}

function overlap(one, other) {
  const margin = 2;
  return (
    one.left + margin < other.right &&
    other.left + margin < one.right &&
    one.top + margin < other.bottom &&
    other.top + margin < one.bottom
  );
}

test("names on the board can be read, and cover neither each other nor a counter", async (t) => {
  for (const options of [undefined, PROJECTOR]) {
    const club = new Club(t).found("europe");
    const board = await openBoard(club, options);
    club.type("umpire", "start", "finish draw for supper");
    await board.sees("The fog has lifted");
    await board.isSound(options ? "board-projector" : "board");
    const [names, counters, [frame]] = await Promise.all(
      [".names text", ".counter", ".frame"].map((selector) => boxes(board.page, selector)),
    );
    assert.ok(names.length >= 10);
    for (const name of names) {
      assert.ok(
        name.height >= 11 && name.left >= frame.left - 1 && name.right <= frame.right + 1,
        JSON.stringify([name, frame]),
      );
      assert.ok(![...names, ...counters].some((other) => other !== name && overlap(name, other)));
    }
  }
});

test("a projector shows every row of the standings, and stays on its campaign", async (t) => {
  const club = new Club(t).found("ladder");
  const board = await openBoard(club, PROJECTOR);
  const newcomers = [..."IJKLMNOPQRST"].map(
    (letter) => `add-platoon ${letter}-Company Parish Militia`,
  );
  club.type(
    "umpire",
    ...newcomers,
    "round",
    "result 1 drawn",
    "result 1 send",
    "announce One",
    "announce Two",
  );
  club.type("umpire", "result 1 winner red", "amend 1 misheard", "announce Three");
  await board.sees("Three");
  await board.sees(/Battle 1 \(.+ against .+\): .+ wins/);
  const rows = await boxes(board.page, ".standings tr");
  assert.equal(rows.length, 21);
  assert.ok(rows.every(({ bottom }) => bottom <= 720));
  await board.photograph("board-ladder");

  const { umpire } = club.codes;
  club.found("drill").codes.umpire = umpire;
  club.type("umpire", "announce Still the ladder");
  await board.sees("Still the ladder");
});

test("a finished board says why, where, and what stands; a chronicle links to the card", async (t) => {
  const club = new Club(t);
  const scenario = TABLETOP.replace("[rules]", '[rules]\ntown_news = "public"');
  club.found(club.write("drill.toml", scenario), OPENING);
  const board = await openBoard(club, PROJECTOR);
  openBattle(club);
  club.type("umpire", "result 1 winner red", "result 1 send");
  await board.page.locator('.town.red[data-label="Midford"]').waitFor();
  club.type("umpire", "rule max_packs 9 longer");
  await board.sees("max_packs");
  club.type(
    "umpire",
    "rewind 3 mistake",
    "relocate black Reserve E1 to meet",
    "as red move Van E1",
    "as red end",
  );
  club.type("umpire", "as red attack Van E1", "finish score out of time");
  await board.sees("the umpire has ended it");
  const text = await board.text();
  assert.match(text, /Battle 1 at Midford \(D2\): West wins/);
  assert.match(text, /Battle 2 was left unfought/);
  assert.doesNotMatch(text, /being fought|max_packs/);

  club.run("vedette-server", ["chronicle", join(club.home, "chronicle.html")]);
  const reader = await openFile(club, "chronicle.html");
  await reader.page.locator("section a").first().tap();
  await reader.sees(/Card 2 of/);
  await reader.isSound("chronicle");
  await reader.page.locator(".replay .names").getByText("Midford").waitFor();
  await reader.page.locator(`.replay .counter[data-id$=" Van"]`).waitFor();
});

test("a sheet of fifteen long-named units a side is one page", async (t) => {
  const club = new Club(t);
  const units = [...Array(15).keys()].map(
    (place) =>
      `{ name = "${place + 1}th (Prince of Wales's Own Royal) Regiment of Light Dragoons", type = "light cavalry", sp = 8, quality = "elite" }`,
  );
  const scenario = TABLETOP.replace(/units = \[\n[^\]]+\]/g, `units = [${units}]`);
  await club.found(club.write("long.toml", scenario), OPENING).serve();
  openBattle(club);
  club.type("red", `sheet 1 ${join(club.home, "sheet.html")}`);
  const saved = await openFile(club, "sheet.html", PROJECTOR);
  const red = await club.phone("red");
  await red.tap("Open battle 1", "Battle sheet");
  await red.page.locator(".sheet").waitFor();
  for (const { page } of [saved, red]) {
    for (const format of ["A4", "Letter"]) {
      assert.equal(
        String(await page.pdf({ format })).match(/\/Type\s*\/Page\b/g).length,
        1,
        format,
      );
    }
  }
});
