// How a formation is named and described, wherever it is listed.
import type { Formation } from "../gateway/messages";

export function CounterTag({ formation }: { formation: Formation }): JSX.Element {
  return (
    <span className={`counter-tag ${formation.colourClasses}`}>
      <span>{formation.tag}</span>
    </span>
  );
}

export function titleOf({ name, command }: Formation): string {
  return command ? `${name} (${command})` : name;
}

export function stateOf({ status, orders, isSupplied }: Formation): string {
  return [status, orders, !isSupplied && "out of supply"].filter(Boolean).join(", ");
}

export function unitsOf({ units }: Formation): string {
  return units.map(({ name, kind, sp }) => `${name} (${kind}, ${sp} SP)`).join(", ");
}

/** Sorts the seat's own formations first, then its allies', and garrisons last. */
export function moversFirst(formations: Formation[]): Formation[] {
  const rank = ({ isOwn, isGarrison }: Formation): number => (isGarrison ? 2 : Number(!isOwn));
  return [...formations].sort((one, other) => rank(one) - rank(other));
}
