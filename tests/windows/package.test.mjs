// Installs the Windows package under Wine, and uses it as a club would. The tests run in order.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Club, Phone } from "../web/club.mjs";
import { callAdmin, HostPage, LAPTOP } from "../web/host_page.mjs";
import * as laptop from "./laptop.mjs";

const RUN_KEY = String.raw`HKCU\Software\Microsoft\Windows\CurrentVersion\Run`;
const ALL_RUNNING = ["start-vedette", "vedette-server", "vedette-web"];
let hostsPage;

const found = async (...words) =>
  JSON.parse(await laptop.run("vedette-server", ["new", "--json", ...words])).codes;
const asBot = (code, server) => ["join", code, "--server", server, "--bot"];

test("the installer installs, and both packages are small and carry the licences", async () => {
  await laptop.install();
  assert.ok(existsSync(laptop.SHORTCUT));
  const zipped = execFileSync("cmake", ["-E", "tar", "t", laptop.packageFile(".zip")], {
    encoding: "utf8",
  });
  const installed = readdirSync(laptop.PROGRAMS, { recursive: true }).filter(
    (name) => name !== "uninstall.exe",
  );
  assert.deepEqual(
    installed.filter((name) => !zipped.includes(`Vedette/${name}`)),
    [],
  );
  for (const library of [
    "libssl-dev",
    "libcsv-dev",
    "libcurl4-openssl-dev",
    "mingw-w64-common",
    "LGPL-2.1",
  ])
    assert.ok(installed.includes(`manual/libraries/${library}.txt`), library);
  for (const ending of [".zip", "-setup.exe"])
    assert.ok(statSync(laptop.packageFile(ending)).size < 25e6, ending);
});

test("the menu serves phones even if the consoles' port is taken", async (t) => {
  const other = createServer().listen(7815, "0.0.0.0");
  await once(other, "listening");
  t.after(() => other.close());
  const link = await laptop.chooseVedette();
  assert.ok((await callAdmin(link, "overview", {})).phones);
  await callAdmin(link, "stopServer", {});
  await laptop.allEnded();
});

test("the menu starts one server and opens its page, and a second time only opens the page", async () => {
  // An impatient host clicks twice.
  [hostsPage] = await Promise.all([laptop.chooseVedette(), laptop.chooseVedette()]);
  await laptop.eventually(() => laptop.openedLinks().length === 3);
  const { campaigns, phones, canStop } = await callAdmin(hostsPage, "overview", {});
  assert.deepEqual(
    [campaigns, phones.link, canStop],
    [[], `https://${laptop.ADDRESS}:7816/`, true],
  );
  assert.equal(await laptop.chooseVedette(), hostsPage);
  await laptop.eventually(() => laptop.running().length === ALL_RUNNING.length);
  assert.deepEqual(laptop.runningNames(), ALL_RUNNING);
  await assert.rejects(laptop.run("vedette-server", ["serve"]), /already running/);
});

test("a host goes from an empty laptop to a phone's first move, with no terminal", async (t) => {
  const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
  t.after(() => browser.close());
  const host = Object.assign(new HostPage(), { page: await browser.newPage(LAPTOP) });
  await host.page.goto(hostsPage);
  await host.press("Choose a scenario", "Choose Frontier", "Start it");
  const { red } = await host.codes();
  await host.press("Done");
  await host.pressIn(host.row("Black"), "Give to the bot");
  await host.confirm("Seat the bot");

  const screen = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
  const phone = new Phone(await browser.newPage({ ...screen, ignoreHTTPSErrors: true }));
  await phone.page.goto(`https://${laptop.ADDRESS}:7816/#${red}`);
  await phone.page.locator("nav").waitFor();
  await phone.tap("I am ready", "Yes");
  await host.row("Red").getByText("Connected").waitFor();
  // The cards are not scripted, so the bot may move first. If it gets in the way, the step scouts.
  await phone.sees("Your move");
  await phone.tap("Guard");
  // The start is random too. A key takes the step even if a friend is there, or a label covers it.
  await phone.page
    .getByRole("button", { name: /^Move to/ })
    .first()
    .press("Enter");
  await laptop.eventually(async () =>
    /France's Guard (moves|scouts)/.test(
      await laptop.run("vedette-server", ["history", "--code", red]),
    ),
  );
});

test("a Linux client and a Windows one play a campaign on the Windows server", async (t) => {
  const codes = await found("drill", "--name", 'Été "1815" \\');
  const windows = laptop.run("vedette", ["join", codes.black, "--bot"]);
  const [, printed] = await Promise.all([
    new Club(t).start("vedette", asBot(codes.red, laptop.ADDRESS), /The campaign is over/),
    windows,
  ]);
  assert.match(printed, /^Été "1815" \\\. The bot.*The campaign is over/s);
  const status = await laptop.run(
    "vedette-umpire",
    ["join", codes.umpire, "--plain"],
    "status\r\n",
  );
  assert.match(status, /You are Umpire/);
});

test("a Windows client plays on a Linux server", async (t) => {
  const club = new Club(t).found("drill");
  await club.serve();
  const [printed] = await Promise.all([
    laptop.run("vedette", asBot(club.codes.red, club.address)),
    club.start("vedette", asBot(club.codes.black, club.address), /The campaign is over/),
  ]);
  assert.match(printed, /The campaign is over/);
});

