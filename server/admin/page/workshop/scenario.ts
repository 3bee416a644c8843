// The workshop holds a scenario under the file's own keys, so that nothing is lost on the way.
// tests/web/draft_format.test.mjs checks that the server's reader accepts every key named here.

import type { Faction } from "./faction";
import type { Named, OneOrMany } from "./file_values";
import { type Amount, type EventTable, eventEntriesOf, type Recruit, type Resource } from "./realm";
import type { Unit } from "./unit";

/** A side goes by "red" or "black", or by its name if the scenario lists its sides. */
export type Side = string;
export const MAX_SIDES = 8;
export const COLOURS = [
  "red",
  "black",
  "blue",
  "green",
  "gold",
  "purple",
  "orange",
  "teal",
  "brown",
  "pink",
] as const;
export const RELATIONS = ["war", "peace", "alliance"] as const;
export type Shape = "squares" | "flat-hexes" | "pointy-hexes" | "places";
export type Point = [x: number, y: number];

export const SYMBOLS = { open: ".", woods: "*", river: "=", sea: "~", mountains: "^" } as const;
/** A terrain goes by its name, which is a key of SYMBOLS or one of the map's own. */
export type Terrain = string;

export interface OwnTerrain {
  name: Terrain;
  symbol?: string;
  colour?: string;
  cost?: number;
  impassable?: boolean;
}

/** A way joins or parts areas. The map lists each kind as chains of areas' names. */
export const WAYS = ["roads", "links", "barriers"] as const;
export type Way = (typeof WAYS)[number];
/** Only a link may have a cost. */
export type Chain = string[] | { between: string[]; cost?: number };

export function areasOf(chain: Chain): string[] {
  return Array.isArray(chain) ? chain : (chain.between ?? []);
}

export function costOf(chain: Chain): number | undefined {
  return Array.isArray(chain) ? undefined : chain.cost;
}

export function chainOf(between: string[], cost: number | undefined): Chain {
  return cost === undefined ? between : { between, cost };
}

export interface Place {
  name: string;
  x: number;
  y: number;
  terrain?: Terrain;
  outline?: Point[];
}

export interface Town {
  name: string;
  at: string;
  owner?: Side;
  capital?: boolean;
  command?: string;
  points?: number | Named<number>;
  garrison?: number;
  walls?: number;
  yields?: Named<Amount>;
  tags?: OneOrMany<string>;
}

/** The scenario's [map] table. */
export interface MapData extends Record<Way, Chain[]> {
  shape: Shape;
  shift?: "odd";
  /** A grid that goes by printed numbers has this one at its top left. */
  numbered_from?: string;
  row_first?: boolean;
  terrains?: OwnTerrain[];
  picture?: string;
  picture_grid?: { first: Point; last: Point };
  /** A grid has a line of terrain symbols for each row. */
  rows?: string;
  places?: Place[];
  towns: Town[];
  labels: { text: string; at: string }[];
  /** The workshop keeps the scenery of a map of places, and has no tool for it. */
  scenery?: { kind: string; name?: string; points: Point[] }[];
}

/** A force stands on the map. It is a formation, or in a combined campaign a platoon. */
export interface Force {
  name: string;
  at?: string;
  command?: string;
}

export interface Formation extends Force {
  commander?: string;
  garrison?: boolean;
  tags?: OneOrMany<string>;
  /** An arrival is a date or a turn's number. */
  arrives?: string | number;
  units: Unit[];
}

/** The scenario's [red] or [black] table. */
export interface SideData {
  name?: string;
  short_name?: string;
  commands?: { name: string }[];
  briefing?: string;
  replacements?: number;
  decisive?: string[];
  formations?: Formation[];
}

/** One of the scenario's [[sides]]. */
export interface ListedSide extends SideData {
  name: string;
  colour?: string;
}

/** A treaty holds between each two of its sides. */
export interface Treaty {
  sides: Side[];
  state: (typeof RELATIONS)[number];
  locked?: boolean;
}

export const SEASONS = ["spring", "summer", "autumn", "winter"] as const;

export interface Calendar {
  start?: string;
  end?: string;
  days_per_turn?: number;
  months_per_turn?: number;
  cards_per_turn?: number | Record<(typeof SEASONS)[number], number>;
}

