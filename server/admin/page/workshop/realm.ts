// The workshop holds resources, recruits and event tables under the file's own keys.
import type { DiceTable, Entry } from "./dice_table";
import type { Named, OneOrMany } from "./file_values";
import type { Unit } from "./unit";

/** An amount is a number or dice. */
export type Amount = number | string;

export interface Upkeep {
  cost?: number;
  per_sp?: number;
  tagged?: string;
  loss_percent?: number;
}

export interface Resource {
  name: string;
  start?: number | Named<number>;
  public?: boolean;
  per_point?: number;
  replacement_cost?: number;
  /** A bare number is the cost of each SP. */
  upkeep?: OneOrMany<number | Upkeep>;
}

export interface Recruit extends Unit {
  cost?: Named<Amount>;
  sides?: OneOrMany<string>;
  town_tag?: string;
}

/** A newcomer is a formation that an event brings on. */
export interface Newcomer {
  name: string;
  units: Unit[];
  at?: string;
  commander?: string;
  tags?: OneOrMany<string>;
}

export interface EventEntry extends Entry {
  resources?: Named<Amount>;
  sp?: Amount;
  card_points?: number;
  step_cost?: number | Named<number>;
  freeze?: number;
  bring_on?: Newcomer;
  give_tag?: string;
  remove_tag?: string;
  target?: string;
  tagged?: string;
}

export interface EventTable extends DiceTable<EventEntry> {
  when?: string;
  for?: string;
  public?: boolean;
  seasons?: OneOrMany<string>;
  town_tag?: string;
}

/** Returns every entry and choice of the scenario's event tables. */
export function eventEntriesOf({ tables = {} }: { tables?: Named<EventTable> }): EventEntry[] {
  return Object.values(tables)
    .flatMap((table) => table?.entries ?? [])
    .flatMap((entry) => [entry, ...(entry.choose ?? [])]);
}
