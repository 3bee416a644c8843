// Checks orders that are cancelled, slow or cut short by a reload, and what a side's view shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { ask } from "./http.mjs";
import { OPENING, openBattle, TABLETOP } from "./scenarios.mjs";

async function atBattle(t) {
  const club = new Club(t);
  await club.found(club.write("drill.toml", TABLETOP), OPENING).serve();
  openBattle(club);
  return club;
}

function button(phone, name) {
  return phone.page.getByRole("button", { name }).last();
}

function timesSaid(club, words) {
  const [{ log }] = club.type("umpire", "log");
  return log.filter(({ text }) => text.includes(words)).length;
}

test("an amendment that cannot stand says why", async (t) => {
  const club = await atBattle(t);
  const losses = ["Fencibles", "Militia"].map((unit) => `result 1 sp black Garrison ${unit} 0`);
  club.type("umpire", "result 1 winner red", ...losses, "result 1 send");
  const umpire = await club.phone("umpire");
  await umpire.tap("Battles", "Battle 1", "Change the result");
  await umpire.tick("A draw");
  await umpire.sees("East is wiped out, so the winner must be West.");
  assert.ok(await button(umpire, "Amend the result").isDisabled());
});

test("a battle that has just been called off has an empty story", async (t) => {
  const club = await atBattle(t);
  club.type("umpire", "write-up 1 It rained.", "void 1 Snow");
  const { story } = await ask(club, club.codes.umpire, "story", { battle: 1 });
  assert.deepEqual(story.writeUps, []);
});

test("with no fog, the map offers a battle's page only to those who can open it", async (t) => {
  const club = new Club(t);
  const open = TABLETOP.replace("[rules]", '[rules]\nfog = "none"');
  await club.found(club.write("drill.toml", open), OPENING).serve();
  club.type("black", "ready");
  club.type("red", "ready", "move Van C2", "attack Van D2");
  club.codes.Gallery = club.type("umpire", "seat add spectator Gallery")[0].meta.code;
  for (const [seat, offers] of Object.entries({ red: 1, Gallery: 0 })) {
    const phone = await club.phone(seat);
    await phone.tap("Log", "D2");
    await phone.page.locator(".offers").waitFor({ state: "attached" });
    assert.equal(await phone.page.locator(".offers").getByText("Battle 1").count(), offers);
  }
});

test("an amendment that is cancelled leaves no trace", async (t) => {
  const club = await atBattle(t);
  club.type("umpire", "result 1 winner red", "result 1 send");
  const before = club.type("umpire", "log")[0].log;
  const umpire = await club.phone("umpire");
  await umpire.tap("Battles", "Battle 1", "Change the result");
  await umpire.tick("East");
  await umpire.tap("Battery: one SP fewer", "Amend the result");
  await umpire.fill("Reason", "Misheard");
  await umpire.tap("Go on", "No");
  await umpire.page.keyboard.press("Escape");
  await umpire.page.getByRole("dialog").waitFor({ state: "detached" });
  await umpire.sees("Until you confirm these changes, West wins.");
  await umpire.isSound("not-amended");
  const { release } = await umpire.hold("battle");
  await umpire.tap("Drop my changes");
  assert.equal(await umpire.page.locator(".winner").innerText(), "West wins");
  assert.equal(await umpire.page.locator(".changed").count(), 0);
  release();
  assert.deepEqual(club.type("umpire", "log")[0].log, before);
});

test("a side's view never has the enemy on it, while it loads, after a replay or a reload", async (t) => {
  const club = new Club(t);
  await club.found("drill", OPENING).serve();
  club.type("umpire", "start");
  const umpire = await club.phone("umpire");
  const showsNothingOfRed = async () => {
    assert.equal(await button(umpire, "East's view").getAttribute("aria-pressed"), "true");
    assert.doesNotMatch(await umpire.page.content(), /\bVan\b/);
  };
  await umpire.tap("Talk", "To West only");
  await umpire.fill("will read this", "Van is safe");
  await umpire.tap("Map", "West's view");
  await umpire.sees("Van");
  const first = await umpire.hold("view");
  await umpire.tap("East's view");
  await showsNothingOfRed();
  await umpire.isSound("view-loading");
  first.release();
  await umpire.sees("Reserve");
  await umpire.tap("Menu", "Replay the campaign", "Back to now");
  await button(umpire, "Reserve").waitFor();
  await showsNothingOfRed();
  const second = await umpire.hold("view");
  await umpire.page.reload();
  await second.arrived;
  await showsNothingOfRed();
  second.release();
  await umpire.tap("Talk");
  assert.equal(await umpire.page.getByLabel("will read this").inputValue(), "");
});

