// The host's page: bookmarks, the slips that it holds back, the next season, and its refusals.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { callAdmin, HostPage, LAPTOP, postToAdmin, serveAdmin } from "./host_page.mjs";

async function openHostsPage(club) {
  await club.serve("--host-port", "0");
  const laptop = await club.device(LAPTOP);
  await laptop.page.goto(club.run("vedette-server", ["host-page"]).trim());
  await laptop.sees("A new campaign");
  return laptop;
}

test("a bookmark of the host's page works in a new tab, after a restart too", async (t) => {
  const club = new Club(t);
  const laptop = await openHostsPage(club);
  const bookmark = laptop.page.url();
  await club.killServer();
  await club.serve("--host-port", new URL(bookmark).port);
  const tab = await laptop.page.context().newPage();
  await tab.goto(bookmark);
  await tab.getByText("A new campaign").waitFor();
});

test("the host's page has no slip for a whole side where each player has a command", async (t) => {
  const laptop = await openHostsPage(new Club(t));
  await laptop.choose("Built-in scenario", "empires");
  await laptop.page.getByRole("button", { name: "Start it" }).click();
  await laptop.sees("there is no slip for red or black");
  await laptop.photograph("host-withheld");
  const slips = laptop.page.frameLocator("iframe").locator("h2");
  await slips.first().waitFor();
  assert.doesNotMatch((await slips.allInnerTexts()).join("\n"), /^(Red|Black)/m);
  assert.doesNotMatch(await laptop.text(), /link for (red|black)/);
});

test("a second tab cannot start a second next season", async (t) => {
  const club = new Club(t).found("ladder", undefined, "--name", "Winter");
  const laptop = await openHostsPage(club);
  club.type("umpire", "start", "finish");
  const tabs = [laptop.page, await laptop.page.context().newPage()];
  for (const tab of tabs) {
    await tab.goto(laptop.page.url());
    await tab.getByText("Start the next season").click();
  }
  await tabs[0].getByRole("button", { name: "Start the season" }).click();
  await laptop.sees("Slips for Winter 2");
  await tabs[1].getByRole("button", { name: "Start the season" }).click();
  await tabs[1].getByText('"Winter" already has a next season').waitFor();
  await tabs[1].reload();
  await tabs[1].getByText("Its next season is Winter 2.").waitFor();
  assert.equal(await tabs[1].getByText("Start the next season").count(), 0);
  assert.equal(JSON.parse(club.run("vedette-server", ["list", "--json"])).campaigns.length, 2);
});

test("a name that is taken is refused at its field, with no word of flags", async (t) => {
  const club = new Club(t).found("ladder", undefined, "--name", "Winter");
  const host = await HostPage.open(club);
  club.type("umpire", "start", "finish");
  await host.page.reload();
  await host.type("Its name, if not", "winter");
  await host.press("Start it");
  assert.match(await host.problemsAt("Its name, if not"), /winter/i);
  await host.page.getByText("Start the next season").click();
  await host.type("Its name, or leave", "Winter");
  await host.press("Start the season");
  assert.match(await host.problemsAt("Its name, or leave"), /Winter/);
  await host.device.isSound("host-name-taken");
  assert.doesNotMatch(await host.device.text(), /--name/);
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
