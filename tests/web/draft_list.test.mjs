// The workshop's several drafts: each is kept apart from the others, with its picture and pastes.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { callAdmin, HostPage, MAPS, postToAdmin, serveAdmin } from "./host_page.mjs";
import { folderOf, openWorkshop, startFrom, storedDraft } from "./workshop/drafts.mjs";

const NAME = "Name of the scenario";
const PICTURE = readFileSync(join(MAPS, "plain.png"));

function pressFor(host, draft, button) {
  return host.page
    .getByRole("row", { name: new RegExp(`^${draft} (\\(last|\\d)`) })
    .getByRole("button", { name: button })
    .click();
}

async function openFromList(host, draft) {
  await host.press("Drafts");
  await pressFor(host, draft, "Open");
  await host.waitUntilStored();
}

async function refusalOf(link, route, message) {
  return (await (await postToAdmin(link, route, message)).json()).refusal?.problems[0].text;
}

test("drafts are started, copied, deleted and brought back, and two tabs hold two", async (t) => {
  const { club, host, stored } = await openWorkshop(t);
  await host.type(NAME, "Mine");
  const mine = await stored();
  await startFrom(host, "frontier");
  const second = await host.openAnotherTab();
  await second.press("Workshop");
  await openFromList(second, "Mine");
  await host.type(NAME, "Border");
  await host.waitUntilStored();
  for (const [tab, name] of [
    [host, "Border"],
    [second, "Mine"],
  ]) {
    await tab.page.reload();
    await tab.waitUntilStored();
    assert.equal(await tab.page.getByLabel(NAME).inputValue(), name);
  }
  assert.deepEqual((await storedDraft(club, second)).scenario, mine);

  await host.press("Drafts");
  await pressFor(host, "Mine", "Copy");
  await host.device.sees("up to 50 drafts, and you have 3");
  await pressFor(host, "Mine", "Delete");
  await host.device.sees("you have 2");
  await host.device.isSound("workshop-drafts");
  await pressFor(host, "Mine", "Bring it back");
  await host.device.sees("you have 3");
  assert.deepEqual((await storedDraft(club, second)).scenario, mine);
  await pressFor(host, "Mine \\(copy\\)", "Open");
  assert.deepEqual(await stored(), { ...mine, name: "Mine (copy)" });

  await host.press("Drafts");
  for (const [name, buttons] of [
    ["Mine", ["Delete"]],
    ["Saved", ["Delete", "Erase for good"]],
  ]) {
    for (const button of buttons) await pressFor(host, name, button);
    await host.page.locator("button:enabled", { hasText: "Copy" }).first().waitFor();
    await second.type(NAME, name === "Mine" ? "Saved" : "Saved again");
    await second.device.sees("This draft has been deleted");
    assert.equal((await callAdmin(host.link, "listDrafts", {})).drafts.length, 2);
    await second.press("Bring it back");
    await second.waitUntilStored();
    assert.match((await storedDraft(club, second)).scenario.name, /^Saved/);
    await host.page.reload();
  }
});

test("the one draft of an earlier release opens whole, beside new ones", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club);
  const picture = { hash: "abcd", width: 160, height: 100 };
  const opened = await callAdmin(host.link, "openScenario", { builtIn: "hundred-days" });
  const scenario = JSON.parse(opened.scenarioJson);
  scenario.map = { links: [], barriers: [], labels: [], ...scenario.map, picture: "old.png" };
  const text = JSON.stringify({ scenario, picture });
  mkdirSync(join(folderOf(club), "pictures"), { recursive: true });
  writeFileSync(join(folderOf(club), "pictures/abcd"), PICTURE);
  writeFileSync(join(folderOf(club), "draft.json"), text);

  await host.press("Workshop");
  await host.page.locator("image").waitFor();
  await startFrom(host, "blank");
  await openFromList(host, scenario.name);
  await host.page.locator("image").waitFor();
  assert.equal(readFileSync(join(folderOf(club), "draft.json"), "utf8"), text);
  await host.type(NAME, "Renamed");
  await host.waitUntilStored();
  assert.deepEqual(await storedDraft(club, host), {
    scenario: { ...scenario, name: "Renamed" },
    picture,
  });
});

