import { SelectField } from "../controls";
import { useDraft } from "./draft_editor";
import { commandsOf, type Side } from "./scenario";

/** Chooses one of a side's commands, and shows nothing if the side has none. */
export function CommandField({
  side,
  command,
  onChange,
}: {
  side: Side;
  command: string | undefined;
  onChange: (command: string | undefined) => void;
}): JSX.Element | null {
  const names = commandsOf(useDraft().draft.scenario, side);
  if (names.length === 0 && !command) return null;
  const value =
    names.find((name) => name.toLowerCase() === command?.toLowerCase()) ?? command ?? "";
  return (
    <SelectField
      label="Its command"
      value={value}
      options={[...new Set(["", ...names, value])].map((name) => [name, name || "None"])}
      onChange={(name) => onChange(name || undefined)}
    />
  );
}
