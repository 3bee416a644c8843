// The inputs of an action's form: a list to tick, a file, a choice or text.
import { useId } from "react";
import type { Field, FieldOptions } from "../gateway/messages";

interface Props {
  field: Field;
  /** This is undefined until the gateway has said what the field can hold. */
  options: FieldOptions | undefined;
  /** The message of a refusal that concerns this field. */
  problem: string | undefined;
  change: (value: string, file?: File) => void;
}

export function Problem({
  id,
  message,
}: {
  id?: string;
  message: string | undefined;
}): JSX.Element | null {
  if (!message) return null;
  return (
    <p id={id} role="alert" className="problem">
      {message}
    </p>
  );
}

function TickList({ field, options, problem, change }: Props): JSX.Element {
  const choices = options?.choices ?? [];
  const isTicked = (value: string): boolean => `, ${field.value}, `.includes(`, ${value}, `);
  const toggle = (toggled: string): void =>
    change(
      choices
        .map(({ value }) => value)
        .filter((value) => isTicked(value) !== (value === toggled))
        .join(", "),
    );
  return (
    <fieldset className="ticks">
      <legend>{field.label}</legend>
      {choices.map(({ value, label }) => (
        <label key={value} className="tick">
          <input type="checkbox" checked={isTicked(value)} onChange={() => toggle(value)} /> {label}
        </label>
      ))}
      <Problem message={problem} />
    </fieldset>
  );
}

function Control({ id, field, options, problem, change }: Props & { id: string }): JSX.Element {
  const { type, value, isChosen } = field;
  const shared = {
    id,
    "aria-invalid": problem ? true : undefined,
    "aria-describedby": problem && `${id}-problem`,
  };
  if (type === "FILE")
    return (
      <input
        {...shared}
        type="file"
        required
        onChange={({ target }) => change(target.files?.[0]?.name ?? "", target.files?.[0])}
      />
    );
  const choices = (options?.choices ?? []).map((choice) => (
    <option key={choice.value} value={isChosen ? choice.value : choice.label}>
      {choice.label}
    </option>
  ));
  if (isChosen)
    return (
      <select {...shared} value={value} onChange={(event) => change(event.target.value)}>
        {choices}
      </select>
    );
  return (
    <>
      <input
        {...shared}
        value={value}
        list={choices.length > 0 ? `${id}-list` : undefined}
        inputMode={type === "CARD" ? "numeric" : "text"}
        autoComplete="off"
        onChange={(event) => change(event.target.value)}
      />
      <datalist id={`${id}-list`}>{choices}</datalist>
    </>
  );
}

export function FormField(props: Props): JSX.Element {
  const id = useId();
  const { field, options, problem } = props;
  if (field.type === "LIST" && options?.choices.length) return <TickList {...props} />;
  return (
    <div className="field">
      <label htmlFor={id}>{field.label}</label>
      <Control id={id} {...props} />
      {options?.hint && <small>{options.hint}</small>}
      <Problem id={`${id}-problem`} message={problem} />
    </div>
  );
}
