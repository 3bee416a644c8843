// The form that says what one entry of a faction's table does.
import { Button, Checkbox, SelectField, TextField } from "../controls";
import {
  CLASSES,
  EFFECTS,
  type EffectKey,
  fileValue,
  listOf,
  type RowValues,
  type TableEntry,
} from "./faction";
import { KIT_COLUMNS, type RowColumn, RowEditor, SECTION_COLUMNS } from "./row_editor";

const TARGET_HINT = 'a name, a kind, a class or "any"';

/** An effect that the file gives as a bare name is edited as a row with this one key. */
const BARE_NAME = "name alone";

const EFFECT_FORMS: Record<EffectKey, { label: string; columns: RowColumn[]; blank: RowValues }> = {
  add_kit: { label: "adds kit", columns: KIT_COLUMNS, blank: { name: "New kit", kind: "vehicle" } },
  add_section: {
    label: "adds a section",
    columns: SECTION_COLUMNS,
    blank: { name: "New section", class: "raw" },
  },
  add_specialist: {
    label: "adds a specialist",
    columns: [{ key: BARE_NAME, label: "Specialist" }],
    blank: { [BARE_NAME]: "Medic" },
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
    columns: [{ key: BARE_NAME, label: `Kit that goes: ${TARGET_HINT}` }],
    blank: { [BARE_NAME]: "any" },
  },
  withhold_section: {
    label: "takes a section",
    columns: [{ key: BARE_NAME, label: `Section that goes: ${TARGET_HINT}` }],
    blank: { [BARE_NAME]: "any" },
  },
  withhold_specialist: {
    label: "takes a specialist",
    columns: [{ key: BARE_NAME, label: 'Specialist who goes: a name or "any"' }],
    blank: { [BARE_NAME]: "any" },
  },
};

function effectsOf(entry: TableEntry): unknown[] {
  return [
    ...EFFECTS.filter((key) => entry[key]).map((key) => EFFECT_FORMS[key].label),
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

interface EntryFormProps {
  entry: TableEntry;
  /** The entry may roll on any of the tables named here. */
  tables: string[];
  onChange: (changes: Partial<TableEntry>) => void;
}

function EffectFields({ entry, onChange }: Omit<EntryFormProps, "tables">): JSX.Element {
  const rowsOf = (key: EffectKey): RowValues[] =>
    listOf(entry[key]).map((effect) =>
      typeof effect === "string" ? { [BARE_NAME]: effect } : effect,
    );
  const set = (key: EffectKey, rows: RowValues[]): void =>
    onChange({
      [key]:
        rows.length === 0
          ? undefined
          : rows.map((row) => (BARE_NAME in row ? String(row[BARE_NAME] ?? "") : row)),
    });
  return (
    <>
      {EFFECTS.map((key) => (
        <RowEditor
          key={key}
          columns={EFFECT_FORMS[key].columns}
          rows={rowsOf(key)}
          onChange={(rows) => set(key, rows)}
        />
      ))}
      <SelectField<EffectKey | "">
        label="Add an effect"
        value=""
        options={[
          ["", "Choose…"],
          ...EFFECTS.map((key): [EffectKey, string] => [key, EFFECT_FORMS[key].label]),
        ]}
        onChange={(key) => key && set(key, [...rowsOf(key), EFFECT_FORMS[key].blank])}
      />
    </>
  );
}

function ChoiceFields({ entry: { choose = [] }, tables, onChange }: EntryFormProps): JSX.Element {
  const set = (options: TableEntry[]): void =>
    onChange({ choose: options.length > 0 ? options : undefined });
  const added = (): TableEntry[] =>
    (choose.length > 0 ? ["Another choice"] : ["One choice", "The other"]).map((text) => ({
      text,
    }));
  return (
    <>
      {choose.map((option, index) => {
        const edit = (changes: Partial<TableEntry>): void =>
          set(choose.map((other) => (other === option ? { ...option, ...changes } : other)));
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: its text may change or be repeated.
          <fieldset key={index} className="option">
            <legend>Choice {index + 1}</legend>
            <div className="fields">
              <TextField
                label="What the player is offered"
                value={option.text ?? ""}
                onChange={(text) => edit({ text })}
              />
              <Button onClick={() => set(choose.filter((other) => other !== option))}>
                Remove the choice
              </Button>
            </div>
            <EntryOutcomeFields entry={option} tables={tables} onChange={edit} />
          </fieldset>
        );
      })}
      <Button onClick={() => set([...choose, ...added()])}>Offer the player a choice</Button>
    </>
  );
}

function EntryOutcomeFields({ entry, tables, onChange }: EntryFormProps): JSX.Element {
  const amount = (key: "count" | "again" | "times", label: string): JSX.Element => (
    <TextField
      label={label}
      value={entry[key] ?? ""}
      onChange={(typed) => onChange({ [key]: fileValue(typed) })}
    />
  );
  const rollTargets = [...new Set([...tables, entry.roll_on ?? ""])].filter(Boolean);
  return (
    <>
      <EffectFields entry={entry} onChange={onChange} />
      <div className="buttons">
        <Checkbox
          label="For one game"
          isChecked={entry.one_game === true}
          onChange={(isChecked) => onChange({ one_game: isChecked || undefined })}
        />
        <Checkbox
          label="The player names what is added"
          isChecked={entry.player_names === true}
          onChange={(isChecked) => onChange({ player_names: isChecked || undefined })}
        />
      </div>
      <div className="fields">
        {amount("count", "Times over, such as 2 or d3")}
        {amount("again", "More rolls on this table")}
        <SelectField
          label="Then roll on"
          value={entry.roll_on ?? ""}
          options={[
            ["", "No other table"],
            ...rollTargets.map((name): [string, string] => [name, name]),
          ]}
          onChange={(name) =>
            onChange(name ? { roll_on: name } : { roll_on: undefined, times: undefined })
          }
        />
        {entry.roll_on && amount("times", "How many times, if not once")}
      </div>
    </>
  );
}

export function EntryForm(props: EntryFormProps): JSX.Element {
  return (
    <>
      <EntryOutcomeFields {...props} />
      <ChoiceFields {...props} />
    </>
  );
}
