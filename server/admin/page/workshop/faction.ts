// The workshop holds a faction under the file's own keys, as it does the rest of a scenario.

export const CLASSES = ["raw", "irregular", "regular", "veteran"];
export const KIT_KINDS = ["vehicle", "transport", "mortar", "hmg", "artillery", "other"];

/** The values of a roster's line, or of an effect that has several, by their keys. */
export type RowValues = Record<string, string | number | undefined>;
/** A file may give a single item in place of a list. */
export type OneOrMany<T> = T | T[];

export const EFFECTS = [
  "add_kit",
  "add_section",
  "add_specialist",
  "add_men",
  "change_class",
  "withhold_kit",
  "withhold_section",
  "withhold_specialist",
] as const;
export type EffectKey = (typeof EFFECTS)[number];

/** An entry of a table, or one of its choices. */
export interface TableEntry extends Partial<Record<EffectKey, OneOrMany<string | RowValues>>> {
  roll?: string | number;
  text: string;
  one_game?: boolean;
  player_names?: boolean;
  count?: string | number;
  again?: string | number;
  roll_on?: string;
  times?: string | number;
  choose?: TableEntry[];
}

/** A table that a faction's platoons roll on. */
export interface DiceTable {
  dice: string;
  entries: TableEntry[];
}

export interface Faction {
  name: string;
  description?: string;
  commander?: string;
  sections?: OneOrMany<RowValues>;
  kit?: OneOrMany<RowValues>;
  specialists?: OneOrMany<string>;
  table1?: DiceTable;
  table2?: DiceTable;
  tables?: Record<string, DiceTable | undefined>;
}

export function listOf<T>(given: OneOrMany<T> | undefined): T[] {
  if (given === undefined) return [];
  return Array.isArray(given) ? given : [given];
}

/** Converts typed text for the file, in which a number has no quotes and a blank is left out. */
export function fileValue(typed: string): string | number | undefined {
  return /^-?\d+$/.test(typed) ? Number(typed) : typed || undefined;
}

export function blankTable(): DiceTable {
  return { dice: "d6", entries: [{ roll: "1-6", text: "Nothing happens" }] };
}
