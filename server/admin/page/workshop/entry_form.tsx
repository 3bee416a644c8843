// What one entry of a table does.
import { Choose, Entry, Press, Tick } from "../controls";
import {
  CLASSES,
  EFFECTS,
  type EffectKey,
  fileValue,
  listOf,
  type Parts,
  type TableEntry,
} from "./faction";
import { type Column, KIT, PartsList, SECTION } from "./parts_list";

const WHICH = 'a name, a kind, a class or "any"';

/** An effect that the file gives as a bare name is edited as its one part. */
const NAME = "name alone";

const KINDS: Record<EffectKey, { label: string; columns: Column[]; blank: Parts }> = {
  add_kit: { label: "adds kit", columns: KIT, blank: { name: "New kit", kind: "vehicle" } },
  add_section: {
    label: "adds a section",
    columns: SECTION,
    blank: { name: "New section", class: "raw" },
  },
  add_specialist: {
    label: "adds a specialist",
    columns: [{ key: NAME, label: "Specialist" }],
    blank: { [NAME]: "Medic" },
  },
  add_men: {
    label: "changes a headcount",
    columns: [
      { key: "to", label: 'Men for: a section, a class or "any"' },
      { key: "men", label: "How many, such as 2, d3 or -d6", isAmount: true },
    ],
    blank: { to: "any", men: "d3" },
  },
  change_class: {
    label: "changes a class",
    columns: [
      { key: "of", label: 'Class of: "commander", a section or "any"' },
      { key: "by", label: "Steps up, or -1 for down", isAmount: true },
      { key: "to", label: "Or straight to", choices: ["", ...CLASSES] },
    ],
    blank: { of: "any", by: 1 },
  },
  withhold_kit: {
    label: "takes kit",
    columns: [{ key: NAME, label: `Kit that goes: ${WHICH}` }],
    blank: { [NAME]: "any" },
  },
  withhold_section: {
    label: "takes a section",
    columns: [{ key: NAME, label: `Section that goes: ${WHICH}` }],
    blank: { [NAME]: "any" },
  },
  withhold_specialist: {
    label: "takes a specialist",
    columns: [{ key: NAME, label: 'Specialist who goes: a name or "any"' }],
    blank: { [NAME]: "any" },
  },
};

function effectsOf(entry: TableEntry): unknown[] {
  return [
    ...EFFECTS.filter((key) => entry[key]).map((key) => KINDS[key].label),
    entry.choose && "offers a choice",
    entry.roll_on && `rolls on ${entry.roll_on}`,
    entry.again && "rolls again",
  ].filter(Boolean);
}

export function hasEffects(entry: TableEntry): boolean {
  return effectsOf(entry).length > 0;
}

export function summaryOf(entry: TableEntry): string {
  return effectsOf(entry).join(", ") || "words only";
}

interface Props {
  entry: TableEntry;
  /** Those that it could roll on. */
  tables: string[];
  change: (news: Partial<TableEntry>) => void;
}

function Effects({ entry, change }: Omit<Props, "tables">): JSX.Element {
  const rowsOf = (key: EffectKey): Parts[] =>
    listOf(entry[key]).map((effect) => (typeof effect === "string" ? { [NAME]: effect } : effect));
  const set = (key: EffectKey, rows: Parts[]): void =>
    change({
      [key]:
        rows.length === 0
          ? undefined
          : rows.map((row) => (NAME in row ? String(row[NAME] ?? "") : row)),
    });
  return (
    <>
      {EFFECTS.map((key) => (
        <PartsList
          key={key}
          columns={KINDS[key].columns}
          rows={rowsOf(key)}
          change={(rows) => set(key, rows)}
        />
      ))}
      <Choose<EffectKey | "">
        label="Add an effect"
        value=""
        options={[
          ["", "Choose…"],
          ...EFFECTS.map((key): [EffectKey, string] => [key, KINDS[key].label]),
        ]}
        change={(key) => key && set(key, [...rowsOf(key), KINDS[key].blank])}
      />
    </>
  );
}

function Choices({ entry: { choose = [] }, tables, change }: Props): JSX.Element {
  const set = (options: TableEntry[]): void =>
    change({ choose: options.length > 0 ? options : undefined });
  const added = (): TableEntry[] =>
    (choose.length > 0 ? ["Another choice"] : ["One choice", "The other"]).map((text) => ({
      text,
    }));
  return (
    <>
      {choose.map((option, place) => {
        const edit = (news: Partial<TableEntry>): void =>
          set(choose.map((other) => (other === option ? { ...option, ...news } : other)));
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: its text may change or be repeated.
          <fieldset key={place} className="option">
            <legend>Choice {place + 1}</legend>
            <div className="fields">
              <Entry
                label="What the player is offered"
                value={option.text ?? ""}
                change={(text) => edit({ text })}
              />
              <Press press={() => set(choose.filter((other) => other !== option))}>
                Remove the choice
              </Press>
            </div>
            <Consequences entry={option} tables={tables} change={edit} />
          </fieldset>
        );
      })}
      <Press press={() => set([...choose, ...added()])}>Offer the player a choice</Press>
    </>
  );
}

function Consequences({ entry, tables, change }: Props): JSX.Element {
  const amount = (key: "count" | "again" | "times", label: string): JSX.Element => (
    <Entry
      label={label}
      value={entry[key] ?? ""}
      change={(typed) => change({ [key]: fileValue(typed) })}
    />
  );
  const onward = [...new Set([...tables, entry.roll_on ?? ""])].filter(Boolean);
  return (
    <>
      <Effects entry={entry} change={change} />
      <div className="buttons">
        <Tick
          label="For one game"
          isOn={entry.one_game === true}
          change={(isOn) => change({ one_game: isOn || undefined })}
        />
        <Tick
          label="The player names what is added"
          isOn={entry.player_names === true}
          change={(isOn) => change({ player_names: isOn || undefined })}
        />
      </div>
      <div className="fields">
        {amount("count", "Times over, such as 2 or d3")}
        {amount("again", "More rolls on this table")}
        <Choose
          label="Then roll on"
          value={entry.roll_on ?? ""}
          options={[
            ["", "No other table"],
            ...onward.map((name): [string, string] => [name, name]),
          ]}
          change={(name) =>
            change(name ? { roll_on: name } : { roll_on: undefined, times: undefined })
          }
        />
        {entry.roll_on && amount("times", "How many times, if not once")}
      </div>
    </>
  );
}

export function EntryForm(props: Props): JSX.Element {
  return (
    <>
      <Consequences {...props} />
      <Choices {...props} />
    </>
  );
}
