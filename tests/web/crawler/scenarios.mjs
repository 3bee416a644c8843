// Finds the scenarios to crawl, and says which seats and phases each must have.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Returns what sentences call the side. */
function sideName(text, side) {
  const table = text.split(`\n[${side}]\n`)[1]?.split("\n[")[0] ?? "";
  const value = (key) => table.match(new RegExp(`^${key} = "(.*)"`, "m"))?.[1];
  return value("short_name") ?? value("name") ?? side[0].toUpperCase() + side.slice(1);
}

/** Returns each side as what sentences call it, and then what commands do. */
function sidesIn(text) {
  const listed = [...text.matchAll(/^\[\[sides\]\]\nname = "(.*)"/gm)].map(([, name]) => [
    name,
    name,
  ]);
  return listed.length > 0 ? listed : ["red", "black"].map((side) => [sideName(text, side), side]);
}

function describe(folder, file) {
  const text = readFileSync(join(folder, file), "utf8");
  const hasMap = /^\[map\]/m.test(text);
  const hasPlatoons = /^\[\[platoons\]\]/m.test(text);
  const hasCommands = /^\[\[red\.commands\]\]/m.test(text);
  return {
    name: basename(file, ".toml"),
    folder,
    text,
    hasMap,
    hasPlatoons,
    sides: sidesIn(text),
    listsSides: /^\[\[sides\]\]/m.test(text),
    // The umpire comes last, because a ruling is the likeliest action to end a phase.
    seats: [
      "spectator",
      hasPlatoons && "platoon",
      hasCommands && "command",
      hasMap && "side",
      "umpire",
    ].filter(Boolean),
    phases: [
      "deployment",
      hasMap && "cards",
      "battles",
      hasMap && "orders",
      "paused",
      "finished",
    ].filter(Boolean),
  };
}

function scenariosIn(path) {
  const folder = fileURLToPath(new URL(path, import.meta.url));
  return (
    readdirSync(folder)
      // The map of `powers` is crawled as `europe`, and its rules as `four-kings`.
      .filter((file) => file.endsWith(".toml") && file !== "powers.toml")
      .sort()
      .map((file) => describe(folder, file))
      .filter(({ hasMap, hasPlatoons }) => hasMap || hasPlatoons)
  );
}

const FILES = ["../../../server/scenarios", "../../maps"].flatMap(scenariosIn);

function variant(name, original, rules, more = {}) {
  const scenario = FILES.find((one) => one.name === original);
  const text = scenario.text.replace("\n[rules]\n", `\n[rules]\n${rules}\n`);
  return { ...scenario, name, text, ...more };
}

export const SCENARIOS = [
  ...FILES,
  variant("no-fog", "drill", 'fog = "none"'),
  variant("club", "hundred-days", 'walkover = 4\ndeadline = "Thursday 19:00 Europe/London"'),
  variant("solo", "hundred-days", 'fog = "strengths"', { isSolo: true, seats: ["solo"] }),
];
