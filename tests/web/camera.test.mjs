// Checks how the map pans and zooms, in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club, SCREENS } from "./club.mjs";

const PHONE = { viewport: SCREENS.phone, hasTouch: true, isMobile: true };
/** Europe has 36 by 26 areas of 40 units, and a margin of 22. */
const EUROPE = { left: -22, top: -22, right: 1462, bottom: 1062 };

function assertNear(actual, expected, tolerance = 0.5) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

async function viewOn({ page }) {
  const [x, y, width, height] = (await page.locator(".map-frame svg").getAttribute("viewBox"))
    .split(" ")
    .map(Number);
  const frame = await page.locator(".map-frame").boundingBox();
  return { x, y, width, height, areaPixels: (40 * frame.width) / width };
}

/** Each stage lists where the fingers are. */
async function gesture({ page }, ...stages) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...stages, []].entries()) {
    const type = fingers.length === 0 ? "touchEnd" : index === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

async function isInFrame({ page }, locator) {
  const [box, frame] = [
    await locator.boundingBox(),
    await page.locator(".map-frame").boundingBox(),
  ];
  return (
    box.x >= frame.x &&
    box.y >= frame.y &&
    box.x + box.width <= frame.x + frame.width &&
    box.y + box.height <= frame.y + frame.height
  );
}

test("the camera", async (t) => {
  const club = new Club(t);
  await club.found("europe", 'cards = ["KH", "2S", "KD"]').serve();
  club.type("umpire", "start");
  const red = await club.phone("red", PHONE);
  const press = async (key, times) => {
    await red.page.locator(".map-frame").focus();
    for (let count = 0; count < times; count++) await red.page.keyboard.press(key);
  };

  await t.test("opens a large map at a size that can be tapped", async () => {
    assertNear((await viewOn(red)).areaPixels, 48);
  });

  await t.test("follows the action until the user moves the map", async () => {
    club.type("red", "move Catalonia J20");
    await red.sees("5 points left");
    assert.ok(await isInFrame(red, red.counter("Army of Catalonia")));
    await press("ArrowRight", 1);
    const before = await viewOn(red);
    club.type("red", "move rhine M13");
    await red.sees("4 points left");
    assert.deepEqual(await viewOn(red), before);
  });

  await t.test("brings all of a formation's steps into view", async () => {
    await red.tap("Army of the Rhine");
    assert.ok((await red.page.locator(".target").count()) > 3);
    for (const target of await red.page.locator(".target").all())
      assert.ok(await isInFrame(red, target));
  });

  await t.test("keeps the map still while the sheets come and go", async () => {
    const { x, y, areaPixels } = await viewOn(red);
    await red.tap("Unpick", "Log", "Back to the map");
    const after = await viewOn(red);
    assert.deepEqual([after.x, after.y, after.areaPixels], [x, y, areaPixels]);
  });

  await t.test("takes a tremor for a tap, and a longer movement for a drag", async () => {
    const before = await viewOn(red);
    await gesture(red, [[100, 100]], [[130, 100]], [[196, 100]]);
    assertNear((await viewOn(red)).x, before.x - 80);
    assert.equal(await red.page.locator(".inspector").count(), 0);
    await gesture(red, [[100, 100]], [[104, 100]]);
    await red.page.locator(".inspector").waitFor();
    await red.tap("Unpick");
  });

  await t.test("zooms by as much as two fingers spread, about the point between them", async () => {
    const before = await viewOn(red);
    await gesture(
      red,
      [
        [150, 200],
        [250, 200],
      ],
      [
        [130, 200],
        [270, 200],
      ],
      [
        [125, 200],
        [275, 200],
      ],
    );
    const after = await viewOn(red);
    assertNear(after.areaPixels, 1.5 * before.areaPixels);
    assertNear(after.x + (200 * 40) / after.areaPixels, before.x + (200 * 40) / before.areaPixels);
  });

  await t.test("stops at the map's margin, and has limits of scale both ways", async () => {
    await press("ArrowLeft", 45);
    await press("ArrowUp", 35);
    const corner = await viewOn(red);
    assertNear(corner.x, EUROPE.left);
    assertNear(corner.y, EUROPE.top);
    await press("+", 8);
    assertNear((await viewOn(red)).areaPixels, 170);
    await red.tap("Show the whole map");
    assertNear((await viewOn(red)).width, EUROPE.right - EUROPE.left);
  });

  await t.test("goes back to what can move when the seat's card comes", async () => {
    await red.tap("Imperial Guard", "Unpick");
    await press("ArrowRight", 30);
    club.type("red", "end");
    club.type("black", "end");
    await red.sees("Card 3");
    assert.ok(await isInFrame(red, red.counter("Imperial Guard")));
  });

  await t.test("opens a small map whole", async () => {
    const drill = await club.found("drill").phone("red", PHONE);
    assertNear((await viewOn(drill)).width, 6 * 40 + 44);
  });
});
