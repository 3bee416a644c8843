/** The pips of each face, as places in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Draws a six-sided die, which rolls into view. */
export function Die({ face, isHit }: { face: number; isHit?: boolean }): JSX.Element {
  return (
    <svg
      className={isHit ? "die hit" : "die"}
      viewBox="-10 -10 20 20"
      role="img"
      aria-label={`Die: ${face}`}
    >
      <rect x={-9} y={-9} width={18} height={18} rx={4} />
      {PIPS[face - 1]?.map((pip) => (
        <circle key={pip} cx={4.5 * ((pip % 3) - 1)} cy={4.5 * (Math.floor(pip / 3) - 1)} r={1.7} />
      ))}
    </svg>
  );
}
