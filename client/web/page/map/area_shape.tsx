import type { Ground } from "../gateway/messages";

interface Props {
  ground: Ground;
  /** The shape is this much larger than usual, in the drawing's units. */
  growth?: number;
  className?: string;
}

/** Draws a shape that fits one area, around the origin, to highlight it. */
export function AreaShape({ ground, growth = 0, className = "" }: Props): JSX.Element {
  const { shape, tile, areaSize } = ground;
  const size = areaSize - 3 + growth;
  const classes = `area-shape ${className}`;
  if (shape === "PLACES") return <circle className={classes} r={size * 0.58} />;
  if (shape === "SQUARES")
    return (
      <rect className={classes} x={-size / 2} y={-size / 2} width={size} height={size} rx={4} />
    );
  const scale = size / areaSize;
  const points = tile.map(({ x, y }) => `${x * scale},${y * scale}`).join(" ");
  return <polygon className={classes} points={points} />;
}
