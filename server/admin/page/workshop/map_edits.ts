// Changes to a draft's map. Each function alters the copy that it is given.

import { frameOfPlaces, geometryOf, pairsOf } from "./geometry";
import { gridSize, renumbering } from "./grid_layout";
import { renameAreas } from "./references";
import {
  areasOf,
  blankRows,
  type Chain,
  chainOf,
  copyOf,
  costOf,
  type Draft,
  type DraftPicture,
  type Frame,
  locatedItems,
  type MapData,
  type Point,
  type Scenario,
  type Shape,
  SYMBOLS,
  type Terrain,
  WAYS,
  type Way,
} from "./scenario";
import { terrainsOf } from "./terrains";

/** Keeps a point inside the frame, and drops digits that would only clutter the file. */
export function roundPoint([x, y]: Point, frame: Frame): Point {
  const decimals = Math.max(0, Math.ceil(Math.log10(300 / Math.max(frame.width, frame.height))));
  const clamp = (value: number, start: number, length: number): number =>
    Number(Math.min(Math.max(value, start), start + length).toFixed(Math.min(decimals, 20)));
  return [clamp(x, frame.x, frame.width), clamp(y, frame.y, frame.height)];
}

function splitChains(chains: Chain[], isCut: (from: string, to: string) => boolean): Chain[] {
  const chainParts: Chain[] = [];
  for (const chain of chains) {
    let chainPart: string[] | undefined;
    for (const [from, to] of pairsOf([chain])) {
      if (isCut(from, to)) chainPart = undefined;
      else if (chainPart) chainPart.push(to);
      else {
        chainPart = [from, to];
        chainParts.push(chainOf(chainPart, costOf(chain)));
      }
    }
  }
  return chainParts;
}

/** Removes every reference to an area that no longer exists. */
function dropMissingAreas(draft: Draft): void {
  const { byName } = geometryOf(draft);
  const { map } = draft.scenario;
  map.towns = map.towns.filter(({ at }) => byName.has(at));
  map.labels = map.labels.filter(({ at }) => byName.has(at));
  for (const way of WAYS)
    map[way] = splitChains(map[way], (from, to) => !byName.has(from) || !byName.has(to));
  for (const item of locatedItems(draft.scenario))
    if (!byName.has(item.at ?? "")) item.at = undefined;
}

export function setNumbering(
  { scenario }: Draft,
  numbering: Pick<MapData, "numbered_from" | "row_first">,
): void {
  const names = renumbering(scenario.map, { ...scenario.map, ...numbering });
  Object.assign(scenario.map, numbering);
  renameAreas(scenario, (area) => names.get(area) ?? area);
}

export function setShape(draft: Draft, shape: Shape): void {
  const { map } = draft.scenario;
  map.shape = shape;
  map.places = shape === "places" ? [] : undefined;
  map.scenery = undefined;
  map.rows = shape === "places" ? undefined : (map.rows ?? blankRows(12, 8));
  if (shape === "places")
    Object.assign(map, { picture_grid: undefined, numbered_from: undefined, row_first: undefined });
  if (!shape.endsWith("hexes")) map.shift = undefined;
  dropMissingAreas(draft);
}

export function resize(draft: Draft, columns: number, rows: number): void {
  const { map } = draft.scenario;
  const lines = (map.rows ?? "").split("\n");
  map.rows = Array.from({ length: rows }, (_, row) =>
    (lines[row] ?? "").slice(0, columns).padEnd(columns, SYMBOLS.open),
  ).join("\n");
  dropMissingAreas(draft);
}

/** Returns true if anything that was drawn lies outside a grid of this size. */
export function wouldCutOff(draft: Draft, columns: number, rows: number): boolean {
  const drawn = ({ scenario: { map } }: Draft): string =>
    JSON.stringify({ ...map, rows: map.rows?.replaceAll(SYMBOLS.open, "").replaceAll("\n", "") });
  const cut = copyOf(draft);
  resize(cut, columns, rows);
  return drawn(cut) !== drawn(draft);
}

/** Sets or removes the picture. Places keep their relative positions, whatever its size. */
export function setPicture(
  draft: Draft,
  name: string | undefined,
  picture: DraftPicture | undefined,
): void {
  const { map } = draft.scenario;
  // A file that was opened without its picture has that picture's pixels already.
  const fitsAlready = map.picture !== undefined && !draft.picture;
  const from = frameOfPlaces(draft);
  Object.assign(draft, { picture, paper: from });
  map.picture = name;
  if (!picture) map.picture_grid = undefined;
  if (!picture || fitsAlready) return;
  const to = frameOfPlaces(draft);
  const moved = ([x, y]: Point): Point =>
    roundPoint(
      [((x - from.x) * to.width) / from.width, ((y - from.y) * to.height) / from.height],
      to,
    );
  for (const place of map.places ?? []) {
    [place.x, place.y] = moved([place.x, place.y]);
    place.outline = place.outline?.map(moved);
  }
  for (const scenery of map.scenery ?? []) scenery.points = scenery.points.map(moved);
  map.picture_grid &&= { first: moved(map.picture_grid.first), last: moved(map.picture_grid.last) };
}

export function paint(draft: Draft, area: string, terrain: Terrain): void {
  const { map } = draft.scenario;
  const place = map.places?.find(({ name }) => name === area);
  if (place) place.terrain = terrain === "open" ? undefined : terrain;
  const symbol = terrainsOf(map).find(({ name }) => name === terrain)?.symbol;
  if (!map.rows || !symbol) return;
  const index = geometryOf(draft).areas.findIndex(({ name }) => name === area);
  // Each row before it has a line break too.
  const at = index + Math.floor(index / gridSize(map).columns);
  map.rows = map.rows.slice(0, at) + symbol + map.rows.slice(at + 1);
}

export function removePlace(draft: Draft, area: string): void {
  const { map } = draft.scenario;
  map.places = map.places?.filter(({ name }) => name !== area);
  dropMissingAreas(draft);
}

export function removeWay({ map }: Scenario, way: Way, pair: string[]): void {
  map[way] = splitChains(map[way], (from, to) => pair.includes(from) && pair.includes(to));
}

/** Adds a way in place of any others between its areas. It extends a chain that it meets. */
export function addWay(scenario: Scenario, way: Way, chain: string[], cost?: number): void {
  for (const pair of pairsOf([chain])) for (const kind of WAYS) removeWay(scenario, kind, pair);
  const leading = scenario.map[way]
    .filter((other) => costOf(other) === cost)
    .map(areasOf)
    .find((other) => other[other.length - 1] === chain[0]);
  if (leading) leading.push(...chain.slice(1));
  else scenario.map[way].push(chainOf(chain, cost));
}
