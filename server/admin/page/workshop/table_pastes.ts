import { useEffect, useRef } from "react";
import { useDraftState } from "./draft_editor";

/** The text that has been pasted for a table but not yet used. */
export interface UnusedPaste {
  text: string;
  setText: (text: string) => void;
}

/** A paste's owner is an event table, or a faction together with the title of one of its tables. */
interface StoredPaste {
  owner: string;
  title: string;
  text: string;
}

/** Keeps the unused pastes of the owners that have these names, and returns a way to find one. */
export function useTablePastes(
  kind: "faction" | "event",
  owners: string[],
): (owner: string, title?: string) => UnusedPaste {
  const [pastes, setPastes] = useDraftState<StoredPaste[]>(`pasted ${kind} tables`, []);
  const previous = useRef(owners);
  // The names are watched, so that a paste follows its owner when a renaming is undone too.
  useEffect(() => {
    const before = previous.current;
    previous.current = owners;
    const old = before.find((name) => !owners.includes(name));
    if (old === undefined || before.length !== owners.length) return;
    const renamed = owners.find((name) => !before.includes(name)) ?? old;
    setPastes(pastes.map((one) => (one.owner === old ? { ...one, owner: renamed } : one)));
  });
  return (owner, title = "") => {
    const old = pastes.find((one) => one.owner === owner && one.title === title);
    return {
      text: old?.text ?? "",
      setText: (text) =>
        setPastes([...pastes.filter((one) => one !== old), { owner, title, text }]),
    };
  };
}
