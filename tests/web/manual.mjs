// Plays a little of each kind of campaign, and saves the manual's pictures of it:
// VEDETTE_BIN=build/bin node tests/web/manual.mjs docs/pictures
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Club } from "./club.mjs";
import { adminLinkOf } from "./host_page.mjs";

const FOLDER = process.argv[2];
const TALL = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1140, height: 660 } };
const CHANCE = `cards = ["2H", "QH", "JH", "2S", "3S", "4S", "3H", "5S", "6S", "4H", "7S", "8S"]
dice = [4]`;

async function screenshot(device) {
  // The map needs this long to settle.
  await device.page.waitForTimeout(600);
  return device.page.screenshot();
}

/** Saves the screenshots side by side as one picture. */
async function save(club, name, ...shots) {
  const { page } = await club.device({ viewport: { width: 1600, height: 900 } });
  const images = shots.map(
    (shot) => `<img src="data:image/png;base64,${shot.toString("base64")}">`,
  );
  await page.setContent(
    `<main style="display: inline-flex; gap: 12px; padding: 12px; background: #d6ccb0">${images.join("")}</main>`,
  );
  await page.locator("main").screenshot({ path: join(FOLDER, `${name}.png`) });
}

async function seat(club, name) {
  const phone = await club.phone(name, TALL);
  await phone.tap("Hide the guide");
  return phone;
}

async function mapCampaign(club) {
  const lines = await club.found("europe", CHANCE).serve("--board", "127.0.0.1:0");
  club.type("umpire", "start");
  club.type("red", "move rhine M13", "move rhine N14");
  const red = await seat(club, "red");
  await red.tap("Army of the Rhine", "Move to O14");
  const steps = await screenshot(red);
  await red.tap("Move to P14", "Move to Q14");
  const scouted = await screenshot(red);
  club.type("red", "end");
  await red.tap("Attack Q14");
  await save(club, "moving", steps, scouted, await screenshot(red));

  await red.tap("Yes");
  club.type("red", "end");
  await red.tap("Battles", "Battle 1", "Battle sheet");
  const sheet = await screenshot(red);
  await red.tap("Close");
  await red.tick("The West");
  await red.tap("1st Division: one SP fewer", "1st Division: one SP fewer");
  const result = await screenshot(red);
  await red.tap("Send the result", "Yes");
  const black = await seat(club, "black");
  await black.tap("Battles", "Battle 1");
  await save(club, "battle", sheet, result, await screenshot(black));

  const umpire = await club.phone("umpire", TALL);
  await umpire.tap("Show the whole map");
  const truth = await screenshot(umpire);
  await umpire.tap("Umpire");
  const attention = await screenshot(umpire);
  await umpire.tap("Battles", "Battle 1");
  await save(club, "umpiring", truth, attention, await screenshot(umpire));

  const projector = await club.device(LAPTOP);
  await projector.page.goto(`http://${lines[1].split(" ").pop()}/`);
  await save(club, "board", await screenshot(projector));
  return [scouted, result];
}

async function writtenOrders(club) {
  await club.found("europe", CHANCE, "--pace", "orders", "--deadline", "3d").serve();
  club.type("umpire", "start");
  club.type("red", "march rhine Ulm Salzburg", "stance rhine bold", "march north Hamburg");
  const red = await seat(club, "red");
  await red.tap("Army of the Rhine");
  const march = await screenshot(red);
  await red.tap("Seal orders");
  const seal = await screenshot(red);
  await red.tap("Yes");
  club.type("black", "march danube Ulm", "seal");
  await red.sees("Dispatch: cards");
  await save(club, "orders", march, seal, await screenshot(red));
}

