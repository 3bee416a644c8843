// The house rules, as the server describes them. A rule with its usual value is left out of the file.
import type { ChanceTable, HouseRule, RuleBook } from "../api";
import { Choose, Entry } from "../controls";
import type { RuleTable, RuleValue, Scenario } from "./scenario";
import { useDraft } from "./store";

const WORDS: Record<string, string> = {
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

function typedValue(text: string): RuleValue {
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

/** "step_cost.woods" is under a table of its own. */
function holderOf({ rules }: Scenario, key: string): [table: RuleTable, key: string] {
  const [first = key, second] = key.split(".");
  return second ? [(rules[first] ?? {}) as RuleTable, second] : [rules as RuleTable, first];
}

function RuleField({ rule }: { rule: HouseRule }): JSX.Element {
  const { draft, store } = useDraft();
  const [table, key] = holderOf(draft.scenario, rule.key);
  const value = [table[key] ?? rule.usual]
    .flat()
    .filter((word) => word !== rule.unset)
    .join(", ");
  const change = (text: string): void =>
    store.edit(({ scenario }) => {
      const [changed] = holderOf(scenario, rule.key);
      const given = rule.isList
        ? text
            .split(",")
            .map((word) => word.trim())
            .filter(Boolean)
        : typedValue(text);
      changed[key] = text === rule.usual || text === "" ? undefined : given;
      if (key !== rule.key) scenario.rules[rule.key.slice(0, -key.length - 1)] = changed;
    });
  return rule.choices.length > 0 ? (
    <Choose
      label={rule.purpose}
      value={value.toLowerCase()}
      options={rule.choices.map((choice) => [choice, WORDS[choice] ?? choice])}
      change={change}
    />
  ) : (
    <Entry
      label={rule.purpose}
      value={value}
      range={rule.isList || rule.isDuration ? undefined : rule}
      change={change}
    />
  );
}

/** A file may give several rows at once, as "2-10". */
function valuesOf({ rows, usual }: ChanceTable, given: RuleTable): string[] {
  const values = [...usual];
  for (const [range, value] of Object.entries(given)) {
    const [first = -1, last = first] = range
      .split("-")
      .map((row) => rows.indexOf(row.trim().toUpperCase()));
    if (first >= 0) values.fill(String(value), first, last + 1);
  }
  return values;
}

function TableFields({ table }: { table: ChanceTable }): JSX.Element {
  const { draft, store } = useDraft();
  const values = valuesOf(table, (draft.scenario.rules[table.key] ?? {}) as RuleTable);
  const change = (changed: number, text: string): void => {
    const rows = table.rows.flatMap((row, place): [string, RuleValue][] => {
      const value = (place === changed ? text : values[place]) || table.usual[place] || "";
      return value === table.usual[place] ? [] : [[row, typedValue(value)]];
    });
    store.edit(({ scenario }) =>
      Object.assign(scenario.rules, {
        [table.key]: rows.length ? Object.fromEntries(rows) : undefined,
      }),
    );
  };
  return (
    <fieldset>
      <legend>{table.purpose}</legend>
      <div className="table">
        {table.rows.map((row, place) => (
          <Entry
            key={row}
            label={row}
            value={values[place] ?? ""}
            change={(text) => change(place, text)}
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
        <TableFields key={table.key} table={table} />
      ))}
    </div>
  );
}
