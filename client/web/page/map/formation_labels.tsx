// How a formation is named and described, wherever it is listed.
import type { Arm, Formation, Parts, Unit } from "../gateway/messages";

/** The symbols are defined in the map's drawing, which is on every page that has formations. */
export function ArmSymbol({ arm }: { arm: Arm }): JSX.Element {
  return (
    <svg className="arm" viewBox="-7 -5 14 10" role="img" aria-label={arm}>
      <use href={`#arm-${arm}`} />
    </svg>
  );
}

/** A small copy of the formation's counter. */
export function CounterTag({
  formation,
}: {
  formation: Pick<Formation, "colourClasses" | "arm" | "sp">;
}): JSX.Element {
  return (
    <span className={`counter-tag ${formation.colourClasses}`}>
      <ArmSymbol arm={formation.arm} />
      <b>{formation.sp}</b>
    </span>
  );
}

export function UnitTable({ units }: { units: Unit[] }): JSX.Element {
  return (
    <table className="units">
      <tbody>
        {units.map(({ name, kind, sp, arm }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two formations may have units of one name.
          <tr key={index}>
            <td>
              <ArmSymbol arm={arm} />
            </td>
            <th scope="row">{name}</th>
            <td className="faint">{kind}</td>
            <td className="number">{sp} SP</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function titleOf({ name, command }: Formation): string {
  return command ? `${name} (${command})` : name;
}

export function stateOf({ status, orders, isSupplied, isGarrison }: Formation): string {
  const isObvious = isGarrison && status === "garrison";
  return [!isObvious && status, orders, !isSupplied && "out of supply"].filter(Boolean).join(", ");
}

/**
 * Sorts the seat's own formations first, then its allies', and garrisons last. For a player of both
 * sides, those of the side to move come first.
 */
export function moversFirst(formations: Formation[], { seat, situation }: Parts): Formation[] {
  const leads = ({ name, side, isOwn }: Formation): boolean =>
    isOwn && name === (seat.platoon || name) && side === (situation.sideToMove ?? side);
  const rank = (one: Formation): number => (one.isGarrison ? 2 : Number(!leads(one)));
  return [...formations].sort((one, other) => rank(one) - rank(other));
}
