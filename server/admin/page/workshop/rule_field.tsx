import type { HouseRuleInfo } from "proto/admin/rule_books";
import { SelectField, TextField } from "../controls";
import { useDraft } from "./draft_editor";
import { describeValue, ruleText, setRule } from "./rule_values";

/** Edits one house rule of the draft, and shows what the server finds wrong with its value. */
export function RuleField({
  rule,
  label = rule.purpose,
}: {
  rule: HouseRuleInfo;
  label?: string;
}): JSX.Element {
  const { draft, check, editor } = useDraft();
  const field = {
    label,
    value: ruleText(draft.scenario, rule),
    problems: check?.problems.filter((problem) => problem.startsWith(`"${rule.key}" `)),
    onChange: (text: string) => editor.edit(({ scenario }) => setRule(scenario, rule, text)),
  };
  if (rule.choices.length > 0)
    return (
      <SelectField {...field} options={rule.choices.map((one) => [one, describeValue(one)])} />
    );
  const { min, max, step } = rule;
  return (
    <TextField {...field} range={rule.isList || rule.isText ? undefined : { min, max, step }} />
  );
}
