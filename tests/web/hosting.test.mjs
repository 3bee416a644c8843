// The host's page: bookmarks, the slips that it holds back, and the next season.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club } from "./club.mjs";

const LAPTOP = { viewport: { width: 1280, height: 800 } };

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
