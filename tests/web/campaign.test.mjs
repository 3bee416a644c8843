// Plays campaigns by taps alone, at the size of a phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { DEPLOYING, OPENING, openBattle, TABLETOP } from "./scenarios.mjs";

async function deploy(red, black) {
  await red.isSound("deployment");
  await red.tapCounter("Van");
  await red.isSound("deployment-picked");
  await red.tap("Deploy at A1");
  await red.tapCounter("Van");
  await red.tap("Deploy at B2", "I am ready");
  await red.isSound("ready");
  await red.tap("Yes");
  await red.sees("Waiting for East to be ready");

  await black.tap("Garrison", "Deploy at D2", "Army", "Give a unit");
  await black.choose("Unit", "Militia");
  await black.isSound("transfer");
  await black.tap("Cancel", "I am ready", "Yes");
}

async function scoutAndAttack(red, black) {
  await red.sees("Your move");
  await red.tapCounter("Van");
  assert.equal(await red.page.locator(".target").count(), 8);
  await red.isSound("steps");
  await red.tap("Move to C2", "Move to D2");
  await red.page.locator(".sighting").waitFor();
  await red.isSound("sighting");
  assert.doesNotMatch(await red.page.content(), /Grenadiers|Reserve/);
  await red.tap("Attack D2");
  await red.sees("Attack Midford (D2) with Van (14 SP)?");
  await red.isSound("attack");
  await red.tap("Yes");
  await black.sees("Battle 1 waits for its result");
}

async function disagree(red, black) {
  await red.tap("Open battle 1", "Battle sheet");
  await red.sees("Fencibles");
  await red.isSound("sheet");
  const displays = await red.page
    .locator(".sheet td")
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).display));
  assert.deepEqual([...new Set(displays)], ["table-cell"], "the page's styles leave the sheet be");
  await red.tap("Close");
  await red.tick("West");
  await red.tap("Dragoons: one SP fewer", "Militia: one SP fewer", "Militia: one SP fewer");
  await red.sees("7 of 9 SP left");
  await red.isSound("result");
  await red.tap("Send the result");
  await red.sees("Militia: 4 → 2 SP");
  await red.isSound("result-question");
  await red.tap("Yes");

  await black.sees("West has reported battle 1");
  await black.tap("Open battle 1");
  await black.sees("West wins");
  await black.isSound("offer");
  await black.tap("Dispute it");
  await black.fill("Reason", "The Militia lost only one");
  await black.tap("Go on");
  await red.sees("The Militia lost only one");
}

async function settle(umpire) {
  await umpire.sees("Battle 1 is disputed");
  await umpire.isSound("truth");
  await umpire.tap("West's view");
  await umpire.counter("Reserve").waitFor({ state: "detached" });
  await umpire.isSound("side-view");
  await umpire.tap("The truth", "Umpire");
  await umpire.isSound("attention");
  await umpire.tap("Umpire to settle disputed battle 1", "Militia: one SP more");
  await umpire.sees("8 of 9 SP left");
  await umpire.isSound("dispute");
  await umpire.tap("Send the result", "Yes");
}

test("a map campaign is played through a disputed result, with an umpire", async (t) => {
  const club = new Club(t);
  await club.found(club.write("drill.toml", DEPLOYING), OPENING).serve();
  // Armies start at random places, and the taps below need to know where.
  club.type("red", "place Van B1");
  club.type("black", "place Reserve F2", "place Garrison E1");
  const [red, black, umpire] = [
    await club.phone("red"),
    await club.phone("black"),
    await club.phone("umpire"),
  ];
  await deploy(red, black);
  await scoutAndAttack(red, black);
  await disagree(red, black);
  await settle(umpire);

  await red.sees("It is over");
  const [view] = club.type("black", "view");
  assert.deepEqual(
    view.view.formations[0].units.map((unit) => unit.sp),
    [5, 3],
  );
  await red.tap("Army");
  await red.page.getByRole("row", { name: "infantry 13 Van Midford (D2)" }).waitFor();
  await red.tap(/Van$/);
  await red.sees("Dragoons");
  await red.isSound("army");
  await red.tap("Log");
  await red.isSound("log");

  await umpire.tap("Umpire", "End the campaign");
  await umpire.choose("Winner", "West");
  await umpire.isSound("ruling");
  await umpire.tap("Go on");
  await umpire.sees("End the campaign and lift the fog?");
  await umpire.isSound("preview");
  await umpire.tap("Yes");

  await red.tap("Replay", "Next step", "East's view");
  await red.counter("Van").waitFor({ state: "detached" });
  await red.counter("Reserve").waitFor();
  await red.isSound("replay");
  await red.tap("Back to now", "Menu");
  await red.isSound("menu");
  await red.tap("Save the chronicle");
  const download = red.page.waitForEvent("download");
  await red.page.getByRole("link", { name: "Save chronicle.html" }).tap();
  assert.match(readFileSync(await (await download).path(), "utf8"), /Reserve, 6 SP/);
});

