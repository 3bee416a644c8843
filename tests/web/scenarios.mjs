import { readFileSync } from "node:fs";

const DRILL = readFileSync(new URL("../../server/scenarios/drill.toml", import.meta.url), "utf8");

/** The drill, with its one battle fought on the table. */
export const TABLETOP = DRILL.replace('"auto"', '"table"').replace(
  "max_battles = 3",
  "max_battles = 2\nbattles_per_halt = 1",
);
export const DEPLOYING = TABLETOP.replace('"fixed"', '"secret"');

/** Red has two long cards, and scouts with a 4. */
export const OPENING = 'cards = ["KH", "QH", "KD", "QD", "JD", "KS"]\ndice = [4, 4, 4]\n';

/** Up to the battle's result, at the consoles. */
export function openBattle(club) {
  club.type("black", "ready");
  club.type("red", "ready", "move Van C2", "move Van D2", "attack Van D2");
}