async function ladder(club) {
  await club.found("ladder", `dice = [${Array(400).fill(4)}]`).serve();
  club.type("umpire", "fixture Belvoir vs Crewe", "result 1 winner Crewe", "result 1 send");
  club.type("umpire", "fixture Ashby vs Dengie");
  const ashby = await club.phone("Ashby", TALL);
  await ashby.tap("Dismiss the news", "Platoons", "Your platoon");
  const roster = await screenshot(ashby);
  await ashby.tap("Open battle 2");
  await ashby.tick("Ashby");
  await ashby.page
    .getByLabel(/: Lost/)
    .nth(1)
    .tap();
  const ticks = await screenshot(ashby);
  await ashby.tap("Send the result", "Yes");
  club.type("Dengie", "confirm 2");
  await ashby.tap("Ashby's reward");
  await save(club, "platoon", roster, ticks, await screenshot(ashby));
  return screenshot(await club.phone("Ashby", TALL));
}

async function shapesOfMap(club) {
  const shots = [];
  await club.serve();
  for (const [scenario, name] of [
    ["tests/maps/flat-hexes.toml", "red"],
    ["hundred-days", "Ney"],
    ["tests/maps/regions.toml", "red"],
  ]) {
    club.found(scenario, CHANCE).type("umpire", "start");
    const phone = await seat(club, name);
    await phone.touch(() => phone.page.locator(".chips button").first().tap());
    shots.push(await screenshot(phone));
  }
  await save(club, "maps", ...shots);
}

async function playingAlone(club) {
  const chance =
    'cards = ["QH", "KH", "KS", "2H", "3H", "4H", "2S", "3S"]\ndice = [4, 5, 6, 5, 2, 6]';
  await club.found("hundred-days", chance, "--solo").serve();
  club.type("solo", "ready", 'move "II Corps" Charleroi', 'move "Imperial Guard" Thuin', "end");
  club.type("solo", 'attack "II Corps" Charleroi', 'attack "III Corps" Charleroi', "end");
  club.type("solo", 'move Netherlands "Quatre Bras"', "move Pirch Ligny");
  club.type("solo", "move Reserve Waterloo", "end", "result 1 winner red");
  club.type(
    "solo",
    'result 1 sp red "II Corps" Foy 2',
    "result 1 sp black Zieten Jagow 0",
    "result 1 send",
  );
  club.type(
    "solo",
    "end",
    "write-up 1 Zieten held the bridge until noon, and then ran out of men.",
  );
  const tablet = await club.phone("solo", { ...TALL, viewport: { width: 720, height: 1100 } });
  await tablet.tap("Hide the guide");
  const map = await screenshot(tablet);
  await tablet.tap("Menu", "The gazette");
  await save(club, "solo", map, await screenshot(tablet));
}

async function hosting(club) {
  const slips = join(club.home, "slips.html");
  club.found("europe", CHANCE, "--slips", slips);
  const europe = club.codes;
  await club.found("ladder").serve("--host-port", "0");
  club.codes = europe;
  club.type("umpire", "start");
  club.type("black", "view");
  await club.phone("red");
  const laptop = await club.device(LAPTOP);
  await laptop.page.goto(pathToFileURL(slips).href);
  await save(club, "slips", await screenshot(laptop));
  await laptop.page.goto(adminLinkOf(club));
  await laptop.page.setViewportSize({ width: 1280, height: 760 });
  await laptop.sees("Waiting for");
  await save(club, "host", await screenshot(laptop));
  await laptop.page.getByRole("button", { name: "Workshop" }).click();
  await laptop.page.getByLabel("Start again from").selectOption("frontier");
  await laptop.page.getByText("Lille").first().waitFor();
  await save(club, "workshop", await screenshot(laptop));
}

/** Runs the scene in a new club, which it then closes. */
async function inClub(scene) {
  const club = new Club();
  try {
    return await scene(club);
  } finally {
    await club.close();
  }
}

const headlines = [...(await inClub(mapCampaign)), await inClub(ladder)];
await inClub((club) => save(club, "browser", ...headlines));
await inClub(writtenOrders);
await inClub(shapesOfMap);
await inClub(playingAlone);
await inClub(hosting);
