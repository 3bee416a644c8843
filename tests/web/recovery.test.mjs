// Checks taking a seat, and all that can go wrong between a phone and the server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { OPENING, openBattle, TABLETOP } from "./scenarios.mjs";

async function started(t) {
  const club = new Club(t);
  await club.found(club.write("drill.toml", TABLETOP), OPENING).serve();
  club.type("umpire", "start");
  return club;
}

test("a code leaves the address bar, is remembered, can be typed, and can be forgotten", async (t) => {
  const club = await started(t);
  const phone = await club.device();
  const addresses = [];
  phone.page.on("request", (request) => addresses.push(request.url()));
  await phone.page.goto(`${club.link}#${club.codes.red}`);
  await phone.hasSeat("West");
  assert.equal(phone.page.url(), club.link);
  // Only an address that has redirected is left out of the list of pages visited.
  assert.equal(
    await phone.page.evaluate(() => performance.getEntriesByType("navigation")[0].name),
    club.link,
  );
  const tab = await phone.page.context().newPage();
  await tab.goto(club.link);
  await tab.getByText("Your move").waitFor();

  await phone.tap("Menu", "My campaigns");
  await phone.fill("Seat code", club.codes.black.slice(0, -1));
  await phone.tap("Take this seat");
  await phone.page.getByRole("alert").waitFor();
  await phone.isSound("gate");
  await phone.fill("Seat code", ` ${club.codes.black.toLowerCase().replaceAll("-", " ")} `);
  await phone.tap("Take this seat");
  await phone.hasSeat("East");
  await tab.reload();
  await tab.getByText("West").first().waitFor();
  await tab.close();

  await phone.tap("Menu", "My campaigns");
  await phone.page
    .getByRole("listitem")
    .filter({ has: phone.page.getByText("West", { exact: true }) })
    .getByText("Forget")
    .tap();
  await phone.tap("Forget this seat");
  assert.deepEqual(await phone.page.locator(".known-seats small").allInnerTexts(), ["East"]);
  const bare = club.codes.red.replaceAll("-", "");
  assert.ok(!(await phone.page.evaluate(() => JSON.stringify(localStorage))).includes(bare));
  for (const place of [...addresses, club.output]) {
    assert.ok(!place.replaceAll("-", "").includes(bare), place);
  }
  assert.ok(addresses.every((address) => address.startsWith(club.link)));
});

test("an order whose answer is lost is sent again, and takes effect once", async (t) => {
  const club = await started(t);
  const red = await club.phone("red");
  let sent = 0;
  await red.page.route("**/api/send", async (route) => {
    const response = await route.fetch();
    await (++sent < 3 ? route.abort() : route.fulfill({ response }));
  });
  await red.tap("Talk");
  await red.fill("will read this", "Only once");
  await red.tap("Send to");
  assert.equal(sent, 3);
  const [{ log }] = club.type("red", "log");
  assert.equal(log.filter(({ text }) => text.includes("Only once")).length, 1);
  assert.equal(await red.page.getByRole("alert").count(), 0);
});

test("two tabs follow each other, through sleep and restarts of gateway and server", async (t) => {
  const club = await started(t);
  const red = await club.phone("red");
  const context = red.page.context();
  const tab = await context.newPage();
  await tab.goto(club.link);
  await red.tapCounter("Van");
  await red.tap("Move to B1");
  await tab.getByText("4 points left").waitFor();
  await tab.close();

  await context.setOffline(true);
  club.type("red", "move Van C1");
  await context.setOffline(false);
  await red.sees("3 points left");

  process.kill(club.gatewayId, "SIGKILL");
  await red.sees("Reconnecting");
  await red.isSound("away");
  await red.tap("Move to C2");
  await red.sees("2 points left");
  assert.match(club.output, /The web gateway has stopped/);

  await club.killServer();
  await red.sees("Reconnecting");
  await club.serve();
  club.type("red", "move Van C3");
  await red.sees("1 point left");
  await red.page.getByText("Reconnecting").waitFor({ state: "detached" });
});

