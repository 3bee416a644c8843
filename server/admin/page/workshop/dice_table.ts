// The parts of a dice table that factions' tables and event tables share, under the file's own keys.

/** An entry of a table, or one of its choices. */
export interface Entry {
  roll?: string | number;
  text: string;
  again?: string | number;
  roll_on?: string;
  times?: string | number;
  choose?: this[];
}

export interface DiceTable<E extends Entry = Entry> {
  dice: string;
  entries: E[];
}

export function blankTable(): DiceTable {
  return { dice: "d6", entries: [{ roll: "1-6", text: "Nothing happens" }] };
}
