import { Choose } from "../controls";
import { commandsOf, type Side } from "./scenario";
import { useDraft } from "./store";

/** Nothing is shown for a side that has no commands. */
export function CommandChoice({
  side,
  command,
  change,
}: {
  side: Side;
  command: string | undefined;
  change: (command: string | undefined) => void;
}): JSX.Element | null {
  const names = commandsOf(useDraft().draft.scenario, side);
  if (names.length === 0 && !command) return null;
  const value =
    names.find((name) => name.toLowerCase() === command?.toLowerCase()) ?? command ?? "";
  return (
    <Choose
      label="Its command"
      value={value}
      options={[...new Set(["", ...names, value])].map((name) => [name, name || "None"])}
      change={(name) => change(name || undefined)}
    />
  );
}
