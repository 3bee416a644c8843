// The workshop holds a faction under the file's own keys, as it does the rest of a scenario.
import type { DiceTable, Entry } from "./dice_table";
import type { OneOrMany } from "./file_values";

export const CLASSES = ["raw", "irregular", "regular", "veteran"];
export const KIT_KINDS = ["vehicle", "transport", "mortar", "hmg", "artillery", "other"];

/** The values of a roster's line, or of an effect that has several, by their keys. */
export type RowValues = Record<string, string | number | undefined>;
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

export interface FactionEntry
  extends Entry,
    Partial<Record<EffectKey, OneOrMany<string | RowValues>>> {
  one_game?: boolean;
  player_names?: boolean;
  count?: string | number;
}

export interface Faction {
  name: string;
  description?: string;
  commander?: string;
  sections?: OneOrMany<RowValues>;
  kit?: OneOrMany<RowValues>;
  specialists?: OneOrMany<string>;
  table1?: DiceTable<FactionEntry>;
  table2?: DiceTable<FactionEntry>;
  tables?: Record<string, DiceTable<FactionEntry> | undefined>;
}