test("the settings reach the registry, a stick and the club's channel", async (t) => {
  const channel = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
  await once(channel, "listening");
  t.after(() => channel.close());
  mkdirSync(join(process.env.WINEPREFIX, "drive_c/Clé USB"));
  await callAdmin(hostsPage, "changeSettings", {
    startsWithMachine: true,
    secondBackupFolder: String.raw`"C:\Clé USB"`,
    notify: `http://127.0.0.1:${channel.address().port}/club`,
  });
  assert.match(await laptop.wine(["reg", "query", RUN_KEY]), /start-vedette\.exe" --no-browser/);
  await Promise.all([once(channel, "request"), callAdmin(hostsPage, "postTestNotice", {})]);
  const copy = await laptop.eventually(async () =>
    (await callAdmin(hostsPage, "listBackups", {})).files.find(
      ({ place }) => place === "SECOND_PLACE",
    ),
  );
  const { done } = await callAdmin(hostsPage, "restoreBackup", { path: copy.path });
  assert.match(done.join("\n"), /Restored/);
  assert.match((await callAdmin(hostsPage, "startTutorial", { chapter: "map" })).link, /^http:.*#/);
});

test("the server outlasts many changes of settings while its bots play, and is restarted if it dies", async () => {
  const first = laptop.menuServer();
  for (let round = 0; round < 4; round++) {
    const { campaign } = await callAdmin(hostsPage, "foundCampaign", {
      source: { builtIn: "drill" },
    });
    for (const seat of ["red", "black"])
      await callAdmin(hostsPage, "seatBot", { campaign, seat, level: "easy" });
    await callAdmin(hostsPage, "changeSettings", { boardPort: 8080 + round });
  }
  assert.equal(laptop.menuServer(), first);
  // Wine leaves a killed program's connections open, so this waits until fetch has closed its own.
  await sleep(5000);
  process.kill(first, "SIGKILL");
  await laptop.eventually(() => laptop.menuServer() && laptop.menuServer() !== first);
  await laptop.eventually(() =>
    callAdmin(hostsPage, "overview", {}).then(
      ({ phones }) => phones,
      () => false,
    ),
  );
  await laptop.eventually(async () =>
    (await callAdmin(hostsPage, "overview", {})).campaigns.every(
      ({ name, isOver }) => isOver || !name.startsWith("Drill"),
    ),
  );
});

test("an upgrade stops a running Vedette, and leaves its campaigns alone", async () => {
  const before = await laptop.run("vedette-server", ["list"]);
  await laptop.install();
  assert.deepEqual(laptop.runningNames(), []);
  assert.equal(await laptop.run("vedette-server", ["list"]), before);
  assert.equal(await laptop.chooseVedette(), hostsPage);
  await callAdmin(hostsPage, "stopServer", {});
  await laptop.allEnded();
});

test("a kill loses no order that was answered, and ends the gateway", async (t) => {
  const club = new Club(t);
  club.codes = await found("frontier", "--name", "Killed");
  const answered = [];
  for (let round = 0; round < Number(process.env.VEDETTE_KILLS ?? 3); round++) {
    await laptop.serve(["--web", "127.0.0.1:0"]);
    const words = ["join", club.codes.red, "--server", laptop.ADDRESS, "--json", "--no-remember"];
    const player = spawn(join(process.env.VEDETTE_BIN, "vedette"), words, {
      env: club.environment,
    });
    const texts = Array.from({ length: 20 }, (_, index) => `Message ${round}.${index}.`);
    player.stdin.write(texts.map((text) => `say ${text}\n`).join(""));
    let count = 0;
    for await (const line of createInterface(player.stdout)) {
      assert.ok(JSON.parse(line).ok, line);
      answered.push(texts[count]);
      // The next message is then on its way to the disk.
      if (++count === 1 + ((round * 7) % 15)) break;
    }
    process.kill(laptop.running().find(({ name }) => name === "vedette-server").id, "SIGKILL");
    player.kill("SIGKILL");
    await laptop.allEnded();
  }
  assert.match(await laptop.run("vedette-server", ["verify"]), /Killed: sound/);
  const history = await laptop.run("vedette-server", ["history", "--code", club.codes.red]);
  assert.deepEqual(
    answered.filter((text) => history.split(text).length !== 2),
    [],
  );
});

test("a folder and a backup move between Windows and Linux unchanged", async (t) => {
  const club = new Club(t);
  const moved = join(club.home, "moved");
  cpSync(laptop.CAMPAIGNS, moved, { recursive: true });
  const verify = ["verify", "--json"];
  assert.equal(
    club.run("vedette-server", [...verify, "--data", moved]),
    await laptop.run("vedette-server", verify),
  );

  club.found("county").run("vedette-server", ["backup", join(club.home, "from Linux.db")]);
  const there = ["--data", String.raw`C:\Données du club`];
  await laptop.run("vedette-server", ["restore", join(club.home, "from Linux.db"), ...there]);
  for (const folder of [there, ["--data", join(club.home, ".local/share/vedette")]])
    assert.equal(
      await laptop.run("vedette-server", ["list", ...folder]),
      club.run("vedette-server", ["list"]),
    );
});

test("the folder is its owner's alone", () => {
  // Wine turns a file's rights into its mode, and counts the owner's group as the owner.
  for (const path of [
    laptop.CAMPAIGNS,
    join(laptop.CAMPAIGNS, "vedette.db"),
    join(laptop.CAMPAIGNS, "web/host-key"),
  ])
    assert.equal(statSync(path).mode & 0o007, 0, path);
});

test("uninstalling stops Vedette, and removes everything but the campaigns", async () => {
  const database = join(laptop.CAMPAIGNS, "vedette.db");
  await laptop.chooseVedette();
  await laptop.uninstall();
  await laptop.allEnded();
  await laptop.eventually(
    async () => !(await laptop.wine(["reg", "query", RUN_KEY]).catch(() => "")).includes("Vedette"),
  );
  assert.ok(!existsSync(laptop.SHORTCUT));
  assert.ok(readFileSync(database).includes("Frontier"));
});
