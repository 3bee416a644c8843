// Checks how the camera pans and zooms, on a stand-in for the map's SVG element.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importPageModule } from "./page_module.mjs";

const { Camera } = await importPageModule("map/camera.ts");

const LARGE = { width: 4000, height: 2000, margin: 20, areaSize: 40 };
const SMALL = { width: 160, height: 120, margin: 20, areaSize: 40 };

/** Its top left corner is not the screen's, as on the real page. */
class FakeSvg {
  box = { left: 10, top: 100, width: 400, height: 300 };
  viewBox = { baseVal: { x: 0, y: 0, width: 0, height: 0 } };

  getBoundingClientRect = () => this.box;
  addEventListener() {}
  setPointerCapture() {}
  querySelector() {}
  setAttribute(_, text) {
    const [x, y, width, height] = text.split(" ").map(Number);
    this.viewBox.baseVal = { x, y, width, height };
  }
}

/** Opens a camera at that point. The test has its own clock, which `clock.now` sets. */
function open(t, ground, opening) {
  const svg = new FakeSvg();
  const clock = { now: 0 };
  const timers = new Map();
  const settled = [];
  let resize;
  globalThis.ResizeObserver = class {
    constructor(callback) {
      resize = callback;
    }
    observe() {}
    disconnect() {}
  };
  let lastTimer = 0;
  globalThis.window = { setTimeout: (callback) => timers.set(++lastTimer, callback) && lastTimer };
  t.mock.method(globalThis, "clearTimeout", (id) => timers.delete(id));
  t.mock.method(performance, "now", () => clock.now);
  const camera = new Camera(svg, ground, opening, (box) => settled.push(box));
  resize();
  const view = () => svg.viewBox.baseVal;
  return {
    camera,
    svg,
    clock,
    settled,
    resize,
    view,
    centre: () => ({ x: view().x + view().width / 2, y: view().y + view().height / 2 }),
    areaPixels: () => (ground.areaSize * svg.box.width) / view().width,
    fireTimers() {
      for (const callback of timers.values()) callback();
    },
    pointer: (kind, pointerId, clientX, clientY) =>
      svg[`onpointer${kind}`]({
        pointerId,
        clientX,
        clientY,
        isPrimary: pointerId === 1,
        buttons: 1,
      }),
  };
}

function assertNear(actual, expected) {
  if (typeof expected === "number")
    assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);
  else for (const key of Object.keys(expected)) assertNear(actual[key], expected[key]);
}

test("a small map opens whole, and a large one at the given point, large enough to tap", (t) => {
  const small = open(t, SMALL, { x: 0, y: 0 });
  assertNear(small.centre(), { x: 80, y: 60 });
  assertNear(small.view().height, 160);
  const large = open(t, LARGE, { x: 1000, y: 700 });
  assertNear(large.centre(), { x: 1000, y: 700 });
  assertNear(large.areaPixels(), 46);
});

test("panning stops at the map's margin", (t) => {
  const { camera, view } = open(t, LARGE);
  camera.pan(-1e6, -1e6);
  assertNear(view(), { x: -20, y: -20 });
  camera.pan(1e6, 1e6);
  assertNear([view().x + view().width, view().y + view().height], [4020, 2020]);
});

test("zooming keeps the point under the finger still, and has limits both ways", (t) => {
  const { camera, view, areaPixels } = open(t, LARGE);
  const finger = { x: 60, y: 350 };
  const before = camera.pointAt(finger);
  camera.zoom(2, finger);
  assertNear(areaPixels(), 92);
  assertNear(camera.pointAt(finger), before);
  assertNear(camera.pointAt({ x: 10, y: 100 }), { x: view().x, y: view().y });
  camera.zoom(100);
  assertNear(areaPixels(), 170);
  camera.zoom(0);
  assertNear(view(), { x: -20, width: 4040 });
});

test("a slight movement is a tap, and a longer one drags the map", (t) => {
  const { camera, centre, pointer } = open(t, LARGE);
  pointer("down", 1, 200, 200);
  pointer("move", 1, 205, 200);
  assert.equal(camera.wasDragged, false);
  assertNear(centre().x, 2000);
  pointer("move", 1, 246, 200);
  assert.equal(camera.wasDragged, true);
  assertNear(centre().x, 1960);
  pointer("up", 1, 246, 200);
  pointer("down", 1, 200, 200);
  assert.equal(camera.wasDragged, false);
});

test("a pinch zooms by as much as the fingers spread", (t) => {
  const { areaPixels, pointer } = open(t, LARGE);
  pointer("down", 1, 100, 200);
  pointer("down", 2, 200, 200);
  pointer("move", 2, 250, 200);
  assertNear(areaPixels(), 69);
});

test("the camera follows the action, but not just after the user has moved the map", (t) => {
  const { camera, centre, clock } = open(t, LARGE);
  camera.follow({ x: 2010, y: 1000 });
  assertNear(centre().x, 2000);
  camera.follow({ x: 500, y: 1000 });
  assertNear(centre().x, 500);
  camera.pan(46, 0);
  clock.now = 3000;
  camera.follow({ x: 3000, y: 1000 });
  assertNear(centre().x, 540);
  clock.now = 5000;
  camera.follow({ x: 3000, y: 1000 });
  assertNear(centre().x, 3000);
});

test("a formation's steps are all brought into view, unless they would be too small", (t) => {
  const { camera, centre, areaPixels } = open(t, LARGE);
  camera.approach({ x: 1000, y: 500 }, [{ x: 3000, y: 500 }]);
  assertNear([centre().x, areaPixels()], [1000, 46]);
  camera.approach({ x: 1000, y: 500 }, [{ x: 1436, y: 500 }]);
  assertNear([centre().x, areaPixels()], [1218, 32]);
});

test("the map moves to the first of several points only if none is visible", (t) => {
  const { camera, centre } = open(t, LARGE);
  const [far, near] = [500, 2050].map((x) => ({ x, y: 1000 }));
  camera.showOneOf([far, near]);
  assertNear(centre().x, 2000);
  camera.showOneOf([far]);
  assertNear(centre().x, 500);
});

test("a map that is hidden and shown again keeps its place", (t) => {
  const { camera, svg, resize, view } = open(t, LARGE);
  camera.zoom(2);
  camera.pan(100, 50);
  const [box, before] = [svg.box, view()];
  svg.box = { left: 0, top: 0, width: 0, height: 0 };
  resize();
  svg.box = box;
  resize();
  assertNear(view(), before);
});

test("only the last view of a gesture is reported, and none after the camera stops", (t) => {
  const { camera, settled, fireTimers, view } = open(t, LARGE);
  camera.pan(10, 0);
  camera.pan(10, 0);
  fireTimers();
  assert.deepEqual(settled, [view()]);
  camera.pan(10, 0);
  camera.stop();
  fireTimers();
  assert.equal(settled.length, 1);
});
