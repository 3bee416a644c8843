// Checks what the players' page adds to the map: held steps, motion, supply and rulings by tap.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club, SCREENS } from "./club.mjs";
import { OPENING, openBattle, TABLETOP } from "./scenarios.mjs";

async function drill(t) {
  const club = new Club(t);
  await club.found(club.write("drill.toml", TABLETOP), OPENING).serve();
  return club;
}

function areaOfVan(club) {
  return club.type("red", "view")[0].view.formations[0].area;
}

test("a step is held for a moment, and can be taken back, aimed again or sent at once", async (t) => {
  const club = await drill(t);
  club.type("umpire", "start");
  const red = await club.phone("red");
  await red.tapCounter("Van");
  await red.page.clock.install();
  await red.page.clock.pauseAt(Date.now() + 60_000);
  const touch = (name) => red.page.getByRole("button", { name }).tap({ force: true });
  const start = areaOfVan(club);

  await touch("Move to C2");
  await red.sees("Going to C2");
  await touch("Take back");
  await red.page.clock.runFor(2000);
  assert.equal(areaOfVan(club), start);

  await touch("Move to C1");
  await touch("Move to C3");
  await red.sees("Going to C3");
  await red.page.clock.runFor(1300);
  await red.sees("4 points left");
  assert.equal(areaOfVan(club), "C3");

  await touch("Move to B3");
  await red.sees("Going to B3");
  await touch("Move to B3");
  await red.sees("3 points left");
  assert.equal(areaOfVan(club), "B3");
});

test("steps can be tapped in a row, and the card ended, without waiting for any", async (t) => {
  const club = await drill(t);
  club.type("umpire", "start");
  const red = await club.phone("red");
  await red.tapCounter("Van");
  const middleOf = async (area) => {
    const { x, y, width, height } = await red.page
      .getByRole("button", { name: `Move to ${area}` })
      .boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [b1, c1] = [await middleOf("B1"), await middleOf("C1")];
  for (const columns of [0, 1, 2])
    await red.page.touchscreen.tap(c1.x + columns * (c1.x - b1.x), c1.y);
  await red.sees("Going to E1");
  await red.tap("End the card");
  await red.sees("End the card with 2 points unused?");
  assert.equal(areaOfVan(club), "E1");
});

test("the card turns, the counter slides and the die rolls, unless less motion is asked for", async (t) => {
  const club = await drill(t);
  club.type("umpire", "start");
  const [still, moving] = [await club.phone("red"), await club.phone("red")];
  await moving.page.emulateMedia({ reducedMotion: "no-preference" });
  for (const { page } of [still, moving])
    await page.evaluate(() => {
      window.moved = new Set();
      new MutationObserver(() => {
        for (const { effect } of document.getAnimations()) moved.add(effect.target.classList[0]);
      }).observe(document.body, { subtree: true, childList: true });
    });
  club.type("red", "move Van C2");
  await moving.sees("4 points left");
  club.type("red", "move Van D2");
  for (const { page } of [still, moving]) await page.getByRole("img", { name: "Die: 4" }).waitFor();
  await moving.sees("Card 2");
  assert.deepEqual((await moving.page.evaluate("[...moved]")).sort(), ["card", "counter", "die"]);
  assert.deepEqual(await still.page.evaluate("[...moved]"), []);
});

test("a defender sees who attacks, and from where", async (t) => {
  const club = await drill(t);
  openBattle(club);
  const black = await club.phone("black");
  assert.match(await black.counter("Van").textContent(), /14Van$/);
  assert.equal(await black.page.locator(".attack.red").count(), 1);
  await black.tapCounter("Van");
  await black.sees("Van: 14 SP, in battle 1.");
});

test("garrisons are in their towns, a player's own formations come first, and supply is shown on request", async (t) => {
  const club = new Club(t);
  await club.found("empires").serve();
  const spain = await club.phone("Spain");
  const { formations } = club.type("Spain", "view")[0].view;
  const marching = formations.filter(({ garrison }) => !garrison);
  const own = marching.filter(({ command }) => command === "Spain").map(({ name }) => name);
  const chips = await spain.page
    .locator(".chips button")
    .evaluateAll((all) => all.map((one) => one.lastChild.textContent));
  assert.equal(chips.length, marching.length);
  assert.deepEqual(chips.slice(0, own.length), own);
  assert.match(
    await spain.page.locator('.town[data-label="Paris"]').textContent(),
    /garrison of 4 SP/,
  );
  assert.equal(await spain.page.locator(".supply").count(), 0);
  await spain.tap("Show supply");
  assert.equal(await spain.page.locator(".supply.red").count(), 1);
  assert.equal(await spain.page.locator(".supply.black").count(), 0);
  await spain.isSound("supply");
});

test("the umpire rules on what is tapped, with the form filled in", async (t) => {
  const club = await drill(t);
  club.type("umpire", "start");
  club.type("red", "move Van C2");
  const umpire = await club.phone("umpire", { viewport: SCREENS.desktop, hasTouch: true });
  assert.doesNotMatch(await umpire.text(), /Move a formation|Give a town/);
  await umpire.tapCounter("Reserve");
  await umpire.tap("Rulings…");
  await umpire.sees("Give a town");
  assert.doesNotMatch(await umpire.text(), /Start a battle/);
  await umpire.tap("Close");
  await umpire.tapCounter("Van");
  await umpire.tap("Rulings…");
  await umpire.isSound("rulings");
  await umpire.tap("Start a battle at Midford (D2)");
  await umpire.fill("Reason", "They met on the road");
  await umpire.tap("Go on");
  await umpire.sees("Send the formation into battle?");
  await umpire.sees("Side: West · Formation: Van · Area: D2");
  await umpire.tap("Yes");
  assert.equal(club.type("red", "view")[0].view.battles[0].area, "D2");
});

test("Back closes one dialog and no more, and a turn that comes during a replay is shown", async (t) => {
  const club = await drill(t);
  club.type("umpire", "start");
  const black = await club.phone("black");
  await black.tap("Log", "Menu", "Type a command");
  await black.page.goBack();
  await black.page.getByRole("dialog").waitFor({ state: "detached" });
  await black.sees("The log, newest first");
  await black.tap("Menu", "Replay the campaign");
  await black.sees("Replay: card 1");
  club.type("red", ...Array(5).fill("end"));
  await black.sees("Your move");
  await black.sees("Back to now");
  await black.page.goBack();
  await black.page.locator(".replay").waitFor({ state: "detached" });
  await black.tap("Menu", "My campaigns");
  await black.page.goBack();
  await black.hasSeat("East");
});

test("old talk can be reached", async (t) => {
  const club = await drill(t);
  club.type("umpire", ...Array.from({ length: 105 }, (_, index) => `say Line ${index + 1}.`));
  const red = await club.phone("red");
  await red.tap("Talk");
  assert.equal(await red.page.locator(".messages li").count(), 100);
  await red.tap("Show older talk");
  await red.sees("Line 1.");
  assert.equal(await red.page.locator(".messages li").count(), 105);
  assert.doesNotMatch(await red.text(), /Show older talk/);
});