test("talk goes to the side first, and says who will read it", async (t) => {
  const club = new Club(t);
  await club.found("drill").serve();
  const [red, black] = [await club.phone("red"), await club.phone("black")];
  await red.tap("Talk");
  await red.fill("West and any umpire will read this", "Go round by the north");
  await red.tap("Send to West only", "To both sides");
  await red.fill("Everyone will read this, East too", "Good luck <b>all</b>");
  await red.isSound("talk");
  await red.tap("Send to both sides");
  await black.tap("Talk 1");
  await black.sees("Good luck <b>all</b>");
  assert.doesNotMatch(await black.text(), /north/);
  await red.sees("Good luck <b>all</b>");
  await red.tap("Map");
  assert.doesNotMatch(await red.text(), /Good luck/, "one's own talk is no news");

  await red.tap("Menu", "The rules");
  await red.sees("dice settle them");
  await red.isSound("rules");
  await red.tap("Close", "Menu", "Key to the map");
  await red.isSound("key");
});

test("a march is ordered by a tap, and dice or a concession close a battle", async (t) => {
  const club = new Club(t);
  await club.found(club.write("drill.toml", TABLETOP), OPENING).serve();
  const [red, black] = [await club.phone("red"), await club.phone("black")];
  await black.tapCounter("Reserve");
  await black.tap("March…");
  await black.fill("To an area or a town", "Westbury");
  await black.tap("Go on");
  await black.sees("marching to A2");
  await black.tap("Halt");
  await black.page.locator('.town[data-label="Westbury"]').tap({ force: true });
  await black.tap("March Reserve here");
  await black.sees("marching to A2");

  openBattle(club);
  await red.tap("Open battle 1", "Concede");
  await red.sees("Concede battle 1, with no losses to either side?");
  await red.tap("No", "Offer dice", "Yes");
  await black.tap("Open battle 1", "Agree to dice", "Yes");
  await black.page.locator(".die").first().waitFor();
  await black.isSound("dice");
});

test("the umpire amends, rules from the map, orders for a side and issues a seat", async (t) => {
  const club = new Club(t);
  await club.found(club.write("drill.toml", TABLETOP), OPENING).serve();
  openBattle(club);
  club.type("umpire", "result 1 winner red", "result 1 send");
  const umpire = await club.phone("umpire");
  await umpire.tap(
    "Battles",
    "Battle 1",
    "Change the result",
    "Battery: one SP fewer",
    "Amend the result",
  );
  await umpire.fill("Reason", "A gun was lost");
  await umpire.tap("Go on", "Yes");
  await umpire.tap("Map");
  await umpire.tapCounter("Van");
  assert.match(await umpire.page.locator(".subject").innerText(), /^13\s+Van/);

  await umpire.tap("Rulings…", "Move a formation");
  await umpire.fill("Area", "A1");
  await umpire.tap("Go on");
  await umpire.sees(/reason/);
  await umpire.fill("Reason", "Misplaced");
  await umpire.tap("Go on", "Yes", "Map", "West's view");
  await umpire.sees("Your move");
  await umpire.tapCounter("Van");
  await umpire.tap("Move to B1");
  await umpire.sees("Give this order for West?");
  await umpire.tap("Yes");
  assert.equal(club.type("red", "view")[0].view.formations[0].area, "B1");

  await umpire.tap("The truth", "Umpire", "Add a seat");
  await umpire.fill("Name", "Projector");
  await umpire.tap("Go on");
  await umpire.page.getByRole("img", { name: "QR code" }).waitFor();
  await umpire.isSound("invitation");
  const spectator = await club.device();
  await spectator.page.goto(await umpire.page.locator("code").innerText());
  await spectator.hasSeat("Projector: Spectator");
  await spectator.isSound("spectator");
  assert.equal(await spectator.page.locator(".counter").count(), 0);
});

