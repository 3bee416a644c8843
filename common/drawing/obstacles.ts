// Finds the parts of a map that no name may cover.
import { type Box, grown, overlaps, type Point, spotOf } from "./geometry";

/** These sizes are on the screen, so that a map costs no more when it is seen from afar. */
const BUCKET_PX = 60;
const MIN_ROUTE_STEP_PX = 2;
/** A route is kept clear by a square at each step of this length, which covers its line. */
const ROUTE_STEP = 3;
const ROUTE_REACH = 3.2;
/** No piece reaches further than this from where it stands. */
const PIECE_REACH = 40;

/**
 * Records which boxes are occupied, in buckets so that a crowded map costs no more for each name.
 */
export class OccupiedSpace {
  private readonly buckets = new Map<number, Box[]>();
  private readonly bucketSize: number;

  constructor(scale: number) {
    this.bucketSize = BUCKET_PX / scale;
  }

  add(box: Box): void {
    for (const bucket of this.bucketsOf(box)) bucket.push(box);
  }

  isFree(box: Box, except?: Box): boolean {
    return this.bucketsOf(box).every(
      (bucket) => !bucket.some((taken) => taken !== except && overlaps(taken, box)),
    );
  }

  private bucketsOf(box: Box): Box[][] {
    const found: Box[][] = [];
    for (
      let x = Math.floor(box.x / this.bucketSize);
      x * this.bucketSize <= box.x + box.width;
      x++
    ) {
      for (
        let y = Math.floor(box.y / this.bucketSize);
        y * this.bucketSize <= box.y + box.height;
        y++
      ) {
        const key = x * 2 ** 16 + y;
        const bucket = this.buckets.get(key) ?? [];
        this.buckets.set(key, bucket);
        found.push(bucket);
      }
    }
    return found;
  }
}

/** `holder` is the element whose transform places the piece. */
export function boxOf(piece: SVGGraphicsElement, holder: Element = piece): Box {
  const { x, y, width, height } = piece.getBBox();
  const spot = spotOf(holder);
  return { x: x + spot.x, y: y + spot.y, width, height };
}

/** Visits points all along a path, whose commands must be only M, L and Q. */
function walk(path: string, within: Box, stride: number, visit: (point: Point) => void): void {
  let from: Point = { x: 0, y: 0 };
  for (const [, command, numbers = ""] of path.matchAll(/([MLQ])([^MLQ]*)/g)) {
    const [x1 = 0, y1 = 0, x = x1, y = y1] = numbers.trim().split(" ").map(Number);
    const bend = command === "Q" ? { x: x1, y: y1 } : { x: (from.x + x) / 2, y: (from.y + y) / 2 };
    const length = Math.hypot(x - from.x, y - from.y);
    const steps =
      command !== "M" && overlaps(within, grown(bend, length)) ? Math.ceil(length / stride) : 0;
    for (let step = 0; steps > 0 && step <= steps; step++) {
      const [done, left] = [step / steps, 1 - step / steps];
      const blend = (start: number, middle: number, end: number): number =>
        left * left * start + 2 * left * done * middle + done * done * end;
      visit({ x: blend(from.x, bend.x, x), y: blend(from.y, bend.y, y) });
    }
    from = { x, y };
  }
}

/**
 * Measuring is slow, and a large map has thousands of pieces out of sight, so those are left out.
 */
export function obstaclesOn(map: Element, within: Box, scale: number): OccupiedSpace {
  const occupied = new OccupiedSpace(scale);
  const stride = Math.max(ROUTE_STEP, MIN_ROUTE_STEP_PX / scale);
  const isNear = (piece: Element): boolean => overlaps(within, grown(spotOf(piece), PIECE_REACH));
  for (const piece of map.querySelectorAll<SVGGraphicsElement>(
    ".town, .place, .counter, .sighting, .battle",
  ))
    if (isNear(piece)) occupied.add(boxOf(piece));
  for (const cost of map.querySelectorAll<SVGGraphicsElement>(".target text"))
    occupied.add(boxOf(cost, cost.parentElement ?? cost));
  for (const route of map.querySelectorAll(".route"))
    walk(route.getAttribute("d") ?? "", within, stride, (point) => {
      const box = grown(point, Math.max(ROUTE_REACH, stride / 2));
      if (overlaps(within, box)) occupied.add(box);
    });
  return occupied;
}
