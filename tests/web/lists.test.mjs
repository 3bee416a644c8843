// Army lists in the workshop: pasted, opened from workbooks, and given again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openWorkshop } from "./workshop/drafts.mjs";

const LISTS = fileURLToPath(new URL("../fixtures/lists/", import.meta.url));

/** Returns each row of a table as its cells' text. */
function rowsOf(table) {
  return table
    .locator("tbody tr, tfoot tr")
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [...cells].map((cell) => cell.textContent.trim())),
    );
}

async function openArmies(t) {
  const { host, stored } = await openWorkshop(t);
  const { device, page } = host;
  await host.press("Armies");
  const red = page.getByRole("region", { name: "The red army" });
  return {
    stored,
    device,
    page,
    red,
    preview: () => rowsOf(red.getByRole("table")),
    press: (name) => host.press(name),
    paste: (text) => red.getByLabel("Paste the army").fill(text),
    open: (file) => red.getByLabel("Or open a workbook").setInputFiles(file),
    async saved() {
      await host.waitUntilStored();
      return String(await host.download("Save as a file"));
    },
  };
}

test("pasting an army again keeps what the list does not say", async (t) => {
  const { device, page, red, press, paste, saved } = await openArmies(t);
  await paste(
    "Formation\tUnit\tType\tSP\tCommand\nVan\tFoot\tpikes\t4\tLeft\nRear\tCarts\twagons\t1",
  );
  await press("Use this army of 5 SP");
  await red.locator("summary").first().click();
  for (const [label, text] of [
    ["Its commander", "Moss"],
    ["If it comes later", "3"],
    ["Quality", "elite"],
  ]) {
    await red.getByLabel(label).first().fill(text);
    await page.keyboard.press("Tab");
  }
  for (const [index, tag] of ["Mercenary", "Royal"].entries()) {
    await red.getByLabel(/tags/i).nth(index).fill(tag);
    await page.keyboard.press("Tab");
  }
  const before = await saved();
  await paste("Formation\tUnit\tSP\nVan.\tFoot\t6\nGuard\tHorse\t2");
  await device.sees("Not in this list, and so removed: Rear.");
  await press("Put the list away");
  assert.equal(await saved(), before);
  await paste("Formation\tUnit\tSP\nVan.\tFoot\t6\nGuard\tHorse\t2");
  await press("Use this army of 8 SP");
  const after = await saved();
  for (const kept of [
    /commander = "Moss"/,
    /arrives = "?3/,
    /command = "Left"/,
    /pikes/,
    /elite/,
    /Mercenary/,
    /Royal/,
    /sp = 6/,
  ])
    assert.match(after, kept);
  assert.doesNotMatch(after, /Rear/);
  await paste("Formation\tCommander\tUnit\tSP\nVan\tCrag\tFoot\t7");
  await press("Use this army of 7 SP");
  await device.sees("Van under Crag");
});

test("the preview follows the columns, and is the army that is then added", async (t) => {
  const { device, red, press, paste, preview, stored } = await openArmies(t);
  await paste("Formation,Commander,Unit,Type,SP\nVan,Moss,Foot,pikes,4\nRear,,Carts,wagons,1");
  await press("Use this army of 5 SP");
  await paste(
    "Formation,Unit,SP,Spring\nVan,Foot,6,5\nVan,<i>Bows</i>,2,\nGuard,Horse,3,2\n,Total,11,7",
  );
  await device.sees("In all: 2 formations, 3 units");
  assert.equal((await preview()).at(-1)[1], "11");
  await red.getByLabel("Strength", { exact: true }).selectOption("Spring");
  await device.sees("until the problems above are mended");
  assert.equal(await red.getByRole("button", { name: "Use this army" }).count(), 0);
  await red.getByLabel("Leave out rows that have no strength").check();
  await device.sees(/Row 3: .*<i>Bows<\/i>.*so it is left out/);
  await device.sees("Row 5: This row is a total");
  await device.sees("Not in this list, and so removed: Rear.");
  await device.isSound("workshop-preview");
  assert.deepEqual(await preview(), [
    ["Van under Moss", "5"],
    ["Foot", "pikes", "", "5"],
    ["Guard", "2"],
    ["Horse", "troops", "", "2"],
    ["In all: 2 formations, 2 units", "7"],
  ]);
  await press("Use this army of 7 SP");
  assert.deepEqual((await stored()).red.formations, [
    { name: "Van", commander: "Moss", units: [{ name: "Foot", type: "pikes", sp: 5 }] },
    { name: "Guard", units: [{ name: "Horse", type: "troops", sp: 2 }] },
  ]);
});

