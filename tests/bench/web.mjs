// Measures the gateway and its page: VEDETTE_BIN=build/bin node tests/bench/web.mjs
import { readFileSync } from "node:fs";
import { Club, SCREENS } from "../web/club.mjs";
import { ask, etagsAfter, order, post } from "../web/http.mjs";
import { gatewayPeak } from "./gateway_memory.mjs";

const LOADS = 5;
const STEPS = 300;
const FRAMES = 300;
const BROWSERS = 200;

// The certificate is made here, for loopback.
process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";

function serveHttps(club) {
  const { certificate, key } = club.makeCertificate("club");
  return club.serve("--web-cert", certificate, "--web-key", key);
}

/** Returns a map of 20 by 15 regions, each with twelve corners, and with 30 towns. */
function manyRegions() {
  const [columns, rows] = [20, 15];
  const nameAt = (column, row) => `Shire ${row * columns + column + 1}`;
  const corner = (x, y) => [
    Math.round(30 * x + 8 * Math.sin(7 * x + 3 * y)),
    Math.round(30 * y + 8 * Math.cos(5 * y + 2 * x)),
  ];
  const ring = [0, 1, 2]
    .flatMap((step) => [
      [step, 0, step],
      [3, step, 3 + step],
      [3 - step, 3, 6 + step],
      [0, 3 - step, 9 + step],
    ])
    .sort((one, other) => one[2] - other[2]);
  const [places, links, towns] = [[], [], []];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const name = nameAt(column, row);
      const outline = JSON.stringify(ring.map(([x, y]) => corner(3 * column + x, 3 * row + y)));
      const terrain = ["open", "open", "woods", "open", "river"][(column * row + column) % 5];
      places.push(
        `{ name = "${name}", x = ${90 * column + 45}, y = ${90 * row + 45}, terrain = "${terrain}", outline = ${outline} }`,
      );
      if (column > 0) links.push([nameAt(column - 1, row), name]);
      if (row > 0) links.push([nameAt(column, row - 1), name]);
      if (column % 4 === 1 && row % 3 === 1)
        towns.push(
          `{ name = "${name}", owner = "${column < 10 ? "red" : "black"}", capital = true }`,
        );
    }
  }
  const army = (side, at) =>
    `[[${side}.formations]]\nname = "Host"\nat = "${at}"\nunits = [{ name = "Foot", type = "infantry", sp = 9 }]`;
  return `format = 1\nname = "Regions"\n[rules]\ndeployment = "fixed"\n[map]\nshape = "places"
places = [${places}]\nlinks = ${JSON.stringify(links)}\ntowns = [${towns}]
${army("red", nameAt(5, 7))}\n${army("black", nameAt(17, 7))}`;
}

function fileOf(club, scenario) {
  return scenario === "300 regions" ? club.write("regions.toml", manyRegions()) : scenario;
}

/** Drags the map in a circle, with one movement for each frame. */
async function timePanning(scenario) {
  const club = new Club();
  await club.found(fileOf(club, scenario), 'cards = ["KH"]').serve();
  club.type("umpire", "start");
  const { page } = await club.phone("red", {
    viewport: SCREENS.phone,
    hasTouch: true,
    isMobile: true,
  });
  await page.locator(".names text").first().waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
    rate: 4,
  });
  const rate = await page.evaluate(async (frames) => {
    const frame = document.querySelector(".map-frame");
    const touch = (type, step) => {
      const [clientX, clientY] = [195 + 150 * Math.cos(step / 20), 250 + 150 * Math.sin(step / 20)];
      const changedTouches = [new Touch({ identifier: 1, target: frame, clientX, clientY })];
      frame.dispatchEvent(
        new TouchEvent(type, {
          touches: changedTouches,
          changedTouches,
          bubbles: true,
          cancelable: true,
        }),
      );
    };
    touch("touchstart", 0);
    const start = performance.now();
    for (let step = 1; step <= frames; step++) {
      touch("touchmove", step);
      await new Promise(requestAnimationFrame);
    }
    return (1000 * frames) / (performance.now() - start);
  }, FRAMES);
  await club.close();
  console.log(`Panning ${scenario} at 4x slowdown: ${Math.round(rate)} frames a second`);
}

function percentile(figures, fraction) {
  return Math.round(
    [...figures].sort((one, other) => one - other)[Math.ceil(figures.length * fraction) - 1],
  );
}

/**
 * Times the way from the link to a map with its names and a formation to tap, with nothing cached.
 */
