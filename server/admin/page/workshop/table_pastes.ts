import { useEffect, useRef } from "react";
import { useDraftState } from "./draft_editor";

/** The text that has been pasted for one faction's tables but not yet used, by their titles. */
export interface TablePastes {
  textOf: (table: string) => string;
  setText: (table: string, text: string) => void;
}

interface Paste {
  faction: string;
  table: string;
  text: string;
}

/** Keeps the unused pastes of the factions that have these names, and returns those of one. */
export function useTablePastes(factions: string[], faction: string): TablePastes {
  const [pastes, setPastes] = useDraftState<Paste[]>("pasted tables", []);
  const previous = useRef(factions);
  // The names are watched, so that a paste follows its faction when a renaming is undone too.
  useEffect(() => {
    const before = previous.current;
    previous.current = factions;
    const old = before.find((name) => !factions.includes(name));
    if (old === undefined || before.length !== factions.length) return;
    const renamed = factions[before.indexOf(old)] ?? old;
    setPastes(pastes.map((one) => (one.faction === old ? { ...one, faction: renamed } : one)));
  });
  const find = (table: string): Paste | undefined =>
    pastes.find((one) => one.faction === faction && one.table === table);
  return {
    textOf: (table) => find(table)?.text ?? "",
    setText: (table, text) => {
      const old = find(table);
      setPastes([...pastes.filter((one) => one !== old), { faction, table, text }]);
    },
  };
}
