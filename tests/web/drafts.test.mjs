// The workshop's drafts: no edit breaks one, nothing loses one, and no request can end the server.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { HostPage, postToAdmin, serveAdmin } from "./host_page.mjs";
import { folderOf, inNewDraft, openWorkshop, storedDraft } from "./workshop/drafts.mjs";

const NAME = "Name of the scenario";
const MEBIBYTE = 2 ** 20;

async function clickArea(host, name) {
  const { x, y, width, height } = await host.page
    .locator(`[data-area="${name}"] > :first-child`)
    .boundingBox();
  await host.page.mouse.click(x + width / 2, y + height / 2);
}

function goTo(host, step) {
  return host.page.getByRole("button", { name: step, exact: true }).click();
}

test("two tabs never overwrite each other's changes", async (t) => {
  const { host: first, stored, club } = await openWorkshop(t);
  const second = await first.openAnotherTab();
  await second.press("Workshop");
  await second.waitUntilStored();
  await first.type(NAME, "First");
  await first.waitUntilStored();

  await second.type(NAME, "Second");
  await second.device.sees("changed in another tab too");
  await second.device.isSound("workshop-conflict");
  assert.equal((await storedDraft(club, second)).scenario.name, "First");
  assert.match(String(await second.download("Save as a file")), /name = "Second"/);
  assert.equal((await storedDraft(club, second)).scenario.name, "First");
  await second.press("Use the other tab's");
  await second.waitUntilStored();
  assert.equal(await second.page.getByLabel(NAME).inputValue(), "First");
  await second.press("Undo");
  await second.waitUntilStored();
  assert.equal((await storedDraft(club, second)).scenario.name, "Second");

  await first.page.evaluate(() => dispatchEvent(new Event("focus")));
  await first.device.sees("this one has caught up");
  assert.equal(await first.page.getByLabel(NAME).inputValue(), "Second");
  await second.type(NAME, "Third");
  await second.waitUntilStored();
  await first.type(NAME, "Fourth");
  await first.press("Keep this tab's");
  assert.equal((await stored()).name, "Fourth");
  await first.press("Undo");
  assert.equal((await stored()).name, "Third");
});

test("a change whose answer was lost is not taken for another tab's", async (t) => {
  const { host, stored } = await openWorkshop(t);
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await host.page.route("**/api/storeDraft", loseAnswer, { times: 1 });
  await host.type(NAME, "One");
  await host.device.sees("The server cannot be reached");
  await host.type(NAME, "Two");
  assert.equal((await stored()).name, "Two");
});

test("a damaged draft is set aside whole, and the page says where", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club);
  mkdirSync(folderOf(club), { recursive: true });
  const deep = `{"scenario":{"a":${"[".repeat(300_000)}${"]".repeat(300_000)},"b":1,"c":2}}`;
  const misshapen = '{"scenario":{"name":"Ours","map":7}}';
  const damaged = ['{"scenario":{"name":"Ou', "", deep, misshapen];
  for (const [index, text] of damaged.entries()) {
    writeFileSync(join(folderOf(club), "draft.json"), text);
    if (index === 0) await host.press("Workshop");
    else await host.page.reload();
    if (text === misshapen) await host.press("Set it aside");
    const name = `damaged-draft-${index + 1}.json`;
    await host.device.sees(name);
    await host.waitUntilStored();
    assert.equal(readFileSync(join(folderOf(club), name), "utf8"), text);
  }
  await host.device.isSound("workshop-damaged");
  assert.equal(readdirSync(folderOf(club)).length, damaged.length + 1);
});

test("a town or a command is renamed everywhere, but never to a name in use", async (t) => {
  const { host, stored } = await openWorkshop(t, "hundred-days");
  const before = await stored();
  await host.press("Towns");
  await clickArea(host, "Brussels");
  await host.type("Name of the place", "GHENT");
  assert.match(await host.problemsAt("Name of the place"), /The name Ghent is already in use/);
  await host.type("Name of the place", "Bruxelles");
  assert.deepEqual((await stored()).red.decisive, ["Bruxelles"]);
  await host.device.sees("it is ready to play");
  await host.setHolder("");
  assert.deepEqual((await stored()).red.decisive, []);
  await host.device.sees("Bruxelles is no longer a town, so France no longer wins by holding it.");
  await host.press("Undo", "Undo");

  await goTo(host, "Campaign");
  for (const { name } of [before.red.commands[1], before.black.commands[0]]) {
    await host.type("Name of the command", name.toUpperCase());
    await host.device.sees(`The name ${name} is already in use`);
  }
  await host.device.isSound("workshop-name-in-use");
  await host.type("Name of the command", "");
  await host.device.sees("It needs a name");
  assert.deepEqual(await stored(), before);
  await host.press("Remove");
  assert.doesNotMatch(
    JSON.stringify(await stored()),
    new RegExp(`"command":"${before.red.commands[0].name}"`),
  );
  await host.device.sees("it is ready to play");
});