async function timeOpening(scenario) {
  const club = new Club();
  await serveHttps(club.found(fileOf(club, scenario), 'cards = ["KH"]'));
  club.type("umpire", "start");
  const times = [];
  let bytes = 0;
  for (let load = 0; load < LOADS; load++) {
    // A code that the gateway has not seen, so that it must join the campaign too.
    const [{ meta }] = club.type("umpire", `seat add red Player ${load}`);
    const { page } = await club.device();
    const tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await tools.send("Network.enable");
    bytes = 0;
    // The type face is part of the style sheet, and must not be counted twice.
    const fetched = new Set();
    tools.on("Network.requestWillBeSent", ({ requestId, request }) => {
      if (!request.url.startsWith("data:")) fetched.add(requestId);
    });
    tools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
      if (fetched.has(requestId)) bytes += encodedDataLength;
    });
    await page.goto(`${club.link}#${meta.code}`, { waitUntil: "commit" });
    const ready = await page.waitForFunction(
      () =>
        document.querySelector(".names text") &&
        document.querySelector(".movable") &&
        performance.now(),
    );
    times.push(await ready.jsonValue());
    await page.context().close();
  }
  await club.close();
  console.log(
    `Opening ${scenario} at 4x slowdown: median ${percentile(times, 0.5)} ms, worst ${percentile(times, 1)} ms, ${Math.round(bytes / 1024)} KiB`,
  );
}

/** Polls as a page does, without drawing. */
async function keepWatching(club, code) {
  const held = new Map();
  for (let etags = "", status = 200; status < 400; ) {
    const answer = await post(club, code, "watch", etags).catch(() => ({ status: 500 }));
    status = answer.status;
    if (status === 200) etags = etagsAfter(answer, held);
    if (status === 429) status = await new Promise((resolve) => setTimeout(resolve, 100, 204));
  }
}

async function battlefieldFor(club, code) {
  const parts = await ask(club, code, "poll", "");
  return parts.find(({ name }) => name === "SITUATION").situation.battlefield;
}

/** Each step ends a card, so the other side's real page and every other seat has news of it. */
async function timeSteps(name, makeCrowd) {
  const club = new Club();
  const europe = readFileSync(
    new URL("../../server/scenarios/europe.toml", import.meta.url),
    "utf8",
  );
  const oneStep = europe
    .replace(/max_packs = \d+/, "max_packs = 99\njokers = 0")
    .replace(
      /\[rules.card_points\][^[]+/,
      "[rules.card_points]\nA = 1\n2-10 = 1\nJ = 1\nQ = 1\nK = 1\n\n",
    );
  await serveHttps(club.found(club.write("europe.toml", oneStep)));
  const { codes } = club;
  club.type("umpire", "start");
  const crowd = makeCrowd(club);
  for (const code of crowd) {
    await post(club, code, "poll");
    keepWatching(club, code);
  }
  club.codes = codes;
  const pages = { red: (await club.phone("red")).page, black: (await club.phone("black")).page };
  const cameFrom = {};
  const times = [];
  for (let step = 0; step < STEPS; step++) {
    const { side, number } = (await battlefieldFor(club, codes.umpire)).card;
    const { formations } = await battlefieldFor(club, codes[side]);
    // The same formation goes to and fro, and so meets nobody.
    const mover = formations.find(({ moves }) => moves.length > 0);
    const area = mover.moves.find((to) => to === cameFrom[side]) ?? mover.moves[0];
    cameFrom[side] = mover.area;
    const other = pages[side === "red" ? "black" : "red"];
    await other.evaluate(
      (text) => {
        window.shown = new Promise((resolve) => {
          const prompt = document.querySelector(".prompt");
          const watcher = new MutationObserver(() => {
            if (!prompt.textContent.includes(text)) return;
            watcher.disconnect();
            requestAnimationFrame(() => resolve(Date.now()));
          });
          watcher.observe(prompt, { subtree: true, childList: true, characterData: true });
        });
      },
      `Card ${number + 1} `,
    );
    const start = Date.now();
    const { refusal } = await order(club, codes[side], `move ${mover.fieldValue} ${area}`);
    if (refusal) throw new Error(refusal.message);
    times.push((await other.evaluate("shown")) - start);
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
  const peak = gatewayPeak(club);
  await club.close();
  console.log(
    `${name}: a step shows in ${percentile(times, 0.5)} ms, p99 ${percentile(times, 0.99)} ms; the gateway peaks at ${peak} MiB`,
  );
}

const others = [...Array(BROWSERS - 2).keys()];
for (const scenario of ["europe", "300 regions"]) await timeOpening(scenario);
for (const scenario of ["empires", "300 regions"]) await timePanning(scenario);
await timeSteps("200 browsers in 100 campaigns", (club) =>
  others
    .filter((index) => index % 2)
    .flatMap(() => [club.found("europe").codes.red, club.codes.black]),
);
await timeSteps("200 browsers in one campaign", (club) =>
  club
    .type(
      "umpire",
      ...others.map(
        (index) => `seat add ${["red", "black", "spectator"][index % 3]} Member ${index}`,
      ),
    )
    .map(({ meta }) => meta.code),
);
