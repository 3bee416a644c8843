// Army lists in the workshop: pasted, opened from workbooks, and given again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Club } from "./club.mjs";

const LISTS = fileURLToPath(new URL("../fixtures/lists/", import.meta.url));

async function openArmies(t) {
  const club = new Club(t);
  const lines = await club.serve("--host-port", "0");
  const desk = await club.device({ viewport: { width: 1366, height: 768 } });
  const { page } = desk;
  await page.goto(
    lines
      .find((line) => line.startsWith("The host's page"))
      .split(" ")
      .pop(),
  );
  const press = (name) => page.getByRole("button", { name }).first().click();
  await press("Workshop");
  await press("Armies");
  const red = page.getByRole("region", { name: "The red army" });
  return {
    desk,
    page,
    red,
    press,
    paste: (text) => red.getByLabel("Paste the army").fill(text),
    open: (file) => red.getByLabel("Or open a workbook").setInputFiles(file),
    async saved() {
      await page.locator("main[data-kept=true]").waitFor();
      const [file] = await Promise.all([page.waitForEvent("download"), press("Save as a file")]);
      return readFileSync(await file.path(), "utf8");
    },
  };
}

test("pasting an army again keeps what the list does not say", async (t) => {
  const { desk, page, red, press, paste, saved } = await openArmies(t);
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
  const before = await saved();
  await paste("Formation\tUnit\tSP\nVan.\tFoot\t6\nGuard\tHorse\t2");
  await desk.sees("Not in this list, and so removed: Rear.");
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
    /sp = 6/,
  ])
    assert.match(after, kept);
  assert.doesNotMatch(after, /Rear/);
  await paste("Formation\tCommander\tUnit\tSP\nVan\tCrag\tFoot\t7");
  await press("Use this army of 7 SP");
  await desk.sees("Van under Crag");
});

test("a workbook is opened, and its sheets are chosen", async (t) => {
  const { desk, red, press, open } = await openArmies(t);
  await open({ name: "host.ros", mimeType: "text/xml", buffer: Buffer.from("<roster></roster>") });
  await desk.sees("host.ros is an army builder's own file");
  for (const format of ["xlsx", "ods"]) {
    await open(`${LISTS}armies.${format}`);
    await desk.sees(`From armies.${format}`);
    await desk.sees("First, 7 SP; Second, 10 SP");
    await red.getByLabel("Last year").check();
    await desk.sees("Row 8 (Uplanders): This row is a total");
    await desk.isSound(`workshop-${format}`);
    await press("Use this army of 26 SP");
  }
  await red.getByRole("heading", { name: "Red, 26 SP" }).waitFor();
});

test("advice is followed with one press, and no army is offered with troops missing", async (t) => {
  const { desk, page, red, press, paste } = await openArmies(t);
  await paste(
    "Army\tCorps\tBrigade\tBayonets\tSabres\nNorth\tI\tMarsh\t2,000\nNorth\tI\tDale\t\t1,500\nSouth\tII\tMoor\t2,500",
  );
  await desk.sees('Strength from "Bayonets" plus "Sabres", 500 men for one SP');
  await desk.isSound("workshop-advice");
  await press("Read it that way");
  await desk.sees("none is a side's name");
  await red.getByLabel("North", { exact: true }).check();
  await desk.sees("I, 7 SP");
  // Until the server has answered, the army on show is not the one that was chosen.
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/api/paste", (route) => held.then(() => route.continue()));
  await red.getByRole("checkbox", { name: "Sabres" }).uncheck();
  assert.ok(await red.getByRole("button", { name: "Use this army" }).isDisabled());
  release();
  await desk.sees('"Dale" has no strength under "Bayonets", but has "1,500" under "Sabres"');
  assert.equal(await red.getByRole("button", { name: "Use this army" }).count(), 0);
});

test("a scenario is opened with the workbook that it names", async (t) => {
  const { desk, page, press } = await openArmies(t);
  const scenario = `format = 1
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
  const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });
  await page
    .getByLabel("Open files")
    .setInputFiles([
      file("spring.toml", Buffer.from(scenario)),
      file("spring.xlsx", readFileSync(`${LISTS}spring.xlsx`)),
    ]);
  await desk.sees("it is ready to play");
  await press("Armies");
  await desk.sees("First, 7 SP: Marsh, Dale");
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
