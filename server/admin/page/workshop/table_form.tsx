// One of a faction's tables, pasted from a book or typed.
import { useId, useState } from "react";
import { ask } from "../api";
import { Entry, Outcome, Press, Remarks, useTask } from "../controls";
import { useKept } from "../kept";
import { EntryForm, hasEffects, summaryOf } from "./entry_form";
import type { DiceTable, TableEntry } from "./faction";
import { isSameName } from "./names";

interface Props {
  title: string;
  table: DiceTable;
  /** Those that an entry could roll on. */
  tables: string[];
  change: (table: DiceTable) => void;
  remove?: () => void;
}

/** Effects go with an entry's words and not with its roll, since one word can reverse them. */
function sameEntryIn(entries: TableEntry[], { roll, text }: TableEntry): TableEntry | undefined {
  const alike = entries.filter((entry) => isSameName(entry.text, text));
  return alike.find((entry) => String(entry.roll) === roll) ?? alike[0];
}

function TablePaste({ title, table, change }: Omit<Props, "tables">): JSX.Element {
  const id = useId();
  const task = useTask();
  const [text, setText] = useKept(`pasted ${title}`, "");
  const [notes, setNotes] = useState<string[]>([]);
  const use = async (): Promise<void> => {
    const { dice, entries, warnings } = await ask("paste-table", { text });
    const old = table.entries ?? [];
    const sources = entries.map((entry) => sameEntryIn(old, entry));
    const dropped = old.filter((entry) => hasEffects(entry) && !sources.includes(entry));
    setNotes([
      ...warnings,
      ...dropped.map(
        (entry) =>
          `"${entry.text}" is no longer in the table, so its effects have gone too (${summaryOf(entry)}). Undo brings them back.`,
      ),
    ]);
    change({ dice, entries: entries.map((entry, index) => ({ ...sources[index], ...entry })) });
    setText("");
  };
  return (
    <div className="paste">
      <label htmlFor={id}>Paste {title} as two columns, of rolls and text</label>
      <textarea
        id={id}
        rows={text ? 6 : 2}
        wrap="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {text.trim() && (
        <Press look="main" isOff={task.isBusy} press={() => task.run(use)}>
          Use this table
        </Press>
      )}
      <Outcome task={task} />
      <Remarks lines={notes} look="warning" />
    </div>
  );
}

export function TableForm({ title, table, tables, change, remove }: Props): JSX.Element {
  const { dice = "", entries = [] } = table;
  const set = (changed: TableEntry[]): void => change({ dice, entries: changed });
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <TablePaste title={title} table={table} change={change} />
      <Entry
        label="Its dice, such as d6, 2d6 or d66"
        value={dice}
        change={(typed) => change({ dice: typed, entries })}
      />
      {entries.map((entry, place) => {
        const edit = (news: Partial<TableEntry>): void =>
          set(entries.map((other) => (other === entry ? { ...entry, ...news } : other)));
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: its roll may change or be repeated.
          <details key={place} className="formation">
            <summary>
              <b>{entry.roll}</b> {entry.text} <small>({summaryOf(entry)})</small>
            </summary>
            <div className="fields entry">
              <Entry label="Roll" value={entry.roll ?? ""} change={(roll) => edit({ roll })} />
              <Entry label="Text" value={entry.text ?? ""} change={(text) => edit({ text })} />
              <Press press={() => set(entries.filter((other) => other !== entry))}>
                Remove the entry
              </Press>
            </div>
            <EntryForm entry={entry} tables={tables} change={edit} />
          </details>
        );
      })}
      <div className="buttons">
        <Press press={() => set([...entries, { roll: "", text: "A new entry" }])}>
          Add an entry
        </Press>
        {remove && <Press press={remove}>Remove the table</Press>}
      </div>
    </section>
  );
}
