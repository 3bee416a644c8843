// Points, boxes and lines in a map's own units.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export function overlaps(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

export function contains(
  outer: Box,
  { x, y, width = 0, height = 0 }: Point & Partial<Box>,
): boolean {
  return (
    x >= outer.x &&
    x + width <= outer.x + outer.width &&
    y >= outer.y &&
    y + height <= outer.y + outer.height
  );
}

/** A negative margin makes the box smaller. */
export function grown({ x, y, width = 0, height = 0 }: Point & Partial<Box>, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function boxAround(items: (Point & Partial<Box>)[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width = 0, height = 0 } of items) {
    [left, right] = [Math.min(left, x), Math.max(right, x + width)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Returns where a piece stands, which the first two numbers of its transform give. */
export function spotOf(piece: Element): Point {
  const [x = 0, y = 0] = piece.getAttribute("transform")?.match(/-?\d+/g)?.map(Number) ?? [];
  return { x, y };
}