test("an open roster goes when the other side's view is chosen", async (t) => {
  const club = new Club(t);
  await club.found("county").serve();
  const { standings } = club.type("umpire", "view")[0].view;
  const { platoon } = standings.find(({ side }) => side === "black");
  const umpire = await club.phone("umpire", {
    viewport: { width: 1280, height: 800 },
    hasTouch: true,
  });
  await umpire.tap("Platoons");
  await umpire.page.locator(".standings").getByRole("button", { name: platoon }).tap();
  await umpire.page.locator(".roster").waitFor();
  const { release } = await umpire.hold("platoon");
  await umpire.tap("The Shires' view");
  assert.equal(await umpire.page.locator(".roster").count(), 0);
  release();
  await umpire.sees("only its own side knows its roster");
});

test("Cancel cancels while an order is planned, and while it is tried again", async (t) => {
  const club = await atBattle(t);
  const umpire = await club.phone("umpire");
  const announce = async () => {
    await umpire.tap("Announce");
    await umpire.fill("Text", "Never mind");
    await button(umpire, "Go on").tap();
  };
  await umpire.tap("Umpire");
  const planning = await umpire.hold("plan");
  await announce();
  await planning.arrived;
  await umpire.tap("Cancel");
  const planned = umpire.page.waitForResponse("**/api/plan");
  planning.release();
  await planned;

  await umpire.page.route("**/api/send", (route) => route.abort());
  const failed = umpire.page.waitForEvent("requestfailed", (one) => one.url().endsWith("send"));
  await announce();
  await failed;
  await umpire.tap("Cancel");
  await umpire.sees("It will not be sent again.");
  await umpire.page.unroute("**/api/send");
  await umpire.page.reload();
  await umpire.tap("Pause", "Go on");
  await umpire.sees("Resume");
  assert.equal(timesSaid(club, "Never mind"), 0);
});

test("an order that was stopped is not sent by the gateway when the server comes back", async (t) => {
  const club = await atBattle(t);
  const words = ["serve", "--web", "127.0.0.1:0", "--server", club.address];
  const { lines } = await club.start("vedette-web", words, /^Players/);
  const red = await club.device();
  await red.page.goto(`http://${lines[0].split(" ").pop()}/#${club.codes.red}`);
  await red.hasSeat("West");
  await red.tap("Talk");
  await red.fill("will read this", "Never mind");
  club.server.kill("SIGSTOP");
  const sent = red.page.waitForRequest("**/api/send");
  await button(red, "Send to").tap();
  await sent;
  // The gateway answers in turn, so by now it has passed the order on.
  await red.page.evaluate(() => fetch("version"));
  await club.killServer();
  await red.tap("Stop sending");
  assert.equal(await red.page.getByLabel("will read this").inputValue(), "Never mind");
  await club.serve();
  await red.page.getByText("Reconnecting").waitFor({ state: "detached" });
  assert.equal(timesSaid(club, "Never mind"), 0);
});

test("talk keeps what is typed and whom it is for, and nothing that has been sent", async (t) => {
  const club = await atBattle(t);
  const red = await club.phone("red");
  const box = red.page.getByLabel("will read this");
  await red.tap("Talk", "To both sides");
  await box.fill("First words");
  await red.tap("Map", "Talk");
  await red.page.reload();
  await red.sees("Send to both sides");

  const first = await red.hold("send");
  await button(red, "Send to").tap();
  await first.arrived;
  await box.pressSequentially("Second words");
  first.release();
  await red.page.locator(".messages").getByText("First words").waitFor();
  assert.equal(await box.inputValue(), "Second words");

  const second = await red.hold("send");
  await button(red, "Send to").tap();
  await second.arrived;
  await red.page.reload();
  second.release();
  await red.page.locator(".messages").getByText("Second words").waitFor();
  await red.page.locator("main[aria-busy=false]").waitFor();
  assert.equal(await box.inputValue(), "");
  assert.equal(timesSaid(club, "Second words"), 1);

  const third = await red.hold("plan");
  await box.fill("Third words");
  await button(red, "Send to").tap();
  await third.arrived;
  await red.page.reload();
  await red.page.waitForFunction(() => document.querySelector("input")?.value === "Third words");
});

test("a player who comes back is told what was lost, however much has been said since", async (t) => {
  const club = await atBattle(t);
  const black = await club.phone("black");
  await black.tap("Dismiss the news");
  await black.page.goto("about:blank");
  club.type("umpire", "result 1 winner red", "result 1 send");
  club.type("red", ...Array(50).fill("say ha"));
  await black.page.goto(club.link);
  const news = black.page.locator(".news");
  await news.getByText(/Midford/).waitFor();
  await black.isSound("news");
  await news.getByRole("button").first().tap();
  const told = await (await black.front()).innerText();
  assert.match(told, /West wins/);
  assert.doesNotMatch(told, /attacks/);
  await black.page.reload();
  await black.page.locator(".map-view").waitFor();
  assert.equal(await news.innerText(), "");
});

