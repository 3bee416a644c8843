// The guide's three recipes are followed in the workshop, and then played with exact figures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openWorkshop } from "./workshop/drafts.mjs";

const GUIDE = readFileSync(new URL("../../docs/guide/workshop.md", import.meta.url), "utf8");

async function fill(part, fields) {
  for (const [label, text] of Object.entries(fields)) {
    await part.getByLabel(label).first().fill(text);
    await part.page().keyboard.press("Tab");
  }
}

async function addResource(host, name, start) {
  await host.press(/^Resources/, "Add a resource");
  await fill(
    host.page.locator(".step section").filter({ hasText: "Name of the resource" }).last(),
    {
      "Name of the resource": name,
    },
  );
  await fill(host.box(name), { "Each side starts with": start });
}

/** Adds the table that the guide prints under that heading. */
async function addTable(host, name, heading, season) {
  await host.press(/^Events/, "Add a table");
  await host.type("Name of the table", name);
  for (const other of ["spring", "summer", "autumn", "winter"]) {
    if (other !== season) await host.box(name).getByLabel(other, { exact: true }).uncheck();
  }
  const [, lines] = GUIDE.match(new RegExp(`\`\`\`\\n( +${heading}[^\`]+)\`\`\``));
  await host.page.getByLabel(`Paste ${name}`).fill(lines);
  await host.press("Use this table");
}

async function openEntry(host, text) {
  const entry = host.page.locator("details", { hasText: text });
  await entry.locator("summary").click();
  return entry;
}

async function buildWeather(host) {
  await addTable(host, "Winter weather", "D6 +Weather", "winter");
  await fill(await openEntry(host, "Mud slows"), { "Any step": "1" });
  await fill(await openEntry(host, "A blizzard"), { "SP gained": "-1" });
  await host.device.sees("It is rolled as each turn begins in winter, once for everyone.");
  await host.device.sees("A step off a road costs 1 point more this turn.");
  await host.device.sees("Each formation loses 1 SP.");
  await host.device.isSound("recipe-weather");
}

async function buildHarvest(host) {
  await addResource(host, "Grain", "6");
  await addTable(host, "Harvest", "2D6 +Harvest", "autumn");
  await host.page.getByLabel("It is rolled for").selectOption("A side, in secret");
  await fill(await openEntry(host, "Famine"), { "Grain gained": "-d6", "SP gained": "-1" });
  const harvest = await openEntry(host, "The harvest is in");
  await fill(harvest, { "Grain gained": "2" });
  await harvest.getByLabel("It falls on").selectOption("Each town held");
  await host.device.sees("Gains 2 Grain for each town held.");
}

async function buildMercenaries(host) {
  await addResource(host, "Gold", "10");
  await host.pressIn(host.box("Gold"), "Charge upkeep");
  await fill(host.box("Gold"), {
    "Only of units tagged": "Mercenary",
    "Percent of unpaid SP lost": "100",
  });
  await host.press("Add a recruit");
  await fill(host.page.locator(".step section").last(), {
    Unit: "Swiss",
    Tags: "Mercenary",
    "Price in Grain": "",
    "Price in Gold": "7",
  });
  await host.device.sees("tagged Mercenary, and all that go unpaid are lost.");
  await host.device.isSound("recipe-mercenaries");
  await host.press(/^Map/, "Towns");
  for (const capital of ["Westbury", "Eastleigh"]) {
    const box = await host.page.locator("svg text", { hasText: capital }).boundingBox();
    await host.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await host.type("Gold each turn", "2");
  }
  await host.device.isSound("recipe-town");
}

test("weather, a harvest and mercenaries are made with no file", async (t) => {
  const { club, host } = await openWorkshop(t, "drill");
  await host.press(/^Campaign$/);
  await host.page.getByLabel("The campaign keeps a calendar").check();
  await host.type("First day", "November 218 BC");
  await host.page.getByLabel("Turns go by months").check();
  await host.type("Cards a turn", "1");
  await buildWeather(host);
  await buildHarvest(host);
  await buildMercenaries(host);
  await host.waitUntilStored();
  await host.page.reload();
  await host.device.sees("it is ready to play");

  // Red has a famine that takes 4 Grain, Black has a harvest, and then December is muddy.
  const chance = 'cards = ["2H", "3H", "4H"]\ndice = [1, 2, 4, 6, 6, 4]';
  club.found(club.write("ours.toml", await host.download("Save as a file")), chance);
  club.type("umpire", "start");
  assert.deepEqual(club.type("black", "view")[0].view.resources, { Grain: 10, Gold: 12 });
  const [{ view: november }] = club.type("red", "view");
  assert.deepEqual(november.resources, { Grain: 2, Gold: 12 });
  const home = Object.keys(november.towns).find((area) => november.towns[area] === "red");
  const [, , { view: december }] = club.type(
    "red",
    `recruit Swiss ${home}`,
    "spend Gold 4 Wine",
    "end",
  );
  assert.deepEqual(december.events, ["Winter weather: Mud slows every march."]);
  assert.ok(december.steps.every(({ cost }) => cost === 2));
  // 1 Gold and a yield of 2 pay for 3 of the 4 SP.
  const swiss = december.formations
    .flatMap(({ units }) => units)
    .find(({ name }) => name === "Swiss");
  assert.deepEqual([december.resources.Gold, swiss.sp], [0, 3]);
});
