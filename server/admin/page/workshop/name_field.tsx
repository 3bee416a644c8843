import { type ComponentProps, useState } from "react";
import { TextField } from "../controls";
import { isSameName } from "./file_values";

/**
 * Edits a name that other parts of the scenario refer to. It refuses one that is empty or in use,
 * since the references to the two could never be told apart again.
 */
export function NameField({
  names,
  onChange,
  ...field
}: ComponentProps<typeof TextField> & {
  /** The names in use may include the field's own. */
  names: string[];
}): JSX.Element {
  const [problems, setProblems] = useState<string[]>([]);
  const rename = (name: string): void => {
    const taken = names.find((other) => other !== field.value && isSameName(other, name));
    if (!name) setProblems(["It needs a name."]);
    else if (taken) setProblems([`The name ${taken} is already in use.`]);
    else {
      setProblems([]);
      onChange(name);
    }
  };
  return <TextField {...field} onChange={rename} problems={problems} />;
}
