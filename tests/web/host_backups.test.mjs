// Backups on the host's page: the second place, restoring, importing and recovering.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { HostPage } from "./host_page.mjs";

const CARDS = 'cards = ["2H", "2S", "3H", "3S"]';

function backupsIn(folder) {
  return readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".db"));
}

test("a second place that goes missing is reported, and catches up when it is back", async (t) => {
  const club = new Club(t).found("drill", CARDS);
  const [stick, pocket] = ["Zoë's stick", "pocket"].map((name) => join(club.home, name));
  const host = await HostPage.open(club);
  club.type("umpire", "start");
  await host.press("Choose a second place");
  await host.type("The whole path", stick);
  await host.press("Use this folder");
  assert.match(await host.problemsAt("The whole path"), /There is no folder/);
  mkdirSync(stick);
  await host.save("A second place", "Use this folder");
  await host.device.sees("The last was made on");
  await host.device.isSound("host-backups");

  const count = backupsIn(stick).length;
  renameSync(stick, pocket);
  await host.press("Campaigns");
  club.type("umpire", "finish");
  await host.device.sees(/not reaching the second place.*plug that in/);
  await host.device.isSound("host-second-place-failing");
  assert.ok(!existsSync(stick));
  renameSync(pocket, stick);
  // The next backup tries the stick again, which saves waiting for the timer.
  club.found("ladder").type("umpire", "start");
  await host.device.sees("Second copy made just now");
  assert.ok(backupsIn(stick).length > count);
});

test("an export is restored here after a question, and imported elsewhere", async (t) => {
  const club = new Club(t).found("drill", CARDS);
  const host = await HostPage.open(club);
  club.type("umpire", "start");
  const file = club.write("drill.db", await host.download("Export"));
  club.type("red", "end");
  await host.press("Backups");
  await host.upload("Open a backup file", club.write("notes.db", "These are notes."));
  await host.device.sees("not one of Vedette's backups");
  await host.upload("Open a backup file", file);
  await host.row("Drill Card 2, East to act Card 1, West to act").waitFor();
  await host.device.isSound("host-restore");
  await host.press("Restore it");
  await host.device.sees(/^Restored:.*card 1/);
  await host.confirm("Close");
  await host.pressIn(host.row("Every campaign"), "Restore");
  await host.row("Drill Card 1, West to act Card 2, East to act").waitFor();
  await host.press("Restore it");
  await host.device.sees(/^Restored:.*card 2/);
  club.type("black", "end");

  const elsewhere = new Club(t).found("drill");
  const other = await HostPage.open(elsewhere);
  await other.press("Backups");
  await other.upload("Open a backup file", file);
  await other.press("Import it");
  assert.match(await other.problemsAt("Its name"), /Drill/);
  await other.type("Its name", "Theirs");
  await other.press("Import it");
  await other.device.sees('"Theirs" is imported');
  elsewhere.codes = club.codes;
  elsewhere.type("red", "end");
});

test("a database that is damaged at the start is recovered from the page", async (t) => {
  const club = new Club(t).found("drill", CARDS);
  await club.serve("--host-port", "0");
  club.type("umpire", "start");
  await club.stopServer();
  const database = readdirSync(club.folder).find((name) => name.endsWith(".db"));
  writeFileSync(join(club.folder, database), "damage".repeat(1000));
  const host = await HostPage.openFromMenu(club, "--web", club.web);
  await host.device.sees(/Nobody can play.*is damaged/);
  assert.doesNotMatch(await host.device.text(), /vedette-server|Welcome/);
  await host.device.isSound("host-problem");
  await host.press("Restore a backup");
  await host.pressIn(host.row("Drill"), "Restore");
  await host.row("Drill Not here Card 1").waitFor();
  await host.confirm("Cancel");
  await host.press("Recover the campaigns", "Recover them");
  await host.device.sees(/^Recovered: Drill/);
  await host.device.photograph("host-recovered");
  await host.confirm("Close");
  await host.press("Campaigns");
  await host.device.sees("Card 1, West to act");
  club.type("red", "end");
});