test("the other side's new result comes before a half-filled form, which is kept", async (t) => {
  const club = await atBattle(t);
  const red = await club.phone("red");
  await red.tap("Open battle 1", "Fencibles: one SP fewer");
  club.type("black", "result 1 winner black", "result 1 send");
  await button(red, "Confirm it").waitFor();
  await red.sees("9 of 9 SP left");
  await red.isSound("result-arrived");
  await red.tap("Go back to my own result");
  await red.sees("8 of 9 SP left");
  club.type("black", "result 1 winner draw", "result 1 send");
  await red.tap("Confirm it", "Yes");
  await red.sees("It is over.");
});

test("a seat that is not to be remembered leaves nothing on the device", async (t) => {
  const club = await atBattle(t);
  const phone = await club.device();
  const bare = club.codes.red.replaceAll("-", "");
  const leavesNothing = async () => {
    await phone.tap("Talk");
    await phone.fill("will read this", "A secret");
    const kept = await phone.page.evaluate(() =>
      JSON.stringify([localStorage, sessionStorage, history.state, location.href]),
    );
    assert.ok(!kept.includes(bare) && !kept.includes("secret"), kept);
    await phone.page.reload();
    await phone.sees("Take a seat");
    assert.doesNotMatch(await phone.text(), /West/);
  };
  await phone.page.goto(club.link);
  await phone.fill("Seat code", club.codes.red);
  await phone.tick("Remember it on this device");
  await phone.isSound("gate-unsaved");
  await phone.tap("Take this seat");
  await leavesNothing();
  await phone.page.goto(`${club.link}#${club.codes.red}`);
  await phone.hasSeat("West");
  await phone.tap("Menu", "Do not remember this seat");
  await leavesNothing();
});

test("what cannot be shown leaves the rest of the page working", async (t) => {
  const club = await atBattle(t);
  const red = await club.device();
  await red.page.route(
    "**/api/watch",
    async (route) => {
      const json = await (await route.fetch()).json();
      const part = (name) => json.find((one) => one.name === name);
      Object.assign(part("BATTLES"), {
        battles: undefined,
        failure: "The battles cannot be shown.",
      });
      part("SITUATION").situation.battlefield.arrivals = null;
      await route.fulfill({ json });
    },
    { times: 1 },
  );
  await red.page.goto(`${club.link}#${club.codes.red}`);
  await red.sees("The battles cannot be shown.");
  const reported = red.page.waitForEvent("pageerror");
  await red.tap("Army");
  await red.sees("A bug in Vedette keeps this from being shown.");
  await reported;
  await red.tap("Log");
  await red.sees("The log, newest first");
  assert.equal(club.faults.splice(0).length, 1);
});

test("an amendment from another device comes before a half-changed form", async (t) => {
  const club = await atBattle(t);
  club.type("umpire", "result 1 winner red", "result 1 send");
  const umpire = await club.phone("umpire");
  await umpire.tap("Battles", "Battle 1", "Change the result");
  await umpire.tick("East");
  club.type("umpire", "result 1 winner draw", "amend 1 misheard");
  await umpire.sees("Go back to my own result");
  assert.equal(await umpire.page.locator(".winner").innerText(), "A draw");
});

test("a word with the umpire stays private, on a team-mate's page and after a look at the map", async (t) => {
  const club = await atBattle(t);
  club.codes.aide = club.type("umpire", "seat add red Aide")[0].meta.code;
  const [aide, red] = [await club.phone("aide"), await club.phone("red")];
  await aide.tap("Talk", "To the umpire");
  await aide.fill("will read this", "My chief is a fool");
  await aide.tap("Send to the umpire");
  await aide.page.locator(".messages").getByText("a fool").waitFor();
  await aide.tap("Map", "Talk");
  await aide.sees("Send to the umpire");

  club.type("umpire", "announce Carry on");
  await red.tap("Talk");
  await red.page.locator(".messages").getByText("Carry on").waitFor();
  assert.doesNotMatch(await red.page.content(), /a fool/);
  await red.tap("Log");
  await red.sees("has a word with the umpire");
  assert.doesNotMatch(await red.page.content(), /a fool/);
});

test("a player replaces their own code, even if the page is reloaded meanwhile", async (t) => {
  const club = await atBattle(t);
  const [red, other] = [await club.phone("red"), await club.phone("red")];
  await red.tap("Menu", "Replace my code", "Yes");
  const link = await red.page.locator(".invitation code").innerText();
  await red.page.reload();
  assert.equal(await red.page.locator(".invitation code").innerText(), link);
  await red.tap("Close");
  await other.sees("revoked or replaced");
  await red.page.locator("nav").waitFor();
  club.codes.red = link.split("#")[1];
  assert.equal(timesSaid(club, "replaces its own code"), 1);
  assert.ok(club.type("red", "view")[0].ok);
});