test("sides are added, renamed and removed, with their towns and treaties", async (t) => {
  const { host, stored } = await openWorkshop(t, "frontier");
  await goTo(host, "Armies");
  await host.press("Add a side");
  await host.type("Name of side 1", "Old Rome");
  await host.type("Name of side 2", "Gaul");
  await host.type("Name of side 3", "Egypt");
  await host.page.getByText("Treaties at the start").click();
  await host.page.getByLabel("Old Rome and Gaul", { exact: true }).selectOption("peace");
  await host.page.getByLabel("Gaul and Egypt", { exact: true }).selectOption("alliance");
  await host.device.isSound("workshop-sides");
  await host.press("Remove Egypt");
  await host.device.sees("it is ready to play");
  const { treaties, map } = await stored();
  assert.deepEqual(treaties, [{ sides: ["Old Rome", "Gaul"], state: "peace" }]);
  assert.deepEqual(
    new Set(map.towns.flatMap(({ owner }) => owner ?? [])),
    new Set(["Old Rome", "Gaul"]),
  );
});

test("a town on a grid stays decisive under its new name", async (t) => {
  const { host, stored } = await openWorkshop(t, "drill");
  const town = (await stored()).map.towns.find(({ owner }) => owner === "black");
  await goTo(host, "Campaign");
  await host.page.getByLabel("The red campaign").getByLabel(town.name).check();
  await host.press("Map", "Towns");
  await clickArea(host, town.at);
  await host.type("Name of the town", "Newtown");
  assert.deepEqual((await stored()).red.decisive, ["Newtown"]);
});

test("a platoon or a faction cannot take another's name", async (t) => {
  const { host, stored } = await openWorkshop(t, "a blank ladder");
  await host.press("Factions", "Add a faction", "Add a faction");
  await host.type("Name of the faction", "faction 1");
  await host.device.sees("The name Faction 1 is already in use");
  await host.press("Platoons", "Add a platoon", "Add a platoon");
  await host.type("Platoon", "Platoon 2");
  await host.device.sees("The name Platoon 2 is already in use");
  const { factions, platoons } = await stored();
  assert.deepEqual(
    [...factions, ...platoons].map(({ name }) => name),
    ["Faction 1", "Faction 2", "Platoon 1", "Platoon 2"],
  );
});

test("only a formation that would deploy makes the deployment fixed", async (t) => {
  const { club, host, stored } = await openWorkshop(t);
  const units = 'units = [{ name = "Foot", type = "infantry", sp = 4 }]';
  const text = `format = 1
name = "Late"
map = { rows = "......\\n......\\n", towns = [{ name = "West", at = "A1", owner = "red", capital = true }, { name = "East", at = "F2", owner = "black", capital = true }] }
red.formations = [{ name = "Late", arrives = 2, ${units} }, { name = "Fort", garrison = true, ${units} }, { name = "Van", ${units} }]
black.formations = [{ name = "Guard", ${units} }]
calendar = {}`;
  await inNewDraft(host, () => host.upload("Open files", club.write("late.toml", text)));
  await host.device.sees("Fort has nowhere to start");
  await host.press("Formations");
  await clickArea(host, "A1");
  await clickArea(host, "A1");
  const placed = await stored();
  assert.deepEqual(
    [placed.rules.deployment, ...placed.red.formations.map(({ at }) => at)],
    [undefined, "A1", "A1", undefined],
  );
  await host.device.sees("it is ready to play");
  await host.press("Guard");
  await clickArea(host, "F2");
  assert.equal((await stored()).rules.deployment, "fixed");
  await host.press("Erase");
  await clickArea(host, "F2");
  assert.equal((await stored()).rules.deployment, undefined);
});

test("in a table that is pasted again, effects stay with their words", async (t) => {
  const { host, stored } = await openWorkshop(t, "a blank ladder");
  await host.press("Factions", "Add a faction");
  const paste = async (text, shown) => {
    await host.page.getByLabel("Paste Table 1").fill(text);
    await host.press("Use this table");
    await host.page.locator("summary", { hasText: shown }).waitFor();
  };
  await paste("D6\n1-3 Gain a lorry\n4-6 A medic joins", "A medic joins");
  for (const [text, effect] of [
    ["Gain a lorry", "adds kit"],
    ["A medic joins", "adds a specialist"],
  ]) {
    const entry = host.page.locator("details", { hasText: text });
    await entry.locator("summary").click();
    await entry.getByLabel("Add an effect").selectOption(effect);
  }
  await paste("D6\n1-3 Lose a lorry\n4-5 Rain\n6 A medic joins", "Rain");
  await host.device.sees('"Gain a lorry" is no longer in the table');
  assert.deepEqual((await stored()).factions[0].table1.entries, [
    { roll: "1-3", text: "Lose a lorry" },
    { roll: "4-5", text: "Rain" },
    { roll: "6", text: "A medic joins", add_specialist: ["Medic"] },
  ]);
});

