// Which area lies under a point, and the mark that fits an area of any shape.
import type { Corner, Ground } from "../parts";
import type { Point } from "./camera";

function encloses(outline: Corner[], { x, y }: Point): boolean {
  let isInside = false;
  let [fromX, fromY] = outline[outline.length - 1] ?? [0, 0];
  for (const [toX, toY] of outline) {
    const crosses = fromY > y !== toY > y;
    if (crosses && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY)) isInside = !isInside;
    [fromX, fromY] = [toX, toY];
  }
  return isInside;
}

/** `reach` is how far from a place's middle a finger may land. */
export function areaAt(
  { areas, areaSize, shape }: Ground,
  point: Point,
  reach: number,
): string | undefined {
  let nearest: string | undefined;
  let least = Math.max(areaSize * Math.SQRT1_2, shape === "places" ? reach : 0);
  for (const [name, x, y] of areas) {
    const distance = Math.hypot(x - point.x, y - point.y);
    if (distance <= least) [nearest, least] = [name, distance];
  }
  const region = areas.find(([, , , , outline]) => outline && encloses(outline, point))?.[0];
  return least <= areaSize / 2 ? nearest : (region ?? nearest);
}

/** It is drawn about the area's middle. `swell` is how much larger than usual. */
export function Mark({
  ground,
  swell = 0,
  look = "",
}: {
  ground: Ground;
  swell?: number;
  look?: string;
}): JSX.Element {
  const { shape, tile, areaSize } = ground;
  const size = areaSize - 3 + swell;
  const className = `mark ${look}`;
  if (shape === "places") return <circle className={className} r={size * 0.58} />;
  if (shape === "squares")
    return (
      <rect className={className} x={-size / 2} y={-size / 2} width={size} height={size} rx={4} />
    );
  const scale = size / areaSize;
  return (
    <polygon
      className={className}
      points={tile.map(([x, y]) => `${x * scale},${y * scale}`).join(" ")}
    />
  );
}
