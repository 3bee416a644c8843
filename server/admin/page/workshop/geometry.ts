// Where a draft's areas lie, on a grid or as places, and how far points are from them.

import { layOutGrid, renumbering } from "./grid_layout";
import {
  areasOf,
  type Chain,
  type Draft,
  type Frame,
  type MapData,
  type Place,
  type Point,
  type Terrain,
} from "./scenario";
import { terrainsOf } from "./terrains";

/** An area as it is drawn. A place that is only a point has no outline. */
export interface Area {
  name: string;
  middle: Point;
  terrain: Terrain;
  outline: Point[];
}

/** The positions of all of a draft's areas. */
export interface MapGeometry {
  frame: Frame;
  areas: Area[];
  byName: Map<string, Area>;
  /** The pitch is the distance from one area of a grid to the next. A map of places has none. */
  pitch?: number;
}

const DEFAULT_FRAME: Frame = { x: 0, y: 0, width: 1200, height: 800 };

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

/** Returns a function that spells an area's name as the map does, whatever case it was typed in. */
export function areaNamer(map: MapData): (typed: string) => string {
  const names = map.places
    ? new Map(map.places.map(({ name }) => [name.trim().toUpperCase(), name]))
    : renumbering({ ...map, numbered_from: undefined }, map);
  return (typed) => {
    const folded = String(typed).trim().toUpperCase();
    return names.get(folded) ?? (map.places ? typed : folded);
  };
}

export function frameAround(places: Place[]): Frame {
  const points = places.flatMap(({ x, y, outline = [] }): Point[] => [[x, y], ...outline]);
  const extreme = (axis: 0 | 1, pick: (one: number, other: number) => number): number =>
    points.map((point) => point[axis]).reduce((one, other) => pick(one, other));
  const [x, y] = [extreme(0, Math.min), extreme(1, Math.min)];
  const [width, height] = [extreme(0, Math.max) - x, extreme(1, Math.max) - y];
  const margin = Math.max(width, height) / 6 || DEFAULT_FRAME.height / 2;
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

function gridGeometry({ scenario, picture }: Draft): Omit<MapGeometry, "byName"> {
  const { frame, cells, pitch } = layOutGrid(scenario.map, picture);
  const names = new Map(terrainsOf(scenario.map).map(({ symbol, name }) => [symbol, name]));
  const areas = cells.map(
    ({ symbol, ...cell }): Area => ({
      ...cell,
      terrain: names.get(symbol) ?? "open",
    }),
  );
  return { frame, areas, pitch };
}

export function frameOfPlaces({ picture, paper }: Draft): Frame {
  return picture
    ? { x: 0, y: 0, width: picture.width, height: picture.height }
    : (paper ?? DEFAULT_FRAME);
}

export function geometryOf(draft: Draft): MapGeometry {
  const { places } = draft.scenario.map;
  const layout = places
    ? {
        frame: frameOfPlaces(draft),
        areas: places.map(
          ({ name, x, y, terrain = "open", outline = [] }): Area => ({
            name,
            middle: [x, y],
            terrain,
            outline,
          }),
        ),
      }
    : gridGeometry(draft);
  return { ...layout, byName: new Map(layout.areas.map((area) => [area.name, area])) };
}

export function nearestArea(
  { areas }: MapGeometry,
  point: Point,
  maxDistance: number,
): Area | undefined {
  let nearest: Area | undefined;
  let shortest = maxDistance;
  for (const area of areas) {
    const length = distance(area.middle, point);
    if (length <= shortest) [nearest, shortest] = [area, length];
  }
  return nearest;
}

export function distanceFromLine(point: Point, from: Point, to: Point): number {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const along =
    ((point[0] - from[0]) * across + (point[1] - from[1]) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return distance(point, [from[0] + share * across, from[1] + share * down]);
}

/** Returns each pair of neighbours in each chain of areas. */
export function pairsOf(chains: Chain[]): [string, string][] {
  return chains
    .map(areasOf)
    .flatMap((chain) =>
      chain.slice(1).map((to, index): [string, string] => [chain[index] ?? to, to]),
    );
}
