// Looking after campaigns on the host's page: seats, the bot, names, deleting and stopping.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { callAdmin, HostPage, serveAdmin, startFromMenu } from "./host_page.mjs";

const RED_FIRST = 'cards = ["2H", "2S", "3H", "3S", "4H", "4S"]';

test("a seat that is taken gets a new slip only after a question", async (t) => {
  const club = new Club(t).found("drill", undefined, "--name", "<i>Ours</i>");
  const host = await HostPage.open(club);
  const first = club.codes;
  club.type("red", "view");
  await host.row("Red").getByText("Taken, but not connected").waitFor();
  await host.device.sees("<i>Ours</i>");
  await host.device.isSound("host-campaigns");
  await host.pressIn(host.row("Red"), "Make a slip");
  await host.device.sees("Red has been taken");
  await host.confirm("Cancel");
  club.type("red", "view");

  await host.pressIn(host.row("Black"), "Make a slip");
  assert.deepEqual(Object.keys(await host.codes()), ["black"]);
  await host.press("Done", "Make several slips");
  for (const seat of ["Black", "Umpire"])
    await host.page.getByLabel(seat, { exact: true }).uncheck();
  await host.press("Make the slips");
  await host.device.sees("Tick at least one seat.");
  for (const seat of ["Red", "Black"]) await host.page.getByLabel(seat, { exact: true }).check();
  await host.device.isSound("host-several-slips");
  await host.press("Replace the slips");
  club.codes = await host.codes();
  assert.deepEqual(Object.keys(club.codes), ["red", "black"]);
  club.type("red", "view");
  club.codes = first;
  assert.throws(() => club.type("red", "view"), /revoked or replaced/);
});

test("a second tab follows a rename, a deletion and its undoing, and keeps its open form", async (t) => {
  const club = new Club(t).found("ladder", undefined, "--name", "Winter").found("drill");
  const host = await HostPage.open(club);
  const other = await host.openAnotherTab();
  await other.pressIn(other.box("Winter"), "Rename");
  await other.page.keyboard.type("Spr");
  await host.pressIn(host.box("Drill"), "Rename");
  await host.type("Its new name", "winter");
  await host.press("Rename it");
  assert.match(await host.problemsAt("Its new name"), /winter/i);
  await host.type("Its new name", "Manoeuvres");
  await host.confirm("Rename it");
  await other.device.sees("Manoeuvres");
  await other.page.keyboard.type("ing\n");
  await host.box("Spring").waitFor();

  await host.pressIn(host.box("Manoeuvres"), "Delete");
  await host.device.sees("Manoeuvres is deleted");
  assert.throws(() => club.type("red", "view"));
  await host.press("Undo");
  await host.box("Manoeuvres").waitFor();
  club.type("red", "view");
  for (const name of ["Manoeuvres", "Spring"]) {
    await host.pressIn(host.box(name), "Archive");
    await host.device.sees(`${name} is archived`);
  }
  await other.page.getByText("Archived and deleted campaigns (2)").click();
  await other.device.sees("Welcome to Vedette");
  await other.device.isSound("host-closed");
  await other.pressIn(other.row("Spring"), "Bring it back");
  await host.box("Spring").waitFor();
  assert.equal(await host.page.getByRole("button", { name: "Undo" }).count(), 0);
});

test("a campaign has its whole name again after it is archived or deleted", async (t) => {
  const names = ["The war of the long name, ".repeat(3).concat("II"), "Scenes (deleted) and kept"];
  const club = new Club(t);
  for (const name of names) club.found("drill", undefined, "--name", name);
  const link = await serveAdmin(club);
  const set = async (campaign, availability) =>
    (await callAdmin(link, "setAvailability", { campaign, availability })).campaign;
  for (const name of names) {
    assert.equal(await set(name, "ARCHIVED"), name);
    assert.equal(await set(await set(name, "DELETED"), "OPEN"), name);
  }
  const deleted = await set(names[0], "DELETED");
  club.found("drill", undefined, "--name", names[0]);
  assert.equal(await set(deleted, "OPEN"), `${names[0].slice(0, 77)} 2`);
});

test("the page stops Vedette and comes back with it, and the bot plays on", async (t) => {
  const club = new Club(t).found("drill", RED_FIRST);
  const host = await HostPage.openFromMenu(club, "--web", club.web);
  club.type("umpire", "start");
  await host.pressIn(host.row("Black"), "Give to the bot");
  await host.page.getByLabel("Easy").check();
  await host.device.isSound("host-bot");
  await host.confirm("Seat the bot");
  await host.device.sees("Played by the bot (easy)");
  const other = await host.openAnotherTab();
  await other.device.sees("Running");

  const closed = once(club.server, "close");
  await host.press("Stop Vedette", "Stop it");
  assert.deepEqual(await closed, [0, null]);
  await host.device.sees("Vedette has stopped");
  await host.device.isSound("host-stopped");
  await other.device.sees("Vedette is not answering");
  await startFromMenu(club, "--web", club.web);
  club.type("red", "end");
  await host.device.sees("Card 3, West to act");
  await other.page.getByText("Vedette is not answering").waitFor({ state: "detached" });
  await host.press("Take back from the bot");
  await host.row("Black").getByRole("button", { name: "Give to the bot" }).waitFor();
});

test("the overview holds no code, and does not change with a secret move", async (t) => {
  const club = new Club(t).found("europe", RED_FIRST);
  const link = await serveAdmin(club);
  club.type("umpire", "start");
  const overview = async () => {
    const { campaigns, phones } = await callAdmin(link, "overview", {});
    // A console's connection may close a moment after its program has ended.
    return JSON.stringify({ campaigns, phones }).replaceAll("CONNECTED", "AWAY");
  };
  club.type("red", "view");
  const before = await overview();
  // The time of the last news is given in seconds.
  await new Promise((resolve) => setTimeout(resolve, 1100));
  club.type("red", "move rhine M13");
  assert.equal(await overview(), before);
  assert.match(before, /card 1, the West to act/);
  for (const secret of [...Object.values(club.codes), "Rhine"])
    assert.ok(!before.includes(secret), secret);
});
