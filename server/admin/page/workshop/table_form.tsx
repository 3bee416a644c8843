// The form for a dice table, which is pasted from a book or typed.

import type { DiceTablePreview } from "proto/admin/pasting";
import { type ReactNode, useCallback, useState } from "react";
import { request } from "../api";
import { Button, PasteField, Problems, TextField, Warnings } from "../controls";
import type { DiceTable, Entry } from "./dice_table";
import { EntryForm, type EntryKind, summaryOf } from "./entry_form";
import { isSameName, withItem } from "./file_values";
import { useReading } from "./reading";
import type { UnusedPaste } from "./table_pastes";

interface TableFormProps {
  title: string;
  kind: EntryKind;
  table: DiceTable;
  /** An entry may roll on any of the tables named here. */
  tables: string[];
  paste: UnusedPaste;
  onChange: (table: DiceTable) => void;
  onRemove?: () => void;
  /** These fields stand above the dice. */
  children?: ReactNode;
}

/** Effects go with an entry's words and not with its roll, since one word can reverse them. */
function sameEntryIn(entries: Entry[], { roll, text }: Entry): Entry | undefined {
  const alike = entries.filter((entry) => isSameName(entry.text, text));
  return alike.find((entry) => String(entry.roll) === roll) ?? alike[0];
}

function TablePaste({
  title,
  kind,
  table,
  paste: { text, setText },
  onChange,
}: Omit<TableFormProps, "tables">): JSX.Element {
  const [warnings, setWarnings] = useState<string[]>([]);
  const read = useCallback(
    () => (text.trim() ? request("readDiceTable", { text }) : undefined),
    [text],
  );
  const { result, error, isCurrent } = useReading(read);
  const accept = (preview: DiceTablePreview): void => {
    const { dice, entries } = preview;
    const old = table.entries ?? [];
    const sources = entries.map((entry) => sameEntryIn(old, entry));
    const dropped = old.filter((entry) => summaryOf(kind, entry) && !sources.includes(entry));
    setWarnings([
      ...preview.warnings,
      ...dropped.map(
        (entry) =>
          `"${entry.text}" is no longer in the table, so its effects have gone too (${summaryOf(kind, entry)}). Undo brings them back.`,
      ),
    ]);
    onChange({
      dice,
      entries: entries.map(({ roll, text }, index) => ({ ...sources[index], roll, text })),
    });
    setText("");
  };
  return (
    <div className="paste">
      <PasteField
        label={`Paste ${title} as two columns, of rolls and text`}
        value={text}
        onChange={setText}
        problems={error?.field === "PASTED_TEXT" ? error.problems : []}
      />
      {text.trim() && (
        <Button
          className="main"
          isDisabled={!isCurrent || !result}
          onClick={() => result && accept(result)}
        >
          Use this table
        </Button>
      )}
      {error && error.field !== "PASTED_TEXT" && <Problems messages={error.problems} />}
      <Warnings messages={warnings} />
    </div>
  );
}

export function TableForm({
  title,
  kind,
  table,
  tables,
  paste,
  onChange,
  onRemove,
  children,
}: TableFormProps): JSX.Element {
  const { dice = "", entries = [] } = table;
  const set = (changed: Entry[]): void => onChange({ dice, entries: changed });
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {children}
      <TablePaste title={title} kind={kind} table={table} paste={paste} onChange={onChange} />
      <TextField
        label="Its dice, such as d6, 2d6 or d66"
        value={dice}
        onChange={(typed) => onChange({ dice: typed, entries })}
      />
      {entries.map((entry, index) => {
        const edit = (changes: Partial<Entry>): void => set(withItem(entries, entry, changes));
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: its roll may change or be repeated.
          <details key={index} className="formation">
            <summary>
              <b>{entry.roll}</b> {entry.text}{" "}
              <small>({summaryOf(kind, entry) || "words only"})</small>
            </summary>
            <div className="fields entry">
              <TextField
                label="Roll"
                value={entry.roll ?? ""}
                onChange={(roll) => edit({ roll })}
              />
              <TextField
                label="Text"
                value={entry.text ?? ""}
                onChange={(text) => edit({ text })}
              />
              <Button onClick={() => set(entries.filter((other) => other !== entry))}>
                Remove the entry
              </Button>
            </div>
            <EntryForm
              kind={kind}
              part={`entry ${index} ${title}`}
              entry={entry}
              tables={tables}
              onChange={edit}
            />
          </details>
        );
      })}
      <div className="buttons">
        <Button onClick={() => set([...entries, { roll: "", text: "A new entry" }])}>
          Add an entry
        </Button>
        {onRemove && <Button onClick={onRemove}>Remove the table</Button>}
      </div>
    </section>
  );
}
