// The step for the house rules, which the server describes. A rule that has its default value is
// left out of the file.
import type { ChanceTableInfo, HouseRuleInfo, RuleBook } from "proto/admin/rule_books";
import { SelectField, TextField } from "../controls";
import { useDraft } from "./draft_editor";
import type { RuleTable, RuleValue, Scenario } from "./scenario";

const CHOICE_LABELS: Record<string, string> = {
  true: "yes",
  false: "no",
  gaps: "only through gaps",
  owner: "its owner",
  public: "everybody",
  auto: "dice",
  table: "figures",
  fixed: "where they are put",
  shared: "any may spend it",
  rota: "to each in turn",
};

function parseRuleValue(text: string): RuleValue {
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

/** Returns the table that holds a rule. A key such as "step_cost.woods" is in a nested one. */
function ruleLocation({ rules }: Scenario, key: string): [table: RuleTable, key: string] {
  const [first = key, second] = key.split(".");
  return second ? [(rules[first] ?? {}) as RuleTable, second] : [rules as RuleTable, first];
}

function RuleField({ rule }: { rule: HouseRuleInfo }): JSX.Element {
  const { draft, editor } = useDraft();
  const [table, key] = ruleLocation(draft.scenario, rule.key);
  const value = [table[key] ?? rule.defaultValue]
    .flat()
    .filter((word) => word !== rule.unsetWord)
    .join(", ");
  const setValue = (text: string): void =>
    editor.edit(({ scenario }) => {
      const [changed] = ruleLocation(scenario, rule.key);
      const given = rule.isList
        ? text
            .split(",")
            .map((word) => word.trim())
            .filter(Boolean)
        : parseRuleValue(text);
      changed[key] = text === rule.defaultValue || text === "" ? undefined : given;
      if (key !== rule.key) scenario.rules[rule.key.slice(0, -key.length - 1)] = changed;
    });
  return rule.choices.length > 0 ? (
    <SelectField
      label={rule.purpose}
      value={value.toLowerCase()}
      options={rule.choices.map((choice) => [choice, CHOICE_LABELS[choice] ?? choice])}
      onChange={setValue}
    />
  ) : (
    <TextField
      label={rule.purpose}
      value={value}
      range={
        rule.isList || rule.isDuration
          ? undefined
          : { min: rule.min, max: rule.max, step: rule.step }
      }
      onChange={setValue}
    />
  );
}

/** A file may give several rows at once, as "2-10". */
function valuesOf({ rows, defaultValues }: ChanceTableInfo, given: RuleTable): string[] {
  const values = [...defaultValues];
  for (const [range, value] of Object.entries(given)) {
    const [first = -1, last = first] = range
      .split("-")
      .map((row) => rows.indexOf(row.trim().toUpperCase()));
    if (first >= 0) values.fill(String(value), first, last + 1);
  }
  return values;
}

function ChanceTableFields({ table }: { table: ChanceTableInfo }): JSX.Element {
  const { draft, editor } = useDraft();
  const values = valuesOf(table, (draft.scenario.rules[table.key] ?? {}) as RuleTable);
  const setValue = (changed: number, text: string): void => {
    const rows = table.rows.flatMap((row, index): [string, RuleValue][] => {
      const value = (index === changed ? text : values[index]) || table.defaultValues[index] || "";
      return value === table.defaultValues[index] ? [] : [[row, parseRuleValue(value)]];
    });
    editor.edit(({ scenario }) =>
      Object.assign(scenario.rules, {
        [table.key]: rows.length ? Object.fromEntries(rows) : undefined,
      }),
    );
  };
  return (
    <fieldset>
      <legend>{table.purpose}</legend>
      <div className="chance-table">
        {table.rows.map((row, index) => (
          <TextField
            key={row}
            label={row}
            value={values[index] ?? ""}
            onChange={(text) => setValue(index, text)}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function RulesStep({ book }: { book: RuleBook }): JSX.Element {
  return (
    <div className="step">
      <div className="rules">
        {book.rules.map((rule) => (
          <RuleField key={rule.key} rule={rule} />
        ))}
      </div>
      {book.tables.map((table) => (
        <ChanceTableFields key={table.key} table={table} />
      ))}
    </div>
  );
}
