// The fields for what an entry of a faction's table does to a roster.
import { Checkbox, SelectField } from "../controls";
import type { EffectProps, EntryKind } from "./entry_form";
import { CLASSES, EFFECTS, type EffectKey, type FactionEntry, type RowValues } from "./faction";
import { listOf } from "./file_values";
import { KIT_COLUMNS, type RowColumn, RowEditor, SECTION_COLUMNS } from "./row_editor";
import { AmountField } from "./value_fields";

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

function EffectFields({ entry, onChange }: EffectProps<FactionEntry>): JSX.Element {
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
      <AmountField
        label="Times over, such as 2 or d3"
        value={entry.count}
        onChange={(count) => onChange({ count })}
      />
    </>
  );
}

export const FACTION_ENTRIES: EntryKind = {
  effectsOf: (entry: FactionEntry) =>
    EFFECTS.filter((key) => entry[key]).map((key) => EFFECT_FORMS[key].label),
  EffectFields,
};
