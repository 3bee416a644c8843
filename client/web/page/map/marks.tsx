// Draws the seat's pins and arrows over the map.
import type { Ground, Mark, Point } from "../gateway/messages";
import { useSeat } from "../shell/seat_context";
import { areasOf } from "./areas";

/** A longer note is cut short on the map, and is whole under it. */
const MAX_SHOWN = 22;
/** An arrow stops this far from the middle of each area, to leave the counters clear. */
const CLEARANCE = 12;

function Arrow({ from, to }: { from: Point; to: Point }): JSX.Element {
  const end = Math.max(Math.hypot(to.x - from.x, to.y - from.y) - CLEARANCE, 2 * CLEARANCE);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const line = `M${CLEARANCE} 0H${end}m-7-5l7 5-7 5`;
  return (
    <g transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}>
      <path className="casing" d={line} />
      <path className="stroke" d={line} />
    </g>
  );
}

/** `row` counts the notes that are written at that spot already. */
function MarkShape({
  mark,
  ground,
  row,
}: {
  mark: Mark;
  ground: Ground;
  row: number;
}): JSX.Element | null {
  const [from, to] = [areasOf(ground).get(mark.area), areasOf(ground).get(mark.to)];
  if (!from) return null;
  const { x, y } = to
    ? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 8 }
    : { x: from.x + 12, y: from.y - 32 };
  const letters = [...mark.note];
  return (
    <g className={`map-mark ${mark.side ? "shared" : "own"}`}>
      {to ? (
        <Arrow from={from} to={to} />
      ) : (
        <path
          className="pin"
          transform={`translate(${from.x + 12} ${from.y - 10})`}
          d="M0 0l-5-9a6 6 0 1 1 10 0z"
        />
      )}
      <text x={x} y={y - 10 * row}>
        {letters.length > MAX_SHOWN ? `${letters.slice(0, MAX_SHOWN - 1).join("")}…` : mark.note}
      </text>
    </g>
  );
}

export function Marks({ ground }: { ground: Ground }): JSX.Element {
  const { parts, displayed } = useSeat();
  const marks = displayed.replay ? [] : parts.personal.marks;
  const rowOf = (mark: Mark, index: number): number =>
    marks.slice(0, index).filter((one) => one.note && one.area === mark.area && one.to === mark.to)
      .length;
  return (
    <g>
      {marks.map((mark, index) => (
        <MarkShape
          key={mark.remove?.line ?? index}
          mark={mark}
          ground={ground}
          row={rowOf(mark, index)}
        />
      ))}
    </g>
  );
}
