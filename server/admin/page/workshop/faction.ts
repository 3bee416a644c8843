// A faction as the workshop holds it: the file's own keys.

export const CLASSES = ["raw", "irregular", "regular", "veteran"];
export const KIT_KINDS = ["vehicle", "transport", "mortar", "hmg", "artillery", "other"];

/** A line of a roster, or an effect that has several parts. */
export type Parts = Record<string, string | number | undefined>;
/** A file may give one by itself. */
export type Several<T> = T | T[];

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
export interface TableEntry extends Partial<Record<EffectKey, Several<string | Parts>>> {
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

export interface DiceTable {
  dice: string;
  entries: TableEntry[];
}

export interface Faction {
  name: string;
  description?: string;
  commander?: string;
  sections?: Several<Parts>;
  kit?: Several<Parts>;
  specialists?: Several<string>;
  table1?: DiceTable;
  table2?: DiceTable;
  tables?: Record<string, DiceTable | undefined>;
}

export function listOf<T>(given: Several<T> | undefined): T[] {
  if (given === undefined) return [];
  return Array.isArray(given) ? given : [given];
}

/** As the file should have it: a number without quotes, and nothing for nothing. */
export function fileValue(typed: string): string | number | undefined {
  return /^-?\d+$/.test(typed) ? Number(typed) : typed || undefined;
}

export function blankTable(): DiceTable {
  return { dice: "d6", entries: [{ roll: "1-6", text: "Nothing happens" }] };
}
