import { type ComponentProps, useState } from "react";
import { Entry, Remarks } from "../controls";
import { isSameName } from "./names";

/**
 * An entry for a name that other parts of the scenario refer to. It refuses one that is empty or in
 * use, since the references to the two could never be told apart again.
 */
export function NameEntry({
  names,
  change,
  ...entry
}: ComponentProps<typeof Entry> & {
  /** These are the names in use, and may include the entry's own. */
  names: string[];
}): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const rename = (name: string): void => {
    const taken = names.find((other) => other !== entry.value && isSameName(other, name));
    if (!name) setRefusal("It needs a name.");
    else if (taken) setRefusal(`The name ${taken} is already in use.`);
    else {
      setRefusal("");
      change(name);
    }
  };
  return (
    <div className="name-entry">
      <Entry {...entry} change={rename} />
      <Remarks lines={[refusal]} look="problem" />
    </div>
  );
}