test("a gateway that runs by itself outlasts its server", async (t) => {
  const club = await started(t);
  const { lines } = await club.start(
    "vedette-web",
    ["serve", "--web", "127.0.0.1:0", "--server", club.address],
    /^Players/,
  );
  const red = await club.device();
  await red.page.goto(`http://${lines[0].split(" ").pop()}/#${club.codes.red}`);
  await red.sees("5 points left");
  await club.killServer();
  await red.sees("The server is away");
  await club.serve();
  club.type("red", "move Van B1");
  await red.sees("4 points left");
});

test("a half-filled result outlasts a reload, and Back leaves the battle", async (t) => {
  const club = new Club(t);
  await club.found(club.write("drill.toml", TABLETOP), OPENING).serve();
  openBattle(club);
  const red = await club.phone("red");
  await red.tap("Open battle 1", "Fencibles: one SP fewer");
  await red.page.reload();
  await red.sees("8 of 9 SP left");
  await red.page.goBack();
  await red.page.locator(".map-view").waitFor();
});

test("a revoked code is cut off at once", async (t) => {
  const club = await started(t);
  const red = await club.phone("red");
  club.type("umpire", "seat revoke red");
  await red.sees("Take a seat");
  assert.equal(await red.page.locator(".counter").count(), 0);
  await red.page.reload();
  await red.sees(/code.*(revoked|withdrawn|replaced)/);
});

test("an order that is unanswered at a reload is sent again as the same one", async (t) => {
  const club = await started(t);
  const red = await club.phone("red");
  const arrived = new Promise((resolve) =>
    red.page.route("**/api/send", (route) => route.fetch().then(resolve), { times: 1 }),
  );
  await red.tap("Talk");
  await red.fill("will read this", "Only once");
  await red.page.getByRole("button", { name: "Send to" }).tap();
  await arrived;
  const again = red.page.waitForResponse("**/api/send");
  await red.page.reload();
  await again;
  const [{ log }] = club.type("red", "log");
  assert.equal(log.filter(({ text }) => text.includes("Only once")).length, 1);
});

test("a form that is opened while a hotspot's own page answers works once that is over", async (t) => {
  const club = await started(t);
  const umpire = await club.phone("umpire");
  await umpire.page.route("**/api/*", (route) =>
    route.fulfill({ contentType: "text/html", body: "Sign in" }),
  );
  club.type("red", "say anyone there");
  await umpire.sees("Reconnecting");
  await umpire.tap("Umpire", "Announce");
  await umpire.fill("Text", "Back again");
  await umpire.page.unroute("**/api/*");
  await umpire.tap("Go on", "Talk");
  await umpire.sees("Back again");
});

test("an umpire who replaces their own code keeps the seat", async (t) => {
  const club = await started(t);
  const umpire = await club.phone("umpire");
  await umpire.tap("Umpire", "New QR code", "Yes");
  await umpire.tap("Log");
  await umpire.sees(/code of Umpire|Umpire.*new code/i);
  await umpire.page.reload();
  await umpire.sees("Waiting for West");
  assert.throws(() => club.type("umpire", "view"));
});

test("a form shows a refusal at the field that it concerns", async (t) => {
  const club = await started(t);
  const umpire = await club.phone("umpire");
  const faultyField = () => umpire.page.locator(".field", { has: umpire.page.getByRole("alert") });
  await umpire.tap("Van", "Rulings…", "Move a formation");
  await umpire.fill("Area", "Nowhere");
  await umpire.tap("Go on");
  assert.match(await faultyField().innerText(), /^Area\n.*Nowhere/s);
  assert.equal(
    await umpire.page.getByLabel("Area", { exact: true }).getAttribute("aria-invalid"),
    "true",
  );
  await umpire.isSound("refused-field");
  await umpire.fill("Area", "A1");
  await umpire.tap("Go on");
  assert.match(await faultyField().innerText(), /^Reason\n.*reason/s);
  assert.doesNotMatch(await faultyField().innerText(), /command/);
});
