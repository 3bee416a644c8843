// The form for one of a faction's tables, which is pasted from a book or typed.
import { useState } from "react";
import { request } from "../api";
import { Button, PasteField, Problems, TextField, Warnings } from "../controls";
import { useTask } from "../task";
import { EntryForm, hasEffects, summaryOf } from "./entry_form";
import type { DiceTable, TableEntry } from "./faction";
import { isSameName } from "./references";
import type { TablePastes } from "./table_pastes";

interface TableFormProps {
  title: string;
  table: DiceTable;
  /** An entry may roll on any of the tables named here. */
  tables: string[];
  pastes: TablePastes;
  onChange: (table: DiceTable) => void;
  onRemove?: () => void;
}

/** Effects go with an entry's words and not with its roll, since one word can reverse them. */
function sameEntryIn(entries: TableEntry[], { roll, text }: TableEntry): TableEntry | undefined {
  const alike = entries.filter((entry) => isSameName(entry.text, text));
  return alike.find((entry) => String(entry.roll) === roll) ?? alike[0];
}

function TablePaste({
  title,
  table,
  pastes,
  onChange,
}: Omit<TableFormProps, "tables">): JSX.Element {
  const task = useTask("PASTED_TEXT");
  const text = pastes.textOf(title);
  const setText = (typed: string): void => pastes.setText(title, typed);
  const [warnings, setWarnings] = useState<string[]>([]);
  const accept = async (): Promise<void> => {
    const preview = await request("readDiceTable", { text });
    const { dice, entries } = preview;
    const old = table.entries ?? [];
    const sources = entries.map((entry) => sameEntryIn(old, entry));
    const dropped = old.filter((entry) => hasEffects(entry) && !sources.includes(entry));
    setWarnings([
      ...preview.warnings,
      ...dropped.map(
        (entry) =>
          `"${entry.text}" is no longer in the table, so its effects have gone too (${summaryOf(entry)}). Undo brings them back.`,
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
        problems={task.problemsAt("PASTED_TEXT")}
      />
      {text.trim() && (
        <Button className="main" isDisabled={task.isBusy} onClick={() => task.run(accept)}>
          Use this table
        </Button>
      )}
      <Problems messages={task.otherProblems} />
      <Warnings messages={warnings} />
    </div>
  );
}

export function TableForm({
  title,
  table,
  tables,
  pastes,
  onChange,
  onRemove,
}: TableFormProps): JSX.Element {
  const { dice = "", entries = [] } = table;
  const set = (changed: TableEntry[]): void => onChange({ dice, entries: changed });
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <TablePaste title={title} table={table} pastes={pastes} onChange={onChange} />
      <TextField
        label="Its dice, such as d6, 2d6 or d66"
        value={dice}
        onChange={(typed) => onChange({ dice: typed, entries })}
      />
      {entries.map((entry, index) => {
        const edit = (changes: Partial<TableEntry>): void =>
          set(entries.map((other) => (other === entry ? { ...entry, ...changes } : other)));
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: its roll may change or be repeated.
          <details key={index} className="formation">
            <summary>
              <b>{entry.roll}</b> {entry.text} <small>({summaryOf(entry)})</small>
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
            <EntryForm entry={entry} tables={tables} onChange={edit} />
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
