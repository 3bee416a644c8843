// The form that says what one entry of a dice table does.
import { Button, SelectField, TextField } from "../controls";
import type { Entry } from "./dice_table";
import { withItem } from "./file_values";
import { AmountField } from "./value_fields";

export interface EffectProps<E extends Entry> {
  entry: E;
  /** The server's explanations name the entry by this. */
  part: string;
  onChange: (changes: Partial<E>) => void;
}

/** Factions' tables and event tables differ only in their entries' effects. */
export interface EntryKind {
  effectsOf: (entry: Entry) => string[];
  EffectFields: (props: EffectProps<Entry>) => JSX.Element;
}

interface EntryFormProps extends EffectProps<Entry> {
  kind: EntryKind;
  /** The entry may roll on any of the tables named here. */
  tables: string[];
}

/** Returns nothing for an entry that is only words. */
export function summaryOf(kind: EntryKind, entry: Entry): string {
  return [
    ...kind.effectsOf(entry),
    entry.choose && "offers a choice",
    entry.roll_on && `rolls on ${entry.roll_on}`,
    entry.again && "rolls again",
  ]
    .filter(Boolean)
    .join(", ");
}

function ChoiceFields({
  entry: { choose = [] },
  onChange,
  ...shared
}: EntryFormProps): JSX.Element {
  const set = (options: Entry[]): void =>
    onChange({ choose: options.length > 0 ? options : undefined });
  const added = (): Entry[] =>
    (choose.length > 0 ? ["Another choice"] : ["One choice", "The other"]).map((text) => ({
      text,
    }));
  return (
    <>
      {choose.map((option, index) => {
        const edit = (changes: Partial<Entry>): void => set(withItem(choose, option, changes));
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
            <EntryOutcomeFields
              {...shared}
              entry={option}
              onChange={edit}
              part={`option ${index} of ${shared.part}`}
            />
          </fieldset>
        );
      })}
      <Button onClick={() => set([...choose, ...added()])}>Offer the player a choice</Button>
    </>
  );
}

function EntryOutcomeFields({ kind, tables, ...props }: EntryFormProps): JSX.Element {
  const { entry, onChange } = props;
  const rollTargets = [...new Set([...tables, entry.roll_on ?? ""])].filter(Boolean);
  return (
    <>
      <kind.EffectFields {...props} />
      <div className="fields">
        <AmountField
          label="More rolls on this table"
          value={entry.again}
          onChange={(again) => onChange({ again })}
        />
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
        {entry.roll_on && (
          <AmountField
            label="How many times, if not once"
            value={entry.times}
            onChange={(times) => onChange({ times })}
          />
        )}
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
