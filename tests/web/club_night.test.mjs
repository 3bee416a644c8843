// Whispers, marks on the map and a club night's stand-ins, by touch.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { HostPage } from "./host_page.mjs";
import { OPENING, openBattle, TABLETOP } from "./scenarios.mjs";

async function atTheTable(t) {
  const club = new Club(t);
  await club.found(club.write("table.toml", TABLETOP), OPENING).serve();
  for (const { meta } of club.type(
    "umpire",
    "seat add spectator Guest",
    "seat add spectator Gallery",
  ))
    club.codes[meta.seat] = meta.code;
  openBattle(club);
  return club;
}

test("a whisper reaches one seat, and a place in it leads to the map", async (t) => {
  const club = await atTheTable(t);
  const [red, guest, gallery] = [
    await club.phone("red"),
    await club.phone("Guest"),
    await club.phone("Gallery"),
  ];
  await red.tap("Talk", "To one player");
  await red.choose("Whisper to", "Guest");
  await red.page.locator(".composer input").fill("Meet me at midford, or at F3.");
  await red.page.reload();
  await red.tap("Whisper to Guest");
  await red.sees("Whispered to Guest");
  await red.isSound("whisper");
  await guest.page.locator("nav .count").waitFor();
  await guest.tap("Talk", "midford");
  await guest.page.locator(".inspector", { hasText: "D2" }).waitFor();
  await gallery.tap("Talk");
  await gallery.sees("Nothing has been said yet.");
});

test("a pin and an arrow are drawn for their side, and are removed again", async (t) => {
  const club = await atTheTable(t);
  const [red, black, umpire] = [
    await club.phone("red"),
    await club.phone("black"),
    await club.phone("umpire"),
  ];
  await red.tapCounter("Van");
  await red.tap("Mark…", "For West");
  await red.fill("A note", "<b>Hold on</b>");
  await red.isSound("marking");
  await red.tap("Pin it", "Mark…", "Draw an arrow");
  await red.sees("Tap where the arrow leads.");
  await red.tapCounter("Garrison");
  await red.page.locator(".map-mark .stroke").waitFor({ state: "attached" });
  await red.page.locator(".map-mark", { hasText: "<b>Hold on</b>" }).waitFor();
  await red.isSound("marks");
  await umpire.page.locator(".map-mark").nth(1).waitFor({ state: "attached" });
  await umpire.tap("East's view");
  for (const other of [black, umpire])
    assert.equal(await other.page.locator(".map-mark").count(), 0);
  await red.tapCounter("Van");
  await red.tap("Mark…", "Remove");
  await red.page.locator(".map-mark").nth(1).waitFor({ state: "detached" });
});

test("a guest is seated, gets the sheet and reports the battle", async (t) => {
  const club = await atTheTable(t);
  const [red, guest, gallery] = [
    await club.phone("red"),
    await club.phone("Guest"),
    await club.phone("Gallery"),
  ];
  await guest.tap("Battles", "Tonight");
  await guest.tick(/Guest/);
  await red.tap("Battles", "Tonight");
  await red.sees(/ to Guest\./);
  await red.isSound("tonight");
  await red.tap("Hand over");
  await red.choose("To", "Guest");
  await red.submit();
  await red.sees("West: Guest (Van)");

  await guest.tap("Battle 1", "Battle sheet");
  await guest.sees("Exhaustion point");
  await guest.tap("Close");
  await guest.tick("West");
  await guest.tap("Send the result", "Yes");
  await gallery.tap("Battles");
  await gallery.sees("Those who are not in it hear only who wins.");
  assert.doesNotMatch(await gallery.page.content(), /Van/);
  const [{ view }] = club.type("black", "confirm 1");
  assert.deepEqual(view.battles, []);
});

test("Escape closes the top dialog alone, even when nothing has the focus", async (t) => {
  const club = await atTheTable(t);
  const red = await club.phone("red");
  const dialogs = red.page.locator("[role=dialog]");
  await red.tap("Battles", "Tonight", "Hand over");
  await dialogs.nth(1).waitFor();
  for (const left of [1, 0]) {
    await red.page.evaluate(() => document.activeElement.blur());
    await red.page.keyboard.press("Escape");
    await dialogs.nth(left).waitFor({ state: "detached" });
    assert.equal(await dialogs.count(), left);
  }
});

test("the host chooses a weekly deadline, which a player saves for a calendar", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club);
  await host.press("Choose a scenario", "Choose Drill");
  await host.page.getByLabel("Written orders").check();
  await host.page.getByLabel("Deadline for orders").selectOption("weekly");
  await host.page.getByLabel("Day", { exact: true }).selectOption("Monday");
  await host.device.isSound("host-weekly");
  await host.press("Start it");
  Object.assign(club.codes, await host.codes());
  club.type("umpire", "start");

  const phone = await club.phone("red");
  await phone.tap("Menu", "Put the deadlines in my calendar");
  const saving = phone.page.waitForEvent("download");
  await phone.page.getByRole("link", { name: "Save deadlines.ics" }).tap();
  const starts = readFileSync(await (await saving).path(), "utf8").match(/(?<=DTSTART:)\d{8}/g);
  const days = starts.map((day) => new Date(day.replace(/(....)(..)(..)/, "$1-$2-$3")).getUTCDay());
  assert.deepEqual(days, Array(12).fill(1));
});