test("the key is checked before a body is read, and a body has limits", async (t) => {
  const club = new Club(t);
  const link = new URL(await serveAdmin(club));
  const key = link.hash.slice(1);
  const announce = async (path, bearer, bytes) => {
    const socket = connect(link.port, link.hostname);
    socket.write(
      `POST ${path} HTTP/1.1\r\nAuthorization: Bearer ${bearer}\r\nContent-Length: ${bytes}\r\n\r\n`,
    );
    return (await socket.toArray()).join("").split(" ")[1];
  };
  assert.equal(await announce("/api/storeDraft", "", 40 * MEBIBYTE), "401");
  assert.equal(await announce("/", "", 40 * MEBIBYTE), "404");
  // The largest body is a backup.
  assert.equal(await announce("/api/storeDraft", key, 257 * MEBIBYTE), "413");

  const store = async (scenario) =>
    (
      await postToAdmin(link, "storeDraft", {
        id: "draft-1",
        draftJson: `{"scenario":${scenario}}`,
      })
    ).text();
  const nested = `${"[".repeat(300_000)}${"]".repeat(300_000)}`;
  assert.match(await store(`{"a":${nested},"b":1,"c":2}`), /the limit is 32 levels/);
  assert.match(await store(`[${"[],".repeat(1_000_000)}[]]`), /too many values/);
  assert.match(await store(`{},"a":"${"a".repeat(16 * MEBIBYTE)}"`), /limit of 16 MiB/);
  assert.match(await store("1".repeat(49 * MEBIBYTE)), /limit of 48 MiB for a request/);
  // The limits hold for the message around the draft too.
  const wide = { seats: Array(1_000_000).fill("") };
  assert.match(await (await postToAdmin(link, "reissueSlips", wide)).text(), /too many values/);
  assert.match(await store("{}"), /"revision"/);
});

test("half-typed text is kept when the tab is closed", async (t) => {
  const { host, stored } = await openWorkshop(t, "drill");
  await host.type(NAME, "Mine");
  const questions = [];
  host.page.on("dialog", (dialog) => {
    questions.push(dialog.type());
    return dialog.dismiss();
  });
  await host.waitUntilStored();
  await host.page.getByLabel(NAME).pressSequentially("Half ");
  const asked = host.page.waitForEvent("dialog");
  await host.page.close({ runBeforeUnload: true });
  await asked;
  assert.match((await stored()).name, /Half/);
  assert.deepEqual(questions, ["beforeunload"]);
});

test("the page is compressed in whichever way is asked for", async (t) => {
  const club = new Club(t);
  await club.serve();
  const plain = await (await fetch(club.link, { headers: { "Accept-Encoding": "" } })).text();
  for (const [offered, expected] of [
    ["gzip, br", "gzip"],
    ["deflate", "deflate"],
    ["gzip;q=0, deflate;q=0.5", "deflate"],
    ["br", null],
  ]) {
    const answer = await fetch(club.link, { headers: { "Accept-Encoding": offered } });
    assert.equal(answer.headers.get("Content-Encoding"), expected, offered);
    assert.equal(await answer.text(), plain);
  }
});

test("an edit that is made while a pasted table is being read is kept", async (t) => {
  const { host, stored } = await openWorkshop(t, "drill");
  await host.press(/^Events/, "Add a table");
  await host.type("Name of the table", "Harvest");
  const { arrived, release } = await host.device.hold("readDiceTable");
  await host.page.getByLabel("Paste Harvest").fill("D6\n1-2 Famine\n3-6 Plenty");
  const using = host.press("Use this table");
  await arrived;
  await host.page.getByLabel("It is rolled for").selectOption("A side, in secret");
  release();
  await using;
  await host.page.locator("summary", { hasText: "Plenty" }).waitFor();
  const { Harvest } = (await stored()).tables;
  assert.equal(Harvest.for, "side");
  assert.deepEqual(
    Harvest.entries.map(({ text }) => text),
    ["Famine", "Plenty"],
  );
});

test("an event table keeps its unused paste when it is named, and through a reload", async (t) => {
  const { host, stored } = await openWorkshop(t, "drill");
  const pasted = (name) => host.page.getByLabel(`Paste ${name}`);
  await host.press(/^Events/, "Add a table");
  await pasted("Table").fill(" \n");
  assert.equal(await host.page.getByRole("button", { name: "Use this table" }).count(), 0);
  await pasted("Table").fill("D6\n1-2 Famine\n3-6 Plenty");
  await host.type("Name of the table", "Harvest");
  await pasted("Harvest").filter({ hasText: "Plenty" }).waitFor();
  await host.press("Undo");
  await pasted("Table").filter({ hasText: "Plenty" }).waitFor();
  await host.press("Redo");
  await host.waitUntilStored();
  await host.page.reload();
  await host.press("Use this table");
  assert.equal((await stored()).tables.Harvest.entries.length, 2);
});
