// Shows one side's part of a result form: a stepper for each unit, or tick boxes for each item.
import type { Force, ResultRow } from "../gateway/messages";
import { Die } from "../shell/die";
import { IconButton } from "../shell/icons";
import { countOf } from "../shell/wording";

const KEPT = 0;
const LOST = 1;

interface RowProps {
  row: ResultRow;
  value: number;
  /** Without this, the row is read-only. */
  change: ((value: number) => void) | undefined;
}

interface QualityProps {
  /** The quality that the unit has from now on, or nothing if it keeps its own. */
  quality?: string;
  changeQuality?: (quality: string) => void;
}

function RowName({ row, quality, changeQuality }: { row: ResultRow } & QualityProps): JSX.Element {
  return (
    <span className="row-text">
      <b>{row.name}</b>{" "}
      <small>
        {row.kind}
        {quality && !changeQuality && `, now ${quality}`}
      </small>
      {changeQuality && (
        <input
          className="quality"
          aria-label={`${row.name}: quality from now on`}
          placeholder={row.quality}
          autoCapitalize="none"
          value={quality}
          onChange={({ target }) => changeQuality(target.value)}
        />
      )}
    </span>
  );
}

function UnitRow({ row, value, change, ...quality }: RowProps & QualityProps): JSX.Element {
  const { sp = 0 } = row;
  const set = (wanted: number): void => change?.(Math.min(Math.max(wanted || 0, 0), sp));
  return (
    <li className={value === sp && !quality.quality ? "" : "changed"}>
      <RowName row={row} {...quality} />
      {change && (
        <IconButton
          name="minus"
          label={`${row.name}: one SP fewer`}
          isDisabled={value === 0}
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
        <small>of {sp}</small>
      </span>
      {change && (
        <IconButton
          name="plus"
          label={`${row.name}: one SP more`}
          isDisabled={value === sp}
          press={() => set(value + 1)}
        />
      )}
    </li>
  );
}

function ItemRow({ row, value, change }: RowProps): JSX.Element {
  const captures = row.captors.map((captor) =>
    row.captors.length > 1 ? `Taken by ${captor}` : "Captured",
  );
  const fates = ["Lost", ...captures].map((label, index) => ({ label, fate: LOST + index }));
  return (
    <li className={value === KEPT ? "" : "changed"}>
      <RowName row={row} />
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

function Dice({ faces, lowestHit, hits, pursuit }: NonNullable<Force["dice"]>): JSX.Element {
  return (
    <p className="dice">
      {faces.map((face, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: dice have nothing else to tell them apart.
        <Die key={index} face={face} isHit={face >= lowestHit} />
      ))}{" "}
      {[countOf(hits, "hit"), pursuit].filter(Boolean).join("; ")}
    </p>
  );
}

interface Props {
  force: Force;
  values: number[];
  qualities: string[];
  change: ((index: number, value: number) => void) | undefined;
  changeQuality: ((index: number, quality: string) => void) | undefined;
}

export function ForceRows({ force, values, qualities, change, changeQuality }: Props): JSX.Element {
  const { strength } = force;
  return (
    <section className="force" aria-label={force.title}>
      <h3 className={force.side}>{force.title}</h3>
      {strength && (
        <p className="faint">
          {strength.spLeft} of {strength.spFielded} SP left. Exhausted at {strength.exhaustionPoint}{" "}
          lost.
        </p>
      )}
      {force.dice && <Dice {...force.dice} />}
      {force.groups.map(({ name, rows }) => (
        <div key={name}>
          {name !== force.title && <h4>{name}</h4>}
          <ul className="rows">
            {rows.map((row) => {
              const props = {
                value: values[row.index] ?? 0,
                change: change && ((value: number) => change(row.index, value)),
              };
              return row.sp !== undefined ? (
                <UnitRow
                  key={row.index}
                  row={row}
                  {...props}
                  quality={qualities[row.index] ?? ""}
                  changeQuality={changeQuality && ((quality) => changeQuality(row.index, quality))}
                />
              ) : (
                <ItemRow key={row.index} row={row} {...props} />
              );
            })}
          </ul>
        </div>
      ))}
    </section>
  );
}
