// Plays commands on phones: a briefing, a detachment, a shared card, a retreat and the honours.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Club } from "./club.mjs";

const CHANCE = 'cards = ["QH", "2S", "3S", "4S"]\ndice = [4]';

test("two commands play the opening of the Hundred Days by taps", async (context) => {
  const club = new Club(context).found("hundred-days", CHANCE);
  await club.serve();
  const ney = await club.phone("Ney");
  await ney.hasSeat("Ney, for France");
  await ney.sees("15 June 1815, turn 1 of 8");
  await ney.isSound("command-deploying");
  await ney.tap("Briefing");
  await ney.sees("You are gathered and they are not.");
  assert.doesNotMatch(await ney.text(), /in billets/);
  await ney.isSound("briefing");
  await ney.tap("Close", "Hide the guide", "I am ready");
  await ney.sees("Waiting for Napoleon, Grouchy and the Allies to be ready.");
  club.type("red", "ready");
  club.type("black", "ready");

  await ney.sees("Your move: 3 points left.");
  await ney.tap("II Corps", "More…");
  await ney.isSound("formation-menu");
  await ney.tap("Detach");
  await ney.fill("New name", "Piré's Lancers");
  await ney.tick("Piré");
  await ney.isSound("detach");
  await ney.tap("Go on");
  await ney.sees("Piré's Lancers");
  await ney.tap("Imperial Guard");
  await ney.sees("Napoleon");
  assert.equal(await ney.page.getByRole("button", { name: "More…" }).count(), 0);
  await ney.isSound("allys-formation");
  club.type("Ney", "move II Corps Charleroi");
  await ney.tap("Pass", "Yes");
  await ney.sees("Waiting for Napoleon and Grouchy to move.");
  club.type("Grouchy", "attack III Corps Charleroi", "end");
  club.type("Napoleon", "end");

  const blucher = await club.phone("Blücher");
  await blucher.tap("Hide the guide", "Zieten", "More…", "Line of retreat");
  await blucher.choose("To", "Ligny");
  await blucher.tap("Go on");
  await blucher.sees("to fall back on Ligny");
  await blucher.isSound("line-of-retreat");
  await blucher.tap("Army");
  await blucher.page.getByRole("row", { name: /Bülow.*17 June 1815 \(turn 3\) Liège/ }).waitFor();
  await blucher.isSound("army-to-come");
  club.type("Blücher", "concede 1");
  club.type("black", "end");
  const { view } = club.type("umpire", "finish")[0];
  assert.equal(view.formations.find(({ name }) => name === "Zieten's Corps").area, "Ligny");
  await blucher.sees("Grouchy (France): 1 battle won, 1 town taken, 0 SP lost.");
});

test("the powers of Empires have their colours and borders", async (context) => {
  const club = new Club(context).found("empires");
  await club.serve();
  const spain = await club.phone("Spain");
  await spain.tap("Hide the guide", "Show the whole map");
  assert.equal(await spain.page.locator(".homeland").count(), 6);
  const colours = await spain.page.$$eval(".homeland", (lands) =>
    lands.map((land) => getComputedStyle(land).fill),
  );
  assert.equal(new Set(colours).size, 6);
  await spain.isSound("empires");
});
