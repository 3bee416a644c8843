// Shows the army that a list would make, and what would be left out of it.
import type { ArmyListPreview } from "proto/admin/pasting";
import { Warnings } from "../controls";
import { describeRowDiagnostic } from "../diagnostics";
import { droppedBy, strengthOf } from "./army_list";
import type { Formation } from "./scenario";

function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function detailsOf({ commander, command, at, arrives, garrison }: Formation): string {
  return [
    commander && `under ${commander}`,
    command && `in the command ${command}`,
    at && `at ${at}`,
    arrives && `arrives ${arrives}`,
    garrison && "a garrison",
  ]
    .filter(Boolean)
    .join(", ");
}

function FormationRows({ formation }: { formation: Formation }): JSX.Element {
  return (
    <tbody>
      <tr className="subtotal">
        <th scope="rowgroup" colSpan={3}>
          {formation.name} <small>{detailsOf(formation)}</small>
        </th>
        <td>{strengthOf([formation])}</td>
      </tr>
      {formation.units.map(({ name, type, quality, sp }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a faulty list may repeat a name.
        <tr key={index}>
          <td>{name}</td>
          <td>{type}</td>
          <td>{quality}</td>
          <td>{sp}</td>
        </tr>
      ))}
    </tbody>
  );
}

function ArmyTable({ army }: { army: Formation[] }): JSX.Element {
  const unitCount = army.flatMap(({ units }) => units).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div className="army-table" tabIndex={0}>
      <table className="workshop-table">
        <thead>
          <tr>
            <th>Formation and unit</th>
            <th>Type</th>
            <th>Quality</th>
            <th>SP</th>
          </tr>
        </thead>
        {army.map((formation, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a faulty list may repeat a name.
          <FormationRows key={index} formation={formation} />
        ))}
        <tfoot>
          <tr>
            <th scope="row" colSpan={3}>
              In all: {countOf(army.length, "formation")}, {countOf(unitCount, "unit")}
            </th>
            <td>{strengthOf(army)}</td>
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

function remarksOn(list: ArmyListPreview, before: Formation[]): string[] {
  const remarks = list.warnings.map(describeRowDiagnostic);
  if (list.problems.length > 0) return remarks;
  const others = list.armies.filter((army) => !list.used?.armies.includes(army));
  if (others.length > 0)
    remarks.push(
      `The rows of ${others.join(", ")} are left out, since they are not on this side. For the other side's rows, give it the list too.`,
    );
  const dropped = droppedBy(list, before).map(({ name }) => name);
  if (dropped.length > 0) remarks.push(`Not in this list, and so removed: ${dropped.join(", ")}.`);
  return remarks;
}

export function ArmyPreview({
  list,
  before,
  after,
  isCurrent,
}: {
  list: ArmyListPreview;
  /** The side has these formations now, and would have those of `after`. */
  before: Formation[];
  after: Formation[];
  isCurrent: boolean;
}): JSX.Element {
  const remarks = remarksOn(list, before);
  const hasArmy = list.formations.length > 0;
  return (
    <section
      className="army-preview"
      aria-label="The army that would result"
      aria-busy={!isCurrent}
    >
      <h3>The army that would result</h3>
      {list.problems.length > 0 && (
        <p>
          {hasArmy
            ? "This much can be read so far. It cannot be used until the problems above are mended."
            : "No army can be read yet. Mend the problems above, and it will appear here."}
        </p>
      )}
      {hasArmy && <ArmyTable army={after} />}
      {hasArmy && droppedBy(list, before).length < before.length && (
        <p>
          Formations keep any commander, command, place and arrival that the list does not give.
        </p>
      )}
      {remarks.length > 0 && <h4>What is left out or changed, and why</h4>}
      <Warnings messages={remarks} />
    </section>
  );
}
