// Where a draft's areas lie on its picture, or on plain paper.
import {
  type Draft,
  type Frame,
  type MapData,
  type Place,
  type Point,
  SYMBOLS,
  TERRAINS,
  type Terrain,
} from "./scenario";

export interface Area {
  name: string;
  middle: Point;
  terrain: Terrain;
  outline: Point[];
}

export interface Geometry {
  frame: Frame;
  areas: Area[];
  named: Map<string, Area>;
  /** From one area of a grid to the next. */
  pitch?: number;
}

const BLANK_PAPER: Frame = { x: 0, y: 0, width: 1200, height: 800 };
const PLAIN_PITCH = 40;
/** In pitches, from the middle. */
const SQUARE: Point[] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];
const FLAT_HEX: Point[] = [
  [-2 / 3, 0],
  [-1 / 3, -0.5],
  [1 / 3, -0.5],
  [2 / 3, 0],
  [1 / 3, 0.5],
  [-1 / 3, 0.5],
];
const TILES = {
  squares: SQUARE,
  "flat-hexes": FLAT_HEX,
  "pointy-hexes": FLAT_HEX.map(([x, y]): Point => [y, x]),
  places: [],
};

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export function gridSize({ rows = "" }: MapData): { columns: number; rows: number } {
  const lines = rows.split("\n");
  return { columns: lines[0]?.length ?? 0, rows: lines.length };
}

/** Gives an area's name as the map has it, whatever its letter case. */
export function areaNamer({ places }: MapData): (typed: string) => string {
  const names = new Map(places?.map(({ name }) => [name.trim().toUpperCase(), name]));
  return (typed) =>
    places ? (names.get(typed.trim().toUpperCase()) ?? typed) : typed.trim().toUpperCase();
}

export function paperAround(places: Place[]): Frame {
  const points = places.flatMap(({ x, y, outline = [] }): Point[] => [[x, y], ...outline]);
  const extreme = (axis: 0 | 1, pick: (one: number, other: number) => number): number =>
    points.map((point) => point[axis]).reduce((one, other) => pick(one, other));
  const [x, y] = [extreme(0, Math.min), extreme(1, Math.min)];
  const [width, height] = [extreme(0, Math.max) - x, extreme(1, Math.max) - y];
  const margin = Math.max(width, height) / 6 || BLANK_PAPER.height / 2;
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

function gridGeometry({ scenario: { map }, picture }: Draft): Omit<Geometry, "named"> {
  const size = gridSize(map);
  const [isFlat, isPointy] = [map.shape === "flat-hexes", map.shape === "pointy-hexes"];
  const shift = (file: number): number => ((file % 2 === 1) !== (map.shift === "odd") ? 0.5 : 0);
  // In pitches from the top left, as are the next.
  const spot = (column: number, row: number): Point => [
    column + (isFlat ? 2 / 3 : 0.5) + (isPointy ? shift(row) : 0),
    row + (isPointy ? 2 / 3 : 0.5) + (isFlat ? shift(column) : 0),
  ];
  const across = size.columns + (isFlat ? 1 / 3 : 0) + (isPointy ? 0.5 : 0);
  const down = size.rows + (isPointy ? 1 / 3 : 0) + (isFlat ? 0.5 : 0);
  const narrowing = Math.sqrt(3) / 2;
  const frame = {
    x: 0,
    y: 0,
    width: picture?.width ?? across * PLAIN_PITCH * (isFlat ? narrowing : 1),
    height: picture?.height ?? down * PLAIN_PITCH * (isPointy ? narrowing : 1),
  };
  let [pitchX, pitchY, left, top] = [frame.width / across, frame.height / down, 0, 0];
  if (picture && map.picture_grid?.first && map.picture_grid.last) {
    const { first, last } = map.picture_grid;
    const [start, end] = [spot(0, 0), spot(size.columns - 1, size.rows - 1)];
    const pitchAlong = (axis: 0 | 1): number =>
      (last[axis] - first[axis]) / (end[axis] - start[axis] || 1);
    [pitchX, pitchY] = [pitchAlong(size.columns > 1 ? 0 : 1), pitchAlong(size.rows > 1 ? 1 : 0)];
    [left, top] = [first[0] - start[0] * pitchX, first[1] - start[1] * pitchY];
  }
  const areas = (map.rows ?? "").split("\n").flatMap((line, row) =>
    [...line].map((symbol, column): Area => {
      const [x, y] = spot(column, row);
      const drawn = ([right, below]: Point): Point => [
        left + (x + right) * pitchX,
        top + (y + below) * pitchY,
      ];
      return {
        name: `${columnName(column)}${row + 1}`,
        middle: drawn([0, 0]),
        terrain: TERRAINS.find((terrain) => SYMBOLS[terrain] === symbol) ?? "open",
        outline: TILES[map.shape].map(drawn),
      };
    }),
  );
  return { frame, areas, pitch: Math.max(Math.abs(pitchX), Math.abs(pitchY)) };
}

export function frameOfPlaces({ picture, paper }: Draft): Frame {
  return picture
    ? { x: 0, y: 0, width: picture.width, height: picture.height }
    : (paper ?? BLANK_PAPER);
}

export function geometryOf(draft: Draft): Geometry {
  const { places } = draft.scenario.map;
  const laid = places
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
  return { ...laid, named: new Map(laid.areas.map((area) => [area.name, area])) };
}

export function nearestArea({ areas }: Geometry, point: Point, reach: number): Area | undefined {
  let nearest: Area | undefined;
  let least = reach;
  for (const area of areas) {
    const far = distance(area.middle, point);
    if (far <= least) [nearest, least] = [area, far];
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

/** Each consecutive pair of each chain. */
export function pairsOf(chains: string[][]): [string, string][] {
  return chains.flatMap((chain) =>
    chain.slice(1).map((to, place): [string, string] => [chain[place] ?? to, to]),
  );
}
