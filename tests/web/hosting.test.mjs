// Starting campaigns on the host's page: its offers, slips, seasons and refusals.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Club } from "./club.mjs";
import { callAdmin, HostPage, MAPS, postToAdmin, serveAdmin } from "./host_page.mjs";

function campaignsIn(club) {
  return JSON.parse(club.run("vedette-server", ["list", "--json"])).campaigns;
}

test("a first visit leads from a scenario's card to a phone in its seat", async (t) => {
  const club = new Club(t);
  const host = await HostPage.openFromMenu(club, "--web", club.web);
  await host.device.sees("Welcome to Vedette");
  await host.device.isSound("host-welcome");
  await host.press("Choose a scenario");
  await host.device.sees("About 5 club nights");
  const maps = host.page.getByRole("img", { name: "The map of" });
  await maps.evaluateAll((all) => Promise.all(all.map((image) => image.decode())));
  assert.equal(await maps.count(), 8);
  await host.device.isSound("host-gallery");
  await host.press("Choose Drill");
  await host.page.keyboard.press("Escape");
  assert.deepEqual((await callAdmin(host.link, "overview", {})).campaigns, []);

  await host.press("Choose Drill");
  await host.page.getByLabel("Written orders").check();
  await host.device.choose("Deadline for orders", "Some other time…");
  await host.type("How long", "a fortnight");
  await host.press("Start it");
  assert.match(await host.problemsAt("How long"), /^A deadline is a whole number/);
  await host.device.isSound("host-found");
  await host.type("How long", "36 hours");
  await host.press("Start it");
  club.codes = await host.codes();
  await host.page.reload();
  assert.deepEqual(await host.codes(), club.codes);
  await host.device.photograph("host-slips");
  await host.press("Done");

  club.link = (await callAdmin(host.link, "overview", {})).phones.link;
  await club.phone("red");
  await host.row("Red").getByText("Connected", { exact: true }).waitFor();
  club.type("umpire", "start");
  await host.device.sees(/waiting for the orders.*/);
  await host.device.sees(/Waiting for .* and .* since .*Deadline: /);
  assert.equal(campaignsIn(club).length, 1);
});

test("a ladder is asked for no pace, and a name that is taken is refused at its field", async (t) => {
  const host = await HostPage.open(new Club(t).found("ladder", undefined, "--name", "Winter"));
  await host.press("Start something new", "Choose a league", "Choose Club ladder");
  await host.type("Its name, if not", "winter");
  assert.equal(await host.page.getByText("Pace", { exact: true }).count(), 0);
  await host.press("Start it");
  assert.match(await host.problemsAt("Its name, if not"), /winter/i);
  assert.doesNotMatch(await host.device.text(), /--name/);
  await host.page.getByLabel("Its name, if not").fill("<i>Spring</i>");
  await host.page.keyboard.press("Enter");
  await host.device.sees("Slips for <i>Spring</i>");
});

test("files that are refused can be chosen again, and nothing typed is lost", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club);
  await host.upload("Start from files", club.write("bad.toml", "format = 1\nname = Ours"));
  await host.type("Its name, if not", "Ours");
  await host.page.getByLabel("Written orders").check();
  await host.press("Start it");
  await host.device.sees('bad.toml, line 2: Words need quotes around them. Type: name = "Ours"');
  const tracks = readFileSync(join(MAPS, "tracks.toml"), "utf8");
  const prying = tracks.replace("[map]", `[map]\npicture = "${MAPS}plain.png"`);
  await host.upload("Choose other files", club.write("prying.toml", prying));
  await host.press("Start it");
  await host.device.sees("Choose all of its files at once");
  await host.upload("Choose other files", join(MAPS, "tracks.toml"));
  await host.press("Start it");
  await host.device.sees("Slips for Ours");
  club.codes = await host.codes();
  club.type("umpire", "start");
  assert.equal(campaignsIn(club)[0].phase, "orders");
});

test("the tutorial opens in a new tab, or by a link if that is blocked", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club);
  const [tab] = await Promise.all([host.page.waitForEvent("popup"), host.press("Learn the map")]);
  await tab.locator("nav").waitFor();
  await tab.close();
  await host.page.evaluate("window.open = () => null");
  await host.press("Learn to lead a platoon");
  const [second] = await Promise.all([
    host.page.context().waitForEvent("page"),
    host.page.getByRole("link", { name: "open the tutorial" }).click(),
  ]);
  await second.getByRole("button", { name: "Platoons" }).first().waitFor();
  assert.deepEqual((await callAdmin(host.link, "overview", {})).campaigns, []);
  await club.stopServer();
  // The tutorial's own server and gateway each stop a moment after their parent.
  await assert.rejects(async () => {
    for (let tries = 0; tries < 200; tries++) await fetch(second.url()).then(() => sleep(100));
  });
});

