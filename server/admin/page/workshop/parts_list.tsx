// Rows that each have the same few parts: a roster's lines, or an entry's effects of one kind.
import { Choose, Entry, Press } from "../controls";
import { CLASSES, fileValue, KIT_KINDS, type Parts } from "./faction";

export interface Column {
  key: string;
  label: string;
  choices?: string[];
  /** It may be a number, or dice. */
  isAmount?: boolean;
}

export const SECTION: Column[] = [
  { key: "name", label: "Section" },
  { key: "class", label: "Class", choices: CLASSES },
  { key: "men", label: "Men", isAmount: true },
];
export const KIT: Column[] = [
  { key: "name", label: "Kit" },
  { key: "kind", label: "Kind", choices: KIT_KINDS },
];

interface Props {
  columns: Column[];
  rows: Parts[];
  change: (rows: Parts[]) => void;
}

export function PartsList({ columns, rows, change }: Props): JSX.Element {
  const set = (place: number, key: string, value: Parts[string]): void =>
    change(rows.map((row, other) => (other === place ? { ...row, [key]: value } : row)));
  return (
    <>
      {rows.map((row, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a name may change or be repeated.
        <div key={place} className="fields">
          {columns.map(({ key, label, choices, isAmount }) =>
            choices ? (
              <Choose
                key={key}
                label={label}
                isBare={place > 0}
                value={String(row[key] ?? "").toLowerCase()}
                options={choices.map((choice) => [choice, choice])}
                change={(choice) => set(place, key, choice || undefined)}
              />
            ) : (
              <Entry
                key={key}
                label={label}
                isBare={place > 0}
                value={row[key] ?? ""}
                change={(typed) =>
                  set(place, key, isAmount ? fileValue(typed) : typed || undefined)
                }
              />
            ),
          )}
          <Press press={() => change(rows.filter((other) => other !== row))}>Remove</Press>
        </div>
      ))}
    </>
  );
}