export type RuleValue = string | number | boolean | string[];
export type RuleTable = Record<string, RuleValue | undefined>;

export type Mode = "map" | "ladder" | "combined";

export interface Platoon extends Force {
  faction: string;
  side?: Side;
  player?: string;
  commander_name?: string;
  team?: string;
}

/** A ladder has a map and sides here too, but they are not saved. Nor are Red and Black beside `sides`. */
export interface Scenario {
  red: SideData;
  black: SideData;
  sides?: ListedSide[];
  treaties?: Treaty[];
  format: number;
  name: string;
  mode?: Mode;
  briefing?: string;
  calendar?: Calendar;
  rules: Record<string, RuleValue | RuleTable | undefined>;
  map: MapData;
  platoons?: Platoon[];
  factions?: Faction[];
  resources?: Resource[];
  recruits?: Recruit[];
  tables?: Named<EventTable>;
  tags?: OneOrMany<string>;
}

/** Identifies the map's picture, whose bytes the server stores, and gives its size in pixels. */
export interface DraftPicture {
  hash: string;
  width: number;
  height: number;
}

/** The rectangle that a map is drawn in. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The workshop's unfinished work. It is stored under these keys, so they must not change. */
export interface Draft {
  scenario: Scenario;
  picture?: DraftPicture;
  /** Places are drawn in this frame while there is no picture. */
  paper?: Frame;
  /** This preset of house rules was the last to be chosen. */
  preset?: {
    key: string;
    /** The host had already set these rules to the preset's values, so they stay the host's own. */
    alreadySet: string[];
  };
}

/** Copies through JSON, since Safari 15.0 and Chrome 90 have no structuredClone. */
export function copyOf(draft: Draft): Draft {
  return JSON.parse(JSON.stringify(draft));
}

export function blankRows(columns: number, rows: number): string {
  return Array(rows).fill(SYMBOLS.open.repeat(columns)).join("\n");
}

export function blankDraft(): Draft {
  return {
    scenario: {
      format: 1,
      name: "Our campaign",
      rules: {},
      map: {
        shape: "squares",
        rows: blankRows(12, 8),
        towns: [],
        roads: [],
        links: [],
        barriers: [],
        labels: [],
      },
      red: { formations: [] },
      black: { formations: [] },
    },
  };
}

export function blankLadder(): Draft {
  return {
    scenario: { ...blankDraft().scenario, name: "Our league", mode: "ladder", platoons: [] },
  };
}

export function sidesOf(scenario: Scenario): Side[] {
  return scenario.sides?.map(({ name }) => name) ?? ["red", "black"];
}

export function dataOf(scenario: Scenario, side: Side): SideData {
  return (
    scenario.sides?.find(({ name }) => name === side) ??
    (side === "red" ? scenario.red : scenario.black)
  );
}

/** Returns the colour that the side is drawn in, which is a CSS class. */
export function colourOf(scenario: Scenario, side: Side): string {
  const listed = scenario.sides?.find(({ name }) => name === side);
  return listed ? (COLOURS.find((colour) => colour === listed.colour) ?? "neutral") : side;
}

export function sideName(scenario: Scenario, side: Side): string {
  return dataOf(scenario, side).name ?? (side === "red" ? "Red" : "Black");
}

export function forcesOf(scenario: Scenario, side: Side): Force[] {
  return (
    scenario.platoons?.filter((platoon) => platoon.side === side) ??
    dataOf(scenario, side).formations ??
    []
  );
}

/** Returns the towns, labels, forces and newcomers, each of which may be at an area. */
export function locatedItems(scenario: Scenario): { at?: string }[] {
  return [
    ...scenario.map.towns,
    ...scenario.map.labels,
    ...eventEntriesOf(scenario).flatMap((entry) => entry.bring_on ?? []),
    ...sidesOf(scenario).flatMap((side) => forcesOf(scenario, side)),
  ];
}

/** Returns the side's commands, which are its platoons if the house rules say so. */
export function commandsOf(scenario: Scenario, side: Side): string[] {
  const all =
    scenario.rules.commands === "platoons"
      ? forcesOf(scenario, side)
      : dataOf(scenario, side).commands;
  return (all ?? []).map(({ name }) => name);
}