test("a workbook is opened, and its sheets are chosen", async (t) => {
  const { device, red, press, open } = await openArmies(t);
  await open({ name: "host.ros", mimeType: "text/xml", buffer: Buffer.from("<roster></roster>") });
  await device.sees("host.ros is an army builder's own file");
  for (const format of ["xlsx", "ods"]) {
    await open(`${LISTS}armies.${format}`);
    await device.sees(`From armies.${format}`);
    for (const name of [/^First\b.* 7$/, /^Second\b.* 10$/])
      await red.getByRole("row", { name }).waitFor();
    await red.getByLabel("Last year").check();
    await device.sees("Row 8 (Uplanders): This row is a total");
    await device.isSound(`workshop-${format}`);
    await press("Use this army of 26 SP");
  }
  await red.getByRole("heading", { name: "Red, 26 SP" }).waitFor();
});

test("advice is followed with one press, and no army is offered with troops missing", async (t) => {
  const { device, page, red, press, paste } = await openArmies(t);
  await paste(
    "Army\tCorps\tBrigade\tBayonets\tSabres\nNorth\tI\tMarsh\t2,000\nNorth\tI\tDale\t\t1,500\nSouth\tII\tMoor\t2,500",
  );
  await device.sees('Strength from "Bayonets" plus "Sabres", 500 men for one SP');
  await device.isSound("workshop-advice");
  await press("Read it that way");
  await device.sees("none is a side's name");
  await red.getByLabel("North", { exact: true }).check();
  await red.getByRole("row", { name: "I 7", exact: true }).waitFor();
  await device.sees("The rows of South are left out");
  // Until the server has answered, the army on show is not the one that was chosen.
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/api/readArmyList", (route) => held.then(() => route.continue()));
  await red.getByRole("checkbox", { name: "Sabres" }).uncheck();
  await red.getByRole("button", { name: "Use this army", disabled: true }).waitFor();
  release();
  await device.sees('"Dale" has no strength under "Bayonets", but has "1,500" under "Sabres"');
  assert.equal(await red.getByRole("button", { name: "Use this army" }).count(), 0);
});

const SPRING = `format = 1
name = "Spring"
calendar.start = 1915-06-14
red.roster = "spring.xlsx"
black.formations = [{ name = "Foe", units = [{ name = "Foot", type = "foot", sp = 4 }] }]
[map]
rows = "......"
towns = [
  { name = "West", at = "A1", owner = "red", capital = true },
  { name = "East", at = "F1", owner = "black", capital = true },
]`;

function uploaded(name, content) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

test("a scenario is opened with the workbook that it names", async (t) => {
  const { device, page, press } = await openArmies(t);
  await page
    .getByLabel("Open files")
    .setInputFiles([
      uploaded("spring.toml", SPRING),
      uploaded("spring.xlsx", readFileSync(`${LISTS}spring.xlsx`)),
    ]);
  await device.sees("it is ready to play");
  await press("Armies");
  await device.sees("First, 7 SP: Marsh, Dale");
});

test("opening a scenario shows its rosters' warnings, each with its file and line", async (t) => {
  const { device, page } = await openArmies(t);
  const scenario = SPRING.replace("spring.xlsx", "spring.txt");
  const roster = "Formation,Unit,SP\nVan,Foot,4\n,Horse,3\n,Total,7";
  await page
    .getByLabel("Open files")
    .setInputFiles([uploaded("spring.toml", scenario), uploaded("spring.txt", roster)]);
  await device.sees("spring.txt, line 4: This row is a total");
});

test("a list that has yet to be used outlasts another step and a reload", async (t) => {
  const { page, red, press, paste } = await openArmies(t);
  const list = "Formation\tUnit\tSP\nVan\tFoot\t4\nRear\tPikes\t3";
  await paste(list);
  await press("Rules");
  await press("Armies");
  assert.equal(await red.getByLabel("Paste the army").inputValue(), list);
  await page.reload();
  await press("Use this army of 7 SP");
  assert.equal(await red.getByLabel("Paste the army").inputValue(), "");
});