test("a card is played by the keyboard alone, and the map by drag and pinch", async (t) => {
  const club = new Club(t);
  await club.found("europe", OPENING).serve();
  club.type("umpire", "start");
  const { page } = await club.phone("red", { viewport: { width: 1280, height: 800 } });
  const tabTo = async (selector) => {
    for (let presses = 0; presses < 40; presses++) {
      if (await page.locator(`${selector}:focus`).count()) return;
      await page.keyboard.press("Tab");
    }
    assert.fail(`The keyboard never reached ${selector}`);
  };
  await tabTo(".chips .lit");
  await page.keyboard.press("Enter");
  await tabTo(".target");
  await page.keyboard.press("Enter");
  await page.getByText("5 points left").waitFor();
  await tabTo(".prompt button");
  await page.keyboard.press("Enter");
  await page.locator(".dialog .main[aria-disabled=false]").waitFor();
  await tabTo(".dialog .main");
  await page.keyboard.press("Enter");
  await page.getByRole("img", { name: "Queen of Hearts" }).first().waitFor();

  const phone = await club.phone("red");
  await phone.page.locator(".names text").first().waitFor();
  await phone.isSound("europe");
  const touch = await phone.page.context().newCDPSession(phone.page);
  const sight = async () =>
    (await phone.page.locator(".map-view .map").getAttribute("viewBox")).split(" ").map(Number);
  const gesture = async (...moments) => {
    for (const [place, fingers] of moments.entries()) {
      await touch.send("Input.dispatchTouchEvent", {
        type: place ? "touchMove" : "touchStart",
        touchPoints: fingers.map((x, id) => ({ x, y: 330, id })),
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return sight();
  };
  const opening = await sight();
  const pinched = await gesture([150, 210], [130, 230], [100, 260]);
  assert.ok(pinched[2] < opening[2] / 1.5, "a pinch zooms in");
  assert.ok((await gesture([250], [200], [100]))[0] > pinched[0], "a drag pans");
  await phone.tap("Show the whole map");
  assert.ok((await sight())[2] > opening[2]);
  await phone.isSound("europe-whole");
});

test("a side's view has none of the enemy's talk, and a tap on a neighbour moves nothing", async (t) => {
  const club = new Club(t);
  await club.found("drill", 'cards = ["KS", "KH", "QS"]\ndice = [6]').serve();
  club.type("umpire", "start", "as black move Reserve E2");
  const [umpire, black] = [await club.phone("umpire"), await club.phone("black")];
  await umpire.tap("East's view");
  await umpire.sees("Your move");
  club.type("red", "tell side by the north", "say good luck");
  await umpire.sees("good luck");
  await umpire.tap("Talk");
  await umpire.sees("good luck");
  await umpire.tap("Menu", "Type a command");
  await umpire.fill("Command", "log");
  await umpire.tap("Go on");
  await umpire.sees("Reserve moves");
  assert.doesNotMatch(await umpire.page.content(), /by the north/);

  await black.tapCounter("Reserve");
  await black.tapCounter("Garrison");
  await black.sees("4 points left");
  await black.tap("Bring Reserve here");
  await black.sees("3 points left");
  await black.tap("End the card", "Yes");
  club.type("red", "move Van C2", "move Van D2", "say boo");
  await black.tap(/\+\d more$/);
  await black.sees("What has happened");
  await black.isSound("news");
});