test("an unused paste belongs to its draft, and a table's to its faction", async (t) => {
  const { host } = await openWorkshop(t);
  const army = host.page.getByLabel("Paste the army").first();
  await host.type(NAME, "First");
  await host.press("Armies");
  await army.fill("Formation,Unit,SP\nVan,Foot,4");
  await startFrom(host, "blank");
  assert.equal(await army.inputValue(), "");
  await openFromList(host, "First");
  assert.match(await army.inputValue(), /Van/);

  await startFrom(host, "a blank ladder");
  const table = host.page.getByLabel("Paste Table 1");
  const hasPaste = () => table.filter({ hasText: "Rain" }).waitFor();
  await host.press("Factions", "Add a faction");
  await table.fill("1-6 Rain");
  await host.type("Name of the faction", "Scouts");
  await hasPaste();
  await host.press("Undo", "Add a faction");
  assert.equal(await table.inputValue(), "");
  await host.waitUntilStored();
  await host.page.reload();
  await host.press("Faction 1");
  await hasPaste();
  await startFrom(host, "a blank ladder");
  await host.press("Add a faction");
  assert.equal(await table.inputValue(), "");
});

test("a picture is kept while any draft uses it, even a deleted or a damaged one", async (t) => {
  const club = new Club(t);
  const link = await serveAdmin(club);
  const pictures = join(folderOf(club), "pictures");
  mkdirSync(pictures, { recursive: true });
  const hashes = Array.from({ length: 14 }, (_, index) => `abcdef${10 + index}`);
  for (const [index, hash] of hashes.entries()) {
    writeFileSync(join(pictures, hash), PICTURE);
    const draftJson = JSON.stringify({ scenario: {}, picture: { hash } });
    if (index < 3) await callAdmin(link, "storeDraft", { id: `draft-${index}`, draftJson });
  }
  await callAdmin(link, "moveDraft", { id: "draft-1", action: "TO_DELETED" });
  writeFileSync(join(folderOf(club), "draft-2.json"), `{"picture":{"hash":"${hashes[2]}"`);
  assert.match((await callAdmin(link, "loadDraft", { id: "draft-2" })).status.notice, /damaged/);
  await callAdmin(link, "uploadPicture", { name: "map.png", hex: PICTURE.toString("hex") });
  const kept = readdirSync(pictures);
  assert.equal(kept.length, 3 + 8);
  for (const hash of hashes.slice(0, 3)) assert.ok(kept.includes(hash), hash);
});

test("there is a limit to the drafts, and an id must be one that the page could give", async (t) => {
  const club = new Club(t);
  const link = await serveAdmin(club);
  const draftJson = '{"scenario":{"name":7}}';
  for (const id of ["", "con", "draft-A", "draft-1/../x", `draft-${"1".repeat(33)}`])
    assert.match(await refusalOf(link, "storeDraft", { id, draftJson }), /no such draft/);
  mkdirSync(folderOf(club), { recursive: true });
  for (let number = 0; number < 50; number++)
    writeFileSync(join(folderOf(club), `draft-${number}.json`), draftJson);
  const another = { id: "draft-a", draftJson };
  assert.match(await refusalOf(link, "storeDraft", another), /up to 50 drafts/);
  const { status } = await callAdmin(link, "loadDraft", { id: "draft-0" });
  const change = { id: "draft-0", draftJson: '{"scenario":{}}', revision: status.revision };
  assert.notEqual((await callAdmin(link, "storeDraft", change)).status.revision, status.revision);
  await callAdmin(link, "moveDraft", { id: "draft-0", action: "TO_DELETED" });
  await callAdmin(link, "storeDraft", another);
  const back = { id: "draft-0", action: "BRING_BACK" };
  assert.match(await refusalOf(link, "moveDraft", back), /up to 50 drafts/);
  await callAdmin(link, "moveDraft", { id: "draft-a", action: "ERASE" });
  const { drafts, deleted } = await callAdmin(link, "listDrafts", {});
  assert.deepEqual([drafts.length, drafts[0].id, deleted.length], [50, "draft-a", 1]);
  assert.ok(Math.abs(Date.parse(drafts[0].changed) - Date.now()) < 60_000);
});