test("the slips' sheet is blurred, and a slip can be shown by itself", async (t) => {
  const host = await HostPage.open(new Club(t));
  await host.press("Choose a scenario", "Choose Drill", "Start it");
  const { red, black } = await host.codes();
  const sheet = host.page.getByTitle("The slips");
  assert.match(await sheet.evaluate((frame) => getComputedStyle(frame).filter), /blur/);
  await host.press("Show the slip for black");
  const slip = host.page.getByRole("dialog").frameLocator("iframe").locator("main");
  await slip.getByText(black).first().waitFor();
  assert.ok(!(await slip.innerText()).includes(red));
  await host.device.photograph("host-one-slip");
  await host.confirm("Hide it");
});

test("a bookmark of the host's page works in a new tab, after a restart too", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club);
  await host.device.sees("Welcome to Vedette");
  const bookmark = host.page.url();
  await club.killServer();
  await club.serve("--host-port", new URL(bookmark).port);
  const tab = await host.page.context().newPage();
  await tab.goto(bookmark);
  await tab.getByText("Welcome to Vedette").waitFor();
});

test("the host's page has no slip for a whole side where each player has a command", async (t) => {
  const host = await HostPage.open(new Club(t));
  await host.press("Choose a scenario", "Choose Empires", "Start it");
  await host.device.sees("there is no slip for red or black");
  await host.device.photograph("host-withheld");
  const slips = host.page.frameLocator("iframe").locator("h2");
  await slips.first().waitFor();
  assert.doesNotMatch((await slips.allInnerTexts()).join("\n"), /^(Red|Black)/m);
  assert.doesNotMatch(await host.device.text(), /link for (red|black)/);
});

test("a second tab cannot start a second next season", async (t) => {
  const club = new Club(t).found("ladder", undefined, "--name", "Winter");
  const host = await HostPage.open(club);
  club.type("umpire", "start", "finish");
  const other = await host.openAnotherTab();
  for (const tab of [host, other]) await tab.press("Start the next season");
  await host.type("Its name, or leave", "Winter");
  await host.press("Start the season");
  assert.match(await host.problemsAt("Its name, or leave"), /Winter/);
  await host.device.isSound("host-name-taken");
  await host.type("Its name, or leave", "");
  await host.press("Start the season");
  await host.device.sees("Slips for Winter 2");
  await other.press("Start the season");
  await other.device.sees('"Winter" already has a next season');
  await other.confirm("Cancel");
  await other.device.sees("Its next season is Winter 2.");
  assert.equal(await other.page.getByText("Start the next season").count(), 0);
  assert.equal(campaignsIn(club).length, 2);

  await other.pressIn(other.box("Winter 2"), "Rename");
  await other.type("Its new name", "Spring");
  await other.confirm("Rename it");
  await other.device.sees("Its next season is Spring.");
  assert.equal(club.type("Ashby", "view")[0].view.next_season, "Spring");
});

test("a refusal names its field, and gives each problem's file and line as data", async (t) => {
  const link = await serveAdmin(new Club(t).found("drill", undefined, "--name", "Ours"));
  const refusalOf = async (route, message) => {
    const response = await postToAdmin(link, route, message);
    assert.equal(response.status, 400, route);
    return (await response.json()).refusal;
  };
  const file = { name: "bad.toml", hex: Buffer.from("format = 1\nname = Ours").toString("hex") };
  const text = 'Words need quotes around them. Type: name = "Ours"';
  assert.deepEqual(await refusalOf("foundCampaign", { source: { files: [file] } }), {
    field: "FILES",
    problems: [{ file: "bad.toml", line: 2, text, advice: "" }],
  });
  const { scenarioJson } = await callAdmin(link, "openScenario", { builtIn: "drill" });
  const draftJson = `{"scenario":${scenarioJson}}`;
  for (const [field, route, message] of [
    ["NAME", "foundCampaign", { name: "Ours", source: { builtIn: "drill" } }],
    ["SEATS", "reissueSlips", { campaign: "Ours", seats: ["nobody"] }],
    ["FILES", "openScenario", { files: [] }],
    ["FILES", "uploadPicture", file],
    [
      "FILES",
      "readArmyList",
      { file: { name: "army.pdf", hex: Buffer.from("%PDF-1.4").toString("hex") } },
    ],
    ["PASTED_TEXT", "readDiceTable", { text: "No rolls" }],
    ["GAME_COUNT", "startSimulation", { draftJson, gameCount: 0 }],
    ["NONE", "continueCampaign", { campaign: "Ours" }],
    ["NONE", "checkDraft", { draftJson: "[]" }],
    ["NONE", "overview", { unknown: 1 }],
    ["NONE", "unknown", {}],
  ]) {
    const refusal = await refusalOf(route, message);
    assert.equal(refusal.field, field, route);
    assert.match(refusal.problems[0].text, /\w/, route);
  }
});

test("a draft's warnings are shown without the lines of a file that nobody has seen", async (t) => {
  const host = await HostPage.open(new Club(t));
  await host.press("Workshop");
  await host.page.getByLabel("Start again from").selectOption("drill");
  await host.device.sees("it is ready to play");
  await host.press("Rules");
  await host.page.getByText("Movement and scouting").click();
  await host.type("Types of unit", "camels");
  await host.device.sees('"camels" is swift');
  await host.press("Start a campaign");
  await host.device.sees("Slips for");
  assert.match(await host.page.getByRole("status").innerText(), /^"camels" is swift/);
});
