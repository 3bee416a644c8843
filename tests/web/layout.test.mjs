// Measures how much of the screen the map has, and whether any of its names covers something.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club, SCREENS } from "./club.mjs";

const PHONE = { viewport: SCREENS.phone, hasTouch: true, isMobile: true };

/** Counts the points of the screen at which a finger would touch the map. */
function mapShare({ page }) {
  return page.evaluate(() => {
    let [onMap, all] = [0, 0];
    for (let y = 3; y < innerHeight; y += 6)
      for (let x = 10; x < innerWidth; x += 20, all++)
        if (document.elementFromPoint(x, y).closest(".map-frame")) onMap++;
    return onMap / all;
  });
}

async function assertShare(phone, least, when) {
  const share = await mapShare(phone);
  assert.ok(share >= least, `The map has ${Math.round(100 * share)}% of the screen ${when}.`);
}

/** This runs in the browser. It uses the browser's own geometry, and none of the page's. */
function findOverlaps() {
  const map = document.querySelector(".map-frame svg");
  const names = [...map.querySelectorAll(".names text")].map((name) => [
    name.textContent,
    name.getBoundingClientRect(),
  ]);
  const meets = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;
  const things = [
    ...map.querySelectorAll(
      ".counter > rect, .sighting > rect, .town rect, .place, .battle circle",
    ),
  ].map((one) => [
    one.closest("[transform][class]").getAttribute("class"),
    one.getBoundingClientRect(),
  ]);
  const matrix = map.getScreenCTM();
  for (const route of map.querySelectorAll(".route")) {
    const path = document.createElementNS(map.namespaceURI, "path");
    for (const piece of route.getAttribute("d").split(/(?=M)/)) {
      path.setAttribute("d", piece);
      for (let along = 0, length = path.getTotalLength(); along < length; along += 3) {
        const { x, y } = path.getPointAtLength(along);
        const point = new DOMPoint(x, y).matrixTransform(matrix);
        things.push([route.getAttribute("class"), new DOMRect(point.x - 0.5, point.y - 0.5, 1, 1)]);
      }
    }
  }
  const overlaps = names.flatMap(([name, box], index) =>
    [...names.slice(index + 1), ...things]
      .filter(([, other]) => meets(box, other))
      .map(([other]) => `${name} covers ${other}`),
  );
  return { names: names.map(([name]) => name), overlaps };
}

/** Waits until the names have been placed afresh after the action. */
async function namesAfter({ page }, action) {
  await page.evaluate(() => {
    window.placed = new Promise((resolve) =>
      new MutationObserver(() => resolve()).observe(document.querySelector(".names"), {
        childList: true,
      }),
    );
  });
  await action();
  await page.evaluate("placed");
  return page.evaluate(findOverlaps);
}

for (const [scenario, seat, formation, ...more] of [
  ["europe", "red", "Army of the Rhine"],
  ["hundred-days", "Ney", "I Corps", "--pace", "orders", "--deadline", "3d"],
]) {
  test(`the map has most of a phone's screen in ${scenario}`, async (t) => {
    const club = new Club(t);
    await club.found(scenario, 'cards = ["KH"]', ...more).serve();
    const phone = await club.phone(seat, PHONE);
    await assertShare(phone, 0.6, "before play, with the guide");
    club.type("umpire", "start");
    await phone.sees(/Your move|Write your orders/);
    await assertShare(phone, 0.6, "with the guide");
    await phone.tap(formation);
    await assertShare(phone, 0.5, "with a formation picked");
    await phone.tap("Unpick", "Hide the guide");
    club.type(
      "umpire",
      "announce The bar closes at ten, so all results are wanted by half past nine.",
    );
    await phone.page.locator(".news button").first().waitFor();
    await assertShare(phone, 0.7, "with news");
    const [map, news] = [
      await phone.page.locator(".map-frame").boundingBox(),
      await phone.page.locator(".news").boundingBox(),
    ];
    assert.ok(news.y >= map.y + map.height - 1, "the news lies beside the map");
    for (const [name, size] of Object.entries(SCREENS)) {
      await phone.page.setViewportSize(size);
      await assertShare(phone, 0.5, `on a ${name}`);
    }
  });
}

for (const [scenario, march] of [
  ["empires", undefined],
  ["hundred-days", "as red march 'II Corps' Brussels"],
  ["county", undefined],
]) {
  test(`no name covers a name, a counter or a route in ${scenario}, at any zoom`, async (t) => {
    const club = new Club(t);
    await club.found(scenario, 'cards = ["KH"]').serve();
    club.type("umpire", "start", ...(march ? [march.replaceAll("'", '"')] : []));
    for (const viewport of [SCREENS.phone, SCREENS.desktop]) {
      const umpire = await club.phone("umpire", { viewport, hasTouch: true });
      await umpire.page.locator(".names text").first().waitFor();
      const named = new Set();
      for (const key of ["-", "-", "-", "-", "+", "+", "+", "+", "+"]) {
        const { names, overlaps } = await namesAfter(umpire, () =>
          umpire.page.locator(".map-frame").press(key),
        );
        assert.deepEqual(overlaps, []);
        for (const name of names) named.add(name);
      }
      const places = await umpire.page
        .locator(".town, .place")
        .evaluateAll((all) => all.map((one) => one.dataset.label));
      const unnamed = places.filter((name) => !named.has(name));
      assert.ok(
        unnamed.length <= (viewport === SCREENS.phone ? places.length / 2 : 0),
        `${unnamed} never had a name.`,
      );
    }
  });
}
