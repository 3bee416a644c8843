// Phones recruit, pay, choose, throw and besiege in `successors`, on and off the usual path.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club } from "./club.mjs";

const SIDES = ["Macedon", "Asia", "Egypt", "Babylon"];

async function begin(t, firstCard, dice) {
  const cards = ["K", "Q", "J", "10"].flatMap((rank) => SIDES.map((side) => `${side}:${rank}`));
  const club = new Club(t);
  const chance = `cards = ${JSON.stringify([firstCard, ...cards.slice(1)])}\ndice = [${dice}]`;
  await club.found("successors", chance).serve();
  club.type("umpire", "start");
  return club;
}

function silverOf(club, side) {
  return club.type(side, "view")[0].view.resources.Silver;
}

test("a side recruits, spends and gives, and each is paid for once", async (t) => {
  const club = await begin(t, "Macedon:K", [3, 5]);
  const [phone, other] = [await club.phone("Macedon"), await club.phone("Macedon")];
  await phone.isSound("successors");
  await phone.tap("Army");
  await phone.sees("Next turn the towns yield 10 Silver, and upkeep takes 6.");
  await phone.isSound("resources");

  for (const one of [phone, other]) {
    await one.tap("Army", "Recruit Greek Mercenaries");
    await one.choose("Town", "Amphipolis");
  }
  await phone.isSound("recruiting");
  await phone.submit();
  await other.submit();
  await other.sees("Amphipolis has already raised a unit on this turn.");
  assert.equal(silverOf(club, "Macedon"), 12);

  await phone.tap("Spend");
  await phone.fill("Amount", "13");
  await phone.fill("What it is for", "A <b>temple</b>");
  await phone.submit();
  await phone.sees("That takes 13 Silver, and you have 12.");
  await phone.fill("Amount", "2");
  const { arrived, release } = await phone.hold("send");
  const send = (await phone.front()).locator("button[type=submit]");
  await send.tap();
  await arrived;
  await send.tap({ force: true });
  await phone.page.reload();
  release();
  await phone.tap("Army", "Give");
  await phone.fill("Amount", "3");
  await phone.choose("To", "Egypt");
  await phone.submit();
  await phone.tap("No");
  await phone.submit();
  await phone.tap("Yes", "The account");
  await phone.sees("a gift to Egypt");
  await phone.sees("A <b>temple</b>");
  await phone.isSound("account");
  assert.deepEqual([silverOf(club, "Macedon"), silverOf(club, "Egypt")], [7, 19]);

  await phone.tap("Close", "Menu", "Throw dice in secret");
  await phone.fill("What they are for", "Omens");
  await phone.submit();
  await phone.sees("2d6: 3 and 5, making 8");
  assert.doesNotMatch(JSON.stringify(club.type("Egypt", "log")), /Omens|temple/);
});

test("a choice is made once, and a siege is shown until the town falls", async (t) => {
  const club = await begin(t, "Macedon:joker", [4, 5]);
  const [phone, other] = [await club.phone("Macedon"), await club.phone("Macedon")];
  for (const one of [phone, other]) await one.tap("Decide");
  await phone.sees("The soldiers demand a gift.");
  await phone.isSound("choice");
  await phone.choose("Option", "1: Pay them.");
  await phone.submit();
  await other.choose("Option", "2: Refuse, and let some of them go.");
  await other.submit();
  await other.sees("It may have been made already.");
  assert.equal(silverOf(club, "Macedon"), 13);

  club.type("umpire", "relocate Macedon Army 0205 towards Athens");
  club.type("umpire", ...[...SIDES.slice(1), ...SIDES].map((side) => `as ${side} end`));
  await phone.page.locator(".town .siege").waitFor();
  await phone.isSound("siege");
  await phone.tap("Army");
  await phone.sees(/Macedon besieges Athens.*falls in 2 turns unless it is relieved/);
  const umpire = await club.phone("umpire");
  await umpire.tap("Arm");
  await umpire.isSound("treasuries");
  await umpire.tap("Umpire", "Roll on a table");
  await umpire.submit();
  await umpire.tap("Yes");
  await umpire.page
    .getByRole("dialog")
    .getByText(/Weather|Harvest|Plunder|Fortune/)
    .waitFor();
});

test("the umpire throws in secret only with the truth on show", async (t) => {
  const club = await begin(t, "Macedon:K", [3, 5]);
  const umpire = await club.phone("umpire");
  await umpire.tap("Asia's view", "Menu");
  await umpire.sees("Throw dice");
  assert.doesNotMatch(await umpire.text(), /in secret/);
  await umpire.tap("Type a command");
  await umpire.fill("Command", "throw secret 2d6 Omens");
  await umpire.submit();
  await umpire.sees("That could show more than Asia knows.");
  await umpire.tap("Cancel", "The truth", "Umpire", "Throw dice in secret");
  await umpire.fill("What they are for", "Omens");
  await umpire.submit();
  await umpire.sees("2d6: 3 and 5, making 8");
  assert.doesNotMatch(JSON.stringify(club.type("Asia", "log")), /Omens/);
});
