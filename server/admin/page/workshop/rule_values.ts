// Reads and writes a scenario's house rules as text, in the form that a user types.
import type { ChanceTableInfo, HouseRuleInfo } from "proto/admin/rule_books";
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
  live: "card by card",
  orders: "by written orders",
};

/** Returns a rule's value in the words that the workshop shows. */
export function describeValue(text: string): string {
  return CHOICE_LABELS[text] ?? (text || "none");
}

function parseRuleValue(text: string): RuleValue {
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

/** Returns the table that holds a rule. A key such as "step_cost.woods" is in a nested one. */
function ruleLocation({ rules }: Scenario, key: string): [table: RuleTable, key: string] {
  const [first = key, second] = key.split(".");
  return second ? [(rules[first] ?? {}) as RuleTable, second] : [rules as RuleTable, first];
}

/** Returns no text for a rule that is unset. */
export function defaultText(rule: HouseRuleInfo): string {
  return rule.defaultValue === rule.unsetWord ? "" : rule.defaultValue;
}

export function ruleText(scenario: Scenario, rule: HouseRuleInfo): string {
  const [table, key] = ruleLocation(scenario, rule.key);
  const text = [table[key] ?? rule.defaultValue]
    .flat()
    .filter((word) => word !== rule.unsetWord)
    .join(", ");
  return rule.choices.length > 0 ? text.toLowerCase() : text;
}

/** A rule that has its default value is left out of the file. */
export function setRule(scenario: Scenario, rule: HouseRuleInfo, text: string): void {
  const [table, key] = ruleLocation(scenario, rule.key);
  const given = rule.isList
    ? text
        .split(",")
        .map((word) => word.trim())
        .filter(Boolean)
    : parseRuleValue(text);
  table[key] = text === rule.defaultValue || text === "" ? undefined : given;
  if (key !== rule.key) scenario.rules[rule.key.slice(0, -key.length - 1)] = table;
}

/** Returns a value for each row, though a file may give several rows at once, as "2-10". */
export function tableTexts(scenario: Scenario, table: ChanceTableInfo): string[] {
  const values = [...table.defaultValues];
  for (const [range, value] of Object.entries(scenario.rules[table.key] ?? {})) {
    const [first = -1, last = first] = range
      .split("-")
      .map((row) => table.rows.indexOf(row.trim().toUpperCase()));
    if (first >= 0) values.fill(String(value), first, last + 1);
  }
  return values;
}

/** A row that is blank or has its default value is left out of the file. */
export function setTable(scenario: Scenario, table: ChanceTableInfo, texts: string[]): void {
  const rows = table.rows.flatMap((row, index): [string, RuleValue][] => {
    const text = texts[index];
    return !text || text === table.defaultValues[index] ? [] : [[row, parseRuleValue(text)]];
  });
  scenario.rules[table.key] = rows.length > 0 ? Object.fromEntries(rows) : undefined;
}
