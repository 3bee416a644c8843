// The step for the house rules: a few presets, and behind them every rule in its group.
import type { ChanceTableInfo, HouseRuleInfo, RuleBook } from "proto/admin/rule_books";
import { useId, useState } from "react";
import { Button, TextField } from "../controls";
import { useDraft } from "./draft_editor";
import { applyPreset, differsFrom, PRESETS, type Preset, presetOf, presetText } from "./presets";
import { RuleField } from "./rule_field";
import { groupRules, type RuleGroup } from "./rule_groups";
import { describeValue, ruleText, setRule, setTable, tableTexts } from "./rule_values";
import type { Draft } from "./scenario";

/** No preset changes a table. */
function tableDiffers({ scenario }: Draft, table: ChanceTableInfo): boolean {
  return tableTexts(scenario, table).some((text, index) => text !== table.defaultValues[index]);
}

function RuleRow({ rule }: { rule: HouseRuleInfo }): JSX.Element {
  const { draft, editor } = useDraft();
  const preset = presetOf(draft);
  const text = presetText(preset, rule);
  const differs = differsFrom(preset, draft, rule);
  return (
    <div className={differs ? "rule differs" : "rule"}>
      <RuleField rule={rule} />
      {differs && (
        <Button onClick={() => editor.edit(({ scenario }) => setRule(scenario, rule, text))}>
          Use the preset's: {describeValue(text)}
        </Button>
      )}
    </div>
  );
}

function ChanceTableFields({ table }: { table: ChanceTableInfo }): JSX.Element {
  const { draft, editor } = useDraft();
  const texts = tableTexts(draft.scenario, table);
  const differs = tableDiffers(draft, table);
  const set = (changed: string[]): void =>
    editor.edit(({ scenario }) => setTable(scenario, table, changed));
  return (
    <fieldset className={differs ? "differs" : ""}>
      <legend>{table.purpose}</legend>
      <div className="chance-table">
        {table.rows.map((row, index) => (
          <TextField
            key={row}
            label={row}
            value={texts[index] ?? ""}
            onChange={(typed) => set(texts.map((text, other) => (other === index ? typed : text)))}
          />
        ))}
      </div>
      {differs && <Button onClick={() => set([])}>Use the preset's table</Button>}
    </fieldset>
  );
}

function RuleGroupFields({ group }: { group: RuleGroup }): JSX.Element {
  const { draft } = useDraft();
  const count =
    group.rules.filter((rule) => differsFrom(presetOf(draft), draft, rule)).length +
    group.tables.filter((table) => tableDiffers(draft, table)).length;
  return (
    <details className="rule-group">
      <summary>
        <b>{group.title}</b>{" "}
        {count > 0 && (
          <mark>
            {count} {count === 1 ? "differs" : "differ"} from the preset
          </mark>
        )}
      </summary>
      {group.rules.map((rule) => (
        <RuleRow key={rule.key} rule={rule} />
      ))}
      {group.tables.map((table) => (
        <ChanceTableFields key={table.key} table={table} />
      ))}
    </details>
  );
}

/** Says what choosing a preset has changed, and which of its values gave way to the host's. */
function describeChoice(book: RuleBook, before: Draft, after: Draft): string[] {
  const preset = presetOf(after);
  return book.rules.flatMap((rule) => {
    const [old, now] = [ruleText(before.scenario, rule), ruleText(after.scenario, rule)];
    if (old !== now)
      return `${rule.purpose}: now ${describeValue(now)}, was ${describeValue(old)}.`;
    return rule.key in preset.rules && differsFrom(preset, after, rule)
      ? `${rule.purpose}: still your own ${describeValue(now)}, though the preset has ${describeValue(presetText(preset, rule))}.`
      : [];
  });
}

function PresetChoice({ book }: { book: RuleBook }): JSX.Element {
  const { draft, editor } = useDraft();
  const groupName = useId();
  const [last, setLast] = useState<{ before: Draft; after: Draft }>();
  const choose = (preset: Preset): void => {
    const before = editor.current().draft;
    editor.edit((changed) => applyPreset(changed, book, preset));
    setLast({ before, after: editor.current().draft });
  };
  const changes = last?.after === draft ? describeChoice(book, last.before, last.after) : [];
  return (
    <fieldset>
      <legend>Choose a preset. Any rule that you have set yourself is kept.</legend>
      <div className="presets">
        {PRESETS[draft.scenario.mode ?? "map"].map((preset) => (
          <label key={preset.key}>
            <input
              type="radio"
              name={groupName}
              checked={preset === presetOf(draft)}
              onChange={() => choose(preset)}
            />
            <b>{preset.name}</b>
            <small>{preset.description}</small>
          </label>
        ))}
      </div>
      <div role="status">
        {changes.length > 0 && (
          <ul className="messages warning">
            {changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        )}
      </div>
    </fieldset>
  );
}

export function RulesStep({ book }: { book: RuleBook }): JSX.Element {
  return (
    <div className="step">
      <PresetChoice book={book} />
      {groupRules(book).map((group) => (
        <RuleGroupFields key={group.title} group={group} />
      ))}
    </div>
  );
}
