import assert from "node:assert/strict";
import { test } from "node:test";
import { Club } from "./club.mjs";

async function challengeAndFight(ashby, belvoir) {
  await ashby.isSound("standings");
  await ashby.tap("Belvoir", "Challenge it");
  await belvoir.tap("Answer Ashby");
  await belvoir.isSound("challenge");
  await belvoir.tap("Accept its challenge", "Yes");

  await ashby.tap("Platoons", "Your platoon");
  await ashby.sees("Muster sheet");
  await ashby.isSound("roster");
  await ashby.tap("Muster sheet");
  await ashby.isSound("muster");
  await ashby.tap("Close", "Open battle 1");
  await ashby.tick("Ashby");
  const kit = ashby.page
    .getByRole("region", { name: "Belvoir" })
    .getByLabel(/: Captured/)
    .first();
  const prize = (await kit.getAttribute("aria-label")).replace(": Captured", "");
  await kit.tap();
  await ashby.page
    .getByLabel(/: Lost/)
    .nth(1)
    .tap();
  await ashby.isSound("ticks");
  await ashby.tap("Send the result", "Yes");
  await belvoir.tap("Open battle 1");
  await belvoir.sees("Captured");
  await belvoir.tap("Confirm it", "Yes");

  await ashby.tap("Ashby's reward");
  await ashby.sees("pick one");
  await ashby.isSound("reward");
  await ashby.tap(/^Upgrade/, "Yes");
  await ashby.sees(prize);
  await ashby.sees("You have no game");
  await ashby.tap("History");
  await ashby.isSound("history");
  await ashby.tap("Close", "Faction");
  await ashby.isSound("faction");
  await ashby.tap("Close");
}

test("a ladder night: a challenge, a reward, a round, and its results from paper", async (t) => {
  const club = new Club(t);
  // With a script for the dice, no table takes the kit that is to be captured.
  await club.found("ladder", `dice = [${Array(200).fill(4)}]`).serve();
  const [ashby, belvoir, umpire] = [
    await club.phone("Ashby"),
    await club.phone("Belvoir"),
    await club.phone("umpire"),
  ];
  await ashby.tap("I am ready");
  await umpire.tap("Start");
  await challengeAndFight(ashby, belvoir);

  await umpire.tap("Pair a round");
  await umpire.tick("Gorton");
  await umpire.tick("Havengore");
  await umpire.isSound("round");
  await umpire.tap("Go on");
  await umpire.isSound("round-preview");
  await umpire.tap("Yes", "Battles");
  await umpire.isSound("battles");
  await umpire.tap("Enter results");
  for (const battle of [2, 3, 4]) {
    await umpire.page.getByRole("heading", { name: `Battle ${battle}` }).waitFor();
    await umpire.tick("A draw");
    await umpire.tap("Send the result", "Yes");
  }
  await umpire.sees("None is open");

  await ashby.tap("Platoons");
  await ashby.page.getByRole("row", { name: "1 Ashby 2 1 1 0 4" }).waitFor();
  const { standings } = club.type("umpire", "view")[0].view;
  assert.deepEqual(standings.map(({ played }) => played).sort(), [0, 0, 1, 1, 1, 1, 2, 2]);
});

test("on a map with platoons, a side sees its own rosters and not the enemy's", async (t) => {
  const club = new Club(t);
  await club.found("county").serve();
  const { standings } = club.type("umpire", "view")[0].view;
  const of = (side) => standings.find((row) => row.side === side).platoon;
  const red = await club.phone("red");
  await red.isSound("county");
  await red.tap("Platoons", of("red"));
  await red.sees("Muster sheet");
  await red.tap("Standings", of("black"));
  await red.sees("only its own side knows its roster");
  await (await club.phone("umpire")).isSound("county-umpire");
});

test("the umpire's forms offer their choices from the start, and a game can be called off", async (t) => {
  const club = new Club(t);
  await club.found("ladder").serve();
  const umpire = await club.phone("umpire");
  await umpire.tap("Start", "Umpire", "Add a platoon");
  await umpire.choose("Faction", "Works Column");
  await umpire.fill("Name", "Iron Duke");
  await umpire.tap("Go on");
  await umpire.sees("The seat of Iron Duke");
  await umpire.tap("Close", "Change a house rule");
  await umpire.sees("It is now 7.");
  await umpire.tap("Cancel", "Make a team game");
  await umpire.page.getByRole("group", { name: "Opponents" }).waitFor();
  await umpire.tap("Cancel", "Make a fixture", "Go on", "Enter results");
  await umpire.sees("Ashby against Belvoir");
  await umpire.tap("Call it off");
  await umpire.fill("Reason", "Snow");
  await umpire.tap("Go on", "Yes");
  await umpire.sees("No battle is open");
});
