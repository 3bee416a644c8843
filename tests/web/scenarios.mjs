// Small scenarios and scripted chance that several browser tests share.
import { readFileSync } from "node:fs";

const DRILL = readFileSync(new URL("../../server/scenarios/drill.toml", import.meta.url), "utf8");

/** This variant of the drill has its battles fought on the table. */
export const TABLETOP = DRILL.replace('"auto"', '"table"').replace(
  "max_battles = 3",
  "max_battles = 2\nbattles_per_halt = 1",
);
export const DEPLOYING = TABLETOP.replace('"fixed"', '"secret"');

/** This script of chance gives Red two long cards, and a 4 for scouting. */
export const OPENING = 'cards = ["KH", "QH", "KD", "QD", "JD", "KS"]\ndice = [4, 4, 4]\n';

/** Plays at the consoles until a battle is waiting for its result. */
export function openBattle(club) {
  club.type("black", "ready");
  club.type("red", "ready", "move Van C2", "move Van D2", "attack Van D2");
}
