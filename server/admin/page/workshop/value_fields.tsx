// Fields for the kinds of value that a scenario's file has. Each leaves a blank out of the file.
import { Checkbox, type FieldProps, TextField } from "../controls";
import { useDraft } from "./draft_editor";
import {
  fileValue,
  isSameName,
  listOf,
  type Named,
  type OneOrMany,
  valueNamed,
  withValue,
} from "./file_values";
import type { Amount } from "./realm";

interface ValueProps<T> extends FieldProps {
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

export function WordField({ value = "", onChange, ...field }: ValueProps<string>): JSX.Element {
  return <TextField {...field} value={value} onChange={(typed) => onChange(typed || undefined)} />;
}

export function NumberField({
  value,
  onChange,
  min = 0,
  ...field
}: ValueProps<number> & { min?: number }): JSX.Element {
  return (
    <TextField
      {...field}
      value={value ?? ""}
      range={{ min, max: 1_000_000 }}
      onChange={(typed) => onChange(typed ? Math.round(Number(typed)) : undefined)}
    />
  );
}

export function AmountField({ value = "", onChange, ...field }: ValueProps<Amount>): JSX.Element {
  return <TextField {...field} value={value} onChange={(typed) => onChange(fileValue(typed))} />;
}

export function ListField({
  value,
  onChange,
  ...field
}: FieldProps & {
  value: OneOrMany<string> | undefined;
  onChange: (names: string[] | undefined) => void;
}): JSX.Element {
  const set = (typed: string): void => {
    const names = typed
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
    onChange(names.length > 0 ? names : undefined);
  };
  return <TextField {...field} value={listOf(value).join(", ")} onChange={set} />;
}

/** Ticks some of the options. A list that is left out of the file means all of them. */
export function SubsetField({
  label,
  options,
  value,
  onChange,
}: {
  label: string;
  options: [value: string, label: string][];
  value: OneOrMany<string> | undefined;
  onChange: (chosen: string[] | undefined) => void;
}): JSX.Element {
  const all = options.map(([option]) => option);
  const chosen = all.filter((option) =>
    listOf(value ?? all).some((one) => isSameName(one, option)),
  );
  const toggle = (option: string): void => {
    const next = all.filter((other) => chosen.includes(other) !== (other === option));
    if (next.length > 0) onChange(next.length < all.length ? next : undefined);
  };
  return (
    <fieldset className="ticks">
      <legend>{label}</legend>
      {options.map(([option, name]) => (
        <Checkbox
          key={option}
          label={name}
          isChecked={chosen.includes(option)}
          onChange={() => toggle(option)}
        />
      ))}
    </fieldset>
  );
}

/** Has a field for each resource, and for any other name in the file so that it can be cleared. */
export function ResourceFields({
  labelOf,
  value,
  onChange,
}: {
  labelOf: (resource: string) => string;
  value: Named<Amount> | undefined;
  onChange: (amounts: Named<Amount> | undefined) => void;
}): JSX.Element {
  const names = (useDraft().draft.scenario.resources ?? []).map(({ name }) => name);
  const strays = Object.keys(value ?? {}).filter(
    (key) => !names.some((name) => isSameName(name, key)),
  );
  return (
    <>
      {[...names, ...strays].map((name) => (
        <AmountField
          key={name}
          label={labelOf(name)}
          value={valueNamed(value, name)}
          onChange={(amount) => onChange(withValue(value, name, amount || undefined))}
        />
      ))}
    </>
  );
}
