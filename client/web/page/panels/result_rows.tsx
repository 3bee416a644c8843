// One side's part of a result form: a stepper for each unit, or tick boxes for each item.
import type { Force, Row } from "../parts";
import { IconButton } from "../shell/icons";

const KEPT = 0;
const LOST = 1;

interface RowProps<R> {
  row: R;
  value: number;
  /** With none, the row is only read. */
  change: ((value: number) => void) | undefined;
}

function Name({ row }: { row: Row }): JSX.Element {
  return (
    <span className="what">
      <b>{row.name}</b> <small>{row.kind}</small>
    </span>
  );
}

function UnitRow({ row, value, change }: RowProps<Row & { sp: number }>): JSX.Element {
  const set = (wanted: number): void => change?.(Math.min(Math.max(wanted || 0, 0), row.sp));
  return (
    <li className={value === row.sp ? "" : "changed"}>
      <Name row={row} />
      {change && (
        <IconButton
          name="minus"
          label={`${row.name}: one SP fewer`}
          isOff={value === 0}
          press={() => set(value - 1)}
        />
      )}
      <span className="sp-left">
        {change ? (
          <input
            inputMode="numeric"
            aria-label={`${row.name}: SP left`}
            value={value}
            onFocus={(event) => event.target.select()}
            onChange={(event) => set(Number.parseInt(event.target.value, 10))}
          />
        ) : (
          <b>{value}</b>
        )}{" "}
        <small>of {row.sp}</small>
      </span>
      {change && (
        <IconButton
          name="plus"
          label={`${row.name}: one SP more`}
          isOff={value === row.sp}
          press={() => set(value + 1)}
        />
      )}
    </li>
  );
}

function ItemRow({ row, value, change }: RowProps<Row & { captors: string[] }>): JSX.Element {
  const captures = row.captors.map((captor) =>
    row.captors.length > 1 ? `Taken by ${captor}` : "Captured",
  );
  const fates = ["Lost", ...captures].map((label, place) => ({ label, fate: LOST + place }));
  return (
    <li className={value === KEPT ? "" : "changed"}>
      <Name row={row} />
      {change ? (
        fates.reverse().map(({ label, fate }) => (
          <label key={fate} className="tick">
            <input
              type="checkbox"
              aria-label={`${row.name}: ${label}`}
              checked={value === fate}
              onChange={() => change(value === fate ? KEPT : fate)}
            />{" "}
            {label}
          </label>
        ))
      ) : (
        <b>{fates.find(({ fate }) => fate === value)?.label}</b>
      )}
    </li>
  );
}

function Dice({ faces, lowestHit, text }: NonNullable<Force["dice"]>): JSX.Element {
  return (
    <p className="dice">
      {faces.map((face, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: dice have nothing else to tell them apart.
        <span key={place} className={face >= lowestHit ? "die hit" : "die"}>
          {face}
        </span>
      ))}{" "}
      {text}
    </p>
  );
}

interface Props {
  force: Force;
  values: number[];
  change: ((place: number, value: number) => void) | undefined;
}

export function ForceRows({ force, values, change }: Props): JSX.Element {
  return (
    <section className="force" aria-label={force.title}>
      <h3 className={force.side}>{force.title}</h3>
      {force.summary && <p className="faint">{force.summary}</p>}
      {force.dice && <Dice {...force.dice} />}
      {force.groups.map(({ name, rows }) => (
        <div key={name}>
          {name !== force.title && <h4>{name}</h4>}
          <ul className="rows">
            {rows.map((row) => {
              const props = {
                value: values[row.place] ?? 0,
                change: change && ((value: number) => change(row.place, value)),
              };
              return "sp" in row ? (
                <UnitRow key={row.place} row={row} {...props} />
              ) : (
                <ItemRow key={row.place} row={row} {...props} />
              );
            })}
          </ul>
        </div>
      ))}
    </section>
  );
}
