// Puts an opened scenario, which may be unfinished and in any letter case, into the one form that
// the workshop edits.
import { areaNamer, frameAround } from "./geometry";
import { isSameName } from "./references";
import { blankDraft, type Draft, locatedItems, SIDES, WAYS } from "./scenario";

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
  for (const town of map.towns) {
    town.at ??= town.name;
    town.owner = SIDES.find((side) => side === normalizeKeyword(town.owner ?? ""));
  }
  scenario.mode &&= normalizeKeyword(scenario.mode);
  if (scenario.mode && scenario.mode !== "map") scenario.platoons ??= [];
  if (scenario.mode !== "ladder")
    for (const platoon of scenario.platoons ?? [])
      platoon.side = normalizeKeyword(platoon.side ?? "red");
  for (const side of SIDES) {
    scenario[side] = {
      ...scenario[side],
      formations: scenario.platoons ? undefined : (scenario[side].formations ?? []),
    };
    for (const formation of scenario[side].formations ?? []) formation.units ??= [];
    scenario[side].decisive &&= [scenario[side].decisive ?? []]
      .flat()
      .map((typed) => map.towns.find(({ name }) => isSameName(name, typed))?.name ?? typed);
  }
  const nameOf = areaNamer(map);
  for (const item of locatedItems(scenario)) item.at &&= nameOf(item.at);
  for (const way of WAYS) map[way] = map[way].map((chain) => chain.map(nameOf));
  return { ...draft, scenario, paper: map.places?.length ? frameAround(map.places) : undefined };
}
