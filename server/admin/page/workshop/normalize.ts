// Puts an opened scenario, which may be unfinished and in any letter case, into the one form that
// the workshop edits.

import { isSameName } from "./file_values";
import { areaNamer, frameAround } from "./geometry";
import { freeColour } from "./listed_sides";
import { eventEntriesOf } from "./realm";
import { renameAreas } from "./references";
import { blankDraft, type Draft, dataOf, type Side, sidesOf } from "./scenario";
import { freeSymbol, terrainsOf } from "./terrains";

function normalizeKeyword<T extends string>(word: T): T {
  return word.trim().toLowerCase() as T;
}

export function normalizeDraft(draft: Draft): Draft {
  const blank = blankDraft().scenario;
  const scenario = { ...blank, ...draft.scenario };
  const map = { ...blank.map, ...scenario.map };
  scenario.map = map;
  map.shape = normalizeKeyword(map.shape);
  map.shift = normalizeKeyword(map.shift ?? "") === "odd" ? "odd" : undefined;
  if (map.shape === "places") {
    map.rows = undefined;
    map.places ??= [];
  }
  map.rows = map.rows?.trim().replace(/[ \t]/g, "").replace(/\n+/g, "\n");
  for (const terrain of map.terrains ?? []) {
    terrain.name ??= "";
    terrain.symbol ??= freeSymbol(map, terrain.name);
  }
  for (const place of map.places ?? []) {
    place.name ??= "";
    place.x ??= 0;
    place.y ??= 0;
    place.terrain &&=
      terrainsOf(map).find(({ name }) => isSameName(name, place.terrain))?.name ?? place.terrain;
  }
  for (const side of scenario.sides ?? []) {
    side.name ??= "";
    side.colour &&= normalizeKeyword(side.colour);
  }
  for (const side of scenario.sides ?? []) side.colour ??= freeColour(scenario.sides ?? []);
  const sideCalled = (typed = ""): Side | undefined =>
    sidesOf(scenario).find((side) => isSameName(side, typed));
  for (const treaty of scenario.treaties ?? []) {
    treaty.sides = [treaty.sides ?? []].flat().map((typed) => sideCalled(typed) ?? typed);
    treaty.state = normalizeKeyword(treaty.state ?? "war");
  }
  for (const town of map.towns) {
    town.at ??= town.name;
    town.owner = sideCalled(town.owner);
  }
  scenario.mode &&= normalizeKeyword(scenario.mode);
  if (scenario.mode && scenario.mode !== "map") scenario.platoons ??= [];
  if (scenario.mode !== "ladder")
    for (const platoon of scenario.platoons ?? [])
      platoon.side = sideCalled(platoon.side) ?? sidesOf(scenario)[0];
  for (const side of sidesOf(scenario)) {
    const data = dataOf(scenario, side);
    data.formations = scenario.platoons ? undefined : (data.formations ?? []);
    for (const formation of data.formations ?? []) formation.units ??= [];
    data.decisive &&= [data.decisive ?? []]
      .flat()
      .map((typed) => map.towns.find(({ name }) => isSameName(name, typed))?.name ?? typed);
  }
  for (const { bring_on: newcomer } of eventEntriesOf(scenario))
    if (newcomer?.at)
      newcomer.at =
        map.towns.find(({ name }) => isSameName(name, String(newcomer.at)))?.at ?? newcomer.at;
  renameAreas(scenario, areaNamer(map));
  return { ...draft, scenario, paper: map.places?.length ? frameAround(map.places) : undefined };
}
