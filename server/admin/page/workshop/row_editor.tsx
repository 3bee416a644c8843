// Edits rows that have the same columns: a roster's lines, or an entry's effects of one kind.

import { Button, SelectField, TextField } from "../controls";
import { CLASSES, KIT_KINDS, type RowValues } from "./faction";
import { fileValue } from "./file_values";

/** Describes the field that edits one key of each row. */
export interface RowColumn {
  key: string;
  label: string;
  choices?: string[];
  /** An amount is a number or dice. */
  isAmount?: boolean;
}

export const SECTION_COLUMNS: RowColumn[] = [
  { key: "name", label: "Section" },
  { key: "class", label: "Class", choices: CLASSES },
  { key: "men", label: "Men", isAmount: true },
];
export const KIT_COLUMNS: RowColumn[] = [
  { key: "name", label: "Kit" },
  { key: "kind", label: "Kind", choices: KIT_KINDS },
];

interface RowEditorProps {
  columns: RowColumn[];
  rows: RowValues[];
  onChange: (rows: RowValues[]) => void;
}

export function RowEditor({ columns, rows, onChange }: RowEditorProps): JSX.Element {
  const set = (index: number, key: string, value: RowValues[string]): void =>
    onChange(rows.map((row, other) => (other === index ? { ...row, [key]: value } : row)));
  return (
    <>
      {rows.map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a name may change or be repeated.
        <div key={index} className="fields">
          {columns.map(({ key, label, choices, isAmount }) =>
            choices ? (
              <SelectField
                key={key}
                label={label}
                hidesLabel={index > 0}
                value={String(row[key] ?? "").toLowerCase()}
                options={choices.map((choice) => [choice, choice])}
                onChange={(choice) => set(index, key, choice || undefined)}
              />
            ) : (
              <TextField
                key={key}
                label={label}
                hidesLabel={index > 0}
                value={row[key] ?? ""}
                onChange={(typed) =>
                  set(index, key, isAmount ? fileValue(typed) : typed || undefined)
                }
              />
            ),
          )}
          <Button onClick={() => onChange(rows.filter((other) => other !== row))}>Remove</Button>
        </div>
      ))}
    </>
  );
}
