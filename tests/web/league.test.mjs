// Plays a club night for seven from phones alone, with the players' own dice, and the next season.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Club } from "./club.mjs";

const BOOK = fileURLToPath(new URL("../fixtures/book-faction.toml", import.meta.url));
const PLAYERS = {
  Ash: "Ann",
  Beech: "Bob",
  Cedar: "Cy",
  Damson: "Di",
  Elm: "Ed",
  Fir: "Flo",
  Gorse: "Gus",
};
const SCENARIO = `format = 1
name = "Tuesdays"
mode = "ladder"
[rules]
rounds = 1
dice = "players"
${Object.entries(PLAYERS)
  .map(
    ([name, player]) => `[[platoons]]
name = "${name}"
player = "${player}"
faction = "Travelling Fair"
commander = "regular"`,
  )
  .join("\n")}`;

async function roll(phone, ...faces) {
  const dice = phone.page.locator("fieldset.faces");
  await dice.nth(faces.length - 1).waitFor();
  for (const [place, face] of faces.entries())
    await phone.touch(() =>
      dice
        .nth(place)
        .getByRole("button", { name: String(face) })
        .tap(),
    );
  await phone.tap(`Enter ${faces.join(" and ")}`);
}

async function joinLate(club, umpire) {
  await umpire.tap("Umpire", "Add one with its own faction");
  await umpire.fill("Name", "Hazel");
  await umpire.page.getByLabel("Faction's file").setInputFiles(BOOK);
  await umpire.fill("Player", "Hal");
  await umpire.isSound("late-joiner");
  await umpire.tap("Go on");
  const link = await umpire.page.getByText(/#[0-9A-Z-]{20}/).innerText();
  club.codes.Hazel = link.split("#")[1].trim();
  await umpire.tap("Close");
  const hazel = await club.phone("Hazel");
  await hazel.tap("Hazel's dice");
  await hazel.sees("to draw the platoon up");
  await roll(hazel, 1, 4);
  await hazel.tap("Name it");
  await hazel.fill("Name", "Betsy <b>");
  await hazel.tap("Go on", "Let the server roll", "Yes");
  await hazel.sees("Betsy <b>");
  await hazel.tap("Standings");
  return hazel;
}

async function muster(phones) {
  const lucky = Object.keys(phones).find((name) => name !== "Hazel");
  for (const [name, phone] of Object.entries(phones)) {
    await phone.tap(`${name}'s dice`);
    if (name !== lucky) {
      await roll(phone, 3, 3);
      continue;
    }
    await phone.isSound("dice");
    await roll(phone, 6, 2);
    await phone.sees("A good week's takings");
    await phone.isSound("table-choice");
    await phone.tap("Take on two more hands", "Yes");
    await phone.sees("veteran section of 8");
    await phone.sees("Table 1, rolled 62 by hand");
  }
}

async function fight(winner, loser, [first, battle]) {
  await winner.tap(`Open battle ${battle}`);
  await winner.tick(first);
  await winner.touch(() => winner.page.getByLabel("Living van: Lost").last().tap());
  await winner.tap("Send the result", "Yes");
  await loser.tap(`Open battle ${battle}`, "Confirm it", "Yes");
  await winner.tap(`${first}'s reward`, "Upgrade the commander", "Yes");
}

test("a night for seven from phones alone, and then the next season", async (t) => {
  const club = new Club(t);
  await club.found(club.write("league.toml", SCENARIO)).serve();
  const umpire = await club.phone("umpire");
  const phones = {};
  for (const name of Object.keys(PLAYERS).slice(0, 6)) phones[name] = await club.phone(name);
  await umpire.tap("Start");
  phones.Hazel = await joinLate(club, umpire);

  await umpire.tap("Pair a round");
  await umpire.tick("Gorse (Gus)");
  await umpire.isSound("who-is-here");
  await umpire.tap("Go on", "Yes");
  const { battles } = club.type("umpire", "view")[0].view;
  const games = battles.map(({ number, attackers, defenders }) => [
    attackers[0].formation,
    number,
    defenders[0].formation,
  ]);
  assert.equal(games.length, 3);
  const playing = games.flatMap(([first, , second]) => [first, second]);
  assert.ok(!playing.includes("Gorse"));
  await muster(Object.fromEntries(playing.map((name) => [name, phones[name]])));
  for (const game of games) await fight(phones[game[0]], phones[game[2]], game);

  const loser = phones[games.find(([, , second]) => second !== "Hazel")[2]];
  await loser.page.reload();
  await loser.sees("Lost for now: Living van.");
  await loser.isSound("setback");
  await loser.tap("Seen");
  await loser.page.reload();
  await loser.tap("Platoons");
  await loser.page.getByRole("row", { name: /Gorse Gus 0/ }).waitFor();
  assert.equal(await loser.page.locator(".setbacks").count(), 0);
  await loser.isSound("league-table");

  club.run("vedette-server", ["new", "--continue", "Tuesdays"]);
  await loser.tap("Go to the next season");
  await loser.page.getByRole("heading", { name: "Tuesdays 2" }).waitFor();
  await loser.tap("Your platoon");
  await loser.sees("misses the next game");
});
