// Changes to a draft's map. Each alters the copy that it is given.
import { frameOfPlaces, geometryOf, gridSize, pairsOf } from "./geometry";
import {
  blankRows,
  copyOf,
  type Draft,
  type Frame,
  forcesOf,
  type Picture,
  type Point,
  type Scenario,
  type Shape,
  SIDES,
  SYMBOLS,
  type Terrain,
  WAYS,
  type Way,
} from "./scenario";

/** No finer than can be seen, so that the file stays readable. */
export function tidyPoint([x, y]: Point, frame: Frame): Point {
  const decimals = Math.max(0, Math.ceil(Math.log10(300 / Math.max(frame.width, frame.height))));
  const within = (value: number, start: number, length: number): number =>
    Number(Math.min(Math.max(value, start), start + length).toFixed(Math.min(decimals, 20)));
  return [within(x, frame.x, frame.width), within(y, frame.y, frame.height)];
}

function cutChains(chains: string[][], isCut: (from: string, to: string) => boolean): string[][] {
  const pieces: string[][] = [];
  for (const chain of chains) {
    let piece: string[] | undefined;
    for (const [from, to] of pairsOf([chain])) {
      if (isCut(from, to)) piece = undefined;
      else if (piece) piece.push(to);
      else {
        piece = [from, to];
        pieces.push(piece);
      }
    }
  }
  return pieces;
}

/** Takes away whatever names an area that has gone. */
function sweep(draft: Draft): void {
  const { named } = geometryOf(draft);
  const { map } = draft.scenario;
  map.towns = map.towns.filter(({ at }) => named.has(at));
  map.labels = map.labels.filter(({ at }) => named.has(at));
  for (const way of WAYS)
    map[way] = cutChains(map[way], (from, to) => !named.has(from) || !named.has(to));
  for (const force of SIDES.flatMap((side) => forcesOf(draft.scenario, side))) {
    if (!named.has(force.at ?? "")) force.at = undefined;
  }
}

export function setShape(draft: Draft, shape: Shape): void {
  const { map } = draft.scenario;
  map.shape = shape;
  map.places = shape === "places" ? [] : undefined;
  map.rows = shape === "places" ? undefined : (map.rows ?? blankRows(12, 8));
  if (shape === "places") map.picture_grid = undefined;
  if (!shape.endsWith("hexes")) map.shift = undefined;
  sweep(draft);
}

export function resize(draft: Draft, columns: number, rows: number): void {
  const { map } = draft.scenario;
  const lines = (map.rows ?? "").split("\n");
  map.rows = Array.from({ length: rows }, (_, row) =>
    (lines[row] ?? "").slice(0, columns).padEnd(columns, SYMBOLS.open),
  ).join("\n");
  sweep(draft);
}

/** Whether anything that was drawn lies outside a grid of this size. */
export function wouldCutOff(draft: Draft, columns: number, rows: number): boolean {
  const drawn = ({ scenario: { map } }: Draft): string =>
    JSON.stringify({ ...map, rows: map.rows?.replaceAll(SYMBOLS.open, "").replaceAll("\n", "") });
  const cut = copyOf(draft);
  resize(cut, columns, rows);
  return drawn(cut) !== drawn(draft);
}

/** Places keep their positions on the sheet, whatever its size. */
export function setPicture(
  draft: Draft,
  name: string | undefined,
  picture: Picture | undefined,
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
    tidyPoint(
      [((x - from.x) * to.width) / from.width, ((y - from.y) * to.height) / from.height],
      to,
    );
  for (const place of map.places ?? []) {
    [place.x, place.y] = moved([place.x, place.y]);
    place.outline = place.outline?.map(moved);
  }
  map.picture_grid &&= { first: moved(map.picture_grid.first), last: moved(map.picture_grid.last) };
}

export function paint(draft: Draft, area: string, terrain: Terrain): void {
  const { map } = draft.scenario;
  const place = map.places?.find(({ name }) => name === area);
  if (place) place.terrain = terrain === "open" ? undefined : terrain;
  if (!map.rows) return;
  const index = geometryOf(draft).areas.findIndex(({ name }) => name === area);
  // Each row before it has a line break too.
  const at = index + Math.floor(index / gridSize(map).columns);
  map.rows = map.rows.slice(0, at) + SYMBOLS[terrain] + map.rows.slice(at + 1);
}

export function freeName(stem: string, taken: { name: string }[]): string {
  const names = new Set(taken.map(({ name }) => name));
  let number = taken.length + 1;
  while (names.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

export function removePlace(draft: Draft, area: string): void {
  const { map } = draft.scenario;
  map.places = map.places?.filter(({ name }) => name !== area);
  sweep(draft);
}

export function removeWay({ map }: Scenario, way: Way, pair: string[]): void {
  map[way] = cutChains(map[way], (from, to) => pair.includes(from) && pair.includes(to));
}

/** It replaces whatever joined or parted those areas, and carries on a chain that it meets. */
export function addWay(scenario: Scenario, way: Way, chain: string[]): void {
  for (const pair of pairsOf([chain])) for (const kind of WAYS) removeWay(scenario, kind, pair);
  const leading = scenario.map[way].find((other) => other[other.length - 1] === chain[0]);
  if (leading) leading.push(...chain.slice(1));
  else scenario.map[way].push(chain);
}
