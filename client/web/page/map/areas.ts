// Looks up the map's areas by name, and finds the one that lies under a point.
import type { Ground, Point } from "../gateway/messages";

/** One area of the map. Its point is its centre. */
export interface Area extends Point {
  terrain: Ground["terrains"][number] | undefined;
}

const areasByGround = new WeakMap<Ground, Map<string, Area>>();

/** Returns the ground's areas by name. They are unpacked from their columns only once. */
export function areasOf(ground: Ground): Map<string, Area> {
  let areas = areasByGround.get(ground);
  if (!areas) {
    const { names, xs, ys, terrainIndexes } = ground.areas;
    const areaNumbered = (index: number): Area => ({
      x: xs[index] ?? 0,
      y: ys[index] ?? 0,
      terrain: ground.terrains[terrainIndexes[index] ?? 0],
    });
    areas = new Map(names.map((name, index) => [name, areaNumbered(index)]));
    areasByGround.set(ground, areas);
  }
  return areas;
}

function encloses(corners: Point[], { x, y }: Point): boolean {
  let isInside = false;
  let from = corners[corners.length - 1] ?? { x: 0, y: 0 };
  for (const to of corners) {
    const crosses = from.y > y !== to.y > y;
    if (crosses && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y))
      isInside = !isInside;
    from = to;
  }
  return isInside;
}

/** Names the area under the point. On a map of places, a tap may miss a centre by `tolerance`. */
export function areaAt(ground: Ground, point: Point, tolerance: number): string | undefined {
  const { areaSize, shape, regions } = ground;
  let nearest: string | undefined;
  let minDistance = Math.max(areaSize * Math.SQRT1_2, shape === "PLACES" ? tolerance : 0);
  for (const [name, { x, y }] of areasOf(ground)) {
    const distance = Math.hypot(x - point.x, y - point.y);
    if (distance <= minDistance) [nearest, minDistance] = [name, distance];
  }
  const region = regions.find(({ corners }) => encloses(corners, point))?.area;
  return minDistance <= areaSize / 2 ? nearest : (region ?? nearest);
}
