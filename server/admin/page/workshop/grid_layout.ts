// Where the areas of a grid lie. The workshop draws a map before the server has seen it, so this
// repeats the arithmetic of common/map. Tests pin both to tests/fixtures/grid-layouts.json.
import type { DraftPicture, Frame, MapData, Point } from "./scenario";

/** One area of a grid. Its coordinates are the picture's pixels, if there is a picture. */
export interface GridCell {
  name: string;
  /** The symbol stands for the area's terrain in the map's rows. */
  symbol: string;
  middle: Point;
  outline: Point[];
}

/** The shape and spacing of a grid's areas, in the units that maps are drawn in. */
interface Tiling {
  /** The corners are measured from an area's middle. */
  corners: Point[];
  /** The step leads from one column to the next, and from one row to the next. */
  step: Point;
  /** Every other column or row is moved by this much. */
  stagger: Point;
}

const SQUARES: Tiling = {
  corners: [
    [-20, -20],
    [20, -20],
    [20, 20],
    [-20, 20],
  ],
  step: [40, 40],
  stagger: [0, 0],
};
const FLAT_HEXES: Tiling = {
  corners: [
    [-24, 0],
    [-12, -21],
    [12, -21],
    [24, 0],
    [12, 21],
    [-12, 21],
  ],
  step: [36, 42],
  stagger: [0, 21],
};
const POINTY_HEXES: Tiling = {
  corners: FLAT_HEXES.corners.map(transposed),
  step: transposed(FLAT_HEXES.step),
  stagger: transposed(FLAT_HEXES.stagger),
};

function transposed([x, y]: Point): Point {
  return [y, x];
}

function byAxis(coordinate: (axis: 0 | 1) => number): Point {
  return [coordinate(0), coordinate(1)];
}

function tilingOf({ shape }: MapData): Tiling {
  if (shape === "flat-hexes") return FLAT_HEXES;
  return shape === "pointy-hexes" ? POINTY_HEXES : SQUARES;
}

function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

function cellName(
  { numbered_from: first, row_first: isRowFirst }: MapData,
  column: number,
  row: number,
): string {
  if (!first) return `${columnName(column)}${row + 1}`;
  const halves = [Math.floor(Number(first) / 100), Number(first) % 100];
  return (isRowFirst ? [row, column] : [column, row])
    .map((index, half) => String(index + (halves[half] ?? 0)).padStart(2, "0"))
    .join("");
}

export function gridSize({ rows = "" }: MapData): { columns: number; rows: number } {
  const lines = rows.split("\n");
  return { columns: lines[0]?.length ?? 0, rows: lines.length };
}

/** Lays a grid over its picture. The pitch is the longer of the steps between its areas. */
export function layOutGrid(
  map: MapData,
  picture: DraftPicture | undefined,
): { frame: Frame; cells: GridCell[]; pitch: number } {
  const { corners, step, stagger } = tilingOf(map);
  const { columns, rows } = gridSize(map);
  const lastCell: Point = [columns - 1, rows - 1];
  const radius = byAxis((axis) => Math.max(...corners.map((corner) => corner[axis])));
  const middleOf = (cell: Point): Point => {
    const line = cell[map.shape === "pointy-hexes" ? 1 : 0];
    const isStaggered = (line % 2 === 1) !== (map.shift === "odd");
    return byAxis(
      (axis) => radius[axis] + cell[axis] * step[axis] + (isStaggered ? stagger[axis] : 0),
    );
  };
  const size = byAxis((axis) => 2 * radius[axis] + lastCell[axis] * step[axis] + stagger[axis]);
  const extent: Point = picture ? [picture.width, picture.height] : size;

  let scale = byAxis((axis) => extent[axis] / size[axis]);
  let origin: Point = [0, 0];
  if (picture && map.picture_grid?.first && map.picture_grid.last) {
    const { first, last } = map.picture_grid;
    const [start, end] = [middleOf([0, 0]), middleOf(lastCell)];
    const along = byAxis(
      (axis) => (last[axis] - first[axis]) / (end[axis] - start[axis] || step[axis]),
    );
    // A single row or column takes its scale from the other axis.
    scale = [along[columns > 1 ? 0 : 1], along[rows > 1 ? 1 : 0]];
    origin = byAxis((axis) => first[axis] - start[axis] * scale[axis]);
  }

  const cells = (map.rows ?? "").split("\n").flatMap((line, row) =>
    [...line].map((symbol, column): GridCell => {
      const middle = middleOf([column, row]);
      const drawnAt = (offset: Point): Point =>
        byAxis((axis) => origin[axis] + (middle[axis] + offset[axis]) * scale[axis]);
      const name = cellName(map, column, row);
      return { name, symbol, middle: drawnAt([0, 0]), outline: corners.map(drawnAt) };
    }),
  );
  return {
    frame: { x: 0, y: 0, width: extent[0], height: extent[1] },
    cells,
    pitch: Math.max(...byAxis((axis) => Math.abs(step[axis] * scale[axis]))),
  };
}

/** Returns each area's name under one numbering of a grid, by its name under another. */
export function renumbering(from: MapData, to: MapData): Map<string, string> {
  return new Map(
    (from.rows ?? "")
      .split("\n")
      .flatMap((line, row) =>
        [...line].map(
          (_, column) => [cellName(from, column, row), cellName(to, column, row)] as const,
        ),
      ),
  );
}
