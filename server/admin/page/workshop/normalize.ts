// Puts an opened scenario, which may be unfinished and in any letter case, into the one form that
// the workshop edits.
import { areaNamer, frameAround } from "./geometry";
import { freeColour } from "./listed_sides";
import { isSameName } from "./references";
import { blankDraft, type Draft, dataOf, locatedItems, type Side, sidesOf, WAYS } from "./scenario";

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
  for (const place of map.places ?? []) {
    place.name ??= "";
    place.x ??= 0;
    place.y ??= 0;
    place.terrain &&= normalizeKeyword(place.terrain);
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
  const nameOf = areaNamer(map);
  for (const item of locatedItems(scenario)) item.at &&= nameOf(item.at);
  for (const way of WAYS) map[way] = map[way].map((chain) => chain.map(nameOf));
  return { ...draft, scenario, paper: map.places?.length ? frameAround(map.places) : undefined };
}
